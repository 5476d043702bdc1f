"""Arrows between the clues and the grid, which only show the way that each clue looks."""

from collections import defaultdict

import cv2
import numpy as np

from ingest.detect.cells.arrows import points
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.outside.ink import OutsideInk
from ingest.detect.outside.items import FIRST_GAP, lane_of
from ingest.pixels.geometry import crop
from puzzle_model.grid import Cell, Side

_SIZES = 0.15 * CELL, 1.0 * CELL
_TINT = 0.25  # of its outline's darkness: a gray arrow is solid
_MOSTLY = 0.7  # a share of the clues


def leading_arrows(ink: OutsideInk) -> list[Blob]:
    """Only where they are the rule: the last number of a list may look like one."""
    lanes: dict[tuple[Side, Cell], list[Blob]] = defaultdict(list)
    for blob in ink.blobs:
        if _SIZES[0] < blob.size < _SIZES[1] and (lane := lane_of(ink, blob)):
            lanes[lane].append(blob)
    arrows = []
    for (side, _), blobs in lanes.items():
        first = min(blobs, key=lambda blob: ink.gap(blob.box, side))
        if len(blobs) > 1 and ink.gap(first.box, side) < FIRST_GAP and _points_at_grid(ink, first, side):
            arrows.append(first)
    return arrows if len(arrows) > max(_MOSTLY * sum(len(blobs) > 1 for blobs in lanes.values()), 1) else []


def _points_at_grid(ink: OutsideInk, blob: Blob, side: Side) -> bool:
    inked = (crop(ink.ink, blob.box) > _TINT * blob.peak).astype(np.uint8)
    outlines = cv2.findContours(inked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    cv2.drawContours(inked, outlines, -1, 1, cv2.FILLED)
    return any(points(inked, other) for other in Side if other.beyond(side.step) == (0, 0))
