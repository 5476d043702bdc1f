"""Pictures, arrows and compasses in cells, and numbers on grid points."""

from dataclasses import replace

import cv2
import pytest

from puzzle_model.clues.kinds.pictures import PICTURE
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
