"""Shapes of one size that stand on the points of a lattice, however many of its points are empty."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ingest.detect.lattice.points import Array
from ingest.detect.lattice.sheet import Blobs, Floats, Mask
from puzzle_model.grid import MAX_SIDE

_FEWEST_SHAPES = 4
_SAME_SIZE = 1.22  # a ratio

# In the shapes' sizes.
_IN_LINE = 0.25  # how far two shapes of one row may miss each other
_FURTHEST_IN_LINE, _FURTHEST_ASIDE = 9, 3.3  # from one shape of a group to the next
_PITCHES = 0.78, 3.2

# In cells.
_MISS = 0.12
_WIDEST_GAP = 4.5  # between two rows that have a shape
_MOST_OBLONG = 1.3


@dataclass(frozen=True)
class _Axis:
    places: NDArray[np.int_]
    pitch: float


def find_spaced(shapes: Blobs, words: Blobs, least_filled: float) -> Iterator[Array]:
    """Each group that fills so much of one lattice; no group has words between its rows."""
    for group in _groups(shapes):
        yield from _arrays(shapes, group, words, least_filled)


def _groups(shapes: Blobs) -> Iterator[NDArray[np.int_]]:
    apart = np.abs(shapes.middles[:, None] - shapes.middles) / shapes.sizes[:, None, None]
    reach = np.where(apart.min(axis=2) < _IN_LINE, _FURTHEST_IN_LINE, _FURTHEST_ASIDE)
    linked = (apart.max(axis=2) < reach) & (np.abs(np.log(shapes.sizes[:, None] / shapes.sizes)) < np.log(_SAME_SIZE))
    free = np.ones(len(linked), bool)
    while free.any():
        group = np.arange(len(free)) == free.argmax()
        while (wider := group | (linked[group].any(axis=0) & free)).sum() > group.sum():
            group = wider
        free &= ~group
        yield np.flatnonzero(group)


def _arrays(shapes: Blobs, group: NDArray[np.int_], words: Blobs, least_filled: float) -> Iterator[Array]:
    """The group as a whole, or else its parts on either side of its widest gap."""
    if len(group) < _FEWEST_SHAPES:
        return
    points, size = shapes.middles[group], float(np.median(shapes.sizes[group]))
    has_words = ((words.middles > points.min(axis=0)) & (words.middles < points.max(axis=0))).all(axis=1).any()
    places = None if has_words else _places(points, size)
    if places is not None and len(places) < least_filled * (places.max(axis=0) + 1).prod():
        places = None
    first = _before_widest_gap(points, size) if places is None else _first_of_two(places)
    if first is not None:
        for part in (first, ~first):
            yield from _arrays(shapes, group[part], words, least_filled)
    elif places is not None:
        yield Array(places, points, group)


def _places(points: Floats, size: float) -> NDArray[np.int_] | None:
    """Each point's row and column, on the coarsest lattice that has them all."""
    downs, acrosses = (list(_axes(values, size)) for values in points.T[::-1])
    pairs = [(a, b) for a in downs for b in acrosses if abs(np.log(a.pitch / b.pitch)) < np.log(_MOST_OBLONG)]
    return np.stack([axis.places for axis in pairs[0]], axis=1) if pairs else None


def _axes(values: Floats, size: float) -> Iterator[_Axis]:
    """The ways to put these coordinates on even steps, the longest steps first."""
    span = float(np.ptp(values))
    for steps in range(
        max(int(np.ceil(span / size / _PITCHES[1])), 1), min(int(span / size / _PITCHES[0]) + 1, MAX_SIDE)
    ):
        positions = (values - values.min()) * steps / span
        places = np.rint(positions).astype(int)
        if np.ptp(positions - places) < 2 * _MISS and np.diff(np.unique(places)).max() < _WIDEST_GAP:
            yield _Axis(places, span / steps)


def _before_widest_gap(points: Floats, size: float) -> Mask | None:
    ordered = np.sort(points, axis=0)
    gaps = np.diff(ordered, axis=0)
    index, axis = np.unravel_index(gaps.argmax(), gaps.shape)
    return points[:, axis] <= ordered[index, axis] if gaps.max() > size else None


def _first_of_two(places: NDArray[np.int_]) -> Mask | None:
    """A puzzle and its solved copy may stand in step by chance: the same pattern twice."""
    for axis in (0, 1):
        first = places[:, axis] < places[:, axis].max() / 2
        one, other = ({*map(tuple, (half - half.min(axis=0)).tolist())} for half in (places[first], places[~first]))
        has_gap = places[~first, axis].min() - places[first, axis].max() > 1
        is_sparse = len(places) < (places.max(axis=0) + 1).prod() / 2
        if (has_gap or is_sparse) and np.ptp(places[first, axis]) > 1 and len(one & other) >= 0.8 * len(one | other):
            return first
    return None
