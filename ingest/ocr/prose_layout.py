"""Gathers blots of ink into lines of text. Tesseract's own layout analysis is slow, and loses labels among grids."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image
from ingest.pixels.components import components
from ingest.pixels.letterforms import letter_evidence, tiles_of
from puzzle_model.diagram import Box, Lattice

Edges = NDArray[np.int32]
"""Left, top, right and bottom of each of some blots."""

INK = 165  # a gray level
_OWN, _FOREIGN = 1, 2  # whose a blot is
MIN_HEIGHT, MAX_HEIGHT = 0.003, 0.06
"""Of a letter, as parts of the page's longer side."""
# Lengths from here on are in heights of the blot or line in question.
MAX_BLOT_WIDTH = 14
"""Letters that have run together make a wide blot; a wider one is a rule."""
CORE = 0.15  # half the height of the bar that a blot is drawn out to,
LETTER_REACH = 0.55  # and how far that bar reaches to each side
COLUMN_GAP = 2.0  # runs this far apart are two lines
MARK_REACH = (0.9, 0.3)
"""How far beside and above or below a line its dots, commas and quotes may stand."""
MAX_SIZE_RATIO = 1.7  # between the runs of one line
MAX_LETTER, MAX_BRACKET = 1.9, 2.4
"""The most that a blot of a line may measure on its shorter side, and in height."""
TALL = 0.88  # a letter that rises this far, beside the tallest ones, is tall
PROSE_SPACING = 0.3
"""The widest usual gap between the letters of a word."""

SURE_LENGTH = 12
"""So many blots in a row are text; fewer must look like letters."""
MIN_EVIDENCE = 0.25  # on the scale of `letter_evidence`
PROSE_LENGTH = 4  # in letters
CLUE_REACH = 1.3
"""In cells: how far from a grid its outside clues and key marks stand."""


