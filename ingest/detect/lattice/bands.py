"""Outside clues that stand in ruled or shaded cells of their own: the grid proper is what these bands go round."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ingest.detect.lattice.edges import Edges, flattened
from ingest.detect.lattice.extent import HEAVIER
from ingest.detect.lattice.holes import are_sums, cell_middles
from ingest.detect.lattice.mesh import FEWEST_LINES
from ingest.detect.lattice.sheet import Floats, Mask, Sheet

# In gray levels.
_WRITING = 70  # by which a letter differs from its cell
_SAME_TINT = 10

_WRITTEN = 0.03  # the share of a cell's middle that a letter covers
_DEEPEST_FRAMED = 2  # in cells; a deeper band behind a heavy line is a box of a Sudoku
_SMALLEST_CORE = 5  # a Kakuro of fewer rows may have no sums but those of its first row and column

# The share of the cells that are written in.
_SOME, _MOST, _ALL = 0.25, 0.6, 0.9

_Core = tuple[slice, slice]


def without_bands(sheet: Sheet, mesh: Floats, present: Mask) -> tuple[Floats, Mask]:
    middles = cell_middles(sheet, mesh)[:, ::2, :, ::2]
    tints = np.median(middles, axis=(1, 3))
    written = (np.abs(middles - tints[:, None, :, None]) > _WRITING).mean(axis=(1, 3)) > _WRITTEN
    for core in _cores(present):
        inside = np.zeros_like(present)
        inside[core] = True
        bands = np.asarray(inside.any(axis=0, keepdims=True) ^ inside.any(axis=1, keepdims=True))
        if present.all():
            are_clues = _are_shaded(tints, written, inside, bands) or _are_plainly_apart(written, inside, bands)
        else:
            are_clues = _differ(written[inside], written[bands]) or _is_framed(sheet, mesh, core)
        if are_clues and not are_sums(sheet, mesh, bands):
            rows, cols = core
            return mesh[rows.start : rows.stop + 1, cols.start : cols.stop + 1], present[core]
    return mesh, present


def _cores(present: Mask) -> Iterator[_Core]:
    """Where the grid lacks nothing but blocks at its corners, the cells between them; in a rectangle, all but a rim."""
    rows, cols = present.shape
    if present.all():
        two_sides = product((slice(1, rows), slice(0, rows - 1)), (slice(1, cols), slice(0, cols - 1)))
        cores = [(slice(1, rows - 1), slice(1, cols - 1)), *(two_sides if min(rows, cols) > _SMALLEST_CORE else ())]
    else:
        full_rows, full_cols = present.all(axis=1, keepdims=True), present.all(axis=0, keepdims=True)
        if not (full_rows.any() and full_cols.any() and np.array_equal(present, full_rows | full_cols)):
            return
        down, across = np.flatnonzero(full_rows).tolist(), np.flatnonzero(full_cols).tolist()
        cores = [(slice(down[0], down[-1] + 1), slice(across[0], across[-1] + 1))]
    yield from (core for core in cores if min(present[core].shape) >= FEWEST_LINES and present[core].all())


def _are_shaded(tints: Floats, written: Mask, inside: Mask, bands: Mask) -> bool:
    """The bands have a tint that no other cell has, and clues but for their corners."""
    has_tint = np.abs(tints - np.median(tints[bands])) < _SAME_TINT
    is_ring = (
        has_tint[bands].all() and not has_tint[inside].any() and np.median(tints[bands]) < np.median(tints[inside])
    )
    return bool(is_ring and written[bands].mean() >= _SOME and not written[~inside & ~bands].any())


def _are_plainly_apart(written: Mask, inside: Mask, bands: Mask) -> bool:
    """Totals beside two sides of an empty grid, or empty cells for arrows all round a full one."""
    corners = ~inside & ~bands
    full, empty = (bands, inside) if corners.sum() == 1 else (inside, bands)
    return bool(written[full].mean() >= _ALL and not written[empty | corners].any())


def _differ(first: Mask, second: Mask) -> bool:
    return bool(max(first.mean(), second.mean()) >= _MOST and not (first.any() and second.any()))


def _is_framed(sheet: Sheet, mesh: Floats, core: _Core) -> bool:
    """A heavy line runs all round the core, whatever the weight of the line round the bands."""
    flat = flattened(sheet, mesh)
    rim, inner = [], []
    for weights, (lines, cells) in ((Edges.of(flat).weight, core), (Edges.of(flat.T).weight, core[::-1])):
        if max(lines.start, len(weights) - 1 - lines.stop) > _DEEPEST_FRAMED:
            return False
        rim += weights[[lines.start, lines.stop], cells].ravel().tolist()
        inner += weights[lines.start + 1 : lines.stop, cells].ravel().tolist()
    return bool(np.quantile(rim, 0.1) > HEAVIER * np.median(inner))
