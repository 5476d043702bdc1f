"""What is drawn inside each cell, clear of its lines."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas, Mask
from ingest.detect.clues.evidence import FAINTEST
from ingest.page import Image
from puzzle_model.grid import Cell

_RIM = 5  # pixels inside a cell that its lines may cover
_MIDDLE = np.s_[CELL // 5 : -CELL // 5, CELL // 5 : -CELL // 5]
_WITHIN_LINES = np.s_[3:-3, 3:-3]
_LEAST_INK = 40  # pixels
_DISC = 0.8  # the share of its circle that a plain dot fills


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


def is_dot(ink: Image) -> bool:
    _, radius = cv2.minEnclosingCircle(np.argwhere(solid(ink)).astype(np.float32))
    return bool(solid(ink).sum() > _DISC * np.pi * radius**2)


def erase_cell(canvas: Canvas, cell: Cell) -> None:
    """Its lines stay as they are: the bare grid has none where they are dashed."""
    canvas.cells_of(canvas.gray)[cell][_WITHIN_LINES] = canvas.cells_of(canvas.bare)[cell][_WITHIN_LINES]
