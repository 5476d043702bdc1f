"""Arrows that leave a circle."""

from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.links import Links
from ingest.detect.clues.tracing import from_round_ends
from ingest.detection import Detection
from puzzle_model.clues.kinds.sum_arrows import SUM_ARROW


def _read(canvas: Canvas) -> Detection:
    return Links(canvas, has_ends=True).read(SUM_ARROW, from_round_ends, has_heads=True)


DETECTOR = Detector((SUM_ARROW,), _read, Turn.STROKES)
