"""Dashed cages, and the small sums in their first corners."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import cv2
import numpy as np

from ingest.detect.clues.canvas import Canvas, Mask
from ingest.detect.clues.corner_joins import Cages, are_in_pieces, joined_at_corners
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import FAINTEST, box_round, figure_findings, unsure
from ingest.detect.clues.outlines import HALF_WIDTH, Outlines
from ingest.detection import Detection, TextSpot
from ingest.ocr.glyphs import legibility, read_spots
from puzzle_model.clues.kinds.cages import CAGE
from puzzle_model.diagram import Finding, Stray
from puzzle_model.expected import DIGITS
from puzzle_model.figure import Figure
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Place

# In pixels of the canvas.
_CORNER = np.s_[:42, :58]  # where a sum may stand
_LOWEST, _NEAR_CORNER = 7, 26  # the least height of a digit; and how far in a sum may begin
_STUB = 4  # what shows of a small digit below the outline that it interrupts
_UNEVEN = 4  # by which the heads and feet of a grid's sums differ
_OVERHANG = 3  # by which the top of a digit, level with the outline, may pass the rest of it
_LEGIBLE = 0.8
_STRAY_PIECE = 0.3  # the chance that a cage without a sum belongs to one that it touches


def _read(canvas: Canvas) -> Detection:
    outlines = Outlines(canvas)
    corners = [
        cell for cell in canvas.grid.cells if outlines.chance(cell, Side.LEFT) + outlines.chance(cell, Side.TOP) > 0.5
    ]
    labels = _labels(canvas, outlines, corners)
    cages = outlines.cages(labelled=labels.keys())
    labels = {cell: mask for cell, mask in labels.items() if any(cell in cage for cage in cages)}
    sums = _sums(canvas, labels)

    def figures(cages: Cages) -> Iterator[Figure]:
        return (Figure.of_cells(cage, "".join(sums[cell].value for cell in cage & sums.keys())) for cage in cages)

    totals = {cell: int(total.value or 0) for cell, total in sums.items()}
    in_pieces = are_in_pieces(cages, totals, canvas.grid.rows)

    def whole(pieces: Cages) -> Iterator[Figure]:
        return figures(joined_at_corners(pieces, totals) if in_pieces else pieces)

    others = [(whole(outlines.cages(edge, labels.keys())), share) for edge, share in unsure(outlines.walls)]
    if not in_pieces:
        others.append((figures(joined_at_corners(cages, totals)), _STRAY_PIECE))
    findings = [_with_sum(found, sums) for found in figure_findings(canvas, CAGE, whole(cages), others)]
    gaps = [cage for cage in cages if outlines.closure(cage) < 1 - 0.3 / len(cage) ** 0.5]
    outlines.erase(cages)
    for mask in labels.values():
        canvas.erase(cv2.dilate(mask.view(np.uint8), np.ones((5, 5), np.uint8)) > 0)
    return Detection(
        findings, strays=[Stray("a cage that is not closed", box_round(canvas, cage), min(cage)) for cage in gaps]
    )


def _labels(canvas: Canvas, outlines: Outlines, cells: list[Cell]) -> dict[Cell, Mask]:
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


def _sums(canvas: Canvas, labels: Mapping[Cell, Mask]) -> dict[Cell, Finding]:
    most = sum(range(canvas.grid.rows + 1)) + 1
    spots = [
        TextSpot(Place(CAGE, *cell), (canvas.snippet(mask),), DIGITS, lambda text: text[0] != "0" and int(text) <= most)
        for cell, mask in labels.items()
        if mask.any()
    ]
    return {found.place.cell: found for found in read_spots(canvas.page, spots)}


def _with_sum(cage: Finding, sums: Mapping[Cell, Finding]) -> Finding:
    """With the other readings of its sum among its runners-up."""
    cells = Figure.parse(cage.value).cells if cage.value else ()
    for total in (sums[cell] for cell in cells if cell in sums):
        others = tuple((str(Figure.of_cells(cells, text)), share) for text, share in total.runners_up)
        rivals = tuple(sorted(cage.runners_up + others, key=lambda rival: -rival[1]))
        cage = replace(cage, confidence=cage.confidence * total.confidence, runners_up=rivals)
    return cage


DETECTOR = Detector((CAGE,), _read, Turn.OUTLINES)
