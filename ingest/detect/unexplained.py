"""Ink that no reading explains: what is only dirt, and what to call the rest."""

import numpy as np

from ingest.detect.cells import marks
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.circles import fit_circle
from ingest.detect.cells.ink import GridInk
from ingest.detect.cells.text import may_be_text
from puzzle_model.diagram import Stray
from puzzle_model.grid import Cell
from puzzle_model.place import Mark

FAINT = 0.42
"""In a scan, ink below this share of the grid's usual print may be show-through, a crease or halftone."""
_SPECK_SIZE = 0.075 * CELL
_SCAN_SPECK_SIZE = 0.15 * CELL
_REMNANT_REACH = 0.125 * CELL  # ink that gets no further from the lattice's lines may be left over from them
_FAINT_REMNANT_REACH = 0.24 * CELL  # the same for faint ink in a scan
_LEAST_SHAPE_AREA = 0.06 * CELL**2
_NAMES = {
    Mark.WHITE_CIRCLE: "a circle",
    Mark.BLACK_CIRCLE: "a filled circle",
    Mark.BLACK_SQUARE: "a filled square",
    Mark.ROUNDED_SQUARE: "a rounded square",
    Mark.CROSS: "a cross",
    Mark.PLUS: "a crossing",
    Mark.STAR: "a star",
    Mark.WAVES: "wavy lines",
}


def is_speck(blob: Blob) -> bool:
    return blob.size < _SPECK_SIZE


def is_line_remnant(grid: GridInk, blob: Blob) -> bool:
    reach = grid.reach(blob)
    if not grid.scanned:
        return reach <= _REMNANT_REACH and grid.touches_line(blob)
    return reach <= _REMNANT_REACH or (reach <= _FAINT_REMNANT_REACH and blob.peak < FAINT and grid.touches_line(blob))


def is_dirt(grid: GridInk, blob: Blob) -> bool:
    """Whether it is too small or too faint to be worth a person's look, once no reading has claimed it."""
    if grid.scanned:
        return blob.size < _SCAN_SPECK_SIZE or (blob.peak < FAINT and not _is_gray_shape(blob))
    return is_speck(blob) or blob.mass < _SPECK_SIZE**2 / 2


def _is_gray_shape(blob: Blob) -> bool:
    """A circle or square, as some variants print; a crease or a shadow has no such outline."""
    if blob.area < _LEAST_SHAPE_AREA or min(blob.box.width, blob.box.height) < 0.85 * blob.size:
        return False
    return next(iter(marks.solid_marks(blob, frozenset())), None) in (Mark.BLACK_CIRCLE, Mark.BLACK_SQUARE)


def name(mark: Mark) -> str:
    return _NAMES.get(mark, "a ship's part")


def stray(grid: GridInk, cell: Cell, blob: Blob, what: str | None = None) -> Stray:
    return Stray(what or _describe(grid, blob), grid.on_page(blob.box), cell)


def _describe(grid: GridInk, blob: Blob) -> str:
    if blob.size < marks.LEAST_SIZE and blob.thickness > 0.6 * blob.size:
        return "a dot"
    if solid := marks.solid_marks(blob, frozenset()):
        return name(next(iter(solid)))
    if fit_circle(blob, grid.by_lines):
        return name(Mark.WHITE_CIRCLE)
    if grid.touches_line(blob) and blob.size > 0.4 * CELL and np.median(blob.depths) < 0.1 * CELL:
        return "a line"
    if marks.is_cross(blob):
        return name(Mark.CROSS)
    return "a number, letter or sign" if may_be_text(blob) else "a mark"
