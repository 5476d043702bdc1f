"""The one way back: read a grid again, where a person or a fixture says that it lies."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import dist, inf

import numpy as np

from booklet2answers.pipeline.readings import Transform, announced, expectation, with_diagram
from booklet2answers.sections import find_slots
from booklet2answers.slot import Slot
from ingest.detect.lattice.given import absent_cells
from ingest.diagram import read_diagrams
from ingest.page import Page
from ingest.source import Source
from ingest.straighten.frame import Frame
from ingest.survey import survey_page
from puzzle_model.diagram import Lattice, Point, Survey
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading

_NEWTON_STEPS = 6


def reread(source: Source, reading: Reading, find_outline: bool = False) -> Reading:
    """The reading afresh, from its `lattice` and under its `rules`. Corners alone give no outline: `find_outline`."""
    if reading.lattice is None:
        return reading
    page, survey, frame = survey_page(source, reading.page)
    lattice = replace(reading.lattice.mapped(lambda row: to_page(page, frame, row)), confidence=1.0)
    same = [other for other in survey.lattices if other.box.holds(lattice.box.centre)]
    lattice = replace(lattice, ruling=same[0].ruling) if same else lattice
    if find_outline and expectation(reading).any_outline:
        lattice = replace(lattice, grid=replace(lattice.grid, absent=_absent(page, lattice, same)))
    others = [other for other in survey.lattices if other not in same]
    index = survey.lattices.index(same[0]) if same else len(others)
    survey = replace(survey, lattices=(*others[:index], lattice, *others[index:]))
    slot = _nearest_slot(survey, lattice, reading.rules)
    if slot and not reading.answer_paragraph:
        reading = replace(reading, answer_paragraph=announced(slot).answer_paragraph)
    return read_grid(reading, page, survey, index, frame.to_source, slot.stated if slot else None)


def read_grid(
    reading: Reading,
    page: Page,
    survey: Survey,
    index: int,
    to_source: Transform,
    in_the_rules: Mapping[Place, str] | None = None,
) -> Reading:
    """Keeps of the reading only what the page's text said; where it has none of that, `in_the_rules` supplies it."""
    expected = expectation(reading)
    blank = replace(reading, puzzle=None, findings=(), doubts=(), checked=False)
    before = reading.puzzle.clues.items() if reading.puzzle else ()
    may_be_stated = (Layer.OPTION, *expected.captions, *((Layer.SHAPE, Layer.DOMINO) if expected.bank else ()))
    stated = [(place, value) for place, value in before if place.layer in may_be_stated]
    kept = {place.layer for place, _ in stated}
    stated += [(place, value) for place, value in (in_the_rules or {}).items() if place.layer not in kept]
    return with_diagram(blank, read_diagrams(page, survey, {index: expected})[index], expected, to_source, stated)


def _absent(page: Page, lattice: Lattice, found: Sequence[Lattice]) -> frozenset[Cell]:
    """As the survey has them, if it found the same cells; they are matched by position, as the grid may be turned."""
    for other in found:
        if sorted((other.grid.rows, other.grid.cols)) == sorted((lattice.grid.rows, lattice.grid.cols)):
            boxes = list(map(other.cell_box, other.grid.cells))
            centres = {cell: lattice.cell_box(cell).centre for cell in lattice.grid.cells}
            absent = frozenset(cell for cell, centre in centres.items() if not any(box.holds(centre) for box in boxes))
            if len(absent) == len(other.grid.absent):
                return absent
    return absent_cells(page, lattice)


def _nearest_slot(survey: Survey, lattice: Lattice, rules: Rules) -> Slot | None:
    """What the page's text says of this grid, or of the nearest one under the same rules."""

    def distance(slot: Slot) -> float:
        return dist(survey.lattices[slot.grid.index].box.centre, lattice.box.centre) if slot.grid else inf

    return min((slot for slot in find_slots([survey]) if slot.rules == rules), key=distance, default=None)


def to_page(page: Page, frame: Frame, points: Sequence[Point]) -> list[Point]:
    """A frame maps only from the page to its source, but smoothly, so Newton's method finds the way back."""
    last = np.array(page.gray.shape[::-1]) - 2
    found = []
    for target in points:
        x, y = last / 2
        for _ in range(_NEWTON_STEPS):
            here, right, below = np.array(frame.to_source([(x, y), (x + 1, y), (x, y + 1)]))
            step = np.linalg.lstsq(np.column_stack([right - here, below - here]), np.array(target) - here)[0]
            x, y = np.clip((x + step[0], y + step[1]), 0, last)
        found.append((float(x), float(y)))
    return found
