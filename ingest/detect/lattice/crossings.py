"""Circles that stand on the crossings of ruled lines, as the islands of a Hashi may."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.page import Page
from ingest.pixels.rectify import PAPER, rectify
from puzzle_model.diagram import Lattice, Ruling
from puzzle_model.grid import Grid

# In pixels of a squared-up picture.
_CELL = 48
_MIDDLE = slice(18, 30)  # of a cell: a circle on a corner does not reach so far
_AXIS, _ALONG_AXIS = slice(23, 25), slice(6, 42)  # nor does it cut these, as an empty circle in the cell does
_WIDEST_RULE = 8

# In gray levels.
_WRITING = 60  # between the lightest and the darkest of a middle, and below paper
_FAINTEST_RULE = 6  # below paper, on average along it


def on_crossings(page: Page, lattice: Lattice) -> tuple[Page, Lattice]:
    """A lattice with its cells round the circles, and the page without the lines that run through those cells."""
    rows, cols = lattice.grid.rows, lattice.grid.cols
    if lattice.ruling is Ruling.LINES and not lattice.grid.absent and _has_empty_cells(page, lattice):
        corners = tuple(tuple(lattice.point(r - 0.5, c - 0.5) for c in range(cols + 2)) for r in range(rows + 2))
        lattice = replace(lattice, grid=Grid(rows + 1, cols + 1), corners=corners, ruling=Ruling.CIRCLES)
    return _unruled(page, lattice) if lattice.ruling is Ruling.CIRCLES else page, lattice


def _tiles(page: Page, lattice: Lattice) -> np.ndarray:
    """Each cell's darkness, shaped (rows, cols, pixels, pixels)."""
    return (PAPER - rectify(page, lattice, _CELL)).reshape(lattice.grid.rows, _CELL, -1, _CELL).swapaxes(1, 2)


def _has_empty_cells(page: Page, lattice: Lattice) -> bool:
    inside = np.zeros((_CELL, _CELL), bool)
    inside[_MIDDLE, _MIDDLE] = inside[_AXIS, _ALONG_AXIS] = inside[_ALONG_AXIS, _AXIS] = True
    written = np.ptp(_tiles(page, lattice)[..., inside], axis=2) > _WRITING
    return bool(written.sum() <= 1)  # one may be a speck


def _unruled(page: Page, lattice: Lattice) -> Page:
    """Only the width that most lines have is wiped, so that a bridge drawn over one still shows."""
    tiles, offsets = _tiles(page, lattice), np.abs(np.arange(_CELL) + 0.5 - _CELL / 2)
    radii = np.hypot.outer(offsets, offsets)
    aside = (np.minimum.outer(offsets, offsets) > _WIDEST_RULE / 2 + 1) & (radii < _CELL / 2)
    reaches = np.where((tiles > _WRITING) & aside, radii, 0).max(axis=(2, 3))
    if reaches.all():
        return page
    usual = np.median(tiles[reaches == 0].mean(axis=2), axis=0)
    width = np.count_nonzero((usual - np.median(usual) > _FAINTEST_RULE) & (offsets < _WIDEST_RULE / 2))
    if not width:
        return page
    scale, rows, cols = lattice.cell_size / _CELL, lattice.grid.rows, lattice.grid.cols
    lines = [[lattice.point(row + 0.5, col) for col in range(cols + 1)] for row in range(rows)]
    lines += [[lattice.point(row, col + 0.5) for row in range(rows + 1)] for col in range(cols)]
    rules = np.zeros_like(page.gray)
    cv2.polylines(rules, [np.array(line, np.int32) for line in lines], False, (PAPER,), round(width * scale) + 1)
    for row, col in np.argwhere(reaches).tolist():
        x, y = lattice.point(row + 0.5, col + 0.5)
        cv2.circle(rules, (int(x), int(y)), round(reaches[row, col] * scale), (0,), cv2.FILLED)
    return replace(page, gray=page.gray | rules)
