"""Rubs out a line or a shape that numbers may be printed over."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, MARGIN, Canvas, Mask
from ingest.detect.clues.evidence import FAINTEST
from ingest.page import Image
from puzzle_model.diagram import Point

_DARKER = 70  # in levels: a line paler than black by this is told from numbers by its shade, any other by its width
_HALO = 5  # pixels
_FRINGE = 17  # pixels, from one side of a point to the other
_THIN_PART = 21  # pixels long
_HAIR = 2  # pixels: so thin a line is paler in some places than in others
_LARGEST_DASH = 250  # square pixels
_LOWEST_NUMBER, _TALLEST_NUMBER, _WIDEST_DIGIT = 0.33 * CELL, 0.8 * CELL, 0.5 * CELL
_RIM = 5  # pixels inside a cell, which its number keeps clear of


def pixel(point: Point) -> tuple[int, int]:
    return round(MARGIN + CELL * point[0] - 0.5), round(MARGIN + CELL * point[1] - 0.5)


def disc(diameter: int) -> Image:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (diameter, diameter)), np.uint8)


def rub_out(canvas: Canvas, zone: Mask, level: float, width: float, outline: int = 0) -> None:
    """Erases the zone but for the numbers in it.

    The line has ink of this level and this width in pixels; a pale one may have a dark outline of that width.
    """
    ink = canvas.untinted_ink()
    black = int(canvas.bare.max()) - int(canvas.gray.min())
    is_pale = level < black - _DARKER
    dark = (ink > ((level + black) / 2 if is_pale else black / 2)).view(np.uint8)
    if stroke := outline if is_pale and width > _HAIR else max(round(width), 2):
        clear = _clear_numbers(dark)
        dark &= _heavier_than(max(stroke, int(stroke + _stroke_of(clear)) // 2), dark) | ~zone | clear
    if is_pale:
        zone = zone | _fringe(ink, zone) & (cv2.dilate(dark, disc(_HALO)) == 0)
    kept = zone & _numbers(dark, zone)
    rest = np.clip((ink[kept] - level) * black / (black - level), 0, None) if is_pale else ink[kept]
    canvas.erase(zone)
    canvas.gray[kept] -= np.minimum(rest * (canvas.grounds[kept] / 255), canvas.gray[kept]).astype(np.uint8)


def _heavier_than(width: int, dark: Image) -> Mask:
    """The strokes that are wider than a line, and the thin parts of a digit that lie between them."""
    wide = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((width + 1, width + 1), np.uint8))
    return cv2.morphologyEx(wide, cv2.MORPH_CLOSE, disc(_THIN_PART)) > 0


def _stroke_of(numbers: Mask) -> float:
    """The usual width of their strokes, in pixels."""
    outlines, _ = cv2.findContours(numbers.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    return 2 * np.count_nonzero(numbers) / max(sum(cv2.arcLength(outline, True) for outline in outlines), 1)


def _clear_numbers(dark: Image) -> Mask:
    """The digits that no line touches. They stay whole, however thin their strokes are."""
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(dark)
    starts, sizes = (stats[:, :2] - MARGIN) % CELL, stats[:, 2:4]
    is_inside = ((starts >= _RIM) & (starts + sizes <= CELL - _RIM)).all(axis=1)
    is_central = (np.abs(starts + sizes / 2 - CELL / 2) < (0.25 * CELL, 0.1 * CELL)).all(axis=1)
    is_digit = (sizes[:, 0] < np.minimum(_WIDEST_DIGIT, 0.9 * sizes[:, 1])) & (sizes[:, 1] > _LOWEST_NUMBER)
    return np.asarray((is_inside & is_central & is_digit & (sizes[:, 1] < _TALLEST_NUMBER))[pieces])


def _fringe(ink: Image, zone: Mask) -> Mask:
    """What the zone has missed of the line: large pieces of ink next to it, which the dashes of a cage are not."""
    _, pieces, stats, _ = cv2.connectedComponentsWithStats((ink > FAINTEST).view(np.uint8))
    large = np.isin(pieces, 1 + np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > _LARGEST_DASH))
    near = cv2.dilate(zone.view(np.uint8), np.ones((_FRINGE, _FRINGE), np.uint8)) > 0
    return near & (cv2.dilate(large.view(np.uint8), disc(_HALO)) > 0)


def _numbers(dark: Image, zone: Mask) -> Mask:
    """The pieces that are as tall as a number, or stand mostly outside the zone; with their soft edges."""
    count, pieces, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(dark, disc(_HALO)))
    is_outside = 2 * np.bincount(pieces[zone], minlength=count) < stats[:, cv2.CC_STAT_AREA]
    is_kept = is_outside | (stats[:, cv2.CC_STAT_HEIGHT] > _LOWEST_NUMBER + _HALO)
    is_kept[0] = False
    return np.isin(pieces, np.flatnonzero(is_kept))
