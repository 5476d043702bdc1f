"""The reading of one page's grids, as a worker process does it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import cv2

from booklet2answers.options import Options
from booklet2answers.pipeline.page_remarks import with_page_remarks
from booklet2answers.pipeline.readings import announced, expectation, from_slot
from booklet2answers.pipeline.solved_pictures import Pictures, WantedPictures, pictures_to_read, read_pictures
from booklet2answers.pipeline.surveys import Pages
from booklet2answers.pipeline.trials import Trial
from booklet2answers.sections.sheets import PlacedGrid
from booklet2answers.slot import Slot
from ingest.diagram import read_diagrams
from ingest.survey import Surveyed
from puzzle_model.diagram import Diagram
from puzzle_model.expected import Expected
from puzzle_model.result import Reading, Status


class Read(NamedTuple):
    reading: Reading
    section: int | None = None
    pictures: Pictures = Pictures()
    """Its solved copy, and its section's examples that are printed only solved. One read of the section has those."""
    is_damaged: bool = False
    """Whether its page's text came from OCR."""
    has_solved_copy: bool = False
    """Also where that could not be measured."""
    grid: PlacedGrid | None = None
    """How its grid looks, by which a solution booklet's copy is known."""


@dataclass(frozen=True)
class PageJob:
    pages: Pages
    options: Options

    def read(self, number: int, slots: Sequence[Slot]) -> list[Read]:
        """The slots whose grids stand on this page."""
        cv2.setNumThreads(1)
        page, survey, _ = surveyed = self.pages.surveyed(number)
        wanted = {slot.grid.index: expectation(announced(slot)) for slot in slots if slot.grid}
        grids = _Grids(surveyed, wanted)
        reads = []
        for slot in slots:
            transcription = grids.diagram(slot) if slot.missing is Status.UNSUPPORTED else None
            read = partial(self._reading, grids)
            settled = Trial(slot, transcription, read, self.options.timeout).outcome()
            assert slot.grid is not None
            grid = PlacedGrid(slot.grid, survey.lattices[slot.grid.index], survey.sketches[slot.grid.index])
            has_copy = bool(slot.printed_solution)
            reads.append(Read(read(settled), slot.section, Pictures(), survey.from_ocr, has_copy, grid))
        if self.options.debug:
            from booklet2answers.debug import write_overlays  # drawing is slow to import

            write_overlays(self.options.debug, page, survey, grids.latest)
        # A picture on this page shares its banks and glyphs with the puzzles, and those have just been read.
        for index, own in pictures_to_read(slots, [read.reading for read in reads]).items():
            if own.pages == {number}:
                with suppress(Exception):  # it is then tried as a task of its own
                    reads[index] = reads[index]._replace(pictures=read_pictures(lambda _: surveyed, slots[index], own))
        return reads

    def pictures(self, slot: Slot, wanted: WantedPictures) -> Pictures:
        cv2.setNumThreads(1)
        return read_pictures(cache(self.pages.surveyed), slot, wanted)

    def _reading(self, grids: "_Grids", slot: Slot) -> Reading:
        page, _, frame = grids.surveyed
        reading = from_slot(slot, grids.diagram(slot), expectation(announced(slot)), frame.to_source)
        return with_page_remarks(reading, page, self.options.timeout)


class _Grids:
    """A page's diagrams. The first readings are made together, and a further one only when other rules ask for it."""

    def __init__(self, surveyed: Surveyed, wanted: Mapping[int, Expected]) -> None:
        self.surveyed = surveyed
        self.latest = read_diagrams(surveyed.page, surveyed.survey, wanted) if wanted else {}
        self._known = {(index, wanted[index]): diagram for index, diagram in self.latest.items()}

    def diagram(self, slot: Slot) -> Diagram:
        assert slot.grid is not None
        index, expected = key = slot.grid.index, expectation(announced(slot))
        if key not in self._known:
            self._known[key] = read_diagrams(self.surveyed.page, self.surveyed.survey, {index: expected})[index]
        self.latest[index] = self._known[key]
        return self._known[key]
