"""Finds blank paper near a grid."""

from collections.abc import Iterable, Sequence
from math import atan2, ceil, cos, sin

import cv2
import numpy as np
import pymupdf

from puzzle_model.diagram import Box, Lattice, Point

_LONG_SIDE = 840
"""Pixels to the page's longer side: about one a point on ordinary paper."""
_UNPRINTABLE = 14
"""Printers leave a margin."""
_PAPER_WINDOW = 41
_INK_BELOW = 0.8
"""Of the brightness of the paper nearby."""
_CLEARANCE = 3
_SPECK_AREA = 3
_ASIDE_COST = 0.3
"""Distance from the spot under the grid's middle counts this much, beside distance from the puzzle itself."""
_ASTRAY_COST = 3
"""A card that is nearer to another puzzle seems to belong to it."""
_BEYOND_RULE_COST = 100
"""A rule across the page ends the section."""
_RULE_COVER = 0.95


class Room:
    """A page's ink, seen so that its grids are upright. Its own coordinates are pixels of that view."""

    def __init__(self, page: pymupdf.Page, lattices: Sequence[Lattice]) -> None:
        self.zoom = _LONG_SIDE / max(page.rect.width, page.rect.height)
        pixmap = page.get_pixmap(matrix=pymupdf.Matrix(self.zoom, self.zoom), colorspace=pymupdf.csGRAY)
        gray = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
        across, down = np.sum([np.subtract(each.corners[0][-1], each.corners[0][0]) for each in lattices], axis=0)
        angle = atan2(down, across)
        self._turn = np.array([[cos(angle), sin(angle)], [-sin(angle), cos(angle)]])
        corners = np.array(Box(0, 0, pixmap.width, pixmap.height).corners) @ self._turn.T
        self._shift = -corners.min(axis=0)
        width, height = (ceil(side) for side in corners.max(axis=0) + self._shift)
        matrix = np.column_stack([self._turn, self._shift])
        self._taken = cv2.warpAffine(_ink(gray), matrix, (width, height), flags=cv2.INTER_NEAREST, borderValue=(1,))
        self._puzzles: list[Box] = []

    def reserve(self, outline: Iterable[Point]) -> Box:
        """Keep a puzzle's area clear, given by points on the page."""
        box = Box.around((np.array(list(outline)) * self.zoom @ self._turn.T + self._shift).tolist())
        self._puzzles.append(box)
        self.take(box)
        return box

    def to_page(self, point: Point) -> Point:
        x, y = (np.subtract(point, self._shift) @ self._turn / self.zoom).tolist()
        return x, y

    def take(self, box: Box) -> None:
        self._taken[_slices(box)] = 1

    def find(self, width: float, height: float, puzzle: Box, reach: float) -> tuple[float, Box] | None:
        """The best blank box of this size within reach of a puzzle, with its cost: lower is nearer and neater."""
        across, down = ceil(width) + 2 * _CLEARANCE, ceil(height) + 2 * _CLEARANCE
        left, top, right, bottom = puzzle.grown(reach)
        rows, cols = _slices(Box(left - across, top - down, right + across, bottom + down))
        window = self._taken[rows, cols]
        if down > window.shape[0] or across > window.shape[1]:
            return None
        sums = cv2.integral(window)
        ink = sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across] + sums[:-down, :-across]
        free_rows, free_cols = np.nonzero(ink == 0)
        tops, lefts = free_rows + rows.start + _CLEARANCE, free_cols + cols.start + _CLEARANCE

        def gap(box: Box) -> np.ndarray:
            beside = np.maximum(box.left - lefts - width, lefts - box.right).clip(0)
            return np.sqrt(beside**2 + np.maximum(box.top - tops - height, tops - box.bottom).clip(0) ** 2)

        near = gap(puzzle)
        aside = np.sqrt((lefts + width / 2 - puzzle.centre[0]) ** 2 + (tops - puzzle.bottom) ** 2)
        cost = np.abs(near - 2 * _CLEARANCE) + _ASIDE_COST * aside
        cost += _BEYOND_RULE_COST * (tops > self._rule_below(puzzle))
        for other in (box for box in self._puzzles if box != puzzle and box.gap(puzzle) < 2 * reach):
            cost += _ASTRAY_COST * (near - gap(other)).clip(0)
        if not (near <= reach).any():
            return None
        best = np.where(near <= reach, cost, np.inf).argmin()
        left, top = float(lefts[best]), float(tops[best])
        return float(cost[best]), Box(left, top, left + width, top + height)

    def _rule_below(self, puzzle: Box) -> float:
        rows, cols = _slices(puzzle)
        start = rows.stop + _CLEARANCE
        ruled = np.flatnonzero(self._taken[start:, cols].sum(axis=1) > _RULE_COVER * puzzle.width)
        return start + float(ruled[0]) if len(ruled) else np.inf


def _slices(box: Box) -> tuple[slice, slice]:
    left, top, right, bottom = (max(round(side), 0) for side in box)
    return slice(top, bottom + 1), slice(left, right + 1)


def _ink(gray: np.ndarray) -> np.ndarray:
    paper = cv2.dilate(gray, np.ones((_PAPER_WINDOW, _PAPER_WINDOW), np.uint8))
    ink = (gray < np.float32(_INK_BELOW) * paper) | (paper < np.percentile(gray[::8, ::8], 90) / 2)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    ink &= (stats[:, cv2.CC_STAT_AREA] > _SPECK_AREA)[labels]
    ink[:_UNPRINTABLE] = ink[-_UNPRINTABLE:] = ink[:, :_UNPRINTABLE] = ink[:, -_UNPRINTABLE:] = True
    return ink.astype(np.uint8)
