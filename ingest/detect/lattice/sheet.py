"""The reduced picture on which lattices are sought, and its connected pieces of ink."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image, Page
from ingest.pixels.components import Labels, components
from ingest.pixels.sparse import inked_windows
from puzzle_model.diagram import Box

Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

_LONGER_SIDE = 1750
"""About 150 dpi for a page. Every length in this package that is given in pixels is at this size or a smaller one."""
_LIGHT_REACH = 31  # the side of the square whose brightest spot is the paper
_THICKEST_DASH = 4
_THICKEST_STROKE = 5
_TALLEST_LETTER = 48
_LETTER_BODY = 2.6
"""A letter has more ink than this many strokes of one pixel along its longer side; a piece of a line has less."""
_LETTER_CORE = 0.25
"""So much of a letter is dark; the crossing of two broken lines is pale."""
_SHORTEST_WORD = 3  # the ratio of its sides
_LONGEST_WORD = 8  # the ratio of its sides; anything longer may be a line

# In gray levels.
_FAINT_INK = 22  # below the paper near it
_FAINT_INK_IN_NOISE = 34  # the same in a scan
_DARK = 140  # ink, whatever lies near it


@dataclass(frozen=True, eq=False)
class Sheet:
    gray: Image
    shrink: int
    """The page's pixels for each of these."""
    scanned: bool

    @classmethod
    def of(cls, page: Page, coarser: int = 1) -> "Sheet":
        shrink = max(round(max(page.gray.shape) / _LONGER_SIDE), 1) * coarser
        height, width = (max(side // shrink, 1) for side in page.gray.shape)
        whole = page.gray[: height * shrink, : width * shrink]
        gray = np.asarray(cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA), np.uint8)
        return cls(gray, shrink, page.scanned)

    @cached_property
    def ink(self) -> Image:
        """All that is dark, or darker than the paper near it; so a tinted background is not ink."""
        faint = cv2.subtract(self._paper, self.gray) > (_FAINT_INK_IN_NOISE if self.scanned else _FAINT_INK)
        return (faint | (self.gray < _DARK)).view(np.uint8)

    @cached_property
    def line_ink(self) -> Image:
        """The ink without the letters and marks that stand alone, since a row of those looks like a dashed line."""
        return (self.ink > self._marks).view(np.uint8)

    @cached_property
    def lines(self) -> Image:
        """The picture without those letters and marks."""
        return np.asarray(cv2.copyTo(self._paper, self._marks, self.gray.copy()), np.uint8)

    @cached_property
    def strokes(self) -> Image:
        """All that is dark, or thin and darker than its ground; so the outline of a gray shape is, but not its fill."""
        thin = cv2.subtract(closed(self.gray, _THICKEST_STROKE, _THICKEST_STROKE), self.gray) > _FAINT_INK_IN_NOISE
        return thin.view(np.uint8) | self.dark

    @cached_property
    def words(self) -> "Blobs":
        """Runs of letters that are too long for a clue."""
        runs = Blobs.of(self._marks[::2, ::2])
        runs = Blobs(2 * runs.middles, 2 * runs.widths, 2 * runs.heights, 4 * runs.areas)
        return runs.where((runs.widths > _SHORTEST_WORD * runs.heights) & (runs.heights < _TALLEST_LETTER))

    @cached_property
    def _marks(self) -> Image:
        blobs, labels = Blobs.labelled(self.ink)
        short, long = np.minimum(blobs.widths, blobs.heights), blobs.sizes
        dark = np.flatnonzero(self.dark.view(bool))
        owners = labels.along(dark) - 1
        is_mark = (short > _THICKEST_DASH) & (blobs.heights < _TALLEST_LETTER) & (long < _LONGEST_WORD * short)
        is_mark &= blobs.areas > _LETTER_BODY * long
        is_mark &= np.bincount(owners, minlength=len(long)) > _LETTER_CORE * blobs.areas
        marks, is_marked = np.zeros_like(self.ink), is_mark[owners]
        marks.ravel()[dark[is_marked]] = 1
        marks = np.asarray(cv2.dilate(marks, box(5, 5)), np.uint8)
        marks.ravel()[dark[~is_marked]] = 0
        return marks

    @cached_property
    def _paper(self) -> Image:
        return np.asarray(cv2.dilate(cv2.blur(self.gray, (3, 3)), box(_LIGHT_REACH, _LIGHT_REACH)), np.uint8)

    @cached_property
    def dark(self) -> Image:
        return (self.gray < _DARK).view(np.uint8)


@dataclass(frozen=True, eq=False)
class Blobs:
    """Connected pieces of a mask, one row for each."""

    middles: Floats
    """The centres of their boxes."""
    widths: Floats
    heights: Floats
    areas: Floats

    @classmethod
    def of(cls, mask: Image, connectivity: int = 8) -> "Blobs":
        return cls.labelled(mask, connectivity)[0]

    @classmethod
    def labelled(cls, mask: Image, connectivity: int = 8) -> tuple["Blobs", Labels]:
        """With each pixel's blob, counted from 1."""
        labels, stats = components(mask, connectivity)
        measures = stats.astype(np.float32)
        return cls(measures[:, :2] + measures[:, 2:4] / 2, *measures[:, 2:].T), labels

    @classmethod
    def enclosed_by(cls, ink: Image, smallest: int) -> "Blobs":
        """The pieces of paper within drawings that are at least so wide and high."""
        found = [cls(np.empty((0, 2), np.float32), *np.empty((3, 0), np.float32))]
        for rows, cols in inked_windows(ink, smallest):
            paper = cls.of(1 - ink[rows, cols], connectivity=4)
            paper = paper.where((paper.widths < cols.stop - cols.start) & (paper.heights < rows.stop - rows.start))
            found.append(replace(paper, middles=paper.middles + np.array([cols.start, rows.start], np.float32)))
        return cls.joined(found)

    @classmethod
    def joined(cls, kinds: list["Blobs"]) -> "Blobs":
        return cls(*(np.concatenate([getattr(kind, field.name) for kind in kinds]) for field in fields(cls)))

    @property
    def sizes(self) -> Floats:
        return np.maximum(self.widths, self.heights)

    @property
    def squareness(self) -> Floats:
        return np.minimum(self.widths, self.heights) / self.sizes

    @property
    def solidity(self) -> Floats:
        return self.areas / (self.widths * self.heights)

    def lie_in(self, area: Box) -> Mask:
        return np.all((self.middles > area[:2]) & (self.middles < area[2:]), axis=1)

    def lie_on(self, mask: Image) -> Mask:
        xs, ys = self.middles.astype(int).T
        return np.asarray(mask[ys, xs] > 0)

    def where(self, chosen: Mask) -> "Blobs":
        return Blobs(self.middles[chosen], self.widths[chosen], self.heights[chosen], self.areas[chosen])


def box(width: int, height: int) -> Image:
    return np.ones((height, width), np.uint8)


def opened(image: Image, width: int, height: int) -> Image:
    return np.asarray(cv2.morphologyEx(image, cv2.MORPH_OPEN, box(width, height)), np.uint8)


def closed(image: Image, width: int, height: int) -> Image:
    return np.asarray(cv2.morphologyEx(image, cv2.MORPH_CLOSE, box(width, height)), np.uint8)
