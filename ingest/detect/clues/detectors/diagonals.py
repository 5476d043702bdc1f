"""What marks the two main diagonals: a line, whole or dashed, or one ornament in each of their cells."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import FAINTEST, finding
from ingest.detect.clues.strokes import disc, pixel, rub_out
from ingest.detection import Detection
from ingest.page import Image
from puzzle_model.clues.kinds.diagonals import BOTH, DIAGONALS
from puzzle_model.diagram import Stray
from puzzle_model.place import Place

_Y, _X = np.mgrid[:CELL, :CELL]
_OFF_CENTRE = np.hypot(_X - CELL / 2, _Y - CELL / 2) / CELL
_ALONG = np.r_[8:22, CELL - 22 : CELL - 8]  # pixels of a cell's diagonal that are clear of its lines and its number
_ACROSS = np.arange(-7, 8)
_DASHES = 80  # a percentile of the ink along a line, which its dashes reach


def _read(canvas: Canvas) -> Detection:
    side = min(canvas.grid.rows, canvas.grid.cols)
    cells, steps = canvas.cells_of(canvas.untinted_ink()), np.arange(side)
    falling, rising = cells[steps, steps], cells[steps, side - 1 - steps]
    if (ornament := _ornament(np.concatenate([falling, rising]))).any():
        zone = np.zeros_like(canvas.gray)
        canvas.cells_of(zone)[steps, steps] = canvas.cells_of(zone)[steps, side - 1 - steps] = ornament
        canvas.erase(zone > 0)
        return _found(canvas)
    sections = [_section(falling), _section(rising[..., ::-1])]
    drawn = [(level, width, x) for (level, width), x in zip(sections, (0, side), strict=True) if level > 2 * FAINTEST]
    if len(drawn) == 1:
        return Detection(strays=[Stray("a line along only one of the diagonals", canvas.lattice.box)])
    zone = np.zeros_like(canvas.gray)
    for _, width, x in drawn:
        cv2.line(zone, pixel((x, 0)), pixel((side - x, side)), 1, round(width) + 10)
    if not drawn:
        return Detection()
    rub_out(canvas, zone > 0, max(level for level, _, _ in drawn), drawn[0][1])
    return _found(canvas)


def _found(canvas: Canvas) -> Detection:
    return Detection([finding(Place(DIAGONALS), BOTH, {}, canvas.lattice.box)])


def _ornament(cells: Image) -> Image:
    """The ink that all these cells have round their numbers."""
    spread = [cv2.dilate(cell, disc(5)) for cell in cells]
    common = (np.percentile(spread, 15, axis=0) > 3 * FAINTEST) & (_OFF_CENTRE > 0.25)
    return np.asarray(cv2.dilate(common.view(np.uint8), disc(5)) * (common.mean() > 0.05), np.uint8)


def _section(cells: Image) -> tuple[float, float]:
    """The level and the width in pixels of a line that falls through these cells."""
    across = cells[:, _ALONG[:, None], _ALONG[:, None] + _ACROSS].reshape(-1, len(_ACROSS))
    middle = across[:, len(_ACROSS) // 2 - 4 : len(_ACROSS) // 2 + 5].max(axis=1)
    level = float(np.percentile(middle, _DASHES))
    return level, float(np.median((across[middle >= level] > level / 2).sum(axis=1))) / np.sqrt(2)


DETECTOR = Detector((DIAGONALS,), _read, Turn.STROKES)
