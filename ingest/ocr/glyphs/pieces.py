"""Takes a snippet's ink apart into pieces, from left to right, of which its characters are made."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.ocr.glyphs.tiles import GLYPH_HEIGHT, INKED, Ink, ink_of, tile_of
from ingest.page import Image

FAINT = 0.2
"""The darkness, from 0 to 1, below which a pixel is paper."""
MAJOR_SHARE = 0.15
"""Of the largest blot's area: smaller blots say nothing about the height of the text."""
DOT_SHARE = 0.04
"""Of its hook's area: the least that the dot of a question mark has."""
SHARED_COLUMNS = 0.5
"""Blots that share this much of the narrower one's width belong to one character."""
WAIST = 0.9  # of a piece's fullest column: a bar or a blot has no waist
MOST_BLOTS = 400  # more are a cloud of specks
ENOUGH_HEIGHT = 2 * GLYPH_HEIGHT
"""In pixels: ink of twice this height or more is scaled down first."""

# In heights of the text.
SPECK = 0.25  # a shorter blot is a speck,
NEAR = 0.1  # unless it stands this near a longer one
DOT_GAP = 0.4  # between a question mark's hook and its dot, in heights of the hook
HALO = 0.12  # the soft rim that belongs to a piece
LONGEST = 64  # a longer snippet is a rule
NARROWEST = 0.14  # of the parts that a piece is cut into
NARROWEST_RUN = 0.55  # a narrower piece is never cut

