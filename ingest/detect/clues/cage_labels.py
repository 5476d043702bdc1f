"""Cuts the small sum out of a cage's first corner, where the dashes of its outline crowd it."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import Canvas, Mask
from ingest.detect.clues.evidence import FAINTEST
from ingest.detect.clues.outlines import HALF_WIDTH, Outlines
from ingest.ocr.glyphs import legibility
from puzzle_model.expected import DIGITS
from puzzle_model.grid import Cell, Side

# In pixels of the canvas.
_CORNER = np.s_[:42, :58]  # where a sum may stand
_LOWEST, _NEAR_CORNER = 7, 26  # the least height of a digit; and how far in a sum may begin
_STUB = 4  # what shows of a small digit below the outline that it interrupts
_UNEVEN = 4  # by which the heads and feet of a grid's sums differ
_OVERHANG = 3  # by which the top of a digit, level with the outline, may pass the rest of it
_LEGIBLE = 0.8


def labels_in(canvas: Canvas, outlines: Outlines, cells: list[Cell]) -> dict[Cell, Mask]:
    """The ink of each sum. A grid's sums either stand clear of the outline, or interrupt it."""
    ink = canvas.cells_of(canvas.ink())
    inked, bodies, heights, clearances = {}, {}, {}, []
    for cell in cells:
        corner = ink[cell][_CORNER]
        top, left = (outlines.inset(cell, side) + HALF_WIDTH for side in (Side.TOP, Side.LEFT))
        inked[cell] = corner > max(0.45 * corner[top:, left:].max(), 2 * FAINTEST)
        body = inked[cell].copy()
        body[:top] = body[:, :left] = False
        if (body := _digits(body, _STUB)).any():
            x, y, width, height = cv2.boundingRect(body.view(np.uint8))
            if max(x, y) < _NEAR_CORNER:
                bodies[cell] = top, left, y + height, x + width
                clearances.append((y - top, x - left))
                heights[cell] = height
    is_below, is_beside = np.median(clearances, axis=0) > 0 if clearances else (False, False)
    if is_beside and not is_below:  # a leading 1 may stand in the outline's course, and only the next digit be seen
        is_beside = np.mean([_starts_in_outline(inked[cell], *body[1:3]) for cell, body in bodies.items()]) < 0.4
    foot = np.median([bottom for _, _, bottom, _ in bodies.values()] or 0)
    labels = {}
    for cell, (top, left, bottom, right) in bodies.items():
        if heights[cell] < _LOWEST and abs(bottom - foot) > _UNEVEN:
            continue
        window = np.s_[top * is_below : bottom, left * is_beside : right + _OVERHANG]
        labels[cell] = canvas.blank_mask()
        canvas.cells_of(labels[cell].view(np.uint8))[cell][window] = _digits(inked[cell][window], _LOWEST, True)
    rows = [np.flatnonzero(canvas.cells_of(mask.view(np.uint8))[cell].any(axis=1)) for cell, mask in labels.items()]
    if spans := [(each[0], each[-1] + 1) for each in rows if each.size]:
        for cell in (cell for cell in cells if cell not in labels):
            if (digit := _level_with(inked[cell], *np.median(spans, axis=0))).any():
                labels[cell] = canvas.blank_mask()
                canvas.cells_of(labels[cell].view(np.uint8))[cell][_CORNER] = digit
    return labels


def _starts_in_outline(corner: Mask, left: int, foot: int) -> bool:
    """Whether something as tall as a digit, and on the same foot, begins left of the outline's inner side."""
    _, _, stats, _ = cv2.connectedComponentsWithStats(corner.view(np.uint8))
    x, y, _, height = stats[1:, :4].T
    on_foot = np.abs(y + height - foot) <= 1
    return bool((on_foot & (x < left) & (height >= 0.85 * height[on_foot].max(initial=_LOWEST))).any())


def _level_with(corner: Mask, head: float, foot: float) -> Mask:
    """A narrow sum that stands wholly in the course of the outline. It is as tall as the others, and no dash."""
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(corner.view(np.uint8))
    left, top, width, height = stats[:, :4].T
    is_level = (np.abs(top - head) < _UNEVEN) & (np.abs(top + height - foot) < _UNEVEN) & (left < _NEAR_CORNER)
    digit = np.isin(pieces, np.flatnonzero(is_level & (width > 0.4 * height) & (width < height)))
    return digit & (digit.any() and legibility([255 - 255 * digit.astype(np.uint8)], DIGITS) > _LEGIBLE)


def _digits(mask: Mask, lowest: int, is_whole: bool = False) -> Mask:
    """Without dashes; and unless the mask is known to be one sum, without what runs on to the middle of the cell."""
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    tops, heights = stats[1:, cv2.CC_STAT_TOP], stats[1:, cv2.CC_STAT_HEIGHT]
    heights = heights * (is_whole | (tops + heights < len(mask)) & (tops < _NEAR_CORNER))
    return np.isin(pieces, 1 + np.flatnonzero(heights >= max(lowest, 0.55 * heights.max(initial=0))))
