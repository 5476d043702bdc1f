"""A grid's picture with its slant and bend taken out, so that every cell is an equal square."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image, Page
from ingest.pixels.quick import once_per_page
from puzzle_model.diagram import Lattice

PAPER = 255
CLOSE_UP = 64  # pixels to a cell
_SLACK = 4  # pixels of the page that are kept round the grid, for the blur and the sampling
_EVEN = 0.15  # in the coarser pixels: a mesh that is no further from an affine one is sampled as that, much faster
_SHRINK_FIRST = 1.5
"""Where the page has this many pixels for each one wanted, plain sampling would skip thin lines."""
_HALVE_FIRST = 4  # with so many, half of them do as well, and are quicker to blur


def rectify(page: Page, lattice: Lattice, cell_pixels: int, margin_cells: float = 0) -> Image:
    """The grid and a margin round it, each cell `cell_pixels` wide; what lies off the page is paper.

    With `margin = round(margin_cells * cell_pixels)`, cell (r, c) is exactly the square of pixels that starts at
    `[margin + r * cell_pixels, margin + c * cell_pixels]`.
    """
    return resample(page.gray, np.array(lattice.corners, np.float32), cell_pixels, round(margin_cells * cell_pixels))


@once_per_page
def close_up(page: Page, lattice: Lattice) -> Image:
    """With half a cell round it, and read-only: the readers of cells and of borders share it."""
    picture = rectify(page, lattice, CLOSE_UP, 0.5)
    picture.flags.writeable = False
    return picture


def resample(gray: Image, corners: NDArray[np.float32], cell_pixels: int, margin: int) -> Image:
    """The same for a bare mesh of corners, shaped (rows + 1, cols + 1, 2), with the margin in pixels."""
    down, across = (_weights(count - 1, cell_pixels, margin) for count in corners.shape[:2])
    # A point's coordinates count from a pixel's top left, OpenCV's from its centre.
    planes = np.ascontiguousarray(corners.transpose(2, 0, 1) - 0.5)
    rows, cols = (_turning_points(count - 1, cell_pixels, margin) for count in corners.shape[:2])
    reached = (rows @ planes @ cols.T).reshape(2, -1)
    left, top = (max(int(side) - _SLACK, 0) for side in reached.min(axis=1).tolist())
    right, bottom = (max(int(side) + _SLACK, 0) for side in reached.max(axis=1).tolist())
    source = gray[top:bottom, left:right]
    if not source.size:
        return np.full((len(down), len(across)), PAPER, np.uint8)
    planes -= np.array([left, top])[:, None, None]
    shrink = float(np.hypot(*(planes[..., 1:] - planes[..., :-1])).mean()) / cell_pixels
    while shrink >= _HALVE_FIRST and min(source.shape) > 1:
        source = np.asarray(cv2.resize(source, None, fx=0.5, fy=0.5), np.uint8)
        planes, shrink = planes / 2 - 0.25, shrink / 2
    if shrink >= _SHRINK_FIRST:
        width = 2 * round(shrink / 2) + 1
        source = np.asarray(cv2.GaussianBlur(source, (width, width), shrink / 2.6), np.uint8)
    factors, even = affine_fit(planes)
    if np.abs(even - planes).max() > _EVEN * max(shrink, 1):
        xs, ys = down @ planes @ across.T
        return np.asarray(cv2.remap(source, xs, ys, cv2.INTER_LINEAR, borderValue=(PAPER,)), np.uint8)
    step, first = 1 / cell_pixels, (0.5 - margin) / cell_pixels
    matrix = factors @ [[step, 0, first], [0, step, first], [0, 0, 1]]
    size, flags = (len(across), len(down)), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(source, matrix, size, flags=flags, borderValue=(PAPER,)), np.uint8)


def affine_fit(planes: NDArray[np.float32]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The matrix that best gives a mesh's planes of x and y from column, row and 1; and the planes that it gives."""
    places, solver = _places(*planes.shape[1:])
    factors = np.asarray(planes.reshape(2, -1) @ solver, float)
    return factors, np.asarray(factors @ places, float).reshape(planes.shape)


@lru_cache(maxsize=64)
def _places(rows: int, cols: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    places = np.vstack([np.indices((rows, cols))[::-1].reshape(2, -1), np.ones(rows * cols)])
    return np.asarray(places, float), np.asarray(np.linalg.pinv(places), float)


@lru_cache(maxsize=64)
def _turning_points(cells: int, cell_pixels: int, margin: int) -> NDArray[np.float32]:
    """The weights of the first pixel, of the last, and of the lines between, at which alone a mesh may bend."""
    weights = _weights(cells, cell_pixels, margin)
    return np.vstack([weights[[0, -1]], np.eye(cells + 1, dtype=np.float32)[1:-1]])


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
