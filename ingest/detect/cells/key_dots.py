"""Dots that only say which cells go into the key. The solver cannot check them, so they check each other."""

from collections.abc import Mapping
from math import dist

import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.ink import GridInk
from ingest.detect.confidence import SURE
from puzzle_model.diagram import Finding
from puzzle_model.grid import Cell
from puzzle_model.place import PRESENT, Layer, Place

_SMALLEST = 0.07 * CELL
_LARGEST = 0.36 * CELL
_FAINTEST = 0.3  # as a share of the grid's usual print
_CLEAR_SHARE = 0.5
"""A dot has at least this share of the ink of the grid's usual dot."""
_SPECK_SHARE = 0.25  # with no more than this share, it is no dot at all
_FULL_DISC = 0.95  # the inked share of a dot that touches a glyph
_USUAL_STROKE, _THICKEST_STROKE = 0.6, 0.78  # of that glyph, as shares of the dot's thickness
_MOST_CONTACT = 0.3  # the share of a ring round the dot that the glyph may ink
_ASIDE = 0.3 * CELL  # from the cell's centre
_UNSURE = 0.6  # the confidence in a dot between a speck and a clear one
_PLAIN_CONTRAST = 0.22  # the most darkness that counts as a gray dot's usual contrast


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
    radius = float(np.sqrt(np.median([dot.area for dot in dots.values() if dot.mass >= usual]) / np.pi))
    findings = []
    for cell, blobs in contents.items():
        dot = dots.get(cell)
        if dot and dot.mass > _SPECK_SHARE * usual:
            blobs.remove(dot)
            # A dot that makes room for a clue may be drawn smaller.
            clear = dot.mass > _CLEAR_SHARE * usual or not grid.scanned or any(blob.mass > usual for blob in blobs)
            findings.append(key_dot(grid, cell, SURE if clear else _UNSURE))
        elif touching := _touching_dot(grid, cell, blobs, radius):
            findings.append(touching)
    return findings


def _mass(blob: Blob) -> float:
    return blob.mass


def _touching_dot(grid: GridInk, cell: Cell, blobs: list[Blob], radius: float) -> Finding | None:
    """A dot that touches a glyph is a full disc of the usual size, with paper round most of it; it is taken out.

    A lesser swelling away from the cell's middle may be one too, and stays.
    """
    for blob in blobs:
        if not 1.3 * radius <= blob.thickness <= 2.8 * radius:
            continue
        deepest = blob.depths > blob.depths.max() - 0.5
        centre = float(blob.xs[deepest].mean()) + 0.5, float(blob.ys[deepest].mean()) + 0.5
        beyond = blob.distances(*centre) - radius
        strokes = blob.depths[beyond > 3]
        if len(strokes) <= radius**2:
            continue
        usual, thickest = np.quantile(strokes, (0.9, 1)) / blob.depths.max()
        is_full = (beyond < -0.7).sum() > _FULL_DISC * np.pi * (radius - 0.7) ** 2
        stands_out = ((beyond > 1.5) & (beyond < 3.5)).sum() < _MOST_CONTACT * 4 * np.pi * (radius + 2.5)
        if is_full and stands_out and thickest < _THICKEST_STROKE:
            blobs.remove(blob)
            blobs += blob.pieces(beyond > 1)
            return key_dot(grid, cell, 0.99)
        if usual < _USUAL_STROKE and dist(centre, grid.square(cell).centre) > _ASIDE:
            return Finding(Place(Layer.KEY_DOT, *cell), "", 0.6, grid.lattice.cell_box(cell), ((PRESENT, 0.4),))
    return None


def large_dots(grid: GridInk) -> list[Finding]:
    """The gray dots that were measured with the background."""
    contrasts = abs(grid.gray_dots)
    if not contrasts.any():
        return []
    usual = float(np.median(contrasts[contrasts > contrasts.max() / 4]))
    usual = min(usual, _PLAIN_CONTRAST)  # a dot on a gray cell stands out less than one on paper
    shares = {
        cell: contrasts[cell] / usual if grid.scanned else float(contrasts[cell] > 0)
        for cell in grid.lattice.grid.cells
    }
    return [
        key_dot(grid, cell, SURE if share > _CLEAR_SHARE else _UNSURE)
        for cell, share in shares.items()
        if share > _SPECK_SHARE
    ]


def key_dot(grid: GridInk, cell: Cell, confidence: float = SURE) -> Finding:
    runners_up = (("", 1 - confidence),) if confidence < SURE else ()
    return Finding(Place(Layer.KEY_DOT, *cell), PRESENT, confidence, grid.lattice.cell_box(cell), runners_up)
