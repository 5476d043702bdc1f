"""A gap in a thick frame."""

from statistics import median

import numpy as np

from ingest.detect.clues import signs
from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.lattice.two_classes import chance
from ingest.detection import Detection
from puzzle_model.clues.kinds.entrances import ENTRANCE
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import side_of, square
from puzzle_model.grid import Side
from puzzle_model.place import PRESENT, Place

_REACH = 0.125  # in cells, to each side of the frame
_EVEN_AT, _STEEPNESS = 0.6, 30  # the share of the frame's ink at which the odds are even; and log odds for all of it


def _read(canvas: Canvas) -> Detection:
    boxes, inks = {}, {}
    for side in Side:
        for spot in canvas.grid.outside(side):
            edge = Box.around(side_of(canvas.grid.seen_from(spot)[0], side))
            boxes[spot] = square(edge.centre, 2 * _REACH)
            inks[spot] = float(np.mean(255 - canvas.gray[canvas.window(boxes[spot])]))
    frame = max(median(inks.values()), 1)
    gaps = chance(_STEEPNESS * (_EVEN_AT - np.array(list(inks.values())) / frame)).tolist()
    return Detection(
        [
            signs.likeliest(Place(ENTRANCE, *spot), {PRESENT: gap, "": 1 - gap}, canvas.on_page(boxes[spot]))
            for spot, gap in zip(inks, gaps, strict=True)
            if gap > 0.01
        ]
    )


DETECTOR = Detector((ENTRANCE,), _read, Turn.ON_LINES)
