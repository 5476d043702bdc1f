"""Arrows that start from a cell's centre."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.cell_ink import drawings, erase_cell, solid
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import box_round, finding
from ingest.detect.lattice.two_classes import chance
from ingest.detection import Detection
from ingest.page import Image
from puzzle_model.clues.kinds.arrow_sets import ARROW_SET
from puzzle_model.grid import Side
from puzzle_model.place import Place

_TURNS = {Side.TOP: 0, Side.RIGHT: 1, Side.BOTTOM: 2, Side.LEFT: 3}  # that bring a side to the top
_AXIS = np.s_[: CELL // 2, CELL // 2 - 6 : CELL // 2 + 6]
_QUARTERS = np.logical_and.outer(*[abs(np.arange(CELL) - CELL / 2) > 0.19 * CELL] * 2)  # which no arrow reaches
_HEAD = 12  # pixels from a tip, within which a head widens
_MOST_ASIDE = 0.05  # of a cell's ink
_EVEN_AT, _STEEPNESS = 0.68, 40  # for an arm's length, as a share of the grid's usual one


def _read(canvas: Canvas) -> Detection:
    inks = {
        cell: ink
        for cell, ink in drawings(canvas).items()
        if solid(ink)[_QUARTERS].sum() < _MOST_ASIDE * solid(ink).sum()
    }
    lengths = {cell: np.array([_arm(ink, side) for side in Side]) for cell, ink in inks.items()}
    usual, found = np.median([arms.max() for arms in lengths.values()] or 1), Detection()
    for cell, arms in lengths.items():
        chances = dict(zip(Side, chance(_STEEPNESS * (arms / usual - _EVEN_AT)).tolist(), strict=True))
        if sides := {side for side in Side if chances[side] > 0.5}:
            others = {_spelled(sides ^ {side}): min(share, 1 - share) for side, share in chances.items()}
            found.findings.append(finding(Place(ARROW_SET, *cell), _spelled(sides), others, box_round(canvas, [cell])))
            erase_cell(canvas, cell)
    return found


def _arm(ink: Image, side: Side) -> int:
    """How far the ink reaches towards a side, in pixels. A line with no head is a tail, and counts for nothing."""
    inked = np.rot90(cv2.blur(ink, (2, 2)) > 0.3 * ink.max(), _TURNS[side])
    tip = int(inked[_AXIS].any(axis=1).argmax())
    length = (CELL // 2 - tip) * bool(inked[_AXIS].any())
    if length < _HEAD // 2:
        return 0
    # Only what hangs on the tip counts: the barbs of the next arm come close.
    end = np.ascontiguousarray(inked[tip : tip + min(length * 2 // 3, _HEAD)])
    _, pieces = cv2.connectedComponents(end.view(np.uint8))
    widths = (pieces == pieces[0, _AXIS[1]].max()).sum(axis=1)
    return length if np.ptp(widths[1:]) > 2 else 0


def _spelled(sides: set[Side]) -> str:
    return " ".join(side for side in Side if side in sides)


DETECTOR = Detector((ARROW_SET,), _read, Turn.STROKES)
