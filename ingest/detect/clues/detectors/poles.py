"""A + or a - that is given in a cell, bare or in a circle."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.cell_ink import drawings, erase_cell, solid
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import box_round, finding
from ingest.detect.clues.strokes import disc
from ingest.detection import Detection
from ingest.page import Image
from puzzle_model.clues.kinds.poles import POLE
from puzzle_model.place import Place

_SHORTEST = CELL // 8
_RING = 13  # pixels: twice the width of a heavy circle
_FLAT = 0.45  # a dash's height, at most, as a share of its width
_WHOLE = 0.9  # the inked share of a stroke


def _read(canvas: Canvas) -> Detection:
    found = Detection()
    for cell, ink in drawings(canvas).items():
        if sign := _sign(_without_ring(ink)):
            found.findings.append(finding(Place(POLE, *cell), sign, {}, box_round(canvas, [cell])))
            erase_cell(canvas, cell)
    return found


def _without_ring(ink: Image) -> Image:
    outlines, _ = cv2.findContours(solid(ink).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    inside = cv2.erode(cv2.fillPoly(np.zeros_like(ink), outlines, (1,)), disc(_RING), borderValue=(0,)) > 0
    return ink * inside if (inside & ~solid(ink)).any() and (inside & solid(ink)).any() else ink


def _sign(ink: Image) -> str:
    left, top, width, height = cv2.boundingRect(solid(ink).view(np.uint8))
    shape = solid(ink)[top : top + height, left : left + width]
    if width < _SHORTEST or shape[height // 2].mean() < _WHOLE:
        return ""
    if height < _FLAT * width:
        return "-"
    has_corners = shape[np.ix_(*(np.r_[: size // 4, size - size // 4 : size] for size in shape.shape))].any()
    return "+" if shape[:, width // 2].mean() > _WHOLE and not has_corners else ""


DETECTOR = Detector((POLE,), _read, Turn.SHADES)
