"""Grids that only circles show. The network knows circles that fill their cells."""

import numpy as np

from ingest.detect.cells.blobs import CELL
from ingest.detect.cells.network import MARGIN
from ingest.page import Image, Page
from ingest.pixels.rectify import rectify
from puzzle_model.diagram import Lattice

_USUAL_SIZE = 0.8  # of a circle, in cells
_MOST_ZOOM = 3


def islands_of(page: Page, lattice: Lattice) -> Image:
    """The darkness of each cell's middle, enlarged, with `MARGIN` round all."""
    rows, cols = lattice.grid.rows, lattice.grid.cols
    cut = round(CELL * (np.clip(_USUAL_SIZE / lattice.shape_size, 1, _MOST_ZOOM) - 1) / 2)
    side, middle = CELL + 2 * cut, slice(cut, cut + CELL)
    cells = 255 - rectify(page, lattice, side).reshape(rows, side, cols, side).swapaxes(1, 2)[..., middle, middle]
    return np.pad(cells.swapaxes(1, 2).reshape(rows * CELL, cols * CELL), MARGIN)
