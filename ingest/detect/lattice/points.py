"""Points that stand in even rows and columns: dots, the middles of letters, or the middles of cells."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.lattice.mesh import SMALLEST_CELL, bends, robust_fit
from ingest.detect.lattice.sheet import Floats, Mask
from puzzle_model.grid import MAX_SIDE, Cell

_NEIGHBOURS = 9  # among which a point's first steps down and across are sought
_FEWEST_POINTS = 8
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_LEAPS = ((1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (2, 0), (0, -2), (-2, 0))
_POINT_SLACK = 0.06  # in steps: a point further from the smooth mesh is heeded little
_FULL_LINE = 0.5  # of the fullest line's points
_EXACT_TREE = 4  # FLANN's number for a single k-d tree
_MOST_SLOPE = 0.45  # of a step against the level or the upright
_MEMORY = 0.6
"""How much of the step so far goes into the next; the rest is the last step, which follows perspective."""


@dataclass(frozen=True)
class Likeness:
    """How even the points must be."""

    miss: float
    """How far a point may lie from where it is expected, in steps."""
    oblong: float
    size_ratio: float
    leaps: bool = False
    """Whether a point may be reached over a missing one."""


@dataclass(frozen=True, eq=False)
class Array:
    places: NDArray[np.int_]
    """Each point's row and column, from 0."""
    points: Floats
    indices: NDArray[np.int_]

    @property
    def taken(self) -> Mask:
        taken = np.zeros(self.places.max(axis=0) + 1, bool)
        taken[tuple(self.places.T)] = True
        return taken

    def trimmed(self) -> "Array":
        """Without the outer rows and columns that are mostly empty, whose points are in step by chance."""
        taken = self.taken
        kept = np.ones(len(self.places), bool)
        for places, shares in zip(self.places.T, (taken.mean(axis=1), taken.mean(axis=0)), strict=True):
            full = np.flatnonzero(shares >= _FULL_LINE * shares.max())
            kept &= (places >= full[0]) & (places <= full[-1])
        return (
            Array(self.places[kept] - self.places[kept].min(axis=0), self.points[kept], self.indices[kept])
            if kept.any()
            else self
        )

    def fitted(self, bent: bool, between: bool = False) -> Floats:
        """A smooth mesh through the points, or with `between` one that has them in the middles of its cells."""
        shape = self.taken.shape
        rows, cols = np.mgrid[: shape[0] + between, : shape[1] + between] - between / 2
        degree = min(3, max(min(shape) // 2, 1)) if bent else 1
        down, across = self.places.T.astype(float)
        flat, terms = (bends(down, across, shape, power) for power in (1, degree))
        plane = np.linalg.lstsq(flat.astype(float), self.points.astype(float), rcond=None)[0]
        pitch = np.linalg.norm(plane[1]) * 2 / (shape[1] - 1)
        misses = (self.points - flat @ plane) / pitch
        bend = np.stack([robust_fit(terms, miss, np.ones(len(miss)), _POINT_SLACK) for miss in misses.T], axis=1)
        mesh = bends(rows, cols, shape, 1) @ plane + pitch * bends(rows, cols, shape, degree) @ bend
        return mesh.reshape(*rows.shape, 2).astype(np.float32)


def nearest(points: Floats, count: int) -> tuple[NDArray[np.int32], Floats]:
    """For each point, the indices and distances of the nearest others."""
    data = np.ascontiguousarray(points, np.float32)
    indices, squares = cv2.flann.Index(data, {"algorithm": _EXACT_TREE}).knnSearch(data, min(count + 1, len(data)))
    return np.asarray(indices, np.int32)[:, 1:], np.sqrt(squares[:, 1:])


def find_arrays(points: Floats, sizes: Floats, likeness: Likeness) -> Iterator[Array]:
    if len(points) < _FEWEST_POINTS:
        return
    spots = points[:, 0].astype(float) + 1j * points[:, 1]
    free = np.ones(len(points), bool)
    for seed, down, across in _seeds(points, spots, sizes, likeness):
        if not free[seed]:
            continue
        alike = np.flatnonzero(np.abs(np.log(sizes / sizes[seed])) <= np.log(likeness.size_ratio))
        found = _grow(spots[alike], int(np.searchsorted(alike, seed)), down, across, likeness)
        indices, places = alike[list(found.values())], np.array(list(found))
        free[indices] = False
        if (
            len(found) >= _FEWEST_POINTS
            and 1 <= np.ptp(places, axis=0).min() <= np.ptp(places, axis=0).max() <= MAX_SIDE
        ):
            yield Array(places - places.min(axis=0), points[indices], indices)


def _seeds(
    points: Floats, spots: NDArray[np.complex128], sizes: Floats, likeness: Likeness
) -> list[tuple[int, complex, complex]]:
    """The top left points of little squares, each with its steps down and across; the smallest squares first."""
    others = nearest(points, _NEIGHBOURS)[0]
    steps = spots[others] - spots[:, None]
    alike = (np.abs(np.log(sizes[others] / sizes[:, None])) <= np.log(likeness.size_ratio)) & (
        abs(steps) >= SMALLEST_CELL
    )
    is_across = alike & (np.abs(steps.imag) < _MOST_SLOPE * steps.real)
    is_down = alike & (np.abs(steps.real) < _MOST_SLOPE * steps.imag)
    each = np.arange(len(spots))
    across, down = steps[each, is_across.argmax(axis=1)], steps[each, is_down.argmax(axis=1)]
    has_both = is_across.any(axis=1) & is_down.any(axis=1)
    shape = np.where(has_both, down, 1j) / np.where(has_both, across, 1) / 1j
    is_square = (np.abs(np.log(np.abs(shape))) < np.log(likeness.oblong)) & (
        np.abs(np.angle(shape)) < 1.5 * likeness.miss
    )
    has_fourth = (alike & (np.abs(steps - (across + down)[:, None]) < likeness.miss * np.abs(across)[:, None])).any(
        axis=1
    )
    seeds = np.flatnonzero(has_both & is_square & (has_fourth | likeness.leaps))
    return [
        (seed, down[seed], across[seed]) for seed in seeds[np.argsort(np.abs(across[seeds]), kind="stable")].tolist()
    ]


def _grow(
    spots: NDArray[np.complex128], seed: int, down: complex, across: complex, likeness: Likeness
) -> dict[Cell, int]:
    found, used = {(0, 0): seed}, {seed}
    queue = [((0, 0), down, across)]
    for (row, col), down, across in queue:
        here = spots[found[row, col]]
        for rows, cols in _STEPS + _LEAPS if likeness.leaps else _STEPS:
            place = row + rows, col + cols
            if place in found:
                continue
            misses = spots - (here + rows * down + cols * across)
            index = int(np.abs(misses).argmin())
            if abs(misses[index]) < likeness.miss * min(abs(down), abs(across)) and index not in used:
                found[place] = index
                used.add(index)
                change = (1 - _MEMORY) * misses[index] / (rows**2 + cols**2)
                queue.append((place, down + rows * change, across + cols * change))
    return found
