"""The rectangles that are drawn over a word list for the answer key, and the list's picture without them."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.lettering import INK_LEVEL
from ingest.page import Image
from puzzle_model.diagram import Box

FAINT = 205
"""A hairline, or a line in a pale colour, is darker than this gray level."""
EDGE_COVER = 0.85  # the inked share of a rectangle's top or bottom
SIDE_COVER = 0.6  # and of its left or right side
PALE_ROWS, PALE = 0.04, 0.6
"""A side is no line if this share of its rows have less than that share of its usual darkness."""
FREE_ROWS = 0.15
"""At least this share of a side's length has no letter beside it."""
DARK_QUANTILE = 0.9  # of a side's darkness along its length: so much is taken away
STEPS_A_PIXEL = 3  # at which that darkness is measured across the side
LEAST_SPECKS = 5  # the gaps in an upright row of specks
CLEAR_SHARE = 0.8
"""A letter with this much of its width on one side of a line is surely on that side."""

# In heights of a letter.
SHORTEST_SIDE = 1.35
LONGER_THAN_LETTERS = 2.6  # a longer line is not made of their stems
THICKEST = 0.45
BESIDE = 0.25  # how far from a side touching letters are looked for
CRACK = 0.2  # a gap in a line that is always closed
BREAK = 0.9  # the most paper between two pieces of one long side
IN_LINE = 0.15  # how far apart sideways those pieces may end
CORNER = 0.45  # how far a corner may be rounded, and a top or bottom lie from the sides' ends
NARROWEST = 0.35  # of a rectangle


@dataclass(frozen=True, eq=False)
class Side:
    """An upright line, which may lean or bow a little."""

    top: int
    xs: np.ndarray
    """Its middle on each row of pixels."""
    thickness: float

    @property
    def bottom(self) -> int:
        return self.top + len(self.xs)

    @property
    def box(self) -> Box:
        return Box(float(self.xs.min()), self.top, float(self.xs.max()), self.bottom)

    def x_at(self, y: float) -> float:
        return float(self.xs[min(max(int(y) - self.top, 0), len(self.xs) - 1)])


@dataclass(frozen=True)
class Rectangle:
    left: Side
    right: Side

    @property
    def box(self) -> Box:
        return Box.union([self.left.box, self.right.box])

    def chance_inside(self, letter: Box) -> float:
        y = letter.centre[1]
        across = _share(letter.left, letter.right, self.left.x_at(y), self.right.x_at(y))
        share = min(across, _share(letter.top, letter.bottom, self.box.top, self.box.bottom))
        return float(np.interp(share, [1 - CLEAR_SHARE, CLEAR_SHARE], [0, 1]))


@dataclass(frozen=True, eq=False)
class Ruled:
    rectangles: list[Rectangle]
    """From left to right."""
    loose: list[Side]
    """Long lines that belong to no rectangle."""
    lines: Image
    """The darkness of them all."""


def find_rectangles(gray: Image, height: float, dotted: bool) -> Ruled:
    """`dotted` says that thin lines may have fallen into dots, as in a black-and-white scan."""
    ink = (gray < FAINT).view(np.uint8)
    pieces = [side for side in _sides(ink, gray, height) if dotted or _is_even(side, gray, height)]
    sides = sorted(_unbroken(pieces, ink, height), key=lambda side: side.xs.mean())
    lines = np.zeros_like(ink)
    rectangles = []
    used: list[Side] = []
    for number, left in enumerate(sides):
        for right in sides[number + 1 :]:
            rectangle = _completed(ink, left, right)
            if rectangle and (edges := _edges(ink, rectangle.left, rectangle.right, height)) is not None:
                rectangles.append(rectangle)
                used += left, right
                lines[edges] = 255
                break
    rectangles = _whole(rectangles, height)
    paired = [side for rectangle in rectangles for side in (rectangle.left, rectangle.right)]
    loose = [side for side in sides if side not in used and len(side.xs) > LONGER_THAN_LETTERS * height]
    for side in paired + loose:
        _trace(lines, gray, side, height)
    return Ruled(rectangles, loose, lines)


def _whole(rectangles: list[Rectangle], height: float) -> list[Rectangle]:
    """In a short rectangle, the stem of a letter reaches from edge to edge and seems to make two of it."""
    whole: list[Rectangle] = []
    for rectangle in rectangles:
        is_short = rectangle.box.height < LONGER_THAN_LETTERS * height
        if is_short and whole and not whole[-1].box.gap(rectangle.box):
            rectangle = Rectangle(whole.pop().left, rectangle.right)
        whole.append(rectangle)
    return whole


