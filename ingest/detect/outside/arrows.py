"""Arrows between the clues and the grid, which only show the way that each clue looks."""

from collections import defaultdict

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob, Mask
from ingest.detect.geometry import crop
from ingest.detect.outside.ink import OutsideInk
from ingest.detect.outside.items import FIRST_GAP, lane_of
from puzzle_model.grid import Cell, Side

_SIZES = 0.15 * CELL, 1.0 * CELL
_TURNS = {Side.BOTTOM: 0, Side.RIGHT: -1, Side.TOP: 2, Side.LEFT: 1}  # quarter turns that bring the tip to the top
_TINT = 0.25  # of its outline's darkness: a gray arrow is solid
_SYMMETRIC = 0.75  # the share of its silhouette that its mirror image covers
_SHORTEST_HEAD = 0.2  # of its length
_BLUNT = 0.5  # the width of a tip that was wiped with the frame, as a share of the head's
_MOSTLY = 0.7  # a share of the clues
_OFF_TRIANGLE = 0.11  # how far its head's outline may leave a triangle's, on average, as a share of its width


def leading_arrows(ink: OutsideInk) -> list[Blob]:
    """Only where they are the rule: the last number of a list may look like one."""
    lanes: dict[tuple[Side, Cell], list[Blob]] = defaultdict(list)
    for blob in ink.blobs:
        if _SIZES[0] < blob.size < _SIZES[1] and (lane := lane_of(ink, blob)):
            lanes[lane].append(blob)
    arrows = []
    for (side, _), blobs in lanes.items():
        first = min(blobs, key=lambda blob: ink.gap(blob.box, side))
        if (
            len(blobs) > 1
            and ink.gap(first.box, side) < FIRST_GAP
            and _points_at_grid(crop(ink.ink, first.box) > _TINT * first.peak, side)
        ):
            arrows.append(first)
    return arrows if len(arrows) > max(_MOSTLY * sum(len(blobs) > 1 for blobs in lanes.values()), 1) else []


def _points_at_grid(inked: Mask, side: Side) -> bool:
    mask = inked.astype(np.uint8)
    outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    solid = np.rot90(cv2.drawContours(mask, outlines, -1, 1, cv2.FILLED), _TURNS[side])
    length, width = solid.shape
    has_axis = solid[:, (width - 1) // 2 - 1 : width // 2 + 2].any(axis=1).all()  # an A or a V has none
    if not has_axis or (solid & solid[:, ::-1]).sum() < _SYMMETRIC * solid.sum():
        return False
    widths = width - solid.argmax(axis=1) - solid[:, ::-1].argmax(axis=1)
    head = widths[: widths.argmax() + 1] / width
    off_triangle = abs(head - np.linspace(min(head[0], _BLUNT), 1, len(head))).mean()
    return len(head) > _SHORTEST_HEAD * length and off_triangle < _OFF_TRIANGLE
