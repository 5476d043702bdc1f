"""Lattices that dots show, also where a solution's loop covers most of the dots."""

from collections.abc import Iterator

import numpy as np

from ingest.detect.lattice.edges import CELL, flattened
from ingest.detect.lattice.mesh import FEWEST_LINES, Candidate, cropped, padded, pitches
from ingest.detect.lattice.points import Likeness, find_arrays
from ingest.detect.lattice.sheet import Blobs, Floats, Mask, Sheet, opened
from ingest.page import Image
from puzzle_model.diagram import Ruling
from puzzle_model.grid import MAX_SIDE, groups

_DOTS = Likeness(miss=0.12, oblong=1.15, size_ratio=2.6, leaps=True)
_LARGEST_DOT = 0.36  # of a cell
_SHORTEST_SIDE = 13
_LEAST_DOTS = 0.1
_FULL_LINE = 0.75
_SURE = 0.9995


def find_dotted(sheet: Sheet, dark: Image, faint: Image) -> Iterator[Candidate]:
    """Black dots stand alone in the `dark` mask even where pale lines join them; gray dots are only in `faint`."""
    points, sizes, is_dot = _points(dark, faint)
    for array in find_arrays(points, sizes, _DOTS):
        mesh = array.fitted(sheet.scanned)
        are_small = np.median(sizes[array.indices]) <= _LARGEST_DOT * min(pitches(mesh))
        if are_small and is_dot[array.indices].mean() >= _LEAST_DOTS:
            yield from filter(None, [_settle(sheet, mesh, array.points[is_dot[array.indices]])])


def _points(dark: Image, faint: Image) -> tuple[Floats, Floats, Mask]:
    """Dots, and the bends of loops: their places, their sizes, and which are dots."""
    black, gray = _round(Blobs.of(dark)), _round(Blobs.of(faint))
    xs, ys = gray.middles.astype(int).T
    gray = gray.where((dark[ys, xs] == 0) & (gray.widths > 2) & (gray.heights > 2))
    bends = Blobs.of(opened(dark, _SHORTEST_SIDE, 1) & opened(dark, 1, _SHORTEST_SIDE))
    bends = bends.where((bends.squareness >= 0.5) & (bends.sizes < _SHORTEST_SIDE))
    kinds = black, gray, bends
    points = np.concatenate([blobs.middles for blobs in kinds])
    is_dot = np.arange(len(points)) < len(points) - len(bends.areas)
    return points, np.concatenate([np.sqrt(blobs.areas) for blobs in kinds]), is_dot


def _round(blobs: Blobs) -> Blobs:
    return blobs.where((blobs.squareness >= 0.5) & (blobs.solidity >= 0.6) & (blobs.areas >= 2))


def _settle(sheet: Sheet, mesh: Floats, dots: Floats) -> Candidate | None:
    """The lattice of all the inked corners in step with this mesh."""
    threshold = 0.35 * float(np.median(_corner_ink(sheet, mesh)[_near(mesh, dots)]))
    while max(mesh.shape[:2]) <= MAX_SIDE:
        wider = padded(mesh)
        inked = _corner_ink(sheet, wider) > threshold
        top, bottom, left, right = (
            int(side[1:-1].mean() < _FULL_LINE) for side in (inked[0], inked[-1], inked[:, 0], inked[:, -1])
        )
        if top and bottom and left and right:
            break
        mesh = wider[top : len(wider) - bottom, left : wider.shape[1] - right]
    return _cells_between(mesh, _corner_ink(sheet, mesh) > threshold)


def _near(mesh: Floats, dots: Floats) -> Mask:
    """The corners that have one of these dots."""
    near = np.zeros(mesh.shape[0] * mesh.shape[1], bool)
    near[[np.abs(mesh.reshape(-1, 2) - dot).sum(axis=1).argmin() for dot in dots]] = True
    return near.reshape(mesh.shape[:2])


def _corner_ink(sheet: Sheet, mesh: Floats) -> Floats:
    """How much darker each corner is than the four cells round it are near it; letters that stand there have none."""
    rows, cols = mesh.shape[:2]
    patches = flattened(sheet, mesh).reshape(rows, CELL, cols, CELL)
    middle = slice(CELL // 2 - 2, CELL // 2 + 2)
    aside = slice(CELL // 2 - 8, CELL // 2 - 5), slice(CELL // 2 + 5, CELL // 2 + 8)
    ground = np.median([patches[:, down, :, across].mean(axis=(1, 3)) for down in aside for across in aside], axis=0)
    return ground - patches[:, middle, :, middle].min(axis=(1, 3))


def _cells_between(mesh: Floats, inked: Mask) -> Candidate | None:
    whole = inked[:-1, :-1] & inked[1:, :-1] & inked[:-1, 1:] & inked[1:, 1:]
    parts = groups((row, col) for row, col in np.argwhere(whole).tolist())
    if not parts:
        return None
    present = np.zeros_like(whole)
    present[tuple(zip(*max(parts, key=len), strict=True))] = True
    mesh, present = cropped(mesh, present)
    if min(present.shape) < FEWEST_LINES or present.mean() < 0.5:
        return None
    return Candidate(mesh, present, Ruling.DOTS, _SURE if present.all() else 0.8)
