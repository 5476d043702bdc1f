"""Numbers outside the grid, bare or in a circle, each with a slanted arrow or stroke that points along a diagonal."""

from math import dist
from statistics import median

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas, Mask
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import FAINTEST
from ingest.detect.clues.pieces import Piece, erase_pieces, extent_of, mask_of, pieces_of
from ingest.detect.clues.slanted_arrows import FRAME, Arrow, arrow_in
from ingest.detection import Detection, TextSpot
from ingest.pixels.geometry import linked_groups
from puzzle_model.clues.kinds.diagonal_sums import FALLING_SUM, RISING_SUM
from puzzle_model.diagram import Box, Stray
from puzzle_model.expected import DIGITS

# In cells.
_LOWEST, _TALLEST = 0.15, 0.95  # of a digit
_FURTHEST_NUMBER = 0.55  # from the arrow's tail
_UNEVEN = 0.25  # by which the tips of a grid's arrows differ in their distance from it
_SMALLEST_CIRCLE, _LARGEST_CIRCLE = 0.24, 0.6  # by the radius of the inside
_CIRCLE_WIDTH = 0.07
_ROUND = 0.85  # the share of its enclosing circle that the inside of a circle fills
_PITCH_IN_NUMBER = 1.1, 0.25  # across and down, in heights of its digits


def _read(canvas: Canvas) -> Detection:
    ink = canvas.ink()
    inked = ink > np.maximum(cv2.dilate(ink, np.ones((7, 7), np.uint8)) // 2, 3 * FAINTEST)
    inked[canvas.window(Box(0, 0, canvas.grid.cols, canvas.grid.rows).grown(FRAME))] = False
    circles = _circles(inked)
    arrows, digits = _sorted_out(canvas, pieces_of(inked & ~circles))
    numbers = _numbers([digit for digit in digits if _LOWEST < digit.box.height < _TALLEST])
    pairs = [(index, box) for index in range(len(arrows)) for box in numbers]
    found, taken, explained = Detection(), set[int | Box](), list[Piece]()
    for index, box in sorted(pairs, key=lambda pair: dist(arrows[pair[0]].tail, pair[1].centre)):
        arrow = arrows[index]
        if Box(*arrow.tail, *arrow.tail).gap(box) < _FURTHEST_NUMBER and not taken & {index, box}:
            taken |= {index, box}
            found.spots.append(TextSpot(arrow.place, (canvas.snippet(mask_of(canvas, numbers[box])),), DIGITS))
            found.claimed.append(canvas.on_page(box))
            explained += [arrow.ink, *numbers[box]]
    found.strays += _without_arrows(canvas, list(numbers), [box for box in numbers if box in taken])
    erase_pieces(canvas, explained)
    canvas.erase(circles)
    return found


def _circles(inked: Mask) -> Mask:
    """The rims of the circles that numbers stand in."""
    rims = np.zeros(inked.shape, np.uint8)
    contours, tree = cv2.findContours(inked.view(np.uint8), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for hole in (contour for index, contour in enumerate(contours) if tree[0, index, 3] >= 0):
        (x, y), radius = cv2.minEnclosingCircle(hole)
        is_round = cv2.contourArea(cv2.convexHull(hole)) > _ROUND * np.pi * radius**2
        if is_round and _SMALLEST_CIRCLE < radius / CELL < _LARGEST_CIRCLE:
            width = round(_CIRCLE_WIDTH * CELL)
            cv2.circle(rims, (round(x), round(y)), round(radius + 1), 1, width)
    return rims > 0


def _sorted_out(canvas: Canvas, pieces: list[Piece]) -> tuple[list[Arrow], list[Piece]]:
    """The arrows, one for each place, and all other ink."""
    seen = [(arrow_in(piece, canvas.grid), piece) for piece in pieces]
    candidates = sorted((arrow for arrow, _ in seen if arrow), key=lambda arrow: -arrow.miss)
    # A 4 or the foot of a 7 may pass for an arrow, but it stands further from its point than the real ones do.
    furthest = np.percentile([arrow.miss for arrow in candidates], 30) + _UNEVEN if candidates else 0
    arrows = {arrow.place: arrow for arrow in candidates if arrow.miss < furthest}
    others = [arrow.rest if arrow and arrows.get(arrow.place) is arrow else piece for arrow, piece in seen]
    return list(arrows.values()), [piece for piece in others if piece]


def _numbers(digits: list[Piece]) -> dict[Box, list[Piece]]:
    """The pieces that stand side by side, by their box."""
    centres = np.array([digit.box.centre for digit in digits]).reshape(-1, 2)
    heights = np.array([digit.box.height for digit in digits])
    taller = np.maximum.outer(heights, heights)
    are_near = (np.abs(centres[:, None] - centres) < taller[..., None] * _PITCH_IN_NUMBER).all(axis=-1)
    are_alike = np.minimum.outer(heights, heights) > 0.6 * taller
    groups = ([digits[index] for index in group] for group in linked_groups(are_near & are_alike))
    return {extent_of(group): group for group in groups}


def _without_arrows(canvas: Canvas, numbers: list[Box], sums: list[Box]) -> list[Stray]:
    """What is as tall as the sums, no wider and no further out."""
    frame = Box(0, 0, canvas.grid.cols, canvas.grid.rows)
    reach = max((box.gap(frame) for box in sums), default=_FURTHEST_NUMBER)
    height = median(box.height for box in sums) if sums else _LOWEST
    return [
        Stray("a number with no slanted arrow", canvas.on_page(box))
        for box in numbers
        if box not in sums and box.gap(frame) < reach and box.height > 0.85 * height and box.width < 1
    ]


DETECTOR = Detector((FALLING_SUM, RISING_SUM), _read, Turn.OUTSIDE)
