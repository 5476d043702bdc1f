"""A grid's contents alone: rectified, without lines or backgrounds, and white on black turned round."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ingest.detect.cells import background
from ingest.detect.cells.background import ACROSS, DOWN, INSIDE, RADIUS, SHADED, as_cells, quantile
from ingest.detect.cells.blobs import CELL, Blob, Canvas, Floats, Mask, find_blobs
from ingest.detect.cells.gray_dots import find_gray_dots
from ingest.detect.rectify import rectify
from ingest.page import Image, Page
from puzzle_model.diagram import Lattice
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Mark

MARGIN = CELL // 2
_SCAN_BLUR = 0.8
_MAY_HOLD_WHITE = 0.35
_BLACK = 0.75
_LINE_INK = 0.4
_FLOOR = 0.11
"""The faintest ink that is looked at, as a share of the grid's usual ink."""
_SCAN_FLOOR = 0.17
_SCREEN_FLOOR = 0.3
_NOISE_FLOOR = 3.0
_DOT_EDGE = 3


@dataclass(frozen=True, eq=False)
class GridInk(Canvas):
    """Its ink is 1 for the grid's usual print, however pale the picture is."""

    dark: Image
    """The picture as it was, 255 being black."""
    hidden: Mask
    """Where lines were taken out, so that nothing can be seen."""
    tones: Floats
    gray_dots: Floats
    """For each cell, the contrast of its large gray dot, or 0."""
    blobs: list[Blob]
    scanned: bool

    @cached_property
    def by_lines(self) -> Mask:
        return cv2.dilate(self.hidden.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0

    def touches_line(self, blob: Blob) -> bool:
        return bool(self.by_lines[blob.ys, blob.xs].any())

    def reach(self, blob: Blob) -> float:
        """How far from the lattice's lines a blob gets."""
        return float(background.DEPTH[(blob.ys - self.margin) % CELL, (blob.xs - self.margin) % CELL].max()) + 1


def grid_ink(page: Page, lattice: Lattice, expected: Expected) -> GridInk:
    sharp = 255 - rectify(page, lattice, CELL, MARGIN / CELL)
    dark, screened, dots, dot_radius = _smoothed(sharp, page, expected)
    cells = as_cells(dark, MARGIN)
    tones = background.tones(cells, Mark.BLACK_SQUARE in expected.marks or Mark.ROUNDED_SQUARE in expected.marks)
    behind, white = _backgrounds(cells, tones, expected)
    for row, col in np.argwhere(dots):
        white[row, col] = False
        behind[row, col, dot_radius + _DOT_EDGE > RADIUS] += max(dots[row, col], 0)
    ink, hidden = _contrast(dark, _spread(behind))
    if white.any():
        turned = _spread(white)
        white_ink, white_hidden = _contrast(255 - dark, 1 - _spread(behind))
        ink, hidden = np.where(turned, white_ink, ink), np.where(turned, white_hidden, hidden)
    reach = background.thin_line_reach(cells)
    hidden[background.line_distances(hidden.shape[0], MARGIN) < reach] = True
    hidden[:, background.line_distances(hidden.shape[1], MARGIN) < reach] = True
    ink[hidden] = 0
    floor: Floats | float = _FLOOR
    if page.scanned:
        ink /= _usual_ink(ink, dark)
        floor = _spread(np.broadcast_to(_scan_floors(ink, screened)[..., None, None], cells.shape))
    return GridInk(lattice, ink, MARGIN, dark, hidden, tones, dots, find_blobs(ink, floor), page.scanned)


def _smoothed(sharp: Image, page: Page, expected: Expected) -> tuple[Image, Mask, Floats, float]:
    """The picture without noise and halftone; which cells had halftone; and the gray dots with their radius."""
    dark = np.asarray(cv2.GaussianBlur(sharp, (0, 0), _SCAN_BLUR), np.uint8) if page.scanned else sharp
    even, screened = dark, np.zeros(as_cells(dark, MARGIN).shape[:2], bool)
    if page.bilevel:
        coarse = as_cells(np.asarray(cv2.blur(sharp, (CELL // 8 + 1,) * 2)), MARGIN)
        tones, centres = background.tones(coarse, False), quantile(coarse[..., RADIUS < 0.2 * CELL], 0.1)
        screened = (tones > SHADED / 2) & (tones < _BLACK + SHADED)
        dotted = (centres > SHADED) & (centres < _BLACK) & expected.key_dots
        even = background.descreened(sharp, MARGIN, screened if screened.any() else dotted)
    dots, radius = np.zeros(screened.shape, np.float32), 0.0
    if expected.key_dots:
        dots, radius = find_gray_dots(as_cells(even, MARGIN))
    if page.bilevel:
        screened |= dots != 0
        as_cells(dark, MARGIN)[screened] = as_cells(even, MARGIN)[screened]
    return dark, screened, dots, radius


def _backgrounds(cells: Image, tones: Floats, expected: Expected) -> tuple[Floats, Mask]:
    """For each pixel of each cell, the darkness behind it, and whether what is printed there is white."""
    behind, white = np.empty(cells.shape, np.float32), np.empty(cells.shape, bool)
    halves = (ACROSS > DOWN, ACROSS <= DOWN) if expected.sums else (np.ones((CELL, CELL), bool),)
    for half in halves:
        tone = background.middle_tones(cells, half) if expected.sums else tones
        inside = cells[..., INSIDE & half]
        lighter, darker = tone - quantile(inside, 0.02), quantile(inside, 0.98) - tone
        np.copyto(behind, tone[..., None, None], where=half)
        np.copyto(white, ((tone > _BLACK) | (tone > _MAY_HOLD_WHITE) & (lighter > darker))[..., None, None], where=half)
    if expected.fills is Use.CLUE and not expected.sums and not expected.marks - {Mark.CROSS}:
        middles = background.middle_tones(cells)
        gray = (middles > middles.min() + SHADED) & ~white[..., 0, 0]
        if np.count_nonzero(gray) > 2:
            squares = background.inner_squares(cells[gray]) - np.median(middles[gray])
            behind[gray] = middles[gray][:, None, None] + np.maximum(squares, 0)
    return behind, white


def _spread(cells: np.ndarray) -> np.ndarray:
    """The picture of which `cells` is the view, its margin continuing the outermost cells."""
    rows, cols = cells.shape[:2]
    return np.pad(cells.swapaxes(1, 2).reshape(rows * CELL, cols * CELL), MARGIN, mode="edge")


def _contrast(dark: Image, behind: Floats) -> tuple[Floats, Mask]:
    """How far each pixel goes from its background and lines towards black; and where the lines are strong."""
    lines = background.long_lines(dark, MARGIN) * np.float32(1 / 255)
    room = np.maximum(1 - behind, 1 - _BLACK)
    ink = np.maximum(dark * np.float32(1 / 255) - np.maximum(behind, lines), 0) / room
    return ink, lines - behind > _LINE_INK * room


def _usual_ink(ink: Floats, dark: Image) -> float:
    """The contrast of the grid's print. A grid may be empty, so its lines set a lower limit."""
    peaks = as_cells(ink, MARGIN)[..., INSIDE].max(axis=-1).ravel()
    lines = float(np.quantile(dark[MARGIN:-MARGIN:CELL, MARGIN:-MARGIN], 0.9) - np.median(dark[::4, ::4])) / 255
    printed = peaks[peaks > 0.5 * max(peaks.max(), lines)]
    return max(float(np.median(printed)) if len(printed) > 2 else max(peaks.max(), lines), 0.4 * lines, SHADED)


def _scan_floors(ink: Floats, screened: Mask) -> Floats:
    noise = float(np.quantile(np.quantile(as_cells(ink, MARGIN)[..., 12:-12:3, 12:-12:3], 0.85, axis=(2, 3)), 0.25))
    return np.maximum(np.where(screened, _SCREEN_FLOOR, _SCAN_FLOOR), _NOISE_FLOOR * noise).astype(np.float32)
