"""A grid's contents alone: rectified, without lines or backgrounds, and white on black turned round."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ingest.detect.cells import background
from ingest.detect.cells.background import ACROSS, DOWN, INSIDE, RADIUS, SCAN_BLUR, SHADED, as_cells, blurred, quantile
from ingest.detect.cells.blobs import CELL, Blob, Canvas, Floats, Mask, find_blobs
from ingest.detect.cells.gray_dots import find_gray_dots
from ingest.detect.rectify import rectify
from ingest.page import Image, Page
from puzzle_model.diagram import Lattice
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Mark

MARGIN = CELL // 2
_SCREEN_BLUR = 2.0  # a sigma, against halftone
_LINE_ZONE = 0.18 * CELL
"""How far from its place in the lattice a line may reach."""
_NARROW_ZONE = 0.08 * CELL
"""The same where the side of a large mark could be taken for a line."""
_DOT_EDGE = 3  # how far a gray dot's blur reaches past its radius
_PATTERN_SPREAD = 2  # by which the outlines of inner squares and gray dots are widened
_COVERING_MARKS = frozenset({Mark.BLACK_CIRCLE, Mark.BLACK_SQUARE, Mark.ROUNDED_SQUARE})

# A cell's darkness, from 0 to 1.
_MAY_HOLD_WHITE = 0.35  # on a darker cell, the print may be white
_DARKEST_TINT = 0.5  # a darker cell is not searched for an inner square
_BLACK = 0.75  # on a darker cell, the print is white

_LINE_INK = 0.4  # a line with this share of the contrast that its background leaves hides what is under it
_FLOOR = 0.11
"""The faintest ink that is looked at, as a share of the grid's usual ink."""
_SCAN_FLOOR = 0.17  # the same in a scan
_PATTERN_FLOOR = 0.3  # the same where a pattern was taken out, which leaves traces
_TIMES_NOISE = 6.0  # between those two, a scan's floor is this many times its noise


@dataclass(frozen=True, eq=False)
class GridInk(Canvas):
    """Its ink is 1 for the grid's usual print, however pale the picture is."""

    dark: Image
    """The picture as it was, 255 being black."""
    hidden: Mask
    """Where lines were taken out, so that nothing can be seen."""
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
    dark = blurred(sharp, SCAN_BLUR) if page.scanned else sharp
    cells = as_cells(dark, MARGIN)
    gray = _gray_cells(cells, expected)
    dots, radius = np.zeros(gray.shape, np.float32), 0.0
    if expected.key_dots:
        even = blurred(sharp, _SCREEN_BLUR) if page.bilevel else dark
        dots, radius = find_gray_dots(_without_squares(dark, gray), _without_squares(even, gray), ~gray)
    patterned = gray | (dots != 0)
    if page.bilevel:
        patterned |= _descreen(cells, sharp, dots != 0, radius)
    behind, white = _backgrounds(cells, expected)
    if gray.any():
        behind[gray] = background.middle_tones(cells[gray])[:, None, None]
        behind[gray] += np.maximum(background.inner_squares(cells[gray], _PATTERN_SPREAD), 0)
    if dots.any():
        behind[dots != 0], white[dots != 0] = _behind_dots(cells[dots != 0], dots[dots != 0], radius), False
    zone = _NARROW_ZONE if expected.marks & _COVERING_MARKS else _LINE_ZONE
    ink, hidden = _without_lines(dark, _spread(behind), white, zone)
    floors = np.where(patterned & (page.scanned | (dots != 0) | _is_uneven(behind)), _PATTERN_FLOOR, _FLOOR)
    if page.scanned:
        ink /= _usual_ink(ink, dark)
        floors = np.maximum(floors, _scan_floor(ink))
    floor = _spread(np.broadcast_to(floors.astype(np.float32)[..., None, None], cells.shape))
    return GridInk(lattice, ink, MARGIN, dark, hidden, dots, find_blobs(ink, floor), page.scanned)


def _gray_cells(cells: Image, expected: Expected) -> Mask:
    """The cells that may each have a square drawn into them, under their numbers."""
    if expected.fills is not Use.CLUE or not expected.texts or expected.sums or expected.marks - {Mark.CROSS}:
        return np.zeros(cells.shape[:2], bool)
    middles = background.middle_tones(cells)
    gray = (middles > SHADED) & (middles < _DARKEST_TINT)
    gray &= quantile(cells[..., INSIDE & (RADIUS > 0.42 * CELL)], 0.5) > SHADED  # not only a large gray dot
    return gray & (gray.sum() > 2)


def _without_squares(dark: Image, gray: Mask) -> Image:
    cells = as_cells(dark, MARGIN).copy()
    if gray.any():
        cells[gray] = np.clip(cells[gray] - 255 * background.inner_squares(cells[gray]), 0, 255)
    return cells


