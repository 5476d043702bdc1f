"""The work on one page, as a worker process does it. Pixels wait on disk between the two stages."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import cv2

from booklet2answers.options import Options
from booklet2answers.pipeline.page_remarks import with_page_remarks
from booklet2answers.pipeline.readings import announced, expectation, from_slot
from booklet2answers.slot import Slot
from ingest.detect.added_ink import added_ink
from ingest.diagram import read_diagrams
from ingest.source import open_source
from ingest.survey import Surveyed, survey_page
from puzzle_model.added_ink import AddedInk
from puzzle_model.diagram import Box, Survey
from puzzle_model.result import Reading


class Read(NamedTuple):
    reading: Reading
    section: int | None = None
    printed_solution: AddedInk | None = None
    is_damaged: bool = False
    """Whether its page's text came from OCR."""
    has_solved_copy: bool = False
    """Also where that could not be measured."""


@dataclass(frozen=True)
class PageJob:
    path: Path
    options: Options
    scratch: Path

    def survey(self, number: int) -> Survey:
        cv2.setNumThreads(1)  # there is a process for each core
        with open_source(self.path, self.options.password, self.options.ocr_only) as source:
            surveyed = survey_page(source, number)
        if surveyed.survey.lattices or self.options.debug:
            with self._waiting(number).open("wb") as file:
                pickle.dump(surveyed, file, pickle.HIGHEST_PROTOCOL)
        return surveyed.survey

    def read(self, number: int, slots: Sequence[Slot]) -> list[Read]:
        """The slots whose grids stand on this page."""
        cv2.setNumThreads(1)
        with self._waiting(number).open("rb") as file:
            page, survey, frame = surveyed = pickle.load(file)
        self._waiting(number).unlink()
        expected = [None if slot.missing else expectation(announced(slot)) for slot in slots]
        wanted = {slot.grid.index: e for slot, e in zip(slots, expected, strict=True) if slot.grid and e}
        diagrams = read_diagrams(page, survey, wanted) if wanted else {}
        if self.options.debug:
            from booklet2answers.debug import write_overlays  # drawing is slow to import

            write_overlays(self.options.debug, page, survey, diagrams)
        reads = []
        for slot in slots:
            assert slot.grid is not None
            index, lattice = slot.grid.index, survey.lattices[slot.grid.index]
            if index in diagrams:
                reading = from_slot(slot, diagrams[index], wanted[index], frame.to_source)
            else:
                extent = Box.around(frame.to_source(lattice.box.corners))
                reading = replace(announced(slot), lattice=lattice.mapped(frame.to_source), extent=extent)
            reading = with_page_remarks(reading, page, self.options.timeout)
            printed = _printed_solution(surveyed, slot) if index in diagrams else None
            reads.append(Read(reading, slot.section, printed, survey.from_ocr, bool(slot.printed_solution)))
        return reads

    def _waiting(self, number: int) -> Path:
        return self.scratch / f"page-{number}.pickle"


def _printed_solution(surveyed: Surveyed, slot: Slot) -> AddedInk | None:
    if not slot.grid or not slot.printed_solution or slot.printed_solution.page != slot.grid.page:
        return None
    unsolved, solved = (surveyed.survey.lattices[ref.index] for ref in (slot.grid, slot.printed_solution))
    return added_ink(surveyed.page, unsolved, solved) if unsolved.grid == solved.grid else None