@dataclass(frozen=True, eq=False)
class InkLine:
    labels: NDArray[np.intp]
    edges: Edges

    @cached_property
    def box(self) -> Box:
        return Box(*self.edges[:, :2].min(axis=0).tolist(), *self.edges[:, 2:].max(axis=0).tolist())

    @cached_property
    def letters(self) -> Edges:
        """The blots that are not mere dots and commas."""
        heights = self.edges[:, 3] - self.edges[:, 1]
        return self.edges[heights >= 0.45 * np.sort(heights)[int(0.85 * len(heights))]]

    @cached_property
    def baseline(self) -> float:
        return float(np.sort(self.letters[:, 3])[int(0.4 * len(self.letters))])

    @cached_property
    def height(self) -> float:
        """Of its tall letters above the baseline."""
        rises = np.sort(self.baseline - self.letters[:, 1])
        return max(1.0, median(rises[rises >= TALL * rises[-1 - len(rises) // 12]].tolist()))

    @cached_property
    def is_tight(self) -> bool:
        """Whether most of its letters stand as close as those of a word."""
        letters = self.letters[np.argsort(self.letters[:, 0])]
        return len(letters) > 1 and median((letters[1:, 0] - letters[:-1, 2]).tolist()) <= PROSE_SPACING * self.height

    @cached_property
    def is_wordlike(self) -> bool:
        """Whether it is a close row of blots of several shapes."""
        if len(self.letters) < PROSE_LENGTH or not self.is_tight:
            return False
        shapes = np.round((self.letters[:, 2:] - self.letters[:, :2]) / self.height * 8)
        return len(set(map(tuple, shapes.tolist()))) >= 3

    def joined(self, other: "InkLine") -> "InkLine":
        return InkLine(np.concatenate([self.labels, other.labels]), np.vstack([self.edges, other.edges]))


class Layout:
    """The lines of a picture that holds only prose and stray drawings."""

    def __init__(self, ink: Image, lattices: Sequence[Lattice]) -> None:
        self._ink = ink
        self._labels, stats = components((ink < INK).view(np.uint8))
        stats = np.pad(stats, ((1, 0), (0, 0)))  # so that a label is its own index
        edges = np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]]).astype(np.int32)
        widths, heights, page = stats[:, 2], stats[:, 3], max(ink.shape)
        possible = (heights < MAX_HEIGHT * page) & (widths < MAX_BLOT_WIDTH * np.maximum(heights, MIN_HEIGHT * page))
        possible[0] = False
        is_letter = possible & (heights >= MIN_HEIGHT * page)
        lines = _merged(_runs(np.flatnonzero(is_letter), edges, ink.shape))
        lines = _merged(_with_marks(lines, np.flatnonzero(possible & ~is_letter), edges))
        self._rows = [line for line in lines if not _is_clues(line, lattices)]

    @cached_property
    def lines(self) -> list[InkLine]:
        """Italic and display letters are unlike our models, so what is shaped like a word is worth a reading too."""
        return [line for line in self._rows if line.is_wordlike or self.is_lettered(line)]

    @property
    def has_plain_prose(self) -> bool:
        """Whether some line is words beyond doubt, and not a row of clues or a bank of shapes."""
        letters = (self.evidence(line) > MIN_EVIDENCE for line in self._rows if line.is_wordlike)
        return any(each.size and each.mean() >= 0.5 for each in letters)

    def clipped(self, box: Box) -> Box:
        height, width = self._ink.shape
        return Box(max(0, box.left), max(0, box.top), min(width, box.right), min(height, box.bottom))

    def cut(self, line: InkLine, box: Box) -> Image:
        """The part of the picture in `box`, with all ink wiped that is not this line's."""
        box = self.clipped(box)
        window = np.s_[int(box.top) : int(box.bottom), int(box.left) : int(box.right)]
        codes = np.full(self._labels.pieces + 1, _FOREIGN, np.uint8)
        codes[line.labels] = _OWN
        owners = self._labels.within(window, codes)
        reach = 2 * max(2, round(line.height / 10)) + 1
        near = cv2.dilate((owners == _OWN).view(np.uint8), np.ones((reach, reach), np.uint8))
        return np.asarray(cv2.copyTo(self._ink[window], near & (owners != _FOREIGN), np.full_like(owners, 255)))

    def evidence(self, line: InkLine, box: Box | None = None) -> NDArray[np.float32]:
        """How much each of a line's letters, or each of those in `box`, looks like one."""
        blots = []
        for label, (left, top, right, bottom) in zip(line.labels, line.edges, strict=True):
            if bottom - top > line.height / 2 and (box is None or box.left < (left + right) / 2 < box.right):
                window = np.s_[top:bottom, left:right]
                blots.append((255 - self._ink[window]) * self._labels.only(window, label))
        return letter_evidence(tiles_of(blots))

    def is_lettered(self, line: InkLine) -> bool:
        if len(line.letters) >= SURE_LENGTH and np.median(line.letters[:, 2] - line.letters[:, 0]) < line.height:
            return True
        evidence = self.evidence(line)
        return len(evidence) > 0 and float(evidence.mean()) > MIN_EVIDENCE / min(len(evidence), 3)


def _runs(labels: NDArray[np.intp], edges: Edges, shape: tuple[int, ...]) -> list[InkLine]:
    """Blots whose middles, drawn out sideways, touch."""
    canvas = np.zeros((shape[0] // 2 + 1, shape[1] // 4 + 1), np.uint8)
    left, top, right, bottom = edges[labels].T
    height, middle = bottom - top, (top + bottom) / 2
    reach, core = LETTER_REACH * height, CORE * height
    bars = np.column_stack([(left - reach) / 4, (middle - core) / 2, (right + reach) / 4, (middle + core) / 2])
    for x0, y0, x1, y1 in bars.clip(0).astype(int).tolist():
        canvas[y0 : y1 + 1, x0 : x1 + 1] = 1
    run_of = components(canvas, connectivity=4)[0].at((middle / 2).astype(int) * canvas.shape[1] + left // 4)
    runs = (_without_drawings(labels[run_of == run], edges) for run in np.unique(run_of))
    return [InkLine(run, edges[run]) for run in runs]


def _without_drawings(run: NDArray[np.intp], edges: Edges) -> NDArray[np.intp]:
    """Leaves out a logo or a piece of a frame that stands in line with letters."""
    widths, heights = (edges[run, 2:] - edges[run, :2]).T
    usual = np.sort(heights)[int(0.65 * len(run))]
    return run[(heights < MAX_BRACKET * usual) & (np.minimum(widths, heights) < MAX_LETTER * usual)]


def _merged(runs: list[InkLine]) -> list[InkLine]:
    """Joins the runs of one line, longest first, until none is left to join."""
    lines: list[InkLine] = []
    boxes = np.zeros((len(runs), 4))
    for run in sorted(runs, key=lambda run: -run.box.width):
        known = boxes[: len(lines)]
        level = np.flatnonzero((known[:, 1] < run.box.bottom) & (known[:, 3] > run.box.top))
        index = next((index for index in level if _belongs(run, lines[index])), len(lines))
        lines[index : index + 1] = [lines[index].joined(run) if index < len(lines) else run]
        boxes[index] = lines[index].box
    return lines if len(lines) == len(runs) else _merged(lines)


def _belongs(run: InkLine, line: InkLine) -> bool:
    gap = max(run.box.left - line.box.right, line.box.left - run.box.right)
    if run.box.height < 0.6 * line.height and len(run.labels) <= 3:
        rise = (line.baseline - run.box.centre[1]) / line.height
        return gap < MARK_REACH[0] * line.height and -MARK_REACH[1] < rise < 1 + MARK_REACH[1]
    low, high = sorted((run.height, line.height))
    return gap < COLUMN_GAP * high and high < MAX_SIZE_RATIO * low and abs(run.baseline - line.baseline) < 0.45 * high


def _with_marks(lines: list[InkLine], marks: NDArray[np.intp], edges: Edges) -> list[InkLine]:
    """Gives each small blot to the line in whose reach it stands nearest to the middle."""
    x, y = ((edges[marks, :2] + edges[marks, 2:]) / 2).T
    owner, nearest = np.full(len(marks), -1), np.full(len(marks), 0.5 + MARK_REACH[1])
    for index, line in enumerate(lines):
        off_middle = np.abs((line.baseline - y) / line.height - 0.5)
        reach = MARK_REACH[0] * line.height
        taken = (off_middle < nearest) & (x > line.box.left - reach / 2) & (x < line.box.right + reach)
        owner[taken], nearest[taken] = index, off_middle[taken]
    return [line.joined(InkLine(marks[owner == i], edges[marks[owner == i]])) for i, line in enumerate(lines)]


def _is_clues(line: InkLine, lattices: Sequence[Lattice]) -> bool:
    """Whether it stands by a grid with no more than a number for each cell: such ink is read with the grid."""
    if len(line.letters) >= SURE_LENGTH and line.is_tight:  # a heading's letters are as wide as an example's cells
        return False
    for lattice in lattices:
        if line.box.gap(lattice.box) < CLUE_REACH * lattice.cell_size:
            steps = np.diff(np.sort(line.letters[:, 0] + line.letters[:, 2])) / 2
            if len(steps) == 0 or (np.mean(steps > 0.7 * lattice.cell_size) >= 0.5 and line.height < lattice.cell_size):
                return True
    return False
