"""The arrow of a clue, by its outline: a solid triangle, or a head on a shaft."""

from collections.abc import Sequence

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.text import cut_in_two
from ingest.page import Image
from puzzle_model.grid import Side

_SMALLEST, _JOINED = 0.15 * CELL, 0.6 * CELL
_FULL = 0.8  # the share of its enclosing triangle that a solid one inks
_LOPSIDED = 0.09
"""How far a triangle's centre of gravity lies from the middle of its box, as a share of the box. It is 1/6 if sharp."""
_TURNS = {Side.TOP: 0, Side.LEFT: -1, Side.BOTTOM: 2, Side.RIGHT: 1}  # quarter turns that bring a tip to the top
_SHORTEST_HEAD = 0.12  # of an arrow's length

# As shares of its head's width.
_BLUNT, _SHAFT = 0.5, 0.5  # the widest tip and tail
_SKEW = 0.12  # by how much its two sides differ, on average
_OFF_TRIANGLE = 0.11  # how far its head's outline leaves a triangle's, on average


def take_arrow(blobs: Sequence[Blob]) -> tuple[Side, list[Blob]] | None:
    """Where an arrow beside other ink points, and that ink. Its outline tells this better than the network."""
    if len(blobs) == 1 and blobs[0].size > _JOINED:  # its head may touch the number
        blobs = cut_in_two(blobs[0])
    if len(blobs) < 2:
        return None
    sides = {blob: _as_triangle(blob) or _as_shaft(blob) for blob in blobs if blob.size > _SMALLEST}
    arrows = [(side, blob) for blob, side in sides.items() if side]
    return (arrows[0][0], [blob for blob in blobs if blob is not arrows[0][1]]) if len(arrows) == 1 else None


def points(mask: Image, towards: Side, widest_tail: float = 1) -> bool:
    """Whether ink is a triangular head on an axis, about which it is symmetric. An A or a V has no axis."""
    turned = np.rot90(mask, _TURNS[towards])
    length, width = turned.shape
    if not turned[:, max((width - 1) // 2 - 1, 0) : width // 2 + 2].any(axis=1).all():
        return False
    left, right = turned.argmax(axis=1) / width, turned[:, ::-1].argmax(axis=1) / width
    widths = 1 - left - right
    head = widths[: widths.argmax() + 1]
    if len(head) < max(_SHORTEST_HEAD * length, 3) or widths[-max(length // 4, 1) :].max() > widest_tail:
        return False
    off_triangle = abs(head - np.linspace(min(head[0], _BLUNT), 1, len(head))).mean()
    return bool(abs(left - right).mean() < _SKEW and off_triangle < _OFF_TRIANGLE)


def _as_shaft(blob: Blob) -> Side | None:
    is_level = blob.box.width > blob.box.height
    sides = (Side.LEFT, Side.RIGHT) if is_level else (Side.TOP, Side.BOTTOM)
    return next((side for side in sides if points(blob.mask, side, _SHAFT)), None)


def _as_triangle(blob: Blob) -> Side | None:
    pixels = np.column_stack([blob.xs, blob.ys]).astype(np.float32)
    hull = cv2.convexHull(pixels)
    area = cv2.contourArea(hull)
    if not area or blob.area < area or area < _FULL * cv2.minEnclosingTriangle(hull)[0]:
        return None
    across, down = (blob.box.centre - pixels.mean(axis=0) - 0.5) / (blob.box.width, blob.box.height)
    if max(abs(across), abs(down)) < _LOPSIDED or min(abs(across), abs(down)) > _LOPSIDED / 2:
        return None
    return max(Side, key=lambda side: side.step[0] * down + side.step[1] * across)
