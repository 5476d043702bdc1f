"""Lines with no mark at either end."""

from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.links import Links
from ingest.detect.clues.tracing import from_tip_to_tip
from ingest.detection import Detection
from puzzle_model.clues.kinds.gray_lines import GRAY_LINE


def _read(canvas: Canvas) -> Detection:
    return Links(canvas, has_ends=False, may_curve=True).read(GRAY_LINE, from_tip_to_tip)


DETECTOR = Detector((GRAY_LINE,), _read, Turn.STROKES)
