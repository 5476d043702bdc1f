"""What is drawn inside each cell, clear of its lines."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas, Mask
from ingest.detect.clues.evidence import FAINTEST
from ingest.page import Image
from puzzle_model.grid import Cell

_RIM = 5  # pixels inside a cell that its lines may cover
_MIDDLE = np.s_[CELL // 5 : -CELL // 5, CELL // 5 : -CELL // 5]
_LEAST_INK = 40  # pixels


def drawings(canvas: Canvas) -> dict[Cell, Image]:
    """The ink of each cell that has some in its middle."""
    ink, inner = canvas.ink(), np.s_[..., _RIM:-_RIM, _RIM:-_RIM]
    clear = np.zeros_like(ink)
    canvas.cells_of(clear)[inner] = canvas.cells_of(ink)[inner]
    smooth = canvas.cells_of(np.asarray(cv2.blur(clear, (3, 3)), np.uint8))
    drawn = (cell for cell in canvas.grid.cells if np.count_nonzero(smooth[cell][_MIDDLE] > 2 * FAINTEST) > _LEAST_INK)
    return {cell: canvas.cells_of(clear)[cell] for cell in drawn}


def solid(ink: Image) -> Mask:
    """Without the soft edge."""
    return np.asarray(ink > 0.45 * ink.max())


def erase_cell(canvas: Canvas, cell: Cell) -> None:
    canvas.cells_of(canvas.gray)[cell] = canvas.cells_of(canvas.bare)[cell]
