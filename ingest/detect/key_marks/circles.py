"""The row of circles under a grid in which a solver writes the key, one for each column that has a key dot."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Page
from ingest.pixels.quick import once_per_page
from puzzle_model.diagram import Box, Finding, Lattice, Stray
from puzzle_model.place import Layer

CELL = 32
"""Pixels a cell in the straightened strip under the grid."""
DEPTH = 2.0
MARGIN = 1
"""The strip's depth, and its reach past each side of the grid, in cells."""
RADII = range(9, 18)  # of the circles that are looked for, in the strip's pixels
_RIM = RADII[-1] + 5
RING_WIDTH = 1.5  # in the same pixels
INK_LEVEL = 225  # a gray level
NEIGHBOURS = 0.35
"""The share of a larger circle that the next circles and the grid's frame may ink."""
CLEAR_RING = 0.85
FAINT_RING = 0.5
"""The share of a circle that is inked, less the inked share of a smaller one: to start a row, and to join it."""
MOST_COLUMNS = 0.7
"""Where this share of the columns have a key dot, each may be meant to."""
EVEN_GAPS = 0.5
"""In cells: circles whose gaps differ by less skip no column."""


@once_per_page
def answer_circles(page: Page, lattice: Lattice) -> list[Box]:
    """From left to right; none unless there are at least two."""
    ink = (_strip(page, lattice) < INK_LEVEL).astype(np.uint8)
    if not ink[CELL // 4 :].any():
        return []
    near_ink = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)))
    edged = np.asarray(cv2.copyMakeBorder(near_ink, _RIM, _RIM, _RIM, _RIM, cv2.BORDER_REFLECT_101), np.uint8)
    if not _may_have_ring(edged):
        return []
    rings = {radius: _inked_share(edged, _ring(radius)) for radius in range(RADII[0] - 4, RADII[-1] + 5)}
    scores = {
        radius: rings[radius] - rings[radius - 4] - np.maximum(rings[radius + 4] - NEIGHBOURS, 0) for radius in RADII
    }
    radius = max(RADII, key=lambda radius: np.sort(scores[radius].max(axis=0))[-CELL // 4 :].sum())
    score = scores[radius]
    score[:radius] = score[-radius:] = score[:, : MARGIN * CELL] = score[:, -MARGIN * CELL :] = 0
    y = int(score.max(axis=1).argmax())
    along = score[max(y - CELL // 8, 0) : y + CELL // 8 + 1].max(axis=0)
    if along.max() < CLEAR_RING:
        return []
    centres = []
    while along.max() >= FAINT_RING:
        x = int(along.argmax())
        centres.append(lattice.point(lattice.grid.rows + y / CELL, x / CELL - MARGIN))
        along[max(x - 3 * radius // 2, 0) : x + 3 * radius // 2] = 0
    reach = (radius + 2 * RING_WIDTH) / CELL * lattice.cell_size
    return [Box.around([centre]).grown(reach) for centre in sorted(centres)] if len(centres) > 1 else []


def check_key_dots(page: Page, lattice: Lattice, findings: Sequence[Finding]) -> list[Stray]:
    """Strays where the answer circles, or else the other columns, show that a key dot was missed or imagined."""
    circles = answer_circles(page, lattice)
    dots = [finding for finding in findings if finding.place.layer is Layer.KEY_DOT and finding.value]
    dotted = {dot.place.col for dot in dots}
    if not circles:
        return _covers(findings, dotted) if len(dotted) >= MOST_COLUMNS * lattice.grid.cols else []
    feet = [lattice.point(lattice.grid.rows, col + 0.5)[0] for col in range(lattice.grid.cols)]
    circled = {int(np.abs(np.subtract(feet, circle.centre[0])).argmin()): circle for circle in circles}
    gaps = np.diff([circle.centre[0] for circle in circles]) / lattice.cell_size
    may_be_packed = len(circles) < 3 or np.ptp(gaps) < EVEN_GAPS  # and so need not stand under their columns
    if dotted == set(circled) or (may_be_packed and len(circles) in (len(dotted), len(dots))):
        return []
    strays = [
        Stray(f"an answer circle under column {col + 1}, where no key dot was found", circle, on_key=True)
        for col, circle in circled.items()
        if col not in dotted
    ]
    unanswered = (dot for dot in dots if dot.place.col not in circled)
    what = "a key dot with no answer circle under it"
    return strays + [Stray(what, dot.box, dot.place.cell, on_key=True) for dot in unanswered]


def _covers(findings: Sequence[Finding], dotted: set[int]) -> list[Stray]:
    """The dots in the middles of cells, such as a galaxy's, in columns that lack a key dot."""
    dots = (found for found in findings if found.place.layer is Layer.DOT and found.value)
    central = {(dot.place.row // 2, dot.place.col // 2): dot for dot in dots if dot.place.row % 2 and dot.place.col % 2}
    what = "a dot that may cover its column's key dot"
    return [Stray(what, dot.box, cell, on_key=True) for cell, dot in central.items() if cell[1] not in dotted]


def _strip(page: Page, lattice: Lattice) -> NDArray[np.uint8]:
    """What lies under the grid, following its bend."""
    cols = range(-MARGIN, lattice.grid.cols + MARGIN + 1)
    top, bottom = (np.array([lattice.point(lattice.grid.rows + down, col) for col in cols]) for down in (0, DEPTH))
    across = np.arange((len(cols) - 1) * CELL) / CELL - MARGIN
    down = np.linspace(0, 1, round(DEPTH * CELL), endpoint=False)[:, None]
    xs, ys = (
        (1 - down) * np.interp(across, cols, top[:, axis]) + down * np.interp(across, cols, bottom[:, axis])
        for axis in (0, 1)
    )
    # Sampling would skip a hairline, so each sample takes the darkest pixel near it.
    left, upper = max(int(xs.min()), 0), max(int(ys.min()), 0)
    area = page.gray[upper : max(int(ys.max()) + 2, 0), left : max(int(xs.max()) + 2, 0)]
    if not area.size:
        return np.full(xs.shape, 255, np.uint8)
    step = max(round(lattice.cell_size / CELL), 1)
    darkest = cv2.erode(area, np.ones((step, step), np.uint8))
    maps = (xs - left).astype(np.float32), (ys - upper).astype(np.float32)
    return np.asarray(cv2.remap(darkest, *maps, cv2.INTER_NEAREST, borderValue=255), np.uint8)


def _may_have_ring(edged: NDArray[np.uint8]) -> bool:
    """A first look, at a few points of each circle."""
    shares = {radius: _inked_share(edged, _ring(radius)[::8]) for radius in range(RADII[0] - 4, RADII[-1] + 1)}
    return any((shares[radius] - shares[radius - 4]).max() > (CLEAR_RING + FAINT_RING) / 2 for radius in RADII)


def _inked_share(edged: NDArray[np.uint8], points: NDArray[np.intp]) -> NDArray[np.float32]:
    """Of some points round each pixel of a strip with `_RIM` round it. A filter would also visit all that they skip."""
    height, width = edged.shape
    pixels, counts = edged.ravel(), np.zeros((height - 2 * _RIM) * width, np.uint8)
    for start in ((points + _RIM) @ (width, 1)).tolist():
        counts += pixels[start : start + len(counts)]
    return counts.reshape(-1, width)[:, : -2 * _RIM] * np.float32(1 / len(points))


@cache
def _ring(radius: int) -> NDArray[np.intp]:
    """Its pixels' steps down and across from the centre, in order round it."""
    y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    points = np.argwhere(np.abs(np.hypot(x, y) - radius) < RING_WIDTH / 3) - radius
    return np.asarray(points[np.argsort(np.arctan2(*points.T))])
