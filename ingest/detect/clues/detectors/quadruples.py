"""Small numbers on a grid point, in one row or two, in a circle, in a frame or over a gap in the lines."""

import re
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas, Mask
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import FAINTEST
from ingest.detect.clues.strokes import disc
from ingest.detection import Detection, Snippet, TextSpot
from ingest.ocr.glyphs import read_spots
from ingest.page import Image
from ingest.pixels.geometry import only
from puzzle_model.clues.kinds.quadruples import QUADRUPLE
from puzzle_model.diagram import Box, Finding
from puzzle_model.expected import DIGITS
from puzzle_model.place import Place

# In pixels of the canvas.
_HALF = CELL // 2
_NEAR = np.s_[_HALF - 18 : _HALF + 18, _HALF - 18 : _HALF + 18]  # no cell's own number comes this close to a point
_BETWEEN_LINES = np.ix_(*[np.r_[_HALF - 18 : _HALF - 3, _HALF + 3 : _HALF + 18]] * 2)
_LEAST_INK = 12
_WIDEST_GAP = 4
_LOWEST, _TALLEST = 8, 28  # of a digit
_CROSSING, _NEAREST_LINE = 7, 28  # from a point: what the line across may cover, and what is always drawn again
_LINE = slice(_HALF - 6, _HALF + 6)  # across the thickest
_BESIDE_LINE = slice(_HALF - 9, _HALF + 9)

_PAPER = 80  # a percentile of lightness
_LARGEST_DIGIT, _MOST = 9, 4


def _read(canvas: Canvas) -> Detection:
    def allows(text: str) -> bool:
        numbers = _numbers(text, canvas.grid.rows)
        return len(numbers) <= _MOST and all(0 < int(number) <= canvas.grid.rows for number in numbers)

    ink, spots = canvas.ink(), []
    for row, col in product(range(1, canvas.grid.rows), range(1, canvas.grid.cols)):
        box = Box(col, row, col, row).grown(0.5)
        window = canvas.window(box)
        if np.count_nonzero(ink[window][_BETWEEN_LINES] > 4 * FAINTEST) < _LEAST_INK:
            continue
        gray = canvas.gray[window]
        digits, circle = _parts(gray)
        if lines := _lines(digits):
            items = tuple(_snippet(canvas, box, gray, line) for line in lines)
            spots.append(TextSpot(Place(QUADRUPLE, 2 * row, 2 * col), items, DIGITS, allows))
            gray[cv2.dilate((digits | circle).view(np.uint8), disc(7)) > 0] = np.percentile(gray, _PAPER)
    for spot in spots:
        _mend_lines(canvas, spot.place.row // 2, spot.place.col // 2)
    return Detection([_spelled(found, canvas.grid.rows) for found in read_spots(canvas.page, spots)])


def _parts(gray: Image) -> tuple[Mask, Mask]:
    """The digits round the middle of a cell-sized picture, and the inside of any circle round them."""
    paper = np.percentile(gray, _PAPER)
    inked = gray < 0.6 * paper + 0.4 * gray[_NEAR].min()
    for turns in range(4):
        _cut_arm(np.rot90(inked, turns))
    _part_rows(inked)
    _, pieces, stats, centres = cv2.connectedComponentsWithStats(inked.view(np.uint8))
    left, top, width, height = stats[:, :4].T
    is_inside = (np.minimum(left, top) > 0) & (np.maximum(left + width, top + height) < CELL)
    is_level = np.abs(centres[:, 1] - _HALF) < 0.75 * height + 3
    is_digit = is_inside & is_level & (height >= _LOWEST) & (height <= _TALLEST)
    starts, stops = stats[:, :2], stats[:, :2] + stats[:, 2:4]
    holds = ((starts[:, None] < starts) & (stops[:, None] > stops)).all(axis=-1)  # as a low frame does its digits
    digits = np.isin(pieces, np.flatnonzero(is_digit & ~holds[:, is_digit].any(axis=1)))
    faint = (gray < min(paper, np.percentile(gray[_NEAR], _PAPER)) - 2 * FAINTEST).view(np.uint8)
    _, fields = cv2.connectedComponents(1 - faint, connectivity=4)
    around = np.bincount(fields[_NEAR].ravel(), minlength=2)[1:].argmax() + 1
    rim = np.concatenate([fields[0], fields[-1], fields[:, 0], fields[:, -1]])
    circle = cv2.dilate((fields == around).view(np.uint8), disc(7)) > 0
    return digits, circle & (around not in rim)


def _cut_arm(inked: Mask) -> None:
    """Takes away the line that comes in from the left, up to where it ends or meets other ink."""
    own = np.convolve(inked[_LINE, :3].any(axis=1), (1, 1, 1), "same") > 0
    for x in range(_HALF + 1):
        if inked[_BESIDE_LINE, x].sum() > inked[_LINE, x][own].sum() or not inked[_LINE, x].any():
            return
        inked[_LINE, x] = False


def _part_rows(inked: Mask) -> None:
    """Cuts two rows of digits apart where a blur has joined them."""
    middle = inked[:, _NEAR[1]]
    amounts = middle.sum(axis=1)
    gap = _HALF - 3 + int(amounts[_HALF - 3 : _HALF + 3].argmin())
    if amounts[gap] < 0.4 * min(np.median(amounts[gap - 14 : gap - 2]), np.median(amounts[gap + 3 : gap + 15])):
        middle[gap] = False


def _mend_lines(canvas: Canvas, row: int, col: int) -> None:
    """Draws the four edges on to a point, each as it is where it shows. A mark in its middle stays as it is."""
    around = canvas.gray[canvas.window(Box(col, row, col, row).grown(1))]
    for turns in range(4):
        edge = np.rot90(around, turns)[_HALF:][_LINE, :CELL]
        is_drawn = edge.min(axis=0) < np.percentile(around, _PAPER) - 2 * FAINTEST
        shown = _CROSSING + np.flatnonzero(is_drawn[_CROSSING:-_CROSSING])
        if shown.size:
            gap = edge[:, max(min(shown[-1] - 2, CELL - _NEAREST_LINE), _HALF - 2) :]
            gap[:] = np.minimum(gap, np.median(edge[:, shown], axis=1, keepdims=True))


def _lines(digits: Mask) -> list[Mask]:
    count, bands = cv2.connectedComponents(np.asarray(digits.any(axis=1, keepdims=True), np.uint8))
    return [digits & (bands == band) for band in range(1, count)]


def _snippet(canvas: Canvas, box: Box, gray: Image, line: Mask) -> Snippet:
    """From the picture itself: the bare grid has lines where these digits stand."""
    mask = canvas.blank_mask()
    mask[canvas.window(box)] = line
    columns = np.convolve(line.any(axis=0), np.ones(_WIDEST_GAP + 1), "same") > 0  # closed up, they read as one word
    return Snippet(
        np.ascontiguousarray(only(gray, line.view(np.uint8), 1)[:, columns]), canvas.on_page(canvas.box_of(mask))
    )


def _numbers(text: str, side: int) -> list[str]:
    """They are printed run together. In a large grid, a 1 begins a number of two digits wherever it can."""
    return re.findall("1[0-6]|[0-9]" if side > _LARGEST_DIGIT else "[0-9]", text)


def _spelled(found: Finding, side: int) -> Finding:
    others = tuple((" ".join(_numbers(text, side)), chance) for text, chance in found.runners_up)
    return replace(found, value=" ".join(_numbers(found.value, side)), runners_up=others)


DETECTOR = Detector((QUADRUPLE,), _read, Turn.ON_POINTS)
