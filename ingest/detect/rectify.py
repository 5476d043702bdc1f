"""A grid's picture with its slant and bend taken out, so that every cell is an equal square."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image, Page
from puzzle_model.diagram import Lattice

PAPER = 255
_SLACK = 4  # pixels of the page that are kept round the grid, for the blur and the sampling
_SHRINK_FIRST = 1.5
"""Where the page has this many pixels for each one wanted, plain sampling would skip thin lines."""


def rectify(page: Page, lattice: Lattice, cell_pixels: int, margin_cells: float = 0) -> Image:
    """The grid and a margin round it, each cell `cell_pixels` wide; what lies off the page is paper.

    With `margin = round(margin_cells * cell_pixels)`, cell (r, c) is exactly the square of pixels that starts at
    `[margin + r * cell_pixels, margin + c * cell_pixels]`.
    """
    return resample(page.gray, np.array(lattice.corners, np.float32), cell_pixels, round(margin_cells * cell_pixels))


def resample(gray: Image, corners: NDArray[np.float32], cell_pixels: int, margin: int) -> Image:
    """The same for a bare mesh of corners, shaped (rows + 1, cols + 1, 2), with the margin in pixels."""
    down, across = (_weights(count - 1, cell_pixels, margin) for count in corners.shape[:2])
    # A point's coordinates count from a pixel's top left, OpenCV's from its centre.
    xs, ys = (down @ (corners[..., axis] - 0.5) @ across.T for axis in (0, 1))
    rims = [np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]]) for values in (xs, ys)]
    left, top = (max(int(rim.min()) - _SLACK, 0) for rim in rims)
    right, bottom = (max(int(rim.max()) + _SLACK, 0) for rim in rims)
    source = gray[top:bottom, left:right]
    if not source.size:
        return np.full((len(down), len(across)), PAPER, np.uint8)
    shrink = float(np.linalg.norm(np.diff(corners, axis=1), axis=2).mean()) / cell_pixels
    if shrink >= _SHRINK_FIRST:
        width = 2 * round(shrink / 2) + 1
        source = np.asarray(cv2.GaussianBlur(source, (width, width), shrink / 2.6), np.uint8)
    xs -= left
    ys -= top
    return np.asarray(cv2.remap(source, xs, ys, cv2.INTER_LINEAR, borderValue=(PAPER,)), np.uint8)


@lru_cache(maxsize=64)
def _weights(cells: int, cell_pixels: int, margin: int) -> NDArray[np.float32]:
    """For each pixel along one axis, the share of each grid line in its position."""
    positions = (np.arange(cells * cell_pixels + 2 * margin) + 0.5 - margin) / cell_pixels
    before = np.clip(np.floor(positions), 0, cells - 1).astype(int)
    weights = np.zeros((len(positions), cells + 1), np.float32)
    pixels = np.arange(len(positions))
    weights[pixels, before] = 1 - (positions - before)
    weights[pixels, before + 1] = positions - before
    return weights
