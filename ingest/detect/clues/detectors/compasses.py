"""Cells cut into quarters by their diagonals, with a small number in some quarters."""

from collections.abc import Mapping
from math import prod

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas, Mask
from ingest.detect.clues.cell_ink import drawings, erase_cell, is_dot
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import FAINTEST, box_round, finding
from ingest.detection import Detection, Snippet, TextSpot
from ingest.ocr.glyphs import read_spots
from ingest.page import Image
from ingest.pixels.geometry import only
from puzzle_model.clues.kinds.compasses import COMPASS
from puzzle_model.diagram import Box, Finding
from puzzle_model.expected import DIGITS, UNKNOWN
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Place

_DOWN, _ACROSS = np.indices((CELL, CELL)) - (CELL - 1) / 2
_OFF_DIAGONAL = abs(abs(_DOWN) - abs(_ACROSS)) / np.sqrt(2)
_CROSSING = np.maximum(abs(_DOWN), abs(_ACROSS)) < 0.12 * CELL  # no number comes this close to the centre
_QUARTERS = {
    side: side.step[0] * _DOWN + side.step[1] * _ACROSS > abs(side.step[1] * _DOWN + side.step[0] * _ACROSS)
    for side in Side
}
_LOWEST = 0.13 * CELL  # of a digit


def _read(canvas: Canvas) -> Detection:
    spots: dict[tuple[Cell, Side], TextSpot] = {}
    cells = {cell: ink for cell, ink in drawings(canvas).items() if not is_dot(ink)}
    for cell, ink in cells.items():
        for side, digits in _numbers(ink).items():
            left, top, width, height = np.array(cv2.boundingRect(digits.view(np.uint8))) / CELL + (*cell[::-1], 0, 0)
            box = canvas.on_page(Box(left, top, left + width, top + height))
            snippet = Snippet(only(255 - ink, digits.view(np.uint8), 1), box)
            spots[cell, side] = TextSpot(Place(COMPASS, *cell), (snippet,), DIGITS)
        erase_cell(canvas, cell)
    read = dict(zip(spots, read_spots(canvas.page, list(spots.values())), strict=True))
    return Detection(
        [_compass(canvas, cell, {side: read[at, side] for at, side in read if at == cell}) for cell in cells]
    )


def _numbers(ink: Image) -> dict[Side, Mask]:
    inked = ink > max(0.45 * ink.max(), 3 * FAINTEST)
    cross = _OFF_DIAGONAL[inked & _CROSSING]
    inked &= (np.percentile(cross, 90) + 1.5 if cross.size else -1) < _OFF_DIAGONAL
    _, pieces, stats, centres = cv2.connectedComponentsWithStats(inked.view(np.uint8))
    tall = [piece for piece in np.flatnonzero(stats[:, cv2.CC_STAT_HEIGHT] >= _LOWEST) if piece]
    digits = [piece for piece in tall if _OFF_DIAGONAL[pieces == piece].max() > _LOWEST / 2]
    xs, ys = centres.astype(int).T
    sides = {side: [piece for piece in digits if area[ys[piece], xs[piece]]] for side, area in _QUARTERS.items()}
    return {side: np.isin(pieces, own) for side, own in sides.items() if own}


def _compass(canvas: Canvas, cell: Cell, numbers: Mapping[Side, Finding]) -> Finding:
    values = {side: numbers[side].value or UNKNOWN if side in numbers else UNKNOWN for side in Side}
    others = {
        " ".join((values | {side: text or UNKNOWN}).values()): chance
        for side, number in numbers.items()
        for text, chance in number.runners_up
    }
    found = finding(Place(COMPASS, *cell), " ".join(values.values()), others, box_round(canvas, [cell]))
    confidence = prod(number.confidence for number in numbers.values())
    return Finding(found.place, found.value, min(found.confidence, confidence), found.box, found.runners_up)


DETECTOR = Detector((COMPASS,), _read, Turn.STROKES)
