"""The connected pieces of drawing that are larger than a letter of prose, each with the openings that it encloses."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ingest.page import Image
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
    contours, tree = cv2.findContours(strokes, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    pieces: dict[int, Piece] = {}
    openings: dict[int, list[Piece]] = {}
    for index, (contour, parent) in enumerate(zip(contours, tree[0, :, 3].tolist() if contours else [], strict=True)):
        left, top, width, height = cv2.boundingRect(contour)
        if min(width, height) >= (_SMALLEST_PIECE if parent < 0 else _SMALLEST_OPENING):
            piece = Piece(contour, Box(left, top, left + width, top + height))
            if parent < 0:
                pieces[index] = piece
            else:
                openings.setdefault(parent, []).append(piece)
    return [Piece(piece.points, piece.box, tuple(openings.get(index, ()))) for index, piece in pieces.items()]
