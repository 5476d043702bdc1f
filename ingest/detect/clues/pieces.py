"""The connected pieces of ink in a part of the canvas."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, MARGIN, Canvas, Mask
from ingest.detect.clues.signs import SIGN_VIEW
from ingest.page import Image
from ingest.pixels.geometry import only
from puzzle_model.diagram import Box, Point

_FAINTEST = 50  # gray levels
_SPECK = 4  # pixels
_SOFT_EDGE = np.ones((5, 5), np.uint8)


class Piece(NamedTuple):
    box: Box
    """In cells."""
    pixels: tuple[np.ndarray, np.ndarray]


def pieces_in(canvas: Canvas, ink: Image, area: Box) -> list[Piece]:
    """From left to right."""
    rows, cols = canvas.window(area)
    part = ink[rows, cols]
    return pieces_of(part > max(0.45 * part.max(), _FAINTEST), rows.start, cols.start)


def pieces_of(inked: Mask, top: int = 0, left: int = 0) -> list[Piece]:
    """The same for a mask, which begins at this pixel of the canvas."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(inked.view(np.uint8))
    pieces = []
    for label, (x, y, width, height, area) in enumerate(stats.tolist()):
        if label and area >= _SPECK:
            ys, xs = np.nonzero(labels[y : y + height, x : x + width] == label)
            pieces.append(piece_of(ys + top + y, xs + left + x))
    return sorted(pieces, key=lambda piece: piece.box)


def piece_of(ys: np.ndarray, xs: np.ndarray) -> Piece:
    sides = xs.min(), ys.min(), xs.max() + 1, ys.max() + 1
    return Piece(Box(*(float(side - MARGIN) / CELL for side in sides)), (ys, xs))


def extent_of(pieces: Iterable[Piece]) -> Box:
    return Box.union(piece.box for piece in pieces)


def mask_of(canvas: Canvas, pieces: Iterable[Piece]) -> Mask:
    mask = canvas.blank_mask()
    for piece in pieces:
        mask[piece.pixels] = True
    return mask


def erase_pieces(canvas: Canvas, pieces: Iterable[Piece]) -> None:
    canvas.erase(cv2.dilate(mask_of(canvas, pieces).view(np.uint8), _SOFT_EDGE) > 0)


def view_of(canvas: Canvas, ink: Image, pieces: Sequence[Piece], centre: Point, size: float) -> Image:
    """The pieces alone, as the network for signs wants to see them."""
    window = canvas.window(Box(*centre, *centre).grown(SIGN_VIEW * size / 2))
    return only(255 - ink[window], mask_of(canvas, pieces)[window].view(np.uint8), 1)
