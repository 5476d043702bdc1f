"""Measures which way the lines of text and of grids run, all over a picture."""

from heapq import nlargest
from math import cos, sin
from typing import NamedTuple

import cv2
import numpy as np

from ingest.page import Image
from ingest.straighten.frame import Floats

# Lengths here are in the pixels of the small copy that levelling works on.
STRIP = 28  # the width of the patch in which one slope is measured,
BAND = 32  # and its height
MAX_SHIFT = 5  # up or down, from one strip to the next
MIN_LIKENESS = 0.7
"""Of two neighbouring patches at their best shift, 1 being equal: with less, no line runs through both."""
FAINT_LINE = 150.0
"""The energy of a band that holds one faint line."""
SKEW_POINTS = 12_000  # how many inked pixels are sampled
FIRST_POINTS, LIKELY_ANGLES = 3000, 8  # so many of them pick out so many angles, which all then judge
DIAGONAL_HANDICAP = 0.35
"""Dots and islands line up along their diagonals too, and a page is seldom turned so far."""


class Slopes(NamedTuple):
    """At each point, how far lines drop for each pixel along them, and what that measurement is worth."""

    along: Floats
    across: Floats
    slope: Floats
    weight: Floats


def measure_slopes(gray: Image) -> Slopes:
    """Of nearly level lines: the shift that best lays each strip's rows of ink over those of the next strip."""
    bands, strips = gray.shape[0] // BAND, gray.shape[1] // STRIP
    if bands < 1 or strips < 2:
        return Slopes(*np.zeros((4, 0)))
    pixels = gray[: bands * BAND, : strips * STRIP].astype(np.float32).reshape(-1, STRIP)
    rows = (pixels @ np.full(STRIP, 1 / STRIP, np.float32)).reshape(-1, strips)
    rows = cv2.GaussianBlur(rows, (1, 0), 0, sigmaY=1) - cv2.GaussianBlur(rows, (1, 0), 0, sigmaY=3)
    left, right = rows[:, :-1].copy(), cv2.copyMakeBorder(rows[:, 1:], MAX_SHIFT, MAX_SHIFT, 0, 0, cv2.BORDER_CONSTANT)

    def by_band(values: np.ndarray) -> np.ndarray:
        return np.ravel(np.ones(BAND, np.float32) @ values.reshape(bands, BAND, -1))

    shifts = [slice(shift, shift + len(left)) for shift in range(2 * MAX_SHIFT + 1)]
    energy, squares = by_band(left**2), right**2
    likeness = np.array([2 * by_band(left * right[own]) / (energy + by_band(squares[own]) + 1) for own in shifts])
    best = likeness[1:-1].argmax(axis=0) + 1
    before, peak, after = (likeness[best + step, np.arange(len(best))] for step in (-1, 0, 1))
    shift = best - MAX_SHIFT + (after - before) / (2 * (2 * peak - before - after) + 1e-6)
    band, strip = np.divmod(np.arange(len(best)), strips - 1)
    weight = ((peak - MIN_LIKENESS) / (1 - MIN_LIKENESS)) ** 2 * energy / (energy + FAINT_LINE)
    good = (peak > MIN_LIKENESS) & (peak >= np.maximum(before, after))
    return Slopes((strip[good] + 1.0) * STRIP, (band[good] + 0.5) * BAND, shift[good] / STRIP, weight[good])


def rough_skew(gray: Image) -> float:
    """The angle, within 45 degrees either way and in radians, at which ink falls most sharply into rows and columns."""
    ys, xs = np.divmod(np.flatnonzero(cv2.subtract(cv2.blur(gray, (15, 15)), gray) > 25), gray.shape[1])
    if not len(xs):
        return 0.0
    chosen = np.random.default_rng(0).integers(len(xs), size=SKEW_POINTS)
    points = np.array([xs[chosen], ys[chosen]], np.float32) / 3  # in the steps of a profile

    def sharpness(angle: float, count: int = SKEW_POINTS) -> float:
        turned = np.array([[cos(angle), sin(angle)], [-sin(angle), cos(angle)]], np.float32) @ points[:, :count]
        profiles = (np.bincount((axis - axis.min()).astype(int)) for axis in turned)
        steps = sum(float(np.square(np.convolve(profile, (1, -1))).sum()) for profile in profiles)
        return steps * (1 - DIAGONAL_HANDICAP * sin(2 * angle) ** 4)

    angles = np.radians(np.arange(-45, 45)).tolist()
    return float(max(nlargest(LIKELY_ANGLES, angles, lambda angle: sharpness(angle, FIRST_POINTS)), key=sharpness))
