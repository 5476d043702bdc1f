"""What each edge of a mesh looks like, measured across it; and the mesh drawn onto its lines."""

from collections.abc import Hashable
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import accumulate
from weakref import ref

import cv2
import numpy as np
from cachetools import LRUCache, cached

from ingest.detect.lattice.mesh import bends, evened, moved, pitches, robust_fit
from ingest.detect.lattice.sheet import Floats, Mask, Sheet
from ingest.pixels.rectify import resample

CELL = 32
"""A cell's pixels in the flattened picture, which has a margin of half a cell."""
_HALF = CELL // 2
_CORNER = 4  # what crosses an edge at its ends is left out
_ON_LINE = 2  # how far from its edge a line's darkest pixel may lie
_BESIDE = 6  # how far to either side the ground is looked for
_FOLD_REACH = 8  # how far a crease may have moved a line

# In gray levels.
_CLEAR_STEP = 28  # a change of fill that shows an edge with no line
_BLACK, _PAPER = 90, 230
_FAINTEST_LINE = 4.0  # below its ground
_FULL_TRUST = 25  # the depth of a line whose position counts in full

# In cells.
_CREASE = 0.06  # a corner further than this from its line lies in a crease
_LEVEL = 0.015  # by which the ends of a level line may differ
_UNEVEN = 0.1  # by which the rows of a flat grid seldom differ
_LINE_SLACK = 0.02  # a line further than this from the smooth bend is heeded little

_DRAWN = 0.7  # the share of a line's edges that are seen next to their corners
_STEP_TRUST = 0.25  # beside that of a clear line
_PRESSINGS = 4  # the most rounds of `pressed`


def _mesh_key(sheet: Sheet, mesh: Floats, with_marks: bool = False) -> Hashable:
    return ref(sheet), mesh.tobytes(), mesh.shape, with_marks


@cached(LRUCache(4), _mesh_key)
def flattened(sheet: Sheet, mesh: Floats, with_marks: bool = False) -> Floats:
    """Read-only, since several measures of one mesh share it."""
    flat = resample(sheet.gray if with_marks else sheet.lines, evened(mesh), CELL, _HALF).astype(np.float32)
    flat = np.asarray(cv2.GaussianBlur(flat, (5, 5), 0.8), np.float32) if sheet.scanned else flat
    flat.flags.writeable = False
    return flat


def _halves(flat: Floats, length: int = _HALF - _CORNER) -> Floats:
    """Brightness across a stretch from each end of each level edge, shaped (lines, cells, 2, CELL)."""
    lines, cells = flat.shape[0] // CELL, flat.shape[1] // CELL - 1
    sums = flat @ _stretches(cells, length)
    return (sums / length).reshape(lines, CELL, cells, 2).transpose(0, 2, 3, 1)


@lru_cache(maxsize=64)
def _stretches(cells: int, length: int) -> Floats:
    """For each pixel along a line, which of its cells' stretches it lies in."""
    own = np.zeros((CELL, 2), np.float32)
    own[_CORNER : _CORNER + length, 0] = own[-_CORNER - length : -_CORNER, 1] = 1
    return np.pad(np.kron(np.eye(cells, dtype=np.float32), own), ((_HALF, _HALF), (0, 0)))


