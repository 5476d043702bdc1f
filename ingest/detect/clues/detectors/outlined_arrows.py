"""Hollow arrows that fill their cells. A number in one is left for the reader of cells."""

from collections.abc import Sequence
from statistics import median

import cv2
import numpy as np

from ingest.detect.clues import signs
from ingest.detect.clues.canvas import Canvas, Mask
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.pieces import mask_of, pieces_in
from ingest.detection import Detection
from puzzle_model.clues.kinds.outlined_arrows import OUTLINED_ARROW
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import centre_of, square
from puzzle_model.grid import HEADINGS
from puzzle_model.place import Place

_MEANINGS = {signs.NOTHING: "", **dict(zip(signs.ARROWS, HEADINGS, strict=True))}
_NUMBER = 0.36  # in cells, from the centre: no number reaches farther
_SHORTEST_DIGIT = 0.22


def _read(canvas: Canvas) -> Detection:
    boxes = {cell: square(centre_of(cell), 1) for cell in canvas.grid.cells}
    readings = signs.read_signs([canvas.gray[canvas.window(box.grown(0.04))] for box in boxes.values()], _MEANINGS)
    findings = [
        signs.likeliest(Place(OUTLINED_ARROW, *cell), reading, canvas.lattice.cell_box(cell))
        for cell, reading in zip(boxes, readings, strict=True)
        if not signs.is_foreign(reading)
    ]
    arrows = [boxes[finding.place.cell] for finding in findings if finding.value]
    numbers = _numbers(canvas, arrows) if arrows else canvas.blank_mask()
    for box in arrows:
        window = canvas.window(box)
        canvas.gray[window] = np.where(numbers[window], canvas.gray[window], canvas.bare[window])
    return Detection(findings)


def _numbers(canvas: Canvas, arrows: Sequence[Box]) -> Mask:
    """What stands clear of an outline, and where the two cross, what is heavier than the outlines are."""
    ink = canvas.ink()
    smooth = cv2.GaussianBlur(ink, (0, 0), 1.5)
    outline = median(int(np.percentile(smooth[canvas.window(box)], 99)) for box in arrows)
    heavy = np.where(smooth > 1.25 * outline, ink, 0).astype(np.uint8)
    numbers = []
    for box in arrows:
        room = box.grown(_NUMBER - 0.5)
        for picture in (ink, heavy):
            inner = [piece for piece in pieces_in(canvas, picture, box) if Box.union([room, piece.box]) == room]
            if digits := [piece for piece in inner if piece.box.height > _SHORTEST_DIGIT and piece.box.width < 0.5]:
                numbers += digits
                break
    return cv2.dilate(mask_of(canvas, numbers).view(np.uint8), np.ones((3, 3), np.uint8)) > 0


DETECTOR = Detector((OUTLINED_ARROW,), _read, Turn.OUTLINES)
