"""Thumbnails tell a solved copy from another puzzle."""

import cv2
import numpy as np
import pytest

from ingest.detect.sketch import compare, fullness, sketch
from ingest.page import Page
from puzzle_model.diagram import Lattice
from puzzle_model.grid import Grid

SIDE = 5
CLUES = [(0, 1), (2, 2), (3, 0), (4, 4)]
OTHER_CLUES = [(0, 3), (1, 0), (3, 3), (4, 1)]


def sketched(digits, shaded=(), cell=80, ink=0):
    gray = np.full(((SIDE + 2) * cell,) * 2, 255, np.uint8)
    for row, col in shaded:
        gray[(row + 1) * cell : (row + 2) * cell, (col + 1) * cell : (col + 2) * cell] = 170
    lines = range(cell, (SIDE + 2) * cell, cell)
    for at in lines:
        cv2.line(gray, (at, lines[0]), (at, lines[-1]), 0, 2)
        cv2.line(gray, (lines[0], at), (lines[-1], at), 0, 2)
    for row, col in digits:
        start = round((col + 1.3) * cell), round((row + 1.75) * cell)
        cv2.putText(gray, str((row + 2 * col) % SIDE + 1), start, cv2.FONT_HERSHEY_SIMPLEX, cell / 45, ink, cell // 16)
    return sketch(Page(1, gray), Lattice(Grid(SIDE, SIDE), tuple(tuple((x, y) for x in lines) for y in lines)))


@pytest.mark.parametrize(("cell", "ink"), [(80, 0), (48, 0), (80, 60)])
def test_a_solved_copy_loses_nothing_though_smaller_or_paler(cell, ink):
    shaded = [(1, col) for col in range(SIDE)]
    lost, added = compare(sketched(CLUES), sketched(CLUES, shaded, cell, ink), SIDE)
    assert (lost, added) == (0, pytest.approx(len(shaded) / SIDE**2))


def test_another_puzzle_lacks_the_clues():
    assert compare(sketched(CLUES), sketched(OTHER_CLUES), SIDE).lost == 1


@pytest.mark.parametrize("digits", [[], CLUES, Grid(SIDE, SIDE).cells])
def test_fullness_counts_the_cells_with_marks(digits):
    assert fullness(sketched(digits), SIDE) == pytest.approx(len(digits) / SIDE**2)
