"""Pictures, arrows and compasses in cells, and numbers on grid points."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from puzzle_model.clues.kinds.pictures import PICTURE
from puzzle_model.clues.kinds.thermometers import THERMOMETER
from puzzle_model.puzzle import Rules
from tests.ingest.test_clues import clues_of, printed, read, scanned
from tests.solvers.tiny_boards import fixture


@pytest.mark.parametrize(
    ("genre", "layer"),
    [("moon-or-sun", "picture"), ("myopia", "arrow-set"), ("compass", "compass"), ("creek", "point-number")],
)
def test_they_are_read_from_a_scan(genre, layer):
    puzzle = fixture(Rules(genre))
    page, lattice = printed(puzzle)
    diagram = read(scanned(page), lattice, puzzle.rules)
    assert {place.cell: value for place, value in clues_of(diagram).items() if place.layer == layer} == {
        place.cell: value for place, value in puzzle.clues.items() if place.layer == layer
    }
    assert not diagram.strays


def test_another_drawing_among_the_trees_is_no_tree():
    puzzle = fixture(Rules("tents"))
    page, lattice = printed(puzzle)
    cell = puzzle.cells_without(PICTURE)[0]
    centre = tuple(map(round, lattice.point(cell[0] + 0.5, cell[1] + 0.5)))
    ringed = cv2.circle(page.gray.copy(), centre, round(0.25 * lattice.cell_size), 0, 4)
    diagram = read(replace(page, gray=ringed), lattice, puzzle.rules)
    assert {place.cell for place in clues_of(diagram) if place.layer is PICTURE} == set(puzzle.layer(PICTURE))
    assert [stray.cell for stray in diagram.strays if stray.cell in puzzle.grid] == [cell]


def test_thermometers_are_read_from_their_outlines():
    puzzle = fixture(Rules("thermometers"))
    page, lattice = printed(puzzle.changed({place: "" for place in puzzle.clues if place.layer is THERMOMETER}))
    gray, size = page.gray.copy(), lattice.cell_size
    for figure in puzzle.figures(THERMOMETER).values():
        points = np.array([lattice.point(row + 0.5, col + 0.5) for row, col in figure.branches[0]]).astype(np.int32)
        for level, wall in ((0, 0.03), (255, 0)):
            cv2.polylines(gray, [points], False, level, round((0.36 + 2 * wall) * size))
            cv2.circle(gray, points[0].tolist(), round((0.33 + wall) * size), level, cv2.FILLED)
    found = clues_of(read(replace(page, gray=gray), lattice, puzzle.rules))
    assert {place.cell: value for place, value in found.items() if place.layer is THERMOMETER} == puzzle.layer(
        THERMOMETER
    )
