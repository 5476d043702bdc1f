"""Reads the pictures of solved examples, once the rules of their sections are known."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from booklet2answers.pipeline.readings import announced, expectation, with_diagram
from booklet2answers.printed.evidence import Evidence, of_solved, unread
from booklet2answers.printed.pictures import read_drawn, read_whole
from booklet2answers.slot import GridRef, Slot
from ingest.detect.drawn import measure_drawn
from ingest.survey import Surveyed
from puzzle_model.drawn import Drawn
from puzzle_model.grid import Grid
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading
from puzzle_model.solution import Shown
from solvers.catalogue import rule_set
from solvers.genre import Genre


class WantedPictures(NamedTuple):
    """The pictures that are to be read for one slot."""

    rules: Rules
    grid: Grid
    copy: GridRef | None
    """An example's solved copy. One that has none is measured itself, as it may be solved."""
    alone: tuple[GridRef, ...]
    """The examples that are printed only solved."""

    @property
    def pages(self) -> set[int]:
        return {ref.page for ref in (self.copy, *self.alone) if ref}


class Pictures(NamedTuple):
    wanted: WantedPictures | None = None
    copy: Drawn | None = None
    alone: tuple[Evidence, ...] = ()


def pictures_to_read(slots: Sequence[Slot], readings: Sequence[Reading]) -> dict[int, WantedPictures]:
    """By the indices of the slots that have pictures, those that no earlier slot has."""
    wanted, taken = {}, set[GridRef]()
    for index, (slot, reading) in enumerate(zip(slots, readings, strict=True)):
        if reading.puzzle and rule_set(reading.rules):
            alone = tuple(ref for ref in slot.solved_examples if ref not in taken)
            copy = (slot.printed_solution or slot.grid) if slot.example else None
            taken.update(alone)
            if alone or copy:
                wanted[index] = WantedPictures(reading.rules, reading.puzzle.grid, copy, alone)
    return wanted


def read_pictures(surveyed: Callable[[int], Surveyed], slot: Slot, wanted: WantedPictures) -> Pictures:
    """`surveyed` gives a page by its number."""
    genre, slot, drawn = rule_set(wanted.rules), replace(slot, rules=wanted.rules), None
    assert genre is not None
    if copy := wanted.copy:
        page, survey, _ = surveyed(copy.page)
        if copy == slot.grid:
            drawn = measure_drawn(page, survey.lattices[copy.index])
        else:
            drawn = read_drawn(page, survey, copy.index, genre, wanted.grid)
    return Pictures(wanted, drawn, tuple(_evidence(surveyed, slot, genre, ref) for ref in wanted.alone))


def _evidence(surveyed: Callable[[int], Surveyed], slot: Slot, genre: Genre, ref: GridRef) -> Evidence:
    if genre.answer.blank.shown_as is Shown.WORDS:  # their rings hide the letters
        return unread(slot.rules, ref.page)
    page, survey, frame = surveyed(ref.page)
    blank = replace(announced(slot), page=ref.page, example=True, doubts=())
    expected = expectation(blank)
    drawn, diagram = read_whole(page, survey, ref.index, genre, expected)
    reading = with_diagram(blank, diagram, expected, frame.to_source, slot.stated.items())
    return of_solved(reading, drawn, survey.from_ocr)
