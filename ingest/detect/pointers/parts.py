"""Part a pointer from what it touches: the pointer of the next row, or the rectangle that it points at."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from ingest.detect.figures import Figure
from puzzle_model.diagram import Lattice

# Lengths are in cells.
HEIGHTS = (1.7, 3.5)
WIDTHS = (0.6, 3.0)
REACH = 3.0
WAIST = 0.8
"""The widest contact between two pointers, as a share of their width."""
TIP = 0.45
"""The widest contact between a tip and a rectangle, as a share of the rectangle's width."""
SHORTEST_STRIP = 1.5  # in its own widths


def row_parts(figure: Figure, lattices: Sequence[Lattice]) -> list[Figure]:
    """A figure beside two or three rows of a grid, cut at the narrow places between them; else nothing."""
    box = figure.box
    lattice = min(lattices, key=lambda lattice: lattice.box.gap(box))
    cell = lattice.cell_size
    is_beside = lattice.box.top < box.centre[1] < lattice.box.bottom and lattice.box.gap(box) < REACH * cell
    if not (is_beside and HEIGHTS[0] <= box.height / cell <= HEIGHTS[1] and WIDTHS[0] <= box.width / cell <= WIDTHS[1]):
        return []
    count = round(box.height / cell)
    cuts = [round(box.height / 2 + (row - count / 2) * cell) for row in range(1, count)]
    if any(figure.solid[cut].mean() > WAIST for cut in cuts):
        return []
    return [_largest(figure, top, bottom) for top, bottom in pairwise([0, *cuts, int(box.height)])]


def end_parts(figure: Figure) -> list[Figure]:
    """What stands on the top or the bottom of an upright strip and touches it with a point."""
    widths = figure.solid.sum(axis=1)
    if len(widths) < SHORTEST_STRIP * figure.box.width + 2:
        return []
    parts = []
    for step in (1, -1):
        onwards = widths[::step]
        width = float(np.median(onwards[: len(onwards) // 3]))
        cut = int(np.argmax((onwards < TIP * width) & (np.arange(len(onwards)) > width / 2)))
        if SHORTEST_STRIP * width < cut < len(onwards) - width / 2:
            parts.append(_largest(figure, *((cut, len(widths)) if step > 0 else (0, len(widths) - cut))))
    return parts


def _largest(figure: Figure, top: int, bottom: int) -> Figure:
    corner = int(figure.box.left), int(figure.box.top) + top
    outlines, _ = cv2.findContours(figure.solid[top:bottom], cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=corner)
    return Figure.of(np.asarray(max(outlines, key=cv2.contourArea), np.int32))
