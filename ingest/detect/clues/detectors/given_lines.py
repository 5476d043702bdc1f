"""Given pieces of a loop."""

from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import box_round, finding
from ingest.detect.clues.links import Links
from ingest.detection import Detection
from puzzle_model.clues.kinds.given_lines import GIVEN_LINE
from puzzle_model.place import PRESENT, Place

_LEAST_INK = 60  # in gray levels: fainter lines are the noise of a grid that has none


def _read(canvas: Canvas) -> Detection:
    links, found, drawn = Links(canvas, has_ends=False), Detection(), set()
    for (one, other), chance in links.chances.items():
        if links.usual > _LEAST_INK and (one[0] == other[0] or one[1] == other[1]):
            place = Place(GIVEN_LINE, one[0] + other[0] + 1, one[1] + other[1] + 1)
            value, box = PRESENT if chance > 0.5 else "", box_round(canvas, (one, other))
            found.findings.append(finding(place, value, {PRESENT: chance, "": 1 - chance}, box))
            drawn |= {(one, other)} if value else set()
    links.erase(drawn)
    return found


DETECTOR = Detector((GIVEN_LINE,), _read, Turn.STROKES)
