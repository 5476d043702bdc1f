"""The ink round a grid that could be its clues: no frame, prose, pointer, or anything that another reading claims."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from math import ceil
from string import digits

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, SCAN_BLUR, Blob, Canvas, box_of, find_blobs
from ingest.detect.figures import is_prose_word
from ingest.detect.outside.ring import without_ring
from ingest.ocr.glyphs import glance
from ingest.page import Page
from ingest.pixels.geometry import are_held, crop, linked_groups, moved, within
from ingest.pixels.quick import once_per_page
from ingest.pixels.rectify import rectify
from puzzle_model.diagram import Box, Lattice, Point, Pointer, Ruling, Survey, TextLine, Word
from puzzle_model.expected import Texts
from puzzle_model.grid import Grid, Side

_FLOOR = 0.16  # the faintest ink that is looked at, 1 being black
_CLUTTER = 1.08  # a clue's surroundings, itself included, have less than this many times its ink
_LONGEST_NUMBER = 6  # in digits
_CLEAR_DIGIT = 0.85  # a `Glyph.fit`
_SAME_ARROW = 0.2  # the share by which two arrows of one kind may differ in length
_LETTER_GAP = 0.3
_WORD_GAP = 0.75
"""In heights of the type: the widest gap within a word, and between the words of a phrase."""
_LETTER_PITCH = 0.55
"""In cells: letters that stand further apart may be a row of clues."""
_BRACKETED = re.compile(r"[(\[{]\s*\w+(\s*[-–~,]\s*\w+)+\s*[)\]}]")
"""A range or a list, which may stand by a grid although its rules need none."""
_RIM = 0.12  # in cells: how far a frame reaches beyond its lattice
_BEYOND_INK, _LEAST_MARGIN = 0.5, 1.25  # in cells: the paper that is looked at, past the last ink and in all
_FIRST_CLUE, _FIRST_STRAY = 1.8, 0.8  # in cells: by so far out, the nearest of each has begun
_SOFT_EDGE = 2  # in pixels of the page

# In pixels of the rectified picture.
_FRAME = round(0.07 * CELL)  # beyond the lattice, all ink is wiped this far
_FRAME_ZONE = round(0.2 * CELL)  # and the frame's long lines this far
_SPECK = 0.1 * CELL
_CLEARANCE = 0.3 * CELL  # the paper round a clue
_LONGEST_CLUE = 1.1 * CELL
_TALLEST_LETTER = 1.5 * CELL
"""Anything taller is a frame or a picture, and its box may hold clues."""


@dataclass(frozen=True, eq=False)
class OutsideInk(Canvas):
    blobs: list[Blob]
    unclaimed: list[Blob]
    """Those and the words of prose."""
    phrases: list[Box]
    """The lines of prose, with all that continues them. A clue may happen to."""

    @property
    def grid_box(self) -> Box:
        height, width = self.ink.shape
        return Box(0, 0, width, height).grown(-self.margin)

    def gap(self, box: Box, side: Side) -> float:
        """How far beyond one side of the grid a box begins."""
        grid = self.grid_box
        return {
            Side.TOP: grid.top - box.bottom,
            Side.BOTTOM: box.top - grid.bottom,
            Side.LEFT: grid.left - box.right,
            Side.RIGHT: box.left - grid.right,
        }[side]

    def without(self, blobs: Sequence[Blob]) -> "OutsideInk":
        return replace(self, blobs=[blob for blob in self.blobs if blob not in blobs])

    def stands_alone(self, blob: Blob) -> bool:
        """A clue has paper all round it; a piece of a picture, of blurred prose or of sideways type has not."""
        box = blob.box.grown(_CLEARANCE)
        near = [other for other in self.unclaimed if not other.box.gap(box)]
        mass = sum(
            other.values[
                (box.left <= other.xs) & (other.xs < box.right) & (box.top <= other.ys) & (other.ys < box.bottom)
            ].sum()
            for other in near
        )
        return bool(mass < _CLUTTER * blob.mass)


def has_long_numbers(texts: Texts | None, grid: Grid) -> bool:
    return texts is not None and texts.allows("100", grid)


def outside_ink(
    page: Page, survey: Survey, index: int, claimed: Sequence[Box], cells: float, texts: Texts | None
) -> OutsideInk | None:
    """What stands within so many `cells` of a lattice; None where all that is next to it is explained."""
    lattice = survey.lattices[index]
    words, taken = _explained(survey, lattice, claimed, lattice.box.grown(cells * lattice.cell_size))
    if not _reach(page, lattice, _FIRST_CLUE if texts else _FIRST_STRAY, words + taken):
        return None
    reach = _reach(page, lattice, cells, words + taken)
    margin = round(min(cells, max(reach + _BEYOND_INK, _LEAST_MARGIN)) * CELL)
    canvas, blobs, centres = _all_round(page, lattice, margin)
    in_words = set(compress(blobs, are_held(centres, words)))
    blobs = list(compress(blobs, ~are_held(centres, taken)))
    prose, phrases = _prose(canvas, blobs, in_words, has_long_numbers(texts, lattice.grid))
    free = list(compress(blobs, ~are_held([blob.box.centre for blob in blobs], prose)))
    return OutsideInk(lattice, canvas.ink, margin, free, blobs, phrases)


@once_per_page
def _all_round(page: Page, lattice: Lattice, margin: int) -> tuple[Canvas, list[Blob], list[Point]]:
    """All ink but the grid's, and each blob's centre on the page."""
    dark = 255 - rectify(page, lattice, CELL, margin / CELL)
    if page.scanned:
        dark = np.asarray(cv2.GaussianBlur(dark, (0, 0), SCAN_BLUR), np.uint8)
    dark = without_ring(dark, margin)
    _wipe_grid(dark, lattice, margin)
    canvas = Canvas(lattice, dark * np.float32(1 / 255), margin)
    frame = Box(0, 0, *dark.shape[::-1]).grown(_FRAME_ZONE - margin)  # with a lattice's dots and what is left of it
    blobs = [blob for blob in find_blobs(canvas.ink, _FLOOR) if not all(map(frame.holds, blob.box.corners[::2]))]
    centres = [lattice.point(*((side - margin) / CELL for side in blob.box.centre[::-1])) for blob in blobs]
    return canvas, blobs, centres


def _explained(survey: Survey, lattice: Lattice, claimed: Sequence[Box], near: Box) -> tuple[list[Box], list[Box]]:
    """The words of prose in an area, and all else there that is no clue of this grid's."""
    words = [box for line in survey.lines if not line.box.gap(near) for box in _sentence(line, lattice)]
    grids = [other.box.grown(_RIM * other.cell_size) for other in survey.lattices if other is not lattice]
    pointers = [pointer.box for pointer in survey.pointers if not _may_be_clue(pointer, survey.pointers)]
    taken = [*claimed, *pointers, *(box for box in grids if box.gap(lattice.box))]
    return [box for box in words if not box.gap(near)], [box for box in taken if not box.gap(near)]


