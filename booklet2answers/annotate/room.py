"""Finds blank paper near a grid."""

from collections.abc import Sequence
from math import atan2, ceil, cos, sin

import cv2
import numpy as np
import pymupdf

from puzzle_model.diagram import Box, Lattice, Point

_LONG_SIDE = 840
"""Pixels to the page's longer side: about one a point on ordinary paper."""
_PAPER_WINDOW = 41
_INK_BELOW = 0.8
"""Of the brightness of the paper nearby."""
_CLEARANCE = 3
_SPECKS = 0.004
"""The share of a blank place that dust may cover."""
_ASIDE_COST = 0.12
"""Distance from the spot under the grid's middle counts this much, beside distance from the grid itself."""


class Room:
    """A page's ink, seen so that its grids are upright. Its own coordinates are pixels of that view."""

    def __init__(self, page: pymupdf.Page, lattices: Sequence[Lattice]) -> None:
        self.zoom = _LONG_SIDE / max(page.rect.width, page.rect.height)
        pixmap = page.get_pixmap(matrix=pymupdf.Matrix(self.zoom, self.zoom), colorspace=pymupdf.csGRAY)
        gray = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
        across, down = sum(
            np.subtract(lattice.corners[0][-1], lattice.corners[0][0]) for lattice in lattices
        ) + np.zeros(2)
        angle = atan2(down, across)
        self._turn = np.array([[cos(angle), sin(angle)], [-sin(angle), cos(angle)]])
        corners = np.array(Box(0, 0, pixmap.width, pixmap.height).corners) @ self._turn.T
        self._shift = -corners.min(axis=0)
        width, height = (ceil(side) for side in corners.max(axis=0) + self._shift)
        matrix = np.column_stack([self._turn, self._shift])
        self._taken = cv2.warpAffine(_ink(gray), matrix, (width, height), flags=cv2.INTER_NEAREST, borderValue=(1,))
        self._grids = [self.box_of(lattice) for lattice in lattices]
        for box in self._grids:
            self.take(box)

    def box_of(self, lattice: Lattice) -> Box:
        points = np.array(lattice.corners).reshape(-1, 2) * self.zoom @ self._turn.T + self._shift
        return Box.around(points.tolist())

    def to_page(self, point: Point) -> Point:
        x, y = (np.subtract(point, self._shift) @ self._turn / self.zoom).tolist()
        return x, y

    def take(self, box: Box) -> None:
        left, top, right, bottom = (max(round(side), 0) for side in box)
        self._taken[top : bottom + 1, left : right + 1] = 1

    def find(self, width: float, height: float, grid: Box, reach: float) -> tuple[float, Box] | None:
        """The best blank box of this size within reach of a grid, with its cost: lower is nearer and neater."""
        across, down = ceil(width) + 2 * _CLEARANCE, ceil(height) + 2 * _CLEARANCE
        sums = cv2.integral(self._taken)
        if down >= sums.shape[0] or across >= sums.shape[1]:
            return None
        ink = sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across] + sums[:-down, :-across]
        tops, lefts = (np.arange(count, dtype=np.float32) + _CLEARANCE for count in ink.shape)

        def gap(box: Box) -> np.ndarray:
            beside = np.maximum(box.left - lefts - width, lefts - box.right).clip(0)
            return np.hypot(beside[None], np.maximum(box.top - tops - height, tops - box.bottom).clip(0)[:, None])

        near = gap(grid)
        aside = np.hypot((lefts + width / 2 - grid.centre[0])[None], (tops - grid.bottom)[:, None])
        cost = np.abs(near - 2 * _CLEARANCE) + _ASIDE_COST * aside + ink
        for other in (box for box in self._grids if box != grid and box.gap(grid) < 2 * reach):
            cost += (near - gap(other)).clip(0)  # a card nearer to another grid seems to belong to it
        cost[(ink > _SPECKS * across * down) | (near > reach)] = np.inf
        row, col = np.unravel_index(cost.argmin(), cost.shape)
        left, top = float(lefts[col]), float(tops[row])
        return (float(cost[row, col]), Box(left, top, left + width, top + height)) if cost[row, col] < np.inf else None


def _ink(gray: np.ndarray) -> np.ndarray:
    paper = cv2.dilate(gray, np.ones((_PAPER_WINDOW, _PAPER_WINDOW), np.uint8))
    ink = (gray < _INK_BELOW * paper) | (paper < np.percentile(gray, 90) / 2)
    ink[:_CLEARANCE] = ink[-_CLEARANCE:] = ink[:, :_CLEARANCE] = ink[:, -_CLEARANCE:] = True
    return ink.astype(np.uint8)
