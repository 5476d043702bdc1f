"""Grids that only circles show. The network knows circles that fill their cells and stand on bare paper."""

import numpy as np

from ingest.detect.cells.blobs import CELL
from ingest.detect.cells.network import MARGIN
from ingest.detect.rectify import rectify
from ingest.page import Image, Page
from puzzle_model.diagram import Lattice

_USUAL_SIZE = 0.8  # of a circle, in cells
_MOST_ZOOM = 3
_INKED = 40  # a darkness, from 0 to 255
_MOSTLY = 0.7  # a share of the cells
_DOWN, _ACROSS = abs(np.mgrid[:CELL, :CELL] - (CELL - 1) / 2) / CELL
_RADII = np.hypot(_DOWN, _ACROSS)
_AXES = np.minimum(_DOWN, _ACROSS) < 0.1
_RIM = 0.04  # in cells: how far a circle's outline may lie from its usual place


def islands_of(page: Page, lattice: Lattice) -> Image:
    """The darkness of each cell's middle, enlarged, with `MARGIN` round all; without the lines that stones lie on."""
    rows, cols = lattice.grid.rows, lattice.grid.cols
    cut = round(CELL * (np.clip(_USUAL_SIZE / lattice.shape_size, 1, _MOST_ZOOM) - 1) / 2)
    side, middle = CELL + 2 * cut, slice(cut, cut + CELL)
    cells = 255 - rectify(page, lattice, side).reshape(rows, side, cols, side).swapaxes(1, 2)[..., middle, middle]
    radius = lattice.shape_size * side / CELL / 2
    beyond = _AXES & (radius + _RIM < _RADII)
    if beyond.any() and np.mean(cells[..., beyond].max(axis=-1) > _INKED) > _MOSTLY:
        has_stone = cells[..., ~_AXES & (abs(_RADII - radius) < 2 * _RIM)].max(axis=-1) > _INKED
        cells[np.where(has_stone[..., None, None], beyond, _AXES)] = 0
    return np.pad(cells.swapaxes(1, 2).reshape(rows * CELL, cols * CELL), MARGIN)