def _trace(lines: Image, gray: Image, side: Side, height: float) -> None:
    """Adds a side as dark as it is between the rows of letters, so that taking it away spares a touching stem."""
    reach = math.ceil(side.thickness / 2 + BESIDE * height)
    rows = np.arange(side.top, side.bottom)[:, None]
    columns = np.clip(np.rint(side.xs).astype(int)[:, None] + np.arange(-reach, reach + 1), 0, gray.shape[1] - 1)
    strip = 255 - gray[rows, columns]
    beside = np.abs(columns - side.xs[:, None]) > side.thickness / 2 + 1
    letters = (strip * beside).max(axis=1)
    free = letters <= max(np.quantile(letters, FREE_ROWS), 255 - FAINT)
    steps = np.rint((columns - side.xs[:, None] + reach + 1) * STEPS_A_PIXEL).astype(int).clip(0)
    profile = np.zeros(steps.max() + 1)
    for step in np.unique(steps[free]):
        profile[step] = np.quantile(strip[free][steps[free] == step], DARK_QUANTILE)
    profile = np.maximum.reduce([profile, np.roll(profile, 1), np.roll(profile, -1)])
    lines[rows, columns] = np.maximum(lines[rows, columns], profile[steps] * ~beside)


def without_lines(gray: Image, lines: Image) -> Image:
    return np.asarray(cv2.add(gray, lines), np.uint8)


def with_crossings(gray: Image, lines: Image, height: float) -> Image:
    """Without the lines, but a stroke that comes out on the other side of one is kept where it crosses."""
    wiped = without_lines(gray, lines)
    core = (lines > 255 - INK_LEVEL).view(np.uint8)
    across = np.ones((1, round(THICKEST * height) | 1), np.uint8)
    bridged = np.maximum(gray, cv2.morphologyEx(wiped, cv2.MORPH_OPEN, across))
    touching = (cv2.dilate(core, np.ones((1, 3), np.uint8)) > core) & (wiped < INK_LEVEL)
    crossing = cv2.morphologyEx(touching.view(np.uint8), cv2.MORPH_CLOSE, across)
    return np.where((core > 0) & (crossing > 0), bridged, wiped).astype(np.uint8)


def faint_lines(left_over: Image, known: list[Box], height: float) -> list[Box]:
    """Specks in an upright row: all that a bad scan may leave of a rectangle's side."""
    specks = cv2.dilate((left_over < FAINT).view(np.uint8), np.ones((1, 3), np.uint8))
    found: list[Box] = []
    for x in np.flatnonzero(specks.sum(axis=0) > height / 2).tolist():
        rows = np.flatnonzero(specks[:, x])
        box = Box(x, int(rows[0]), x + 1, int(rows[-1]))
        many = np.sum(np.diff(rows) > 1) >= LEAST_SPECKS
        if many and all(box.gap(other) > THICKEST * height for other in known + found):
            found.append(box)
    return found


def _share(start: float, end: float, low: float, high: float) -> float:
    return max(min(end, high) - max(start, low), 0) / max(min(end - start, high - low), 1)


def _upright(length: float) -> Image:
    return np.ones((round(length) | 1, 1), np.uint8)


def _sides(ink: Image, gray: Image, height: float) -> list[Side]:
    mended = cv2.morphologyEx(cv2.dilate(ink, np.ones((1, 3), np.uint8)), cv2.MORPH_CLOSE, _upright(CRACK * height))
    long = cv2.morphologyEx(mended, cv2.MORPH_OPEN, _upright(SHORTEST_SIDE * height), borderValue=0)
    joined = cv2.morphologyEx(long, cv2.MORPH_CLOSE, _upright(CRACK * height))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(joined)
    sides = []
    for label, (left, top, width, length, _) in list(enumerate(stats.tolist()))[1:]:
        window = np.s_[top : top + length, left : left + width]
        own = (labels[window] == label) & (ink[window] > 0)
        widths = own.sum(axis=1)
        thickness = float(np.median(widths))
        # Where a letter touches the line, its row says nothing about the line's middle.
        rows = np.flatnonzero((widths > 0) & (widths <= thickness))
        if 0 < thickness <= THICKEST * height:
            weights = (own * (255.0 - gray[window]))[rows]
            middles = weights @ np.arange(left, left + width) / weights.sum(axis=1)
            curve = np.polynomial.Polynomial.fit(rows, middles, 1 if length < 10 * height else 3)
            sides.append(Side(top, curve(np.arange(length)), thickness))
    return sides


