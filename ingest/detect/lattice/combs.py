"""Guesses at the lines inside an outline: evenly spaced teeth that fit the profile of its level and upright ink."""

from collections.abc import Iterator
from itertools import islice, product
from math import log
from typing import NamedTuple

import cv2
import numpy as np

from ingest.detect.lattice.mesh import FEWEST_LINES, SMALLEST_CELL, within
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.sheet import Floats, Sheet, box, closed
from ingest.page import Image
from ingest.pixels.quick import quantile
from puzzle_model.grid import MAX_SIDE

# In pixels of the outline's flattened picture.
_MARGIN = 6
_THICKEST_LINE = 11
_BLUR_ALONG = 9  # along a line, which evens out dashes and noise
_PEAK_WIDTH = 15  # a wider rise in the profile is no line

_HALF_EVIDENCE = 10
"""The contrast that counts half as much as black on white, so that faint lines have nearly a full vote."""
_VOTES = (255 * np.arange(256) / (np.arange(256) + _HALF_EVIDENCE)).astype(np.uint8)
_TOOTH_COST = 0.1  # a tooth adds to its comb only where the profile passes its median by this much
_END_CHOICES = 3  # how many peaks at each end of the profile are tried as the frame
_COMBS_KEPT = 12
_COARSER = 2, 3, 4, 5  # multiples of the best guess's pitch
_GUESSES = 3
_SAME_PITCH = 0.06  # two pitches are equal where the logarithm of their ratio is within this
_MOST_OBLONG = 1.75  # the ratio of a cell's sides


class _Comb(NamedTuple):
    first: float
    last: float
    cells: int
    score: float

    @property
    def pitch(self) -> float:
        return (self.last - self.first) / self.cells


_Pair = tuple[_Comb, _Comb]


def guess_meshes(sheet: Sheet, outline: Outline, longest: int) -> Iterator[Floats]:
    """The likeliest meshes, seen with the outline at most `longest` pixels long, and the coarser ones in the best."""
    scale = min(longest / max(outline.size), 1)
    width, height = (round(side * scale) for side in outline.size)
    flat, inside = _flatten(sheet, outline, width, height)
    downs, acrosses = _combs(_profile(flat, inside)), _combs(_profile(flat.T.copy(), inside.T.copy()))
    merits = {pair: merit for pair in product(downs, acrosses) if (merit := _merit(*pair)) > 0}
    pairs = sorted(merits, key=merits.__getitem__, reverse=True)
    for down, across in _choice(pairs, merits) if pairs else ():
        yield within(outline.quad, _shares(down, height), _shares(across, width))


def _choice(pairs: list[_Pair], merits: dict[_Pair, float]) -> Iterator[_Pair]:
    best = pairs[0]
    yield from (pair for pair in pairs[:_GUESSES] if merits[pair] > 0.6 * merits[best])
    for times in _COARSER:
        coarser = (
            pair
            for pair in pairs
            if abs(log(pair[0].pitch / best[0].pitch / times)) < _SAME_PITCH
            and abs(log(pair[1].pitch / best[1].pitch / times)) < _SAME_PITCH
        )
        yield from islice(coarser, 1)


def _shares(comb: _Comb, side: int) -> Floats:
    return (np.linspace(comb.first, comb.last, comb.cells + 1) + 0.5 - _MARGIN) / side


def _merit(down: _Comb, across: _Comb) -> float:
    oblong = abs(log(down.pitch / across.pitch))
    return 0 if oblong > log(_MOST_OBLONG) else (down.score + across.score) / (1 + 2 * max(oblong - _SAME_PITCH, 0))


def _flatten(sheet: Sheet, outline: Outline, width: int, height: int) -> tuple[Image, Image]:
    """The outline's picture and the mask of its inside, seen from straight above."""
    left, top = np.maximum(outline.quad.min(axis=0) - 4 * _MARGIN, 0).astype(int)
    right, bottom = (outline.quad.max(axis=0) + 4 * _MARGIN).astype(int)
    source, shrink = sheet.lines[top:bottom, left:right], outline.size[0] / width
    if shrink > 1.3:
        source = np.asarray(cv2.blur(source, (2 * round(shrink / 2) + 1,) * 2), np.uint8)
    target = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32) + _MARGIN - 0.5
    matrix = cv2.getPerspectiveTransform((outline.quad - (left + 0.5, top + 0.5)).astype(np.float32), target)
    flat = cv2.warpPerspective(
        source, matrix, (width + 2 * _MARGIN, height + 2 * _MARGIN), borderMode=cv2.BORDER_REPLICATE
    )
    inside = np.zeros(flat.shape, np.uint8)
    points = cv2.perspectiveTransform((outline.points - (left, top)).astype(np.float32), matrix)
    cv2.fillPoly(inside, [points.round().astype(np.int32)], (1,))
    if sheet.scanned:
        flat = cv2.GaussianBlur(flat, (5, 5), 1.0)
    return np.asarray(flat, np.uint8), np.asarray(cv2.dilate(inside, box(5, 5)), np.uint8)


def _profile(flat: Image, inside: Image) -> Floats:
    """For each row of pixels, how much more it looks like a line or a change of fill than the rows near it."""
    smooth = np.asarray(cv2.blur(flat, (_BLUR_ALONG, 1)), np.uint8)
    line = cv2.subtract(closed(smooth, 1, _THICKEST_LINE), smooth)
    step = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, box(1, 3)) // 2
    votes = cv2.LUT(cv2.max(line, step), _VOTES) * inside
    sums, lengths = (cv2.reduce(image, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32F) for image in (votes, inside))
    profile = sums / 255 / np.maximum(lengths, lengths.max() / 4)
    row = cv2.copyMakeBorder(profile.reshape(1, -1), 0, 0, _PEAK_WIDTH, _PEAK_WIDTH, cv2.BORDER_CONSTANT, value=(0,))
    peaks = cv2.morphologyEx(row, cv2.MORPH_TOPHAT, box(_PEAK_WIDTH, 1))
    return np.asarray(cv2.GaussianBlur(peaks, (5, 1), 1.0), np.float32)[0, _PEAK_WIDTH:-_PEAK_WIDTH]


def _combs(profile: Floats) -> list[_Comb]:
    """The best comb for each number of cells, the best first."""
    shifts = np.arange(-2, 3)[:, None]
    shifted = profile.take(np.arange(len(profile)) + shifts, mode="wrap")
    peaks = np.flatnonzero((profile >= shifted[1]) & (profile > shifted[3]) & (profile > 0.3 * profile.max())).tolist()
    # A tooth may miss its line a little: frames are often drawn outside their cells, and paper bends.
    near = (shifted * (1 - 0.04 * np.abs(shifts))).max(axis=0)
    gains = near - _TOOTH_COST - quantile(near, 0.5)
    best: dict[int, _Comb] = {}
    for first, last in product(peaks[:_END_CHOICES], peaks[-_END_CHOICES:]):
        counts = np.arange(FEWEST_LINES, min((last - first) // SMALLEST_CELL, MAX_SIDE) + 1)
        if not len(counts) or last - first < len(profile) / 2:
            continue
        shares = np.arange(counts[-1] + 1) / counts[:, None]
        teeth = np.rint(first + np.minimum(shares, 1) * (last - first)).astype(int)
        scores = (gains[teeth] * (shares <= 1)).sum(axis=1)
        for cells, score in zip(counts.tolist(), scores.tolist(), strict=True):
            if score > (best[cells].score if cells in best else 0):
                best[cells] = _Comb(first, last, cells, score)
    return sorted(best.values(), key=lambda comb: -comb.score)[:_COMBS_KEPT]
