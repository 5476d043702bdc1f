"""The one way back: read a grid again, where a person or a fixture says that it lies."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from booklet2answers.pipeline.readings import Transform, expectation, with_diagram
from ingest.diagram import read_diagrams
from ingest.page import Page
from ingest.source import Source
from ingest.straighten.frame import Frame
from ingest.survey import survey_page
from puzzle_model.diagram import Point, Survey
from puzzle_model.place import Layer
from puzzle_model.result import Reading, Status

_NEWTON_STEPS = 6


def reread(source: Source, reading: Reading) -> Reading:
    """The reading afresh, from its `lattice` and under its `rules`."""
    if reading.lattice is None:
        return reading
    page, survey, frame = survey_page(source, reading.page)
    lattice = replace(reading.lattice.mapped(lambda row: to_page(page, frame, row)), confidence=1.0)
    same = [other for other in survey.lattices if other.box.holds(lattice.box.centre)]
    lattice = replace(lattice, ruling=same[0].ruling) if same else lattice
    survey = replace(survey, lattices=(lattice, *(other for other in survey.lattices if other not in same)))
    return read_grid(reading, page, survey, 0, frame.to_source)


def read_grid(reading: Reading, page: Page, survey: Survey, index: int, to_source: Transform) -> Reading:
    """Keeps of the reading only what the page's text said."""
    expected = expectation(reading)
    blank = replace(reading, puzzle=None, findings=(), doubts=(), checked=False)
    if expected is None:
        return replace(blank, missing=Status.UNSUPPORTED)
    before = reading.puzzle.clues.items() if reading.puzzle else ()
    may_be_stated = (Layer.OPTION, *expected.captions, *((Layer.SHAPE, Layer.DOMINO) if expected.bank else ()))
    stated = [(place, value) for place, value in before if place.layer in may_be_stated]
    return with_diagram(blank, read_diagrams(page, survey, {index: expected})[index], expected, to_source, stated)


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
