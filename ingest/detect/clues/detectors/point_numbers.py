"""A number on a grid point, in a circle or over a gap in the lines."""

from itertools import product

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas, Mask
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import FAINTEST
from ingest.detect.clues.strokes import disc
from ingest.detection import Detection, Snippet, TextSpot
from ingest.page import Image
from ingest.pixels.geometry import only
from puzzle_model.clues.kinds.point_numbers import POINT_NUMBER
from puzzle_model.diagram import Box, Stray
from puzzle_model.expected import Texts
from puzzle_model.place import Place

_DISTANCES = np.hypot(*(np.indices((CELL, CELL)) - (CELL - 1) / 2))
_ANGLES = np.radians(
    [quarter + off for quarter in range(45, 360, 90) for off in range(-25, 26, 10)]
)  # between the lines
_RADII = np.arange(0.18 * CELL, 0.48 * CELL)
_RINGS = tuple((CELL / 2 + np.outer(_RADII, wave(_ANGLES))).astype(int) for wave in (np.sin, np.cos))
_LEAST_GAP = 0.13 * CELL  # a dot on the point is smaller
_LOWEST = 0.5  # a digit's height, as a share of the radius


def _read(canvas: Canvas) -> Detection:
    wanted, found = canvas.expected.wanted(POINT_NUMBER), Detection()
    texts, circles = wanted.texts if wanted and wanted.texts else Texts(), canvas.blank_mask()
    for row, col in product(range(canvas.grid.rows + 1), range(canvas.grid.cols + 1)):
        box = Box(col, row, col, row).grown(0.5)
        gray = canvas.gray[canvas.window(box)]
        if not (radius := _radius(gray) or _gap(gray)):
            continue
        circles[canvas.window(box)] = radius + 7 > _DISTANCES
        inside = radius - 4 > _DISTANCES
        upright = gray if np.median(gray[inside]) > np.ptp(gray) / 2 + gray.min() else 255 - gray
        digits = _digits(upright, inside, radius)
        if digits.any():
            snippet = Snippet(only(upright, digits.view(np.uint8), 1), canvas.on_page(box.grown(radius / CELL - 0.5)))
            place = Place(POINT_NUMBER, 2 * row, 2 * col)
            found.spots.append(
                TextSpot(place, (snippet,), texts.alphabet, lambda text: texts.allows(text, canvas.grid))
            )
        else:
            found.strays.append(Stray("a circle with no number", canvas.on_page(box)))
    canvas.gray[circles] = np.percentile(canvas.bare, 90)
    return found


def _radius(gray: Image) -> float:
    """Of the largest circle round the middle of a cell-sized picture; 0 if there is none."""
    ink = np.percentile(gray, 90) - cv2.erode(gray, disc(5))
    amounts = np.percentile(ink[_RINGS], 10, axis=1)
    is_drawn = amounts > max(2 * FAINTEST, 0.7 * amounts.max())
    return float(_RADII[is_drawn].max() - 2) if is_drawn.any() else 0


def _gap(gray: Image) -> float:
    """The radius of the paper that parts some ink in the middle from the lines; 0 if there is none."""
    inked = gray < np.percentile(gray, 90) - 4 * FAINTEST
    rings = np.bincount(_DISTANCES.astype(int).ravel(), inked.ravel())[: CELL // 2]
    clear = [radius for radius in np.flatnonzero(rings == 0) if rings[:radius].any()]
    return float(clear[0] + 4) if clear and clear[0] > _LEAST_GAP else 0


def _digits(gray: Image, inside: Mask, radius: float) -> Mask:
    paper, darkest = np.percentile(gray[inside], (80, 2))
    inked = (gray < (paper + darkest) / 2) & (paper - darkest > 2 * FAINTEST)
    _, pieces, stats, centres = cv2.connectedComponentsWithStats((inked & inside).view(np.uint8))
    is_central = np.hypot(*(centres - CELL / 2).T) < 0.5 * radius
    is_tall = stats[:, cv2.CC_STAT_HEIGHT] > _LOWEST * radius
    return np.isin(pieces, np.flatnonzero(is_central & is_tall)) & (pieces > 0)


DETECTOR = Detector((POINT_NUMBER,), _read, Turn.ON_POINTS)
