"""What lies behind a cell's contents: its tone, its halftone screen, its lines, and squares inside gray cells."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.cells.blobs import CELL, Floats, Mask
from ingest.page import Image

SHADED = 0.07
"""The least darkness of a cell that counts as tinted."""
SCAN_BLUR = 0.8  # a sigma, against noise

_OFFSETS = np.arange(CELL) + 0.5 - CELL / 2
ACROSS, DOWN = np.meshgrid(_OFFSETS, _OFFSETS)
"""For each pixel of a cell, its position from the centre."""
RADIUS = np.hypot(ACROSS, DOWN)
DEPTH = (CELL / 2 - np.maximum(abs(ACROSS), abs(DOWN))).astype(int)
"""For each pixel of a cell, the whole pixels between it and the nearest side."""
INSIDE = DEPTH >= 0.14 * CELL

_EVERY_OTHER = np.add.outer(np.arange(CELL) % 2, np.arange(CELL) % 2) == 0
CORNERS = (RADIUS > 0.44 * CELL) & (DEPTH >= 0.09 * CELL)  # outside a large circle, and clear of the lines
_GAPS = [
    (RADIUS > 0.51 * CELL) & (DEPTH >= 0.07 * CELL),
    *(depth == DEPTH for depth in range(round(0.04 * CELL), round(0.11 * CELL))),
]
"""Where a cell's own tone may still show round a mark that nearly fills it."""
_GAP_CONTRAST = 0.4  # a gap this much lighter than the rest of its cell is the true background
_LINE_LENGTH = round(0.95 * CELL) | 1
_SCREEN_BLURS = (0.8, 1.2, 1.6, 2.0, 2.5)  # sigmas, tried in turn
_SCREEN_RIPPLE = 0.12  # halftone whose darkness varies by less is an even gray
_PRINT = 0.3  # ink this much darker than its cell is a clue
_SQUARE_DEPTHS = (2, round(0.38 * CELL))  # the range of `DEPTH` in which an inner square's outline may lie


def as_cells(picture: NDArray, margin: int) -> NDArray:
    """A view of a rectified picture, shaped (rows, cols, CELL, CELL)."""
    grid = picture[margin:-margin, margin:-margin]
    return grid.reshape(grid.shape[0] // CELL, CELL, grid.shape[1] // CELL, CELL).swapaxes(1, 2)


def quantile(values: NDArray, share: float) -> Floats:
    """Of 8-bit darkness along the last axis, from 0 to 1."""
    ordered = np.sort(values, axis=-1, kind="stable")  # for bytes, "stable" is the far quicker radix sort
    return np.asarray(ordered[..., int(share * (values.shape[-1] - 1))] / 255, np.float32)


def middle_tones(cells: Image, part: Mask | bool = True) -> Floats:
    return quantile(cells[..., INSIDE & _EVERY_OTHER & part], 0.5)


def tones(cells: Image, may_be_covered: bool) -> Floats:
    """Each cell's own darkness. A large circle leaves only its corners free, and a large square only a thin gap."""
    tone = np.minimum(middle_tones(cells), quantile(cells[..., CORNERS], 0.5))
    if may_be_covered:
        gap = np.min([quantile(cells[..., area], 0.4) for area in _GAPS], axis=0)
        tone = np.where(tone - gap > _GAP_CONTRAST, gap, tone)
    return tone


def blurred(picture: Image, sigma: float) -> Image:
    return np.asarray(cv2.GaussianBlur(picture, (0, 0), sigma), np.uint8)


def descreened(dark: Image, margin: int, screened: Mask, area: Mask) -> Image:
    """Blurred just enough that the halftone in this `area` of the `screened` cells is an even gray."""
    for blur in _SCREEN_BLURS:
        smooth = blurred(dark, blur)
        samples = as_cells(smooth, margin)[screened][:, area]
        if not len(samples) or np.median(quantile(samples, 0.45) - quantile(samples, 0.05)) < _SCREEN_RIPPLE:
            break
    return smooth


def long_lines(dark: Image, margin: int, zone: float) -> Image:
    """The darkness of what runs for a whole cell within `zone` of the lattice: lines, and the edges of fills."""
    lines = np.zeros_like(dark)
    for source, target in ((dark, lines), (dark.T, lines.T)):
        near = np.flatnonzero(line_distances(len(source), margin) < zone)
        long = cv2.morphologyEx(
            np.ascontiguousarray(source[near]), cv2.MORPH_OPEN, np.ones((1, _LINE_LENGTH), np.uint8)
        )
        target[near] = np.maximum(target[near], long)
    return np.asarray(cv2.dilate(lines, np.ones((3, 3), np.uint8)), np.uint8)


def line_distances(length: int, margin: int) -> np.ndarray:
    """For each pixel along one axis, how far it is from the nearest line of the lattice."""
    return abs((np.arange(length, dtype=np.float32) + 0.5 - margin + CELL / 2) % CELL - CELL / 2)


def thin_line_reach(cells: Image) -> int:
    """How far the grid's thinnest lines reach into its cells. Dashes and dots are only found by this."""
    reach = round(0.1 * CELL)
    along = abs(abs(_OFFSETS) - 0.27 * CELL) < 0.1 * CELL  # clear of dots on corners and of circles that touch
    sides = (cells, cells[..., ::-1, :], cells.swapaxes(2, 3), cells.swapaxes(2, 3)[..., ::-1, :])
    profiles = np.concatenate([side[..., : 2 * reach, along].mean(axis=-1).reshape(-1, 2 * reach) for side in sides])
    profile = np.quantile(profiles - profiles.min(axis=1, keepdims=True), 0.3, axis=0)
    return int(np.clip(np.count_nonzero(profile[:reach] > max(0.3 * profile[0], 8)) + 1, 2, reach - 1))


def shared_pattern(cells: Image, rings: NDArray[np.intp], spread: int = 0) -> Floats:
    """The darkness that most of these cells have all round each ring of pixels, such as that of an inner square.

    With a `spread`, dark lines are widened by so many pixels, to cover them wherever they stand exactly.
    """
    kernel = np.ones((2 * spread + 1,) * 2, np.uint8)
    grown = cv2.dilate(cells.reshape(-1, CELL), kernel).reshape(cells.shape)
    profile = [
        np.median(quantile(grown[:, ring == rings], 0.45)) if ring in rings else 0 for ring in range(rings.max() + 1)
    ]
    return np.array(profile, np.float32)[rings]


def inner_squares(gray_cells: Image, spread: int = 0) -> Floats:
    """How much darker than their own tone the gray cells are where some designers draw a square into each."""
    tone = middle_tones(gray_cells)
    empty = quantile(gray_cells[:, _SQUARE_DEPTHS[1] - 2 < DEPTH], 0.97) < tone + _PRINT
    if empty.sum() < 2:
        return np.zeros((CELL, CELL), np.float32)
    return shared_pattern(gray_cells[empty], np.clip(DEPTH, *_SQUARE_DEPTHS), spread) - np.median(tone[empty])
