"""A row of small dots at the foot of a cell: dark or light, filled or hollow."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import pi

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.clues import signs
from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detection import Detection
from ingest.page import Image
from puzzle_model.clues.kinds.pips import PIPS
from puzzle_model.drawing.primitives import centre_of, square
from puzzle_model.place import Place

# In pixels of the canvas.
_INSET = 3
_HIGHEST = 0.67 * CELL  # a dot's centre; the holes of digits lie above
_SMALLEST, _LARGEST = 5, 22
_OUTLINE = 4
_LEAST_CONTRAST = 60
_LEVELS = (0.3, 0.45, 0.6, 0.75)  # shares of the way from a cell's darkest to its lightest
_MOST = 4
_MISCOUNT = 0.004  # in a scan, the chance that dots have run together or faded

_Dot = tuple[float, float, float]
"""x, y and radius."""


def _read(canvas: Canvas) -> Detection:
    found = Detection()
    for cell in canvas.grid.cells:
        picture = canvas.gray[canvas.window(square(centre_of(cell), 1))]
        rows = [dots for dots in _rows_of_dots(picture) if 0 < len(dots) <= _MOST]
        if len(rows) < 2:
            continue
        votes = Counter(map(len, rows))
        count = max(votes, key=lambda count: (votes[count], count))
        others = {str(other): 0.1 * votes[other] + _MISCOUNT * canvas.page.scanned for other in range(1, _MOST + 1)}
        others.pop(str(count))
        reading = {**others, str(count): 1 - sum(others.values())}
        found.findings.append(signs.likeliest(Place(PIPS, *cell), reading, canvas.lattice.cell_box(cell)))
        _paint_out(picture, [dot for dots in rows for dot in dots])
    return found


def _rows_of_dots(picture: Image) -> Iterator[list[_Dot]]:
    """At several levels of gray: the round dark spots, or else the round light ones."""
    inside = picture[_INSET:-_INSET, _INSET:-_INSET]
    darkest, span = int(inside.min()), int(np.ptp(inside))
    for share in _LEVELS if span > _LEAST_CONTRAST else ():
        is_dark = picture < darkest + share * span
        yield max(_dots(is_dark), _dots(~is_dark), key=len)


def _dots(mask: NDArray[np.bool_]) -> list[_Dot]:
    _, _, stats, centres = cv2.connectedComponentsWithStats(mask.view(np.uint8), connectivity=4)
    return [
        (x, y, max(width, height) / 2)
        for (_, _, width, height, area), (x, y) in zip(stats[1:].tolist(), centres[1:].tolist(), strict=True)
        if y > _HIGHEST
        and _SMALLEST <= min(width, height) <= max(width, height) <= min(_LARGEST, 1.4 * min(width, height))
        and area > 0.8 * pi / 4 * width * height
    ]


def _paint_out(picture: Image, dots: Iterable[_Dot]) -> None:
    covered = np.zeros_like(picture)
    for x, y, radius in dots:
        cv2.circle(covered, (round(x), round(y)), round(radius) + _OUTLINE, (1,), cv2.FILLED)
    inside = np.s_[_INSET // 2 : -_INSET // 2, _INSET // 2 : -_INSET // 2]
    picture[inside][covered[inside] > 0] = np.median(picture)


DETECTOR = Detector((PIPS,), _read, Turn.ON_LINES)
