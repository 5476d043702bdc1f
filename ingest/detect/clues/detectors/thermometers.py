"""Thermometers: tubes that lead away from a bulb."""

from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.hollow_tubes import read_hollow_thermometers
from ingest.detect.clues.links import Links
from ingest.detect.clues.tracing import from_round_ends
from ingest.detection import Detection
from puzzle_model.clues.kinds.thermometers import THERMOMETER


def _read(canvas: Canvas) -> Detection:
    hollow = read_hollow_thermometers(canvas) if canvas.expected.texts is None else None
    return hollow or Links(canvas, has_ends=True).read(THERMOMETER, from_round_ends)


DETECTOR = Detector((THERMOMETER,), _read, Turn.BANDS)
