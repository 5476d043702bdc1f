"""What a whole page's look means for each of its puzzles: annotations, and print that is light on dark."""

from dataclasses import replace

from booklet2answers.answering.second_look import TRY_SHARE
from ingest.page import Page
from puzzle_model.diagram import Finding
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Reading, Status
from solvers.catalogue import rule_set
from solvers.solve import solve

_OTHER_COLOUR: dict[str, str] = {Mark.WHITE_CIRCLE: Mark.BLACK_CIRCLE, Mark.BLACK_CIRCLE: Mark.WHITE_CIRCLE}


def with_page_remarks(reading: Reading, page: Page, timeout: float) -> Reading:
    reading = replace(reading, notes=(*reading.notes, *page.notes))
    if page.negative and reading.puzzle:
        return _with_circles_settled(reading, reading.puzzle, timeout * TRY_SHARE)
    return reading


def _with_circles_settled(reading: Reading, puzzle: Puzzle, timeout: float) -> Reading:
    """A page shown in negative has its black circles light, while a dark theme keeps them dark. The solver may tell."""
    swaps = {
        place: _OTHER_COLOUR[value]
        for place, value in puzzle.clues.items()
        if place.layer is Layer.MARK and value in _OTHER_COLOUR
    }
    genre = rule_set(reading.rules)
    if not swaps or not genre or not genre.expects.marks >= set(_OTHER_COLOUR):
        return reading
    swapped = puzzle.changed(swaps)
    statuses = solve(puzzle, timeout).status, solve(swapped, timeout).status
    light = "white" if statuses[0] is Status.NONE and statuses[1] is not Status.NONE else "black"
    if light == "white":
        reading = replace(reading, puzzle=swapped, findings=tuple(_swapped(finding) for finding in reading.findings))
    taken = f"The page is light on dark, and its light circles were taken as {light}"
    if set(statuses) == {Status.UNIQUE, Status.NONE}:
        return replace(reading, notes=(*reading.notes, f"{taken}: the other way round there is no solution."))
    return replace(reading, doubts=(*reading.doubts, Doubt(f"{taken}: check that it is not the other way round.")))


def _swapped(finding: Finding) -> Finding:
    runners_up = tuple((_OTHER_COLOUR.get(value, value), chance) for value, chance in finding.runners_up)
    return replace(finding, value=_OTHER_COLOUR.get(finding.value, finding.value), runners_up=runners_up)
