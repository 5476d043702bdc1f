"""The ink round a grid that could be its clues: no frame, prose, pointer, or anything that another reading claims."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.detect.cells.background import SCAN_BLUR, blurred
from ingest.detect.cells.blobs import CELL, Blob, Canvas, box_of, find_blobs
from ingest.detect.figures import is_prose_word
from ingest.detect.geometry import linked_groups
from ingest.detect.rectify import rectify
from ingest.page import Page
from puzzle_model.diagram import Box, Lattice, Pointer, Ruling, Survey, Word
from puzzle_model.grid import Side

_FLOOR = 0.16  # the faintest ink that is looked at, 1 being black
_CLUTTER = 1.08  # a clue's surroundings, itself included, have less than this many times its ink
_LETTER_GAP = 0.3
_WORD_GAP = 0.75
"""In heights of the type: the widest gap within a word, and between the words of a phrase."""
_LETTER_PITCH = 0.55
"""In cells: letters that stand further apart may be a row of clues."""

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
    """Those and the prose."""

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


def outside_ink(page: Page, survey: Survey, index: int, claimed: Sequence[Box], cells: float) -> OutsideInk:
    """What stands within so many `cells` of a lattice."""
    lattice, margin = survey.lattices[index], round(cells * CELL)
    dark = 255 - rectify(page, lattice, CELL, cells)
    if page.scanned:
        dark = blurred(dark, SCAN_BLUR)
    _wipe_grid(dark, lattice, margin)
    canvas = Canvas(lattice, dark * np.float32(1 / 255), margin)
    blobs = [blob for blob in find_blobs(canvas.ink, _FLOOR) if not _is_of_frame(canvas, blob)]
    near = lattice.box.grown(cells * lattice.cell_size)
    words = [word.box for line in survey.lines for word in line.words if _is_prose(word, lattice)]
    words = [box for box in words if not box.gap(near)]
    grids = [other.box.grown(0.12 * other.cell_size) for other in survey.lattices if other is not lattice]
    pointers = [pointer.box for pointer in survey.pointers if not _may_be_clue(pointer)]
    taken = [*claimed, *pointers, *(box for box in grids if box.gap(lattice.box))]
    taken = [box for box in taken if not box.gap(near)]
    centres = {blob: canvas.on_page(blob.box).centre for blob in blobs}
    blobs = [blob for blob in blobs if not any(box.holds(centres[blob]) for box in taken)]
    in_words = {blob for blob in blobs if any(box.holds(centres[blob]) for box in words)}
    return OutsideInk(lattice, canvas.ink, margin, _without_prose(blobs, in_words), blobs)


def _may_be_clue(pointer: Pointer) -> bool:
    """A blotted 8 or 1 looks like an upright arrow. One that does mark a column has been claimed."""
    return not pointer.text and pointer.towards in (Side.TOP, Side.BOTTOM)


def _wipe_grid(dark: np.ndarray, lattice: Lattice, margin: int) -> None:
    for picture in (dark, dark.T):
        for strip in (picture[margin - _FRAME_ZONE : margin], picture[-margin : _FRAME_ZONE - margin]):
            frame = cv2.morphologyEx(np.ascontiguousarray(strip), cv2.MORPH_OPEN, np.ones((1, CELL - 3), np.uint8))
            strip[:] = cv2.subtract(np.ascontiguousarray(strip), cv2.dilate(frame, np.ones((3, 5), np.uint8)))
    edge = margin - (_FRAME if lattice.ruling is not Ruling.LETTERS else 0)
    dark[edge:-edge, edge:-edge] = 0


def _is_of_frame(canvas: Canvas, blob: Blob) -> bool:
    """Whether it is a lattice's dot or what is left of its outline."""
    height, width = canvas.ink.shape
    zone = Box(canvas.margin, canvas.margin, width - canvas.margin, height - canvas.margin).grown(_FRAME_ZONE)
    return all(map(zone.holds, blob.box.corners))


def _is_prose(word: Word, lattice: Lattice) -> bool:
    tight = word.box.width < _LETTER_PITCH * lattice.cell_size * len(word.text)
    return tight and is_prose_word(word)


def _without_prose(blobs: list[Blob], in_words: set[Blob]) -> list[Blob]:
    """Prose is a word too long for a clue, and whatever continues its line."""
    letters = [blob for blob in blobs if blob.size > _SPECK and blob.box.height < _TALLEST_LETTER]
    words = [[letters[index] for index in run] for run in _runs([blob.box for blob in letters], _LETTER_GAP)]
    boxes = [box_of(word) for word in words]
    prose: list[Box] = []
    for phrase in _runs(boxes, _WORD_GAP):
        if any(_is_long(words[index]) or in_words.intersection(words[index]) for index in phrase):
            prose.append(Box.union(boxes[index] for index in phrase).grown(2))
    return [blob for blob in blobs if not any(box.holds(blob.box.centre) for box in prose)]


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
