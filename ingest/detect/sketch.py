"""A thumbnail of what a grid holds: enough to tell a puzzle from its solved copy without reading either."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Page
from ingest.pixels.rectify import PAPER, rectify
from puzzle_model.diagram import Lattice

CELL = 12  # pixels to a cell
_FRAME = 2  # pixels at the rim, where the frame is
_PLAINEST = 15
"""The percentile of the cells that shows what every cell has: its lines, its dots and its paper."""
_FAINTEST = 25  # in levels of gray: less is noise, or a slightly heavier print of the same mark
_PALER = 0.7  # a solution may print the givens this much paler
_LEAST_MARK = 0.012
"""The mean darkness, 0 to 1, that a cell needs to hold something: a thin digit has twice as much."""


class Likeness(NamedTuple):
    """How a second grid differs from a first of the same size."""

    lost: float
    """The share of the first's marked cells whose marks the second lacks."""
    added: float
    """The share of all cells in which the second has more."""


def sketch(page: Page, lattice: Lattice) -> bytes:
    """The darkness of each pixel, row by row, beyond what all cells have in common."""
    rows, cols = lattice.grid.rows, lattice.grid.cols
    tiles = (PAPER - rectify(page, lattice, CELL)).reshape(rows, CELL, cols, CELL)
    common = np.percentile(tiles, _PLAINEST, axis=(0, 2), keepdims=True)
    marks = np.clip(tiles - common, 0, None).astype(np.uint8).reshape(rows * CELL, cols * CELL)
    return np.pad(marks[_FRAME:-_FRAME, _FRAME:-_FRAME], _FRAME).tobytes()


def compare(first: bytes, second: bytes, cols: int) -> Likeness:
    before, after = _picture(first, cols), _picture(second, cols)
    paler = (before * _PALER).astype(np.uint8)
    marked, lost = _marked_cells(paler, np.zeros_like(paler)), _marked_cells(paler, after)
    return Likeness(float(lost.sum() / max(marked.sum(), 1)), float(_marked_cells(after, before).mean()))


def fullness(drawn: bytes, cols: int) -> float:
    """The share of the cells that have something in their middle."""
    tiles = _picture(drawn, cols).reshape(-1, CELL, cols, CELL)
    middles = tiles[:, CELL // 4 : -CELL // 4, :, CELL // 4 : -CELL // 4]
    return float((middles.max(axis=(1, 3)) > 2 * _FAINTEST).mean())


def _picture(drawn: bytes, cols: int) -> NDArray[np.uint8]:
    return np.frombuffer(drawn, np.uint8).reshape(-1, cols * CELL)


def _marked_cells(picture: NDArray[np.uint8], other: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """The cells with ink that the other picture has nowhere near."""
    beyond = picture.astype(np.float32) - cv2.dilate(other, np.ones((3, 3), np.uint8))
    beyond[beyond < _FAINTEST] = 0
    return np.asarray(beyond.reshape(len(picture) // CELL, CELL, -1, CELL).mean(axis=(1, 3)) > _LEAST_MARK * PAPER)
