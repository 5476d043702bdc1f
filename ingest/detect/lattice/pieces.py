"""The connected pieces of drawing that are larger than a letter of prose, each with the openings that it encloses."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ingest.page import Image
from ingest.pixels.sparse import Contour, contours_of
from puzzle_model.diagram import Box

_SMALLEST_PIECE, _SMALLEST_OPENING = 14, 9  # in pixels of the sheet
_ROUND = 0.88  # the least ratio of a circle's width and height, and of its nearest and furthest points' distances


@dataclass(frozen=True, eq=False)
class Piece:
    points: cv2.typing.MatLike
    box: Box
    openings: tuple["Piece", ...] = ()

    @property
    def size(self) -> float:
        return max(self.box.width, self.box.height)

    @property
    def squareness(self) -> float:
        return min(self.box.width, self.box.height) / self.size

    @cached_property
    def area(self) -> float:
        return cv2.contourArea(self.points)

    @cached_property
    def is_round(self) -> bool:
        """By its hull, since a digit may touch the circle that holds it."""
        if self.squareness < _ROUND:
            return False
        hull = cv2.convexHull(self.points)
        reaches = np.linalg.norm(hull[:, 0] + 0.5 - self.box.centre, axis=1)
        disc = np.pi * reaches.mean() ** 2
        return bool(
            reaches.min() + 0.5 > _ROUND * reaches.max() and min(cv2.contourArea(hull), 1.5 * self.area) > _ROUND * disc
        )


def find_pieces(strokes: Image) -> list[Piece]:
    return [
        Piece(outer, box, tuple(Piece(hole, own) for hole in holes if (own := _box(hole, _SMALLEST_OPENING))))
        for outer, holes in contours_of(strokes, _SMALLEST_PIECE)
        if (box := _box(outer, _SMALLEST_PIECE))
    ]


def _box(contour: Contour, smallest: int) -> Box | None:
    left, top, width, height = cv2.boundingRect(contour)
    return Box(left, top, left + width, top + height) if min(width, height) >= smallest else None
