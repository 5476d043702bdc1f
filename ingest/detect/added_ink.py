"""Measures the ink that a printed solution adds to its puzzle, whatever the genre."""

import cv2
import numpy as np

from ingest.detect.rectify import rectify
from ingest.page import Page
from puzzle_model.added_ink import AddedInk
from puzzle_model.diagram import Lattice

_CELL = 40  # pixels to a cell in the rectified pictures
_MIDDLE = slice(_CELL // 5, -_CELL // 5)
_LINE_REACH = _CELL // 6
"""How far from its ideal position a drawn line is looked for."""
_BESIDE_EDGE = slice(_CELL - _CELL // 4, _CELL - _CELL // 10), slice(_CELL + _CELL // 10, _CELL + _CELL // 4)
"""Where a line that crosses an edge shows, clear of a thick border."""


def added_ink(page: Page, unsolved: Lattice, solved: Lattice) -> AddedInk:
    """For two lattices of the same grid."""
    before, after = (cv2.blur(rectify(page, lattice, _CELL, 0), (3, 3)) for lattice in (unsolved, solved))
    added = np.clip(before.astype(np.float32) - after, 0, None) / 255
    grid = unsolved.grid
    in_cells = {
        (r, c): float(added[r * _CELL :, c * _CELL :][:_CELL, :_CELL][_MIDDLE, _MIDDLE].mean()) for r, c in grid.cells
    }
    along, across = {}, {}
    for edge in grid.edges:
        (row, col), (next_row, _) = edge
        picture, row, col = (added, row, col) if row == next_row else (added.T, col, row)
        pair = picture[row * _CELL : (row + 1) * _CELL, col * _CELL : (col + 2) * _CELL]
        on_edge = pair[_MIDDLE, _CELL - _LINE_REACH : _CELL + _LINE_REACH]
        along[edge] = float(np.median(on_edge.mean(axis=1)))
        between = pair[_CELL // 2 - _LINE_REACH : _CELL // 2 + _LINE_REACH].mean(axis=0)
        across[edge] = float(max(between[side].mean() for side in _BESIDE_EDGE))
    return AddedInk(in_cells, along, across)
