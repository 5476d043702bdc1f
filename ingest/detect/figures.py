"""The connected pieces of ink that stand outside a page's grids and prose: arrows, tags, bank shapes, stray glyphs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image, Page
from ingest.pixels.geometry import crop
from ingest.pixels.sparse import contours_of
from puzzle_model.diagram import Box, Lattice, Point, TextLine, Word

FRAME_MARGIN = 0.1
"""How far a grid's frame reaches beyond its lattice, in cells."""
SPECK = 0.1
"""Ink no longer than this, in cells of the page's finest grid, is no figure."""
NO_CLUE = re.compile(r"Answer|\d\s*(?:[Pp]oints|pts)")
"""A line with these words is text throughout, though an Example Answer looks like a bank or a word list."""
PROSE_WORDS = 3  # so many sure words make a sentence
SURE_WORD = 0.75  # the OCR's confidence in a word of a sentence
SURE_LONE_WORD = 0.88  # and in one that stands alone
LONE_LETTERS = 4
"""Outside a sentence, a word needs this many different letters."""


@dataclass(frozen=True, eq=False)
class Figure:
    outline: NDArray[np.int32]
    box: Box
    """In whole pixels."""

    @classmethod
    def of(cls, outline: NDArray[np.int32]) -> "Figure":
        x, y, width, height = cv2.boundingRect(outline)
        return cls(outline, Box(x, y, x + width, y + height))

    @cached_property
    def solid(self) -> Image:
        """Its silhouette within its box: 1 on the ink and on all that the ink encloses."""
        mask = np.zeros((int(self.box.height), int(self.box.width)), np.uint8)
        cv2.drawContours(mask, [self.outline], -1, 1, cv2.FILLED, offset=(-int(self.box.left), -int(self.box.top)))
        return mask

    @cached_property
    def convexity(self) -> float:
        """The share of its convex hull that it fills."""
        return cv2.contourArea(self.outline) / max(cv2.contourArea(cv2.convexHull(self.outline)), 1)

    @cached_property
    def asymmetries(self) -> tuple[float, float]:
        """The shares of its box that change when it is mirrored top to bottom, and left to right."""
        return float((self.solid != self.solid[::-1]).mean()), float((self.solid != self.solid[:, ::-1]).mean())

    @cached_property
    def start(self) -> Point:
        """A point of its outline."""
        x, y = self.outline[0, 0].tolist()
        return x, y

    def encloses(self, other: "Figure") -> bool:
        return self.box.holds(other.start) and cv2.pointPolygonTest(self.outline, other.start, False) > 0

    def lies_in_any(self, others: Iterable["Figure"]) -> bool:
        y = self.start[1]
        return any(other.encloses(self) for other in others if other.box.top <= y <= other.box.bottom)


def find_figures(ink: Image, lattices: Sequence[Lattice], lines: Sequence[TextLine]) -> list[Figure]:
    """The figures of an ink mask, nested ones too. The grids and the prose are wiped from the mask."""
    for lattice in lattices:
        present = np.ones((lattice.grid.rows, lattice.grid.cols), bool)
        for cell in lattice.grid.absent:
            present[cell] = False
        frame = max(round(2 * FRAME_MARGIN * lattice.cell_size), 1)
        wipe_cells(ink, np.rint(lattice.corners).astype(np.int32), present, frame)
    for box in (*prose_boxes(lines), *sure_words(lines)):
        crop(ink, box.grown(1))[:] = 0
    speck = SPECK * min((lattice.cell_size for lattice in lattices), default=0)
    return [Figure.of(outline) for outline, _ in contours_of(ink) if max(cv2.boundingRect(outline)[2:]) > speck]


def ink_mask(page: Page, lighter_than_ink: int, smoothing: int = 3) -> Image:
    """1 where the page is darker than a level; a black-and-white scan's broken lines are first smoothed shut."""
    gray = cv2.blur(page.gray, (smoothing, smoothing)) if page.bilevel else page.gray
    return np.asarray(cv2.threshold(gray, lighter_than_ink, 1, cv2.THRESH_BINARY_INV)[1], np.uint8)


def prose_boxes(lines: Iterable[TextLine]) -> list[Box]:
    """The stretches of lines that are surely sentences; OCR also makes short words out of arrows and shapes."""
    boxes = []
    for line in lines:
        if NO_CLUE.search(line.text):
            boxes += [word.box for word in line.words]
            continue
        sure = [index for index, word in enumerate(line.words) if is_prose_word(word)]
        if len(sure) >= PROSE_WORDS:
            boxes += [word.box for word in line.words[sure[0] : sure[-1] + 1]]
    return boxes


def is_prose_word(word: Word) -> bool:
    return word.confidence >= SURE_WORD and sum(map(str.islower, word.text)) >= 3


def sure_words(lines: Iterable[TextLine]) -> list[Box]:
    return [
        word.box
        for line in lines
        for word in line.words
        if word.confidence >= SURE_LONE_WORD and len({char for char in word.text if char.isalpha()}) >= LONE_LETTERS
    ]


def wipe_cells(ink: Image, corners: NDArray[np.int32], present: NDArray[np.bool_], line_width: int) -> None:
    """Wipes a grid's cells and the lines round them from a mask."""
    if present.all():
        areas = [np.concatenate([corners[0], corners[:, -1], corners[-1, ::-1], corners[::-1, 0]])]
    else:
        areas = list(
            np.stack([corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1]], axis=2)[present]
        )
    for area in areas:
        cv2.fillPoly(ink, [area], 0)
    cv2.polylines(ink, areas, True, 0, line_width)
