"""Each cell's background, and which cells are gray or black."""

from collections.abc import Iterator
from functools import lru_cache

import cv2
import numpy as np

from ingest.detect.lattice.sheet import Floats
from ingest.detect.lattice.two_classes import SURE, Classes, chance
from ingest.detect.rectify import PAPER, rectify
from ingest.detection import Detection
from ingest.page import Page
from puzzle_model.diagram import Finding, Lattice, Stray
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Fill, Layer, Place

_CELL = 48
_DEPTHS = range(3, 7)
"""Rings this many pixels inside a cell: past its lines, and at the corners outside the largest circle."""
_CORNER_REACH = 10
_MIDDLE = slice(7, -7)
_SAME_LEVEL = 14
_DIMMEST_PAPER = 215
# Darkness runs from 0 for the grid's paper to 1.
_FAINTEST_CLUE = 0.045
_CLEAR_GRAY = 0.15
_BLACK = 0.7
_BLACK_SPREAD = 0.012
_TINT_SPREAD = 0.008


@lru_cache(maxsize=2)
def background_levels(page: Page, lattice: Lattice) -> Floats:
    """The brightness, 0 to 255, behind each cell's marks and text, shaped (rows, cols) and read-only."""
    rows, cols = lattice.grid.rows, lattice.grid.cols
    flat = rectify(page, lattice, _CELL)
    cells = flat.reshape(rows, _CELL, cols, _CELL).swapaxes(1, 2)
    rings = np.max([np.median(_corner_strips(cells, depth), axis=-1) for depth in _DEPTHS], axis=0)
    # Where the middle agrees with the corners it is the better measure, being larger and further from the lines.
    smooth = cv2.blur(flat, (5, 5)).reshape(rows, _CELL, cols, _CELL).swapaxes(1, 2)
    middles = np.median(smooth[..., _MIDDLE, _MIDDLE].reshape(rows, cols, -1), axis=-1)
    levels = np.where(np.abs(middles - rings) < _SAME_LEVEL * (2 if page.scanned else 1), middles, rings)
    levels.flags.writeable = False
    return levels


def _corner_strips(cells: np.ndarray, depth: int) -> Floats:
    """The mean brightness of the eight ends of a ring's sides."""
    ends = slice(depth, _CORNER_REACH + 1), slice(-_CORNER_REACH - 1, -depth)
    turned = cells, cells.swapaxes(-1, -2)
    strips = [view[..., side, end].mean(axis=-1) for view in turned for side in (depth, -depth - 1) for end in ends]
    return np.stack(strips, axis=-1)


def read_fills(page: Page, lattice: Lattice, expected: Expected) -> Detection:
    if expected.fills is Use.DECORATION:
        return Detection()
    cells = lattice.grid.cells
    levels = background_levels(page, lattice)[tuple(zip(*cells, strict=True))]
    brightest = float(np.quantile(levels, 0.97))
    darkness = np.maximum(1 - levels / (brightest if brightest >= _DIMMEST_PAPER else PAPER), 0)
    if expected.fills is Use.CLUE:
        return Detection(findings=list(_findings(lattice, darkness)))
    strays = [
        Stray(f"a {Fill.BLACK if dark > _BLACK else Fill.GRAY} cell", lattice.cell_box(cell), cell)
        for cell, dark in zip(cells, darkness, strict=True)
        if dark > _CLEAR_GRAY
    ]
    return Detection(strays=strays)


def _findings(lattice: Lattice, darkness: Floats) -> Iterator[Finding]:
    filled, black = _chances_of_fill(darkness), chance((darkness - _BLACK) / _BLACK_SPREAD)
    for cell, is_filled, is_black in zip(lattice.grid.cells, filled.tolist(), black.tolist(), strict=True):
        chances = {
            "": 1 - is_filled,
            Fill.GRAY.value: is_filled * (1 - is_black),
            Fill.BLACK.value: is_filled * is_black,
        }
        (value, confidence), *others = sorted(chances.items(), key=lambda item: -item[1])
        if value or confidence < SURE:
            runners_up = tuple(other for other in others if other[1] > (1 - SURE) / 2 and confidence < SURE)
            yield Finding(Place(Layer.FILL, *cell), value, confidence, lattice.cell_box(cell), runners_up)


def _chances_of_fill(darkness: Floats) -> Floats:
    """A light gray counts where it is the only level besides paper; several light levels are tints of regions."""
    classes = Classes.of(darkness[darkness < _BLACK])
    if classes and classes.low < _CLEAR_GRAY and classes.gap > _FAINTEST_CLUE:
        is_clear = classes.high > _CLEAR_GRAY
        if is_clear or classes.spread < 0.12:
            odds = classes.log_odds(darkness)
            return chance(np.maximum(odds, (darkness - classes.low - 1.5 * _CLEAR_GRAY) / _TINT_SPREAD / 2))
    return chance((darkness - _CLEAR_GRAY) / _TINT_SPREAD)
