"""Taking the slant out of a grid's picture."""

import cv2
import numpy as np

from ingest.page import Page
from ingest.pixels.rectify import rectify
from puzzle_model.diagram import Lattice
from puzzle_model.grid import Grid


def slanted(left=100):
    corners = tuple(tuple((left + 90 * col + 8 * row, 60 + 80 * row + 5 * col) for col in range(5)) for row in range(4))
    return Lattice(Grid(3, 4), corners)


def test_each_cell_becomes_its_own_square():
    lattice, gray = slanted(), np.full((400, 600), 255, np.uint8)
    cv2.fillPoly(gray, [np.int32([lattice.point(*at) for at in ((1, 2), (1, 3), (2, 3), (2, 2))])], 0)
    flat = rectify(Page(1, gray), lattice, 20, 0.5)
    expected = np.zeros((80, 100), bool)
    expected[30:50, 50:70] = True
    assert np.array_equal(flat < 128, expected)


def test_a_hairline_survives_shrinking():
    lattice = Lattice(Grid(1, 1), (((0, 0), (100, 0)), ((0, 100), (100, 100))))
    for row in range(48, 53):
        gray = np.full((100, 100), 255, np.uint8)
        gray[row] = 0
        assert rectify(Page(1, gray), lattice, 20).min() < 235


def test_what_lies_off_the_page_is_paper():
    page = Page(1, np.zeros((400, 600), np.uint8))
    flat = rectify(page, slanted(left=0), 10, 1)
    assert (flat[20, 0], flat[20, 20]) == (255, 0)
    assert (rectify(page, slanted(left=5000), 10) == 255).all()