@dataclass(frozen=True, eq=False)
class Edges:
    """The level edges of a flattened picture, shaped (lines, cells). Transpose the picture for the upright ones."""

    seen: Mask
    """A line, or a change of fill, runs all along it."""
    begun: Mask
    """Whether a line runs along its first and its second half, on a last axis of two."""
    hidden: Mask
    """It is black on both sides, so there is no telling."""
    on_paper: Mask
    """One side at least has no fill."""
    weight: Floats
    """Its ink, as the width in cells of a black line that has as much."""

    def __getitem__(self, index: tuple[slice, slice]) -> "Edges":
        return Edges(*(getattr(self, field.name)[index] for field in fields(self)))

    @classmethod
    def of(cls, flat: Floats) -> "Edges":
        return cls._from(_halves(flat), _HALF)

    @classmethod
    def beside(cls, flat: Floats, shift: int) -> "Edges":
        """The same measure so many pixels off the edges and clear of the cells' contents, where a grid has no lines."""
        return cls._from(_halves(flat, 2), _HALF + shift)

    @classmethod
    def _from(cls, halves: Floats, middle: int) -> "Edges":
        # numpy is slow over a short last axis, so the pixels across an edge come first, and then its two halves.
        across = np.ascontiguousarray(halves.transpose(3, 2, 0, 1)[middle - _BESIDE : middle + _BESIDE])
        before, after = across[: _BESIDE - 1].max(axis=0), across[_BESIDE + 1 :].max(axis=0)
        ground, brighter = np.minimum(before, after), np.maximum(before, after)
        begun = ground - across[_BESIDE - _ON_LINE : _BESIDE + _ON_LINE].min(axis=0) > _FAINTEST_LINE
        seen = (begun | (brighter - ground > _CLEAR_STEP)).all(axis=0)
        hidden, on_paper = (brighter < _BLACK).any(axis=0) & ~seen, (brighter > _PAPER).all(axis=0)
        below = np.maximum(ground - across, 0)
        # Only the ink that falls away from the line is its own.
        own = sum(
            sum(accumulate(side[1:], np.minimum), side[0]) for side in (below[_BESIDE:], below[_BESIDE - 1 :: -1])
        )
        weight = (own / np.maximum(ground, _BLACK)).min(axis=0) / CELL
        return cls(seen, begun.transpose(1, 2, 0), hidden, on_paper, weight)


def sides_with_cells(present: Mask) -> Floats:
    """For each level edge, on how many of its sides a cell lies."""
    sides = np.zeros((len(present) + 1, present.shape[1]), np.float32)
    sides[:-1] += present
    sides[1:] += present
    return sides


def snapped(sheet: Sheet, mesh: Floats, reach: int = 5) -> Floats:
    """The mesh moved onto the lines that lie within `reach` pixels of its edges in the flattened picture."""
    flat = flattened(sheet, mesh)
    degree = 4 if sheet.scanned else 1
    down, across = _shifts(flat, reach, degree), _shifts(flat.T, reach, degree).T
    if not sheet.scanned and _is_upright(mesh):  # else digits beside a hairline would tilt it
        down, across = down.mean(axis=1, keepdims=True), across.mean(axis=0, keepdims=True)
    return moved(evened(mesh), down, across)


def _is_upright(mesh: Floats) -> bool:
    tilt = max(np.ptp(mesh[..., 0], axis=0).max(), np.ptp(mesh[..., 1], axis=1).max())
    return bool(tilt < _LEVEL * min(pitches(mesh)))


def spaced_between_lines(sheet: Sheet, mesh: Floats) -> Floats:
    """Where lines are not ruled, a mesh is drawn onto shapes or text near them. Those do not reach its corners."""
    for axis in (0, 1):
        lines = mesh.swapaxes(0, axis)
        steps = np.linalg.norm(np.diff(lines.mean(axis=1), axis=0), axis=1)
        if np.ptp(steps) > _UNEVEN * steps.mean():
            drawn = np.flatnonzero(Edges.beside(flattened(sheet, lines), 0).seen.mean(axis=1) > _DRAWN)
            if len(drawn) > 1:
                every = np.arange(len(lines))
                after = drawn.searchsorted(every).clip(1, len(drawn) - 1)
                first, second = drawn[after - 1], drawn[after]
                shares = ((every - first) / (second - first))[:, None, None]
                mesh = (lines[first] + shares * (lines[second] - lines[first])).swapaxes(0, axis)
    return mesh.astype(np.float32)


def pressed(sheet: Sheet, mesh: Floats) -> Floats:
    """The mesh moved corner by corner into the creases that no smooth bend follows.

    Only while its outer lines show a crease: inside, a circle beside a faint line could be taken for one.
    """
    for _ in range(_PRESSINGS):
        flat = flattened(sheet, mesh)
        down, across = _creases(flat), _creases(flat.T).T
        if (np.abs(np.concatenate([*down[[0, -1]], *across.T[[0, -1]]])) > _CREASE).sum() < 2:
            break
        mesh = moved(mesh, down, across)
    return mesh


