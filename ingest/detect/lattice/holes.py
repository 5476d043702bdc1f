"""Which cells inside a grid's outline are not cells at all: the gaps that a skeleton's words enclose."""

import numpy as np

from ingest.detect.lattice.edges import CELL, Edges, flattened
from ingest.detect.lattice.sheet import Floats, Mask, Sheet
from puzzle_model.grid import Cell, edge, groups

_THICK_SHARE = 0.62  # of the outline's weight
_BLANK = 225
_MOST_BLOCKS = 0.2
"""In a skeleton hardly any cell is the top left of a full 2x2 block."""
_CLEAR_LINES = 0.95
_SPECK = 0.02
_TINT = 4


def find_holes(sheet: Sheet, mesh: Floats, level: Edges, upright: Edges, present: Mask) -> tuple[Mask, bool]:
    """The holes, and whether the drawing leaves no doubt about them."""
    rows, cols = present.shape
    flat = flattened(sheet, mesh, with_marks=True)
    inside = flat[CELL // 2 : -CELL // 2, CELL // 2 : -CELL // 2].reshape(rows, CELL, cols, CELL)
    inside = inside[:, CELL // 5 : -CELL // 5, :, CELL // 5 : -CELL // 5]
    brightness = inside.mean(axis=(1, 3))
    blank = present & (brightness > _BLANK) & ((inside < _BLANK / 2).mean(axis=(1, 3)) < _SPECK)
    walled = _walled_off(level, upright, present, blank)
    if walled.any() and _is_skeleton(present & ~walled):
        return walled, True
    gaps = _unruled(level, upright, present, blank)
    if gaps.any() or not present.all():
        ringed = _ringed(present & ~gaps) & blank
        body = present & ~gaps & ~ringed
        if _is_skeleton(body, strictly=True) and not _pairs(frozenset(_cells(ringed))):
            return gaps | ringed, bool((brightness[ringed] > np.median(brightness[body]) + _TINT).all())
    return gaps & walled, True


def _between(level: Mask, upright: Mask, first: Cell, second: Cell) -> bool:
    row, col = edge(first, second)[1]
    return bool(level[row, col] if first[1] == second[1] else upright[col, row])


def _mask(parts: list[frozenset[Cell]], like: Mask) -> Mask:
    mask = np.zeros_like(like)
    for part in parts:
        mask[tuple(zip(*part, strict=True))] = True
    return mask


def _cells(mask: Mask) -> list[Cell]:
    return [(row, col) for row, col in np.argwhere(mask).tolist()]


def _walled_off(level: Edges, upright: Edges, present: Mask, blank: Mask) -> Mask:
    """The blank parts behind lines as thick as the outline, provided that all else is of one piece."""
    rims = [
        edges.weight[np.diff(np.pad(cells, ((1, 1), (0, 0))), axis=0)]
        for edges, cells in ((level, present), (upright, present.T))
    ]
    thick = _THICK_SHARE * np.median(np.concatenate(rims))
    thin = level.weight < thick, upright.weight < thick
    parts = groups(_cells(present), lambda a, b: _between(*thin, a, b))
    body = max(parts, key=lambda part: sum(_between(level.seen, upright.seen, a, b) for a, b in _pairs(part)))
    others = _mask([part for part in parts if part is not body], present)
    touches_outside = others & ~_ringed(present, corners=False)
    return others if blank[others].all() and not touches_outside.any() else np.zeros_like(present)


def _pairs(part: frozenset[Cell]) -> list[tuple[Cell, Cell]]:
    return [((r, c), other) for r, c in part for other in ((r + 1, c), (r, c + 1)) if other in part]


def _unruled(level: Edges, upright: Edges, present: Mask, blank: Mask) -> Mask:
    """Blank areas of several cells with no line inside, in a grid whose other lines are all there."""
    missing = ~(level.seen | level.hidden), ~(upright.seen | upright.hidden)
    parts = groups(_cells(present), lambda a, b: _between(*missing, a, b))
    gaps = _mask([part for part in parts if len(part) > 1 and all(blank[cell] for cell in part)], present)
    rest = [not _between(*missing, a, b) for a, b in _pairs(frozenset(_cells(present & ~gaps)))]
    return gaps if rest and np.mean(rest) >= _CLEAR_LINES else np.zeros_like(present)


def _ringed(present: Mask, corners: bool = True) -> Mask:
    """The cells that have all their neighbours."""
    rows, cols = present.shape
    around = np.pad(present, 1)
    steps = [(r, c) for r in range(3) for c in range(3) if corners or 1 in (r, c)]
    return np.logical_and.reduce([around[r : r + rows, c : c + cols] for r, c in steps])


def _is_skeleton(present: Mask, strictly: bool = False) -> bool:
    blocks = (present[:-1, :-1] & present[1:, :-1] & present[:-1, 1:] & present[1:, 1:]).sum()
    most = _MOST_BLOCKS / (4 if strictly else 1) * present.sum()
    return bool(blocks <= most) and len(groups(_cells(present))) == 1
