"""Runs of characters that stand outside a page's grids and prose: the stuff of word lists and captions."""

import re
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from ingest.detect.figures import NO_CLUE, Figure, find_figures, ink_mask
from ingest.detection import Snippet
from ingest.page import Image, Page
from ingest.pixels.geometry import crop, linked_groups, only, within
from puzzle_model.diagram import Box, Survey

INK_LEVEL = 160  # a gray level
PROSE_WORD = re.compile("[a-z]{3,}")
LEAST_PROSE_WORDS = 4
TALLEST = 1.6
"""In cells of the page's coarsest grid."""
MOST_FIGURES = 3000
"""Far more than a page of word lists has. Beyond it, as on a speckled page, the smallest are left out."""

# In heights of the text.
RUN_GAP = 0.95  # the widest within a run
SAME_LINE = 0.6  # two figures of one line share more of the lower one's height than this
SAME_TYPE = 1.6  # the tallest figure that is of a size with its neighbour
FULL_HEIGHT = 0.86  # a taller figure is a capital or a digit
HALO = 0.1  # the soft edge that is kept round the ink
FRAME_CLEARANCE = 1.3  # a frame round text is between this and twice this high


@dataclass(frozen=True, eq=False)
class Run:
    figures: tuple[Figure, ...]
    """From left to right."""
    box: Box
    height: float
    """Of its capitals and digits."""
    frame: Box | None

    @property
    def evenness(self) -> float:
        """The share of its figures that are of full height: near 1 for capitals, near a half for prose."""
        return float(np.mean([figure.box.height > FULL_HEIGHT * self.height for figure in self.figures]))

    def snippet(self, page: Page) -> Snippet:
        halo = max(round(HALO * self.height), 1)
        box = within(page, self.box.grown(2 * halo))
        own = np.zeros((int(box.height), int(box.width)), np.uint8)
        outlines = [figure.outline for figure in self.figures]
        cv2.drawContours(own, outlines, -1, 1, cv2.FILLED, offset=(-int(box.left), -int(box.top)))
        return Snippet(only(crop(page.gray, box), own, halo), box)


@dataclass(frozen=True, eq=False)
class Lettering:
    runs: tuple[Run, ...]
    outside: Image
    """1 on all ink but that of the grids and the prose."""


@lru_cache(maxsize=1)
def find_lettering(page: Page, survey: Survey) -> Lettering:
    """Kept for the last page, whose grids ask one after the other."""
    ink = ink_mask(page, INK_LEVEL)
    for line in survey.lines:
        if len(PROSE_WORD.findall(line.text)) >= LEAST_PROSE_WORDS or NO_CLUE.search(line.text):
            crop(ink, line.box.grown(1))[:] = 0
    tallest = TALLEST * max(lattice.cell_size for lattice in survey.lattices)
    figures = [figure for figure in find_figures(ink, survey.lattices, ()) if figure.box.height <= tallest]
    figures = sorted(figures, key=lambda figure: -figure.box.height * figure.box.width)[:MOST_FIGURES]
    return Lettering(tuple(_runs(figures)) if figures else (), ink)


def _runs(figures: list[Figure]) -> list[Run]:
    left, top, right, bottom = np.array([figure.box for figure in figures], np.float32).T[:, :, None]
    height = bottom - top
    holds = (left < left.T) & (right > right.T) & (top < top.T) & (bottom > bottom.T)
    holds &= holds.sum(axis=1, keepdims=True) > 1
    holds &= (holds & (height < 2 * FRAME_CLEARANCE * height.T) & (height > FRAME_CLEARANCE * height.T)).any(1)[:, None]
    frame_of = np.where(holds.any(axis=0), holds.argmax(axis=0), -1)
    is_frame = holds.any(axis=1)
    taller, lower = np.maximum(height, height.T), np.minimum(height, height.T)
    links = np.minimum(bottom, bottom.T) - np.maximum(top, top.T) > SAME_LINE * lower
    links &= np.maximum(left - right.T, left.T - right) < RUN_GAP * taller
    links &= (frame_of[:, None] == frame_of) & ~is_frame[:, None] & ~is_frame
    alike = links & (taller < SAME_TYPE * lower)
    # A dash or a comma joins taller neighbours; a letter must not, or a piece of an upright line would join two rows.
    lone = alike.sum(axis=1, keepdims=True) == 1
    minor = lone & (height < height.T) & (right - left < SAME_TYPE * height.T)
    links = alike | (links & (minor | minor.T))
    runs = []
    for group in linked_groups(links):
        members = sorted((figures[index] for index in group), key=lambda figure: figure.box.left)
        frame = figures[frame_of[group[0]]].box if frame_of[group[0]] >= 0 else None
        tall = sorted(figure.box.height for figure in members)[(len(members) - 1) * 3 // 4]
        if not is_frame[group[0]]:
            runs.append(Run(tuple(members), Box.union(figure.box for figure in members), tall, frame))
    return runs