def _creases(flat: Floats) -> Floats:
    """How far down each corner must move to meet the halves of edges on either side of it."""
    offsets, trust = _line_offsets(_halves(flat), _FOLD_REACH)
    pulls, weights = (
        np.pad(values.reshape(len(values), -1), ((0, 0), (1, 1))).reshape(len(values), -1, 2).sum(axis=2)
        for values in (offsets * trust, trust)
    )
    # A crease also moves the next lines, which outvote a mark that is taken for one.
    inner = [np.asarray(cv2.GaussianBlur(values, (1, 3), 0.6))[1:-1] for values in (pulls, weights)]
    pulls[1:-1], weights[1:-1] = inner
    return pulls / (weights + 0.2)


def _shifts(flat: Floats, reach: int, degree: int) -> Floats:
    """How far down each corner must move, in cells: one smooth bend, and a shift of its own for each line."""
    halves = _halves(flat)
    offsets, trust = _line_offsets((halves[:, :, 0] + halves[:, :, 1]) / 2, reach)
    lines, cells = offsets.shape
    at_edges, at_corners = _terms(lines, cells, degree)
    return (at_corners @ robust_fit(at_edges, offsets.ravel(), trust.ravel(), _LINE_SLACK)).reshape(lines, cells + 1)


@lru_cache(maxsize=32)
def _terms(lines: int, cells: int, degree: int) -> list[Floats]:
    """The ways in which the level lines may move: at the middles of their edges, and at their corners."""
    shape = lines, cells + 1
    degree = min(degree, max(min(shape) // 2 - 1, 1))
    return [
        np.hstack([bends(rows.astype(float), cols + start, shape, degree), 0.3 * np.eye(lines)[rows.ravel()]])
        for (rows, cols), start in ((np.indices((lines, cells)), 0.5), (np.indices(shape), 0))
    ]


def _line_offsets(profiles: Floats, reach: int) -> tuple[Floats, Floats]:
    """Where the middle of the dark line nearest to each edge lies, in cells, and how far to trust that."""
    rows = np.ascontiguousarray(profiles.reshape(-1, CELL))
    depth = cv2.morphologyEx(rows, cv2.MORPH_BLACKHAT, np.ones((1, 9), np.uint8)).astype(np.float32)
    position = np.arange(CELL) + 0.5 - _HALF
    # Saturating the depth lets a faint line in the right place win over a bold mark beside it.
    peak = (
        depth / (depth + _FULL_TRUST) * np.exp(-((position / reach) ** 2) / 2) * (abs(position) < reach + 1)
    ).argmax(1)
    height = depth[np.arange(len(rows)), peak]
    is_body = depth > 0.3 * height[:, None]
    run = np.cumsum(~is_body, axis=1)
    body = (depth - 0.3 * height[:, None]) * is_body * (run == run[np.arange(len(rows)), peak][:, None])
    offsets = (body @ position) / np.maximum(body.sum(axis=1), 1e-6) / CELL
    trust = np.clip((height - _FAINTEST_LINE / 2) / _FULL_TRUST, 0, 1) * (np.abs(offsets) * CELL <= reach + 1)
    # Beside a black cell, the gap to a white digit would pass for a line.
    before, after = (np.sort(side)[:, side.shape[1] // 2] for side in (rows[:, : _HALF - 3], rows[:, _HALF + 3 :]))
    trust *= np.minimum(before, after) > _BLACK
    # There the change of fill shows the edge, though it may be half a line off.
    is_step = (trust == 0) & (np.abs(before - after) > _BLACK)
    rises = np.diff(rows[is_step, _HALF - reach - 1 : _HALF + reach + 1]) * np.sign(after - before)[is_step, None]
    offsets[is_step], trust[is_step] = (rises.argmax(axis=1) - reach) / CELL, _STEP_TRUST
    return offsets.reshape(profiles.shape[:-1]), trust.reshape(profiles.shape[:-1])
