"""Draws into one cell of a sheet. Lengths are in cells, a point is (x, y) from the centre, and ink runs from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ingest.ocr.glyphs.tiles import Ink
from ingest.page import Image

SCALE = 64
"""Pixels to a cell."""
_FRACTION_BITS = 4

Points = NDArray[np.float64]
Point = tuple[float, float]


@dataclass(frozen=True)
class Pen:
    sheet: Image
    """255 is black."""
    text: Image
    """255 where numbers and letters are."""
    origin: Point
    """In pixels."""

    def moved(self, x: float, y: float) -> "Pen":
        return replace(self, origin=(self.origin[0] + x * SCALE, self.origin[1] + y * SCALE))

    def fill(self, points: ArrayLike, ink: float) -> None:
        cv2.fillPoly(self.sheet, [self._pixels(points)], (255 * ink,), cv2.LINE_AA, _FRACTION_BITS)

    def stroke(self, points: ArrayLike, ink: float, width: float, closed: bool = False) -> None:
        """OpenCV draws a smooth line about a pixel wider than it is asked to."""
        thickness = max(round(width * SCALE - 1), 1)
        cv2.polylines(self.sheet, [self._pixels(points)], closed, (255 * ink,), thickness, cv2.LINE_AA, _FRACTION_BITS)

    def shape(self, points: ArrayLike, inside: float | None, outline: float | None, width: float) -> None:
        if inside is not None:
            self.fill(points, inside)
        if outline is not None:
            self.stroke(points, outline, width, closed=True)

    def stamp(self, cover: Ink, size: Point, ink: float, is_text: bool = False) -> None:
        """A glyph or picture, stretched to a width and height."""
        width, height = (max(round(length * SCALE), 2) for length in size)
        cover = np.asarray(cv2.resize(cover, (width, height), interpolation=cv2.INTER_AREA))
        left, top = round(self.origin[0] - width / 2), round(self.origin[1] - height / 2)
        window = np.s_[top : top + height, left : left + width]
        self.sheet[window] = np.clip(self.sheet[window] * (1 - cover) + 255 * ink * cover, 0, 255)
        if is_text:
            self.text[window] = np.maximum(self.text[window], np.clip(255 * cover, 0, 255))

    def _pixels(self, points: ArrayLike) -> NDArray[np.int32]:
        return ((np.asarray(points) * SCALE + self.origin - 0.5) * 2**_FRACTION_BITS).round().astype(np.int32)


def polygon(corners: int, radius: float, start: float = 0) -> Points:
    """Its first corner is at the top, or `start` radians further clockwise."""
    angles = start + np.arange(corners) * 2 * np.pi / corners
    return radius * np.column_stack([np.sin(angles), -np.cos(angles)])


_CIRCLE = polygon(32, 1, -np.pi / 2)
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)


def circle(radius: float) -> Points:
    return _CIRCLE * radius


def square(half: float) -> Points:
    return _CORNERS * half


def rounded(half: float, radii: Sequence[float]) -> Points:
    """A square with its corners rounded, clockwise from the top left; a radius of 1 is half its side."""
    arcs = (np.take(_CIRCLE, range(8 * index, 8 * index + 9), axis=0, mode="wrap") for index in range(4))
    parts = zip(arcs, _CORNERS, radii, strict=True)
    return half * np.vstack([arc * radius + corner * (1 - radius) for arc, corner, radius in parts])


def turned(points: ArrayLike, angle: float) -> Points:
    """Clockwise, in radians."""
    return np.asarray(points) @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
