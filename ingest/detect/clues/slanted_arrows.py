"""Arrows, wedges and bare strokes that point into a grid along one of its diagonals."""

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple

import numpy as np

from ingest.detect.clues.canvas import CELL, MARGIN
from ingest.detect.clues.pieces import Piece, piece_of
from puzzle_model.clues.kinds.diagonal_sums import FALLING_SUM, RISING_SUM, ways_in
from puzzle_model.diagram import Box, Point
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Place

FRAME = 0.07
"""In cells: how far the frame may reach beyond the lattice. It hides what is nearer."""
_FURTHEST_TIP = 0.55  # in cells, from the grid
_TILTS = np.radians([0, -5, 5, -10, 10])  # by which an arrow that was set by hand may miss the diagonal
# In pixels of the canvas.
_SLICE = 2
_LOPSIDED = 3  # by which the middle of a slice may be off the axis
_SHORTEST, _SHORTEST_TOUCHING = 8, 18  # alone, and with a number on its tail
_WHOLE = 0.85  # the share of its piece of ink that a lone arrow takes


class Arrow(NamedTuple):
    place: Place
    tail: Point
    miss: float
    """In cells, from its tip to the point of the rim, and from its middle to the diagonal through that point."""
    ink: Piece
    rest: Piece | None
    """The digit that touches its tail."""


def arrow_in(piece: Piece, grid: Grid) -> Arrow | None:
    """From its tip to its tail an arrow is inked along its axis, and equally wide to both sides, as no digit is."""
    frame = Box(0, 0, grid.cols, grid.rows)
    if piece.box.gap(frame) > _FURTHEST_TIP:
        return None
    ys, xs = piece.pixels
    points = (np.stack([xs, ys], axis=1) + 0.5 - MARGIN) / CELL
    is_cut = np.maximum(-points, points - frame[2:]).max(axis=1) < FRAME + 1.5 / CELL
    arrows = []
    for place, step in _ways_past(piece.box.centre, points, grid):
        tries = (_from_the_tip(points, is_cut, np.arctan2(*step) + tilt) for tilt in _TILTS)
        length, own, tail = max(tries, key=lambda each: each[0])
        offsets = points[own] - (place.col / 2, place.row / 2)
        if not offsets.size:
            continue
        miss = float(np.hypot(*offsets.T).min() + abs(np.mean(offsets @ (step[0], -step[1]))))
        if own.mean() > _WHOLE and length >= _SHORTEST:
            arrows.append(Arrow(place, tail, miss, piece, None))
        elif length >= _SHORTEST_TOUCHING:
            arrows.append(Arrow(place, tail, miss, piece_of(ys[own], xs[own]), piece_of(ys[~own], xs[~own])))
    return min(arrows, key=lambda arrow: arrow.miss, default=None)


def _ways_past(centre: Point, points: np.ndarray, grid: Grid) -> Iterator[tuple[Place, Cell]]:
    """For each slope, the point of the rim that this ink would point at, and the step into the grid there."""
    for layer, slope in ((FALLING_SUM, 1), (RISING_SUM, -1)):
        diagonal = round(float(np.median(points[:, 1] - slope * points[:, 0])))
        ways = [
            (dist((col, row), centre), Place(layer, 2 * row, 2 * col), step)
            for row, col in product(range(grid.rows + 1), range(grid.cols + 1))
            if row - slope * col == diagonal
            for _, step in ways_in(grid, layer, (2 * row, 2 * col))
        ]
        if ways:
            _, place, (down, across) = min(ways)
            if (place.col / 2 - centre[0]) * across + (place.row / 2 - centre[1]) * down > 0:
                yield place, (down, across)


def _from_the_tip(points: np.ndarray, is_cut: np.ndarray, angle: float) -> tuple[int, np.ndarray, Point]:
    """For how many pixels the ink is an arrow that points this way, which of it that is, and where it ends."""
    forward, aside = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])
    along, across = CELL * points @ forward, CELL * points @ aside
    slices = ((along.max() - along) // _SLICE).astype(int)
    count = slices.max() + 1
    left, right = np.full(count, np.inf), np.full(count, -np.inf)
    np.minimum.at(left, slices, across)
    np.maximum.at(right, slices, across)
    whole = np.flatnonzero(np.bincount(slices, is_cut) == 0)
    if not whole.size:
        return 0, is_cut, (0, 0)
    middles = (left[whole] + right[whole]) / 2
    axis = np.median(middles[: _SHORTEST_TOUCHING // _SLICE])
    is_on_axis = np.bincount(slices, np.abs(across - axis) < _LOPSIDED / 2) > 0
    # The end of one barb may reach a slice further than that of the other.
    is_off = ~is_on_axis[whole] | (np.abs(middles - axis) > _LOPSIDED)
    is_off[:-1] &= is_off[1:]
    end = int(whole[is_off.argmax()]) if is_off.any() else count
    x, y = ((along.max() - end * _SLICE) * forward + axis * aside) / CELL
    return _SLICE * end, slices < end, (x, y)
