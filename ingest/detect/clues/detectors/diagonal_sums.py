"""Numbers outside the grid, each with a slanted arrow or stroke that points along a diagonal."""

from itertools import product
from math import dist
from typing import NamedTuple

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, MARGIN, Canvas, Mask
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import FAINTEST
from ingest.detect.clues.strokes import disc
from ingest.detect.geometry import linked_groups
from ingest.detection import Detection, TextSpot
from puzzle_model.clues.kinds.diagonal_sums import FALLING_SUM, RISING_SUM, ways_in
from puzzle_model.diagram import Box, Point
from puzzle_model.expected import DIGITS
from puzzle_model.place import Place

# In cells.
_FRAME = 0.07  # how far the frame may reach beyond the lattice
_SHORTEST, _LONGEST = 0.15, 0.95  # of an arrow's box, or of a digit
_FURTHEST_TIP = 0.55  # from the grid
_FURTHEST_NUMBER = 0.55  # from the arrow's tail
_LEAST_SYMMETRY = 0.85
_PITCH_IN_NUMBER = 1.1, 0.25  # across and down, in heights of its digits


class _Arrow(NamedTuple):
    place: Place
    tail: Point
    piece: int


def _read(canvas: Canvas) -> Detection:
    grid = Box(0, 0, canvas.grid.cols, canvas.grid.rows)
    inked = (canvas.ink() > 5 * FAINTEST).view(np.uint8)
    inked[canvas.window(grid.grown(_FRAME))] = 0
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(inked)
    boxes = {
        piece: Box(*((side - MARGIN) / CELL for side in (left, top, left + width, top + height)))
        for piece, (left, top, width, height, _) in enumerate(stats.tolist())
        if _SHORTEST < height / CELL < _LONGEST
    }
    masks = {
        piece: pieces[canvas.window(box)] == piece for piece, box in boxes.items() if box.gap(grid) < _FURTHEST_TIP
    }
    arrows = [arrow for piece, mask in masks.items() if (arrow := _arrow(canvas, mask, piece, boxes[piece]))]
    numbers = _numbers({piece: box for piece, box in boxes.items() if all(piece != a.piece for a in arrows)})
    pairs = [(Box(*arrow.tail, *arrow.tail), arrow, box) for arrow in arrows for box in numbers]
    found, taken = Detection(), set[_Arrow | Box]()
    for tail, arrow, box in sorted(pairs, key=lambda pair: dist(pair[1].tail, pair[2].centre)):
        if tail.gap(box) < _FURTHEST_NUMBER and not taken & {arrow, box}:
            taken |= {arrow, box}
            found.spots.append(TextSpot(arrow.place, (canvas.snippet(np.isin(pieces, numbers[box])),), DIGITS))
            found.claimed.append(canvas.on_page(box))
            explained = np.isin(pieces, [arrow.piece, *numbers[box]])
            canvas.erase(cv2.dilate(explained.view(np.uint8), disc(9)) > 0)
    return found


def _arrow(canvas: Canvas, mask: Mask, piece: int, box: Box) -> _Arrow | None:
    """An arrow is inked all along a diagonal of its box, and is its own mirror image there, as no digit is."""
    if not 0.7 < box.width / box.height < 1.4:
        return None
    square = cv2.resize(mask.view(np.uint8), (24, 24), interpolation=cv2.INTER_NEAREST)
    x, y = box.centre
    for layer, slope in ((FALLING_SUM, 1), (RISING_SUM, -1)):
        falling = np.ascontiguousarray(square[:, ::slope])
        wider = cv2.dilate(falling, disc(5))
        if min(wider.diagonal().mean(), wider.T[falling > 0].mean()) < _LEAST_SYMMETRY:
            continue
        rim = [
            (point, step)
            for point in product(range(0, 2 * canvas.grid.rows + 1, 2), range(0, 2 * canvas.grid.cols + 1, 2))
            if point[0] / 2 - slope * point[1] / 2 == round(y - slope * x)
            for _, step in ways_in(canvas.grid, layer, point)
        ]
        if rim:
            point, (down, across) = min(rim, key=lambda way: dist((way[0][1] / 2, way[0][0] / 2), (x, y)))
            return _Arrow(Place(layer, *point), (x - across * box.width / 2, y - down * box.height / 2), piece)
    return None


def _numbers(digits: dict[int, Box]) -> dict[Box, list[int]]:
    """The pieces that stand side by side, by their box."""
    pieces, boxes = list(digits), list(digits.values())
    centres, heights = np.array([box.centre for box in boxes]).reshape(-1, 2), np.array([box.height for box in boxes])
    apart = np.abs(centres[:, None] - centres) / np.minimum.outer(heights, heights)[..., None]
    groups = linked_groups((apart < _PITCH_IN_NUMBER).all(axis=-1))
    return {Box.union(boxes[i] for i in group): [pieces[i] for i in group] for group in groups}


DETECTOR = Detector((FALLING_SUM, RISING_SUM), _read, Turn.OUTSIDE)
