"""Finds blank paper near a grid."""

from collections.abc import Iterable, Sequence
from math import atan2, ceil, cos, sin

import cv2
import numpy as np
import pymupdf

from booklet2answers.annotate.painter import rendered, slices
from ingest.pixels.components import components
from ingest.pixels.quick import quantile
from puzzle_model.diagram import Box, Lattice, Point

_LONG_SIDE = 840
"""Pixels to the page's longer side: about one a point on ordinary paper. All lengths here are in these pixels."""
_UNPRINTABLE = 14
"""Printers leave a margin."""
_PAPER_WINDOW = 41
_INK_BELOW = 0.8
"""Of the brightness of the paper nearby."""
_BRIGHT_SHARE = 0.9  # of the page's shades: that of well-lit paper
_CLEARANCE = 3  # round a card
_STEP = 2
"""A card is tried at every so many pixels."""
_SPECK_AREA = 3
_DISTANCE_COST = 0.4
"""Costs are in pixels off the grid's middle line. Distance counts less, so a card goes under a bank, not beside it."""
_ABOVE_COST, _BESIDE_COST = 40, 26
"""The eye looks for a key under its grid."""
_ASTRAY_COST = 3
"""A card that is nearer to another puzzle seems to belong to it."""
_BEYOND_RULE_COST = 100
"""A rule across the page ends the section."""
_RULE_COVER = 0.9
"""Of a puzzle's width: a row under it with so much ink is a rule."""


class Room:
    """A page's ink, seen so that its grids are upright. Its own coordinates are pixels of that view."""

    def __init__(self, page: pymupdf.Page, lattices: Sequence[Lattice]) -> None:
        self.zoom = _LONG_SIDE / max(page.rect.width, page.rect.height)
        gray, _ = rendered(page, self.zoom, page.rect, gray=True)
        across, down = np.sum([np.subtract(each.corners[0][-1], each.corners[0][0]) for each in lattices], axis=0)
        angle = atan2(down, across)
        self._turn = np.array([[cos(angle), sin(angle)], [-sin(angle), cos(angle)]])
        corners = np.array(Box(0, 0, *gray.shape[::-1]).corners) @ self._turn.T
        self._shift = -corners.min(axis=0)
        width, height = (ceil(side) for side in corners.max(axis=0) + self._shift)
        matrix = np.column_stack([self._turn, self._shift])
        ink = _ink(gray, has_dust=not page.get_fonts())
        self._taken = cv2.warpAffine(ink, matrix, (width, height), flags=cv2.INTER_NEAREST, borderValue=(1,))
        self._puzzles: list[Box] = []

    def reserve(self, outline: Iterable[Point]) -> Box:
        """Keep a puzzle's area clear, given by points on the page."""
        box = Box.around(map(self.to_room, outline))
        self._puzzles.append(box)
        self.take(box)
        return box

    def to_room(self, point: Point) -> Point:
        x, y = (np.array(point) * self.zoom @ self._turn.T + self._shift).tolist()
        return x, y

    def to_page(self, point: Point) -> Point:
        x, y = (np.subtract(point, self._shift) @ self._turn / self.zoom).tolist()
        return x, y

    def take(self, box: Box) -> None:
        self._taken[slices(box)] = 1

    def find(self, width: float, height: float, puzzle: Box, middle: Point, reach: float) -> tuple[float, Box] | None:
        """The best blank box of this size within reach of a puzzle, with its cost: lower is nearer and neater."""
        across, down = ceil(width) + 2 * _CLEARANCE, ceil(height) + 2 * _CLEARANCE
        left, top, right, bottom = puzzle.grown(reach)
        rows, cols = slices(Box(left - across, top - down, right + across, bottom + down))
        window = self._taken[rows, cols]
        if down > window.shape[0] or across > window.shape[1]:
            return None
        sums = cv2.integral(window)
        strips = sums[down::_STEP] - sums[:-down:_STEP]
        is_free = strips[:, across::_STEP] == strips[:, :-across:_STEP]
        free_rows, free_cols = (_STEP * index for index in np.divmod(np.flatnonzero(is_free), is_free.shape[1]))
        tops, lefts = free_rows + rows.start + _CLEARANCE, free_cols + cols.start + _CLEARANCE

        def gap(box: Box) -> np.ndarray:
            beside = np.maximum(box.left - lefts - width, lefts - box.right).clip(0)
            return np.sqrt(beside**2 + np.maximum(box.top - tops - height, tops - box.bottom).clip(0) ** 2)

        near = gap(puzzle)
        in_column = np.abs(lefts + width / 2 - middle[0]) + _ABOVE_COST * (tops < puzzle.top)
        in_row = np.abs(tops + height / 2 - middle[1]) + _BESIDE_COST
        cost = np.minimum(in_column, in_row) + _DISTANCE_COST * np.abs(near - 2 * _CLEARANCE)
        cost += _BEYOND_RULE_COST * (tops > self._rule_below(puzzle))
        for other in (box for box in self._puzzles if box != puzzle and box.gap(puzzle) < 2 * reach):
            cost += _ASTRAY_COST * (near - gap(other)).clip(0)
        if not (near <= reach).any():
            return None
        best = np.where(near <= reach, cost, np.inf).argmin()
        left, top = float(lefts[best]), float(tops[best])
        return float(cost[best]), Box(left, top, left + width, top + height)

    def _rule_below(self, puzzle: Box) -> float:
        rows, cols = slices(puzzle)
        start = rows.stop + _CLEARANCE
        below = self._taken[start:, cols]
        in_two_rows = np.maximum(below[:-1], below[1:])  # a scanned rule is never quite level
        ruled = np.flatnonzero(in_two_rows.sum(axis=1) > _RULE_COVER * puzzle.width)
        return start + float(ruled[0]) if len(ruled) else np.inf


def paper_of(gray: np.ndarray) -> np.ndarray:
    """The brightness of the paper near each pixel."""
    return cv2.dilate(gray, np.ones((_PAPER_WINDOW, _PAPER_WINDOW), np.uint8))


def _ink(gray: np.ndarray, has_dust: bool) -> np.ndarray:
    """A card may cover a scan's specks, but on a typeset page the smallest dot is print."""
    paper = paper_of(gray)
    is_table = paper < quantile(gray[::2, ::2], _BRIGHT_SHARE) / 2  # what lies round a photographed sheet
    ink = (gray < np.float32(_INK_BELOW) * paper) | is_table
    if has_dust:
        labels, stats = components(ink.view(np.uint8))
        is_print = np.append(False, stats[:, cv2.CC_STAT_AREA] > _SPECK_AREA)
        ink = labels.within(np.s_[:, :], is_print.view(np.uint8)).view(bool)
    ink[:_UNPRINTABLE] = ink[-_UNPRINTABLE:] = ink[:, :_UNPRINTABLE] = ink[:, -_UNPRINTABLE:] = True
    return ink.astype(np.uint8)