def _descreen(cells: Image, sharp: Image, dotted: Mask, radius: float) -> Mask:
    """Evens out, in `cells`, what halftone is left in tinted cells and gray dots. Returns the tinted cells."""
    tinted = (background.tones(cells, False) > SHADED) & (background.middle_tones(cells) < _BLACK)
    for which, area in ((tinted, INSIDE), (dotted, 0.7 * radius > RADIUS)):
        if which.any():
            cells[which] = as_cells(background.descreened(sharp, MARGIN, which, area), MARGIN)[which]
    return tinted


def _backgrounds(cells: Image, expected: Expected) -> tuple[Floats, Mask]:
    """For each pixel of each cell, the darkness behind it, and whether what is printed there is white."""
    behind, white = np.empty(cells.shape, np.float32), np.empty(cells.shape, bool)
    for part in (ACROSS > DOWN, ACROSS <= DOWN) if expected.sums else (np.ones((CELL, CELL), bool),):
        if expected.sums:
            tone = quantile(cells[..., part & (background.DEPTH > 0.08 * CELL)], 0.5)
        else:
            tone = background.tones(cells, may_be_covered=bool(expected.marks & _COVERING_MARKS))
        inside = cells[..., INSIDE & part]
        lighter, darker = tone - quantile(inside, 0.02), quantile(inside, 0.98) - tone
        np.copyto(behind, tone[..., None, None], where=part)
        np.copyto(white, ((tone > _BLACK) | (tone > _MAY_HOLD_WHITE) & (lighter > darker))[..., None, None], where=part)
    return behind, white


def _behind_dots(cells: Image, contrasts: Floats, radius: float) -> Floats:
    """Cells with a gray dot, and with the outline that their dots may have."""
    tone = quantile(cells[:, (radius + _DOT_EDGE < RADIUS) & (background.DEPTH > _DOT_EDGE)], 0.5)
    behind = tone[:, None, None] + np.maximum(contrasts, 0)[:, None, None] * (radius + _DOT_EDGE > RADIUS)
    outline = background.shared_pattern(cells, RADIUS.astype(np.intp), _PATTERN_SPREAD)
    return np.maximum(behind, outline * (abs(RADIUS - radius) < 2 * _DOT_EDGE)).astype(np.float32)


def _is_uneven(behind: Floats) -> Mask:
    return np.ptp(behind[..., CELL // 2, CELL // 12 : CELL // 2], axis=-1) > SHADED / 2


def _without_lines(dark: Image, behind: Floats, white: Mask, zone: float) -> tuple[Floats, Mask]:
    """The ink, and where lines hide it."""
    ink, hidden = _contrast(dark, behind, zone)
    if white.any():
        turned = _spread(white)
        white_ink, white_hidden = _contrast(255 - dark, 1 - behind, zone)
        ink, hidden = np.where(turned, white_ink, ink), np.where(turned, white_hidden, hidden)
    reach = background.thin_line_reach(as_cells(dark, MARGIN))
    hidden[background.line_distances(hidden.shape[0], MARGIN) < reach] = True
    hidden[:, background.line_distances(hidden.shape[1], MARGIN) < reach] = True
    ink[hidden] = 0
    return ink, hidden


def _spread(cells: np.ndarray) -> np.ndarray:
    """The picture of which `cells` is the view, its margin continuing the outermost cells."""
    rows, cols = cells.shape[:2]
    return np.pad(cells.swapaxes(1, 2).reshape(rows * CELL, cols * CELL), MARGIN, mode="edge")


def _contrast(dark: Image, behind: Floats, zone: float) -> tuple[Floats, Mask]:
    """How far each pixel goes from its background and lines towards black; and where the lines are strong."""
    lines = background.long_lines(dark, MARGIN, zone) * np.float32(1 / 255)
    room = np.maximum(1 - behind, 1 - _BLACK)
    ink = np.maximum(dark * np.float32(1 / 255) - np.maximum(behind, lines), 0) / room
    return ink, lines - behind > _LINE_INK * room


def _usual_ink(ink: Floats, dark: Image) -> float:
    """The contrast of the grid's print. A grid may be empty, so its lines set a lower limit."""
    peaks = as_cells(ink, MARGIN)[..., INSIDE].max(axis=-1).ravel()
    lines = float(np.quantile(dark[MARGIN:-MARGIN:CELL, MARGIN:-MARGIN], 0.9) - np.median(dark[::4, ::4])) / 255
    printed = peaks[peaks > 0.5 * max(peaks.max(), lines)]
    return max(float(np.median(printed)) if len(printed) > 2 else max(peaks.max(), lines), 0.4 * lines, SHADED)


def _scan_floor(ink: Floats) -> float:
    noise = np.quantile(np.quantile(as_cells(ink, MARGIN)[..., INSIDE][..., ::7], 0.68, axis=2), 0.25)
    return float(np.clip(_TIMES_NOISE * noise, _SCAN_FLOOR, _PATTERN_FLOOR))