def _reach(page: Page, lattice: Lattice, cells: float, explained: Sequence[Box]) -> float:
    """How far from the grid there is other ink, in cells. Straightening blank paper would be most of the work."""
    near = within(page, lattice.box.grown(cells * lattice.cell_size))
    ink = (crop(page.gray, near) < ceil(255 * (1 - _FLOOR))).view(np.uint8)
    xs, ys = np.array(lattice.corners).T
    inner = Box(xs[0].max(), ys[:, 0].max(), xs[-1].min(), ys[:, -1].min())
    for box in (inner.grown(_RIM * lattice.cell_size), *(box.grown(_SOFT_EDGE) for box in explained)):
        crop(ink, moved(box, -near.left, -near.top))[:] = 0
    left, top, width, height = cv2.boundingRect(ink)
    rest = moved(Box(left, top, left + width, top + height), near.left, near.top)
    beyond = inner.left - rest.left, inner.top - rest.top, rest.right - inner.right, rest.bottom - inner.bottom
    return max(*beyond, 1) / lattice.cell_size if width else 0


def _may_be_clue(pointer: Pointer, pointers: Sequence[Pointer]) -> bool:
    """A blotted 8 or 1 looks like an upright arrow. A true one has been claimed, or has twins by the rows."""
    level = (other.box for other in pointers if other.towards in (Side.LEFT, Side.RIGHT) and not other.text)
    has_twin = any(abs(box.width / pointer.box.height - 1) < _SAME_ARROW for box in level)
    return not pointer.text and pointer.towards in (Side.TOP, Side.BOTTOM) and not has_twin