Span = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Pieces:
    ink: Ink
    owner: NDArray[np.int32]
    """For each pixel 0 (paper), -1 (a speck), or the number of its piece, from 1."""
    spans: tuple[Span, ...]
    """The columns of each piece."""
    height: int

    @cached_property
    def tiles(self) -> list[Ink]:
        """Of each piece alone."""
        return [self.tile(index, index + 1) for index in range(len(self.spans))]

    def tile(self, first: int, end: int) -> Ink:
        """The pieces from `first` up to `end`, as one character."""
        left, right = self.span(first, end)
        halo = max(1, round(HALO * self.height))
        window = np.s_[:, max(left - halo, 0) : right + halo]
        owner = self.owner[window]
        own = (owner > first) & (owner <= end)
        others = (owner != 0) & ~own
        if not others.any():
            return tile_of(self.ink[window].copy())
        theirs = _grown(others, halo) & ~_grown(own, (halo + 1) // 2)
        return tile_of(self.ink[window] * ~(theirs | others))

    def span(self, first: int, end: int) -> Span:
        if end == first + 1:
            return self.spans[first]
        return min(left for left, _ in self.spans[first:end]), max(right for _, right in self.spans[first:end])

    def stature(self, first: int, end: int) -> float:
        """Their height, as a share of the text's."""
        owner = self.owner[:, slice(*self.span(first, end))]
        return float(cv2.boundingRect(((owner > first) & (owner <= end)).view(np.uint8))[3] / self.height)

    def weights(self) -> list[float]:
        """Each piece's ink, as a share of the heaviest one's."""
        masses = np.bincount(np.maximum(self.owner, 0).ravel(), self.ink.ravel(), len(self.spans) + 1)[1:]
        return list(masses / masses.max())

    def left_over(self) -> float:
        """The ink that lies away from all pieces, such as specks and faint lines, as a share of theirs."""
        left, top, width, height = cv2.boundingRect((self.owner > 0).view(np.uint8))
        rim = round(SPECK * self.height)
        near = np.s_[max(top - rim, 0) : top + height + rim, max(left - rim, 0) : left + width + rim]
        visible = self.ink * (self.ink > FAINT)
        return float(visible.sum() / visible[near].sum() - 1)

    def gap_before(self, piece: int) -> float:
        """In heights."""
        return max(self.spans[piece][0] - self.spans[piece - 1][1], 0) / self.height

    def hangs_on(self, piece: int) -> bool:
        """Whether faint ink, such as a hairline, joins it to the piece before."""
        start, stop = sorted((self.spans[piece - 1][1], self.spans[piece][0]))
        return bool((self.ink[:, max(start - 1, 0) : stop + 1].min(axis=1) > FAINT).any())

    def cut(self, suspects: list[bool]) -> tuple["Pieces", list[int]]:
        """The suspect pieces cut at each of their waists, and for each new piece the one that it came from."""
        owner = np.minimum(self.owner, 0)
        spans: list[Span] = []
        origins: list[int] = []
        for piece, (left, right) in enumerate(self.spans):
            own = self.owner == piece + 1
            waists = self._waists((self.ink * own)[:, left:right].sum(axis=0)) if suspects[piece] else []
            edges = [left + waist for waist in waists]
            for start, stop in zip([left, *edges], [*edges, right], strict=True):
                spans.append((start, stop))
                origins.append(piece)
                owner[:, start:stop][own[:, start:stop]] = len(spans)
        return Pieces(self.ink, owner, tuple(spans), self.height), origins

    def _waists(self, profile: Ink) -> list[int]:
        least = max(2, round(NARROWEST * self.height))
        most = min(np.median(profile), WAIST * profile.max())
        waists: list[int] = []
        if len(profile) >= NARROWEST_RUN * self.height:
            for column in np.argsort(np.convolve(profile, [1, 2, 1], "same"), kind="stable").tolist():
                inside = least <= column <= len(profile) - least
                if inside and profile[column] <= most and all(abs(column - w) >= least for w in waists):
                    waists.append(column)
        return sorted(waists)


def pieces_of(image: Image) -> Pieces:
    """No pieces where there is no ink, or where it is plainly no text: a cloud of specks, a long rule."""
    ink = ink_of(image)
    blank = Pieces(ink, np.zeros(ink.shape, np.int32), (), 1)
    if not ink.any():
        return blank
    if (shrink := cv2.boundingRect((ink > INKED).view(np.uint8))[3] // ENOUGH_HEIGHT) > 1 and ink.shape[1] >= shrink:
        return pieces_of(
            np.asarray(cv2.resize(image, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA))
        )
    count, labels, stats, _ = cv2.connectedComponentsWithStats((ink > INKED).view(np.uint8))
    blots = [_Blot(label, x, y, x + w, y + h, area) for label, (x, y, w, h, area) in enumerate(stats.tolist())][1:]
    if count > MOST_BLOTS:
        return blank
    largest = max(blot.area for blot in blots)
    major = [blot for blot in blots if blot.area >= MAJOR_SHARE * largest]
    height = max(blot.bottom for blot in major) - min(blot.top for blot in major)
    numbers = np.full(count, -1, np.int32)
    numbers[0] = 0
    spans: list[Span] = []
    for blot in sorted(_without_specks(blots, major, height), key=lambda blot: blot.left):
        if spans and _share_columns(spans[-1], (blot.left, blot.right)):
            spans[-1] = spans[-1][0], max(spans[-1][1], blot.right)
        else:
            spans.append((blot.left, blot.right))
        numbers[blot.label] = len(spans)
    if spans[-1][1] - spans[0][0] > LONGEST * height:
        return blank
    return Pieces(ink, numbers.take(np.asarray(labels, np.int32)), tuple(spans), height)


@dataclass(frozen=True)
class _Blot:
    label: int
    left: int
    top: int
    right: int
    bottom: int
    area: int

    def gap(self, other: "_Blot") -> int:
        return max(self.left - other.right, other.left - self.right, self.top - other.bottom, other.top - self.bottom)

    def is_dot_of(self, hook: "_Blot") -> bool:
        """As a question mark's."""
        under = hook.left < self.left and self.right < hook.right
        near = 0 <= self.top - hook.bottom <= DOT_GAP * (hook.bottom - hook.top)
        return under and near and self.area >= DOT_SHARE * hook.area


def _without_specks(blots: list[_Blot], major: list[_Blot], height: int) -> list[_Blot]:
    long = [blot for blot in blots if max(blot.right - blot.left, blot.bottom - blot.top) >= SPECK * height] or major
    return [blot for blot in blots if any(blot.gap(other) <= NEAR * height or blot.is_dot_of(other) for other in long)]


def _share_columns(first: Span, second: Span) -> bool:
    shared = min(first[1], second[1]) - max(first[0], second[0])
    return shared >= SHARED_COLUMNS * min(first[1] - first[0], second[1] - second[0])


def _grown(mask: NDArray[np.bool_], reach: int) -> NDArray[np.bool_]:
    return np.asarray(cv2.dilate(mask.view(np.uint8), np.ones((2 * reach + 1,) * 2, np.uint8)), bool)
