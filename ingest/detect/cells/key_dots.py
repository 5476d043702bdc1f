"""Dots that only say which cells go into the key. The solver cannot check them, so they check each other."""

from collections.abc import Mapping

import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.ink import GridInk
from puzzle_model.diagram import Finding
from puzzle_model.grid import Cell
from puzzle_model.place import PRESENT, Layer, Place

_SMALLEST = 0.07 * CELL
_LARGEST = 0.36 * CELL
_FAINTEST = 0.3
_CLEAR_SHARE = 0.5
"""A dot has at least this share of the ink of the grid's usual dot."""
_SPECK_SHARE = 0.25
_CLEAR_CONTRAST = 0.06
_SURE = 0.9995


def is_dot(blob: Blob) -> bool:
    box = blob.box
    is_round = min(box.width, box.height) >= 0.68 * blob.size and blob.thickness >= 0.62 * blob.size
    return _SMALLEST <= blob.size <= _LARGEST and is_round and blob.peak > _FAINTEST


def take_small_dots(grid: GridInk, contents: Mapping[Cell, list[Blob]]) -> list[Finding]:
    """The small solid dots, which are taken out of `contents`."""
    dots = {cell: max(found, key=_mass) for cell, blobs in contents.items() if (found := list(filter(is_dot, blobs)))}
    if not dots:
        return []
    masses = sorted(map(_mass, dots.values()))
    usual = float(np.median([mass for mass in masses if mass > _SPECK_SHARE * masses[-1]]))
    diameter = float(np.median([dot.thickness for dot in dots.values() if dot.mass >= usual]))
    findings = []
    for cell, blobs in contents.items():
        dot = dots.get(cell)
        if dot and dot.mass > _SPECK_SHARE * usual:
            blobs.remove(dot)
            # A dot that makes room for a clue may be drawn smaller.
            clear = dot.mass > _CLEAR_SHARE * usual or not grid.scanned or any(blob.mass > usual for blob in blobs)
            findings.append(key_dot(grid, cell, _SURE if clear else 0.6))
        elif _take_touching_dot(blobs, diameter):
            findings.append(key_dot(grid, cell, 0.99))
    return findings


def _mass(blob: Blob) -> float:
    return blob.mass


def _take_touching_dot(blobs: list[Blob], diameter: float) -> bool:
    """A dot that touches a glyph is a place as thick as a dot, and far thicker than the glyph's strokes."""
    for blob in blobs:
        if not 0.85 * diameter <= blob.thickness <= 1.4 * diameter:
            continue
        deepest = np.argmax(blob.depths)
        beyond = blob.distances(blob.xs[deepest] + 0.5, blob.ys[deepest] + 0.5) - diameter / 2
        if (beyond > 3).sum() > diameter**2 / 2 and 2 * blob.depths[beyond > 3].max() - 1 < 0.72 * blob.thickness:
            blobs.remove(blob)
            blobs += blob.pieces(beyond > 1)
            return True
    return False


def large_dots(grid: GridInk) -> list[Finding]:
    """The gray dots that were measured with the background."""
    contrasts = abs(grid.gray_dots)
    usual = float(np.median(contrasts[contrasts > contrasts.max() / 3])) if contrasts.any() else 0
    if usual < _CLEAR_CONTRAST and np.count_nonzero(contrasts) < 3:
        return []
    shares = {cell: contrasts[cell] / usual for cell in grid.lattice.grid.cells}
    return [
        key_dot(grid, cell, _SURE if share > _CLEAR_SHARE else 0.6)
        for cell, share in shares.items()
        if share > _SPECK_SHARE
    ]


def key_dot(grid: GridInk, cell: Cell, confidence: float = _SURE) -> Finding:
    runners_up = (("", 1 - confidence),) if confidence < _SURE else ()
    return Finding(Place(Layer.KEY_DOT, *cell), PRESENT, confidence, grid.lattice.cell_box(cell), runners_up)