def _wipe_grid(dark: np.ndarray, lattice: Lattice, margin: int) -> None:
    for picture in (dark, dark.T):
        for strip in (picture[margin - _FRAME_ZONE : margin], picture[-margin : _FRAME_ZONE - margin]):
            frame = cv2.morphologyEx(np.ascontiguousarray(strip), cv2.MORPH_OPEN, np.ones((1, CELL - 3), np.uint8))
            strip[:] = cv2.subtract(np.ascontiguousarray(strip), cv2.dilate(frame, np.ones((3, 5), np.uint8)))
    edge = margin - (_FRAME if lattice.ruling is not Ruling.LETTERS else 0)
    dark[edge:-edge, edge:-edge] = 0


def _sentence(line: TextLine, lattice: Lattice) -> list[Box]:
    """A line's words from the first that is surely prose to the last."""
    if _BRACKETED.fullmatch(line.text):
        return [line.box]
    sure = [index for index, word in enumerate(line.words) if _is_prose(word, lattice)]
    return [word.box for word in line.words[sure[0] : sure[-1] + 1]] if sure else []


def _is_prose(word: Word, lattice: Lattice) -> bool:
    tight = word.box.width < _LETTER_PITCH * lattice.cell_size * len(word.text)
    return tight and is_prose_word(word)


def _prose(canvas: Canvas, blobs: list[Blob], in_words: set[Blob], long_numbers: bool) -> tuple[list[Box], list[Box]]:
    """The words that are too long for a clue, with what lies between two of them; and their whole phrases."""
    letters = [blob for blob in blobs if blob.size > _SPECK and blob.box.height < _TALLEST_LETTER]
    words = [[letters[index] for index in run] for run in _runs([blob.box for blob in letters], _LETTER_GAP)]
    boxes = [box_of(word) for word in words]
    prose = {index for index, word in enumerate(words) if _is_long(word) or in_words.intersection(word)}
    near = Box(0, 0, *canvas.ink.shape[::-1]).grown(CELL - canvas.margin)

    def is_clue(index: int) -> bool:
        may_be = long_numbers and not boxes[index].gap(near) and not in_words.intersection(words[index])
        return may_be and is_number(canvas, Blob.union(words[index]))

    phrases = [phrase for phrase in _runs(boxes, _WORD_GAP) if not all(map(is_clue, prose.intersection(phrase)))]
    cores = [Box.union(boxes[index] for index in phrase if index in prose).grown(2) for phrase in phrases]
    return cores, [Box.union(boxes[index] for index in phrase).grown(2) for phrase in phrases]


def is_number(canvas: Canvas, blob: Blob) -> bool:
    if not blob.box.height < blob.box.width < _LONGEST_NUMBER * blob.box.height or blob.box.height > 0.8 * CELL:
        return False
    if cv2.connectedComponents(blob.mask)[0] - 1 > _LONGEST_NUMBER or blob.thickness > blob.box.height / 3:
        return False
    (glyphs,) = glance([canvas.snippet(blob).image], digits)
    return min((glyph.fit for glyph in glyphs), default=0) > _CLEAR_DIGIT


def _is_long(word: Sequence[Blob]) -> bool:
    box = box_of(word)
    glyphs = sum(blob.box.height > 0.55 * box.height for blob in word)
    if box.width > _LONGEST_CLUE and glyphs % 2 == 0 and box.width > 0.4 * CELL * glyphs > 0.8 * CELL:
        return False  # two-digit clues side by side, which fill their columns
    return box.width > _LONGEST_CLUE or (glyphs > 3 and box.width > 2 * box.height)


def _runs(boxes: Sequence[Box], gap: float) -> list[list[int]]:
    """The indexes of boxes that follow each other on a line, at most `gap` heights apart."""
    if not boxes:
        return []
    left, top, right, bottom = np.array(boxes, np.float32).T
    heights = bottom - top
    taller, lower = np.maximum.outer(heights, heights), np.minimum.outer(heights, heights)
    level = np.minimum.outer(bottom, bottom) - np.maximum.outer(top, top) > 0.6 * lower
    close = np.maximum.outer(left, left) - np.minimum.outer(right, right) <= gap * np.minimum(taller, 1.5 * lower)
    return linked_groups(level & close)