def _is_even(side: Side, gray: Image, height: float) -> bool:
    """The stems of letters in close rows line up too, but pale between the rows."""
    darkness = 255 - gray[np.arange(side.top, side.bottom), np.rint(side.xs).astype(int).clip(0, gray.shape[1] - 1)]
    inner = darkness[(end := round(CORNER * height)) : -end or None]
    return bool(np.quantile(inner, PALE_ROWS) > np.median(inner) * PALE)


def _unbroken(sides: list[Side], ink: Image, height: float) -> list[Side]:
    """With the pieces of a line that a scan broke joined again."""
    whole: list[Side] = []
    for side in sorted(sides, key=lambda side: side.top):
        for number, upper in enumerate(whole):
            gap = side.top - upper.bottom
            long = max(len(side.xs), len(upper.xs)) > LONGER_THAN_LETTERS * height
            if not long or gap < 0 or abs(side.xs[0] - upper.xs[-1]) > IN_LINE * height:
                continue
            between = Side(upper.bottom, np.linspace(upper.xs[-1], side.xs[0], gap), side.thickness)
            if np.sum(~_inked(ink, between)) < BREAK * height:
                xs = np.concatenate([upper.xs, between.xs, side.xs])
                whole[number] = Side(upper.top, xs, max(upper.thickness, side.thickness))
                break
        else:
            whole.append(side)
    return whole


def _inked(ink: Image, side: Side) -> NDArray[np.bool_]:
    columns = np.clip(np.rint(side.xs).astype(int) + np.array([[-1], [0], [1]]), 0, ink.shape[1] - 1)
    return np.asarray(ink[np.arange(side.top, side.bottom), columns].any(axis=0))


def _completed(ink: Image, left: Side, right: Side) -> Rectangle | None:
    """Each side drawn as far as the other goes, if there is ink along most of it."""
    top, bottom = min(left.top, right.top), max(left.bottom, right.bottom)
    sides = [
        Side(top, np.pad(side.xs, (side.top - top, bottom - side.bottom), "edge"), side.thickness)
        for side in (left, right)
    ]
    return Rectangle(*sides) if all(_inked(ink, side).mean() >= SIDE_COVER for side in sides) else None


def _edges(ink: Image, left: Side, right: Side, height: float) -> tuple[np.ndarray, np.ndarray] | None:
    """The pixels of the level lines that join two sides at both ends, if they are there."""
    found = []
    for ends, outwards in (((left.top, right.top), -1), ((left.bottom - 1, right.bottom - 1), 1)):
        start, stop = round(left.x_at(ends[0])), round(right.x_at(ends[1]))
        if stop - start < NARROWEST * height:
            return None
        xs = np.arange(start, stop + 1)
        offsets = outwards * np.arange(round(CORNER * height), -round(CORNER * height) - 1, -1)
        level = np.linspace(*ends, len(xs)) if stop - start > 3 * height else np.full(len(xs), np.mean(ends))
        ys = np.clip(np.rint(level).astype(int) + offsets[:, None], 0, len(ink) - 1)
        straight = slice(corner := min(len(xs) // 4, round(CORNER * height)), len(xs) - corner)
        band = cv2.dilate(ink[ys, xs], np.ones((3, 3), np.uint8))
        covered = np.flatnonzero(band[:, straight].mean(axis=1) >= EDGE_COVER)
        if not len(covered):
            return None
        # The bars of letters may cover a row too: the edge is the covered band nearest to the sides' ends.
        bands = np.split(covered, np.flatnonzero(np.diff(covered) > 1) + 1)
        edge = min(bands, key=lambda rows: np.abs(offsets[rows]).min())
        edge = edge[np.argsort(np.abs(offsets[edge] + outwards * left.thickness / 2))][: round(left.thickness) + 3]
        found.append((ys[edge].ravel(), np.tile(xs, len(edge))))
    rows, cols = (np.concatenate(part) for part in zip(*found, strict=True))
    return rows, cols
