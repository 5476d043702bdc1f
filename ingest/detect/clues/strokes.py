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
_LARGEST_DASH = 250  # square pixels
_LOWEST_NUMBER = 0.33 * CELL


def pixel(point: Point) -> tuple[int, int]:
    return round(MARGIN + CELL * point[0] - 0.5), round(MARGIN + CELL * point[1] - 0.5)


def disc(diameter: int) -> Image:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (diameter, diameter)), np.uint8)


def rub_out(canvas: Canvas, zone: Mask, level: float, width: float) -> None:
    """Erases the zone but for the numbers in it. The line has ink of this level, and this width in pixels."""
    ink = canvas.ink()
    black = int(canvas.bare.max()) - int(canvas.gray.min())
    is_pale = level < black - _DARKER
    dark = (ink > ((level + black) / 2 if is_pale else black / 2)).view(np.uint8)
    if is_pale:
        zone = zone | _fringe(ink, zone) & (cv2.dilate(dark, disc(_HALO)) == 0)
    else:
        wider = np.ones((max(round(width), 2) + 1,) * 2, np.uint8)
        dark &= np.asarray(cv2.morphologyEx(dark, cv2.MORPH_OPEN, wider), np.uint8) | ~zone
    kept = zone & _numbers(dark, zone)
    rest = np.clip((ink[kept] - level) * black / (black - level), 0, None) if is_pale else ink[kept]
    canvas.erase(zone)
    canvas.gray[kept] -= np.minimum(rest, canvas.gray[kept]).astype(np.uint8)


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
