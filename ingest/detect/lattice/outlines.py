"""Closed figures of ink that are large enough to be a grid, each with the quadrilateral that its sides follow."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.lattice.mesh import FEWEST_LINES, SMALLEST_CELL, robust_fit, within
from ingest.detect.lattice.sheet import Floats, closed, opened
from ingest.page import Image
from ingest.pixels.sparse import contours_of, near_ink
from puzzle_model.diagram import Box
from puzzle_model.grid import MAX_SIDE

# In pixels of the sheet.
_SMALLEST = FEWEST_LINES * SMALLEST_CELL
_WIDEST_NECK = 9  # of an arrow or a line that touches a grid
_DASH_GAP = 9
_SHORTEST_RUN = 21  # of joined dashes
_HALF_FRAME = 1.5  # from a frame's outer edge to the middle of its line

_LONGEST_SHAPE = 12  # the ratio of an outline's sides
_RECTANGULAR = 0.93  # the least `Outline.fullness` of a rectangle
_MOST_TURN = np.radians(35)  # of the whole figure
_MOST_SLANT = np.radians(16)  # of one side against the figure's two directions
_STRAIGHT_SHARE = 0.5  # of the outline's length, which must run in those directions


@dataclass(frozen=True, eq=False)
class Outline:
    points: NDArray[np.int32]
    quad: Floats
    """Clockwise from the top left."""

    @classmethod
    def of_box(cls, box: Box) -> "Outline":
        quad = np.array(box.corners, np.float32)
        return cls(quad[:, None].round().astype(np.int32), quad)

    @cached_property
    def size(self) -> tuple[float, float]:
        """Width and height."""
        top, right, bottom, left = np.linalg.norm(self.quad - np.roll(self.quad, -1, axis=0), axis=1).tolist()
        return (top + bottom) / 2, (left + right) / 2

    @cached_property
    def fullness(self) -> float:
        """The share of the quadrilateral that it encloses."""
        return cv2.contourArea(self.points) / cv2.contourArea(self.quad.astype(np.float32))

    @property
    def is_rectangle(self) -> bool:
        return self.fullness >= _RECTANGULAR

    def even_divisions(self, stretch: float = 1.0) -> Iterator[tuple[int, int]]:
        """The rows and columns of each way to cut it into cells that are square but for a stretch, coarsest first."""
        width, height = self.size
        for cols in range(FEWEST_LINES, min(int(width / SMALLEST_CELL), MAX_SIDE) + 1):
            fewest, most = (round(cols * height / width * factor) for factor in (1 / stretch, stretch))
            yield from ((rows, cols) for rows in range(max(fewest, FEWEST_LINES), min(most, MAX_SIDE) + 1))

    def square_divisions(self, misfit: float) -> list[tuple[int, int]]:
        """The even divisions whose square cells miss its height by less than `misfit` rows."""
        width, height = self.size
        return [(rows, cols) for rows, cols in self.even_divisions() if abs(cols * height / width - rows) < misfit]

    def divided(self, rows: int, cols: int) -> Floats:
        insets = _HALF_FRAME / np.array(self.size[::-1])
        downs, acrosses = (
            np.linspace(gap, 1 - gap, count + 1) for gap, count in zip(insets, (rows, cols), strict=True)
        )
        return within(self.quad, downs, acrosses)

    def holds(self, points: Floats) -> NDArray[np.bool_]:
        inside = [cv2.pointPolygonTest(self.points, point, False) > 0 for point in points.reshape(-1, 2).tolist()]
        return np.array(inside, bool).reshape(points.shape[:-1])


def joined_dashes(ink: Image, line_ink: Image) -> Image:
    """Long level and upright runs of ink with their gaps filled, where some of that ink is dashes and not letters."""
    return near_ink(lambda window: _joined(ink[window], line_ink[window]), ink, _SMALLEST, _SHORTEST_RUN)


def _joined(ink: Image, line_ink: Image) -> Image:
    runs = np.zeros_like(ink)
    for way in (1, -1):
        gap, run, reach = ((length, 1)[::way] for length in (_DASH_GAP, _SHORTEST_RUN, 2 * _SHORTEST_RUN))
        dashes = cv2.boxFilter(line_ink, -1, reach, normalize=False) >= _DASH_GAP
        runs |= opened(closed(ink, *gap) & dashes.view(np.uint8), *run)
    return closed(runs, _DASH_GAP, _DASH_GAP)


def find_outlines(ink: Image) -> list[Outline]:
    """The largest first."""
    bodies = [body for contour, _ in contours_of(ink, _SMALLEST) if _is_large(contour) for body in _bodies(contour)]
    bodies.sort(key=cv2.contourArea, reverse=True)
    return [Outline(body, quad) for body in bodies if (quad := _quad(body)) is not None]


def _is_large(contour: cv2.typing.MatLike) -> bool:
    short, long = sorted(cv2.boundingRect(contour)[2:])
    return short >= _SMALLEST and long <= _LONGEST_SHAPE * short and cv2.contourArea(contour) >= _SMALLEST**2


def _bodies(contour: cv2.typing.MatLike) -> Iterator[NDArray[np.int32]]:
    """What is left of a filled figure when the thin things that hang on it are cut off."""
    left, top, width, height = cv2.boundingRect(contour)
    filled = np.zeros((height + 2, width + 2), np.uint8)
    cv2.drawContours(filled, [contour], 0, (1,), cv2.FILLED, offset=(1 - left, 1 - top))
    body = opened(filled, _WIDEST_NECK, _WIDEST_NECK)
    for piece in cv2.findContours(body, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(left - 1, top - 1))[0]:
        if _is_large(piece):
            yield np.asarray(piece, np.int32)


def _quad(contour: NDArray[np.int32]) -> Floats | None:
    """The tightest quadrilateral whose sides run as the figure's own do; None unless these run in two directions."""
    points = contour[:, 0] + 0.5
    middle, scale = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0).max() / 2
    starts = (cv2.approxPolyDP(contour, max(2.0, scale / 60), True)[:, 0] + 0.5 - middle) / scale
    steps = np.roll(starts, -1, axis=0) - starts
    lengths, angles = np.hypot(*steps.T), np.arctan2(steps[:, 1], steps[:, 0])
    turn = np.angle((lengths**2 * np.exp(4j * angles)).sum()) / 4
    level, upright = (np.abs(np.sin(angles - turn - side)) < np.sin(_MOST_SLANT) for side in (0, np.pi / 2))
    is_straight = level.any() and upright.any() and lengths[level | upright].sum() >= _STRAIGHT_SHARE * lengths.sum()
    if abs(turn) > _MOST_TURN or not is_straight:
        return None
    points = (points - middle) / scale
    top, bottom = _bounding_lines(starts[level], steps[level], points)
    left, right = (
        line[[1, 0, 2]] for line in _bounding_lines(starts[upright, ::-1], steps[upright, ::-1], points[:, ::-1])
    )
    corners = np.cross([top, top, bottom, bottom], [left, right, right, left])
    quad = (corners[:, :2] / corners[:, 2:] * scale + middle).astype(np.float32)
    return quad if np.abs(quad - middle).max() < 2 * scale and cv2.isContourConvex(quad) else None


def _bounding_lines(starts: Floats, steps: Floats, points: Floats) -> list[Floats]:
    """Of the lines that meet where these nearly level sides do, the two that just hold the points between them."""
    slopes = steps[:, 1] / steps[:, 0]
    heights = starts[:, 1] - slopes * starts[:, 0]
    weights = steps[:, 0] ** 2 / (steps[:, 0] ** 2).max()
    usual = slopes[weights.argmax()]
    tilt, fan = robust_fit(np.stack([np.ones_like(heights), heights], axis=1), slopes - usual, 4 * weights, 0.04)
    tilt += usual
    crossings = (points[:, 1] - tilt * points[:, 0]) / (1 + fan * points[:, 0])
    return [np.array([tilt + fan * height, -1, height]) for height in (crossings.min(), crossings.max())]
