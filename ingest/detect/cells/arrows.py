"""A small triangle that serves as the arrow of a cell's number."""

from collections.abc import Sequence

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from puzzle_model.grid import Side

_SMALLEST = 0.15 * CELL
_FULL = 0.8  # the share of its enclosing triangle that a solid one inks
_LOPSIDED = 0.09
"""How far a triangle's centre of gravity lies from the middle of its box, as a share of the box. It is 1/6 if sharp."""


def take_triangle(blobs: Sequence[Blob]) -> tuple[Side, list[Blob]] | None:
    """Where a solid triangle beside other ink points, and that ink. Its outline tells this better than the network."""
    for blob in blobs:
        others = [other for other in blobs if other is not blob]
        if others and blob.size > _SMALLEST and (side := _pointing(blob)):
            return side, others
    return None


def _pointing(blob: Blob) -> Side | None:
    points = np.column_stack([blob.xs, blob.ys]).astype(np.float32)
    hull = cv2.convexHull(points)
    area = cv2.contourArea(hull)
    if not area or blob.area < area or area < _FULL * cv2.minEnclosingTriangle(hull)[0]:
        return None
    across, down = (blob.box.centre - points.mean(axis=0) - 0.5) / (blob.box.width, blob.box.height)
    if max(abs(across), abs(down)) < _LOPSIDED or min(abs(across), abs(down)) > _LOPSIDED / 2:
        return None
    return max(Side, key=lambda side: side.step[0] * down + side.step[1] * across)
