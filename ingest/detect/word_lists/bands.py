"""Rectangles that have no solid outline: bands of tint behind a word list's letters, and dashed ones."""

import cv2
import numpy as np

from ingest.detect.word_lists.rectangles import (
    BREAK,
    FAINT,
    LONGER_THAN_LETTERS,
    NARROWEST,
    SHORTEST_SIDE,
    THICKEST,
    Rectangle,
    Side,
)
from ingest.page import Image

FAINTEST, FAINTEST_IN_SCAN = 4, 10  # in gray levels below the paper
DARKEST = 120  # a gray level: nobody prints black letters on a darker ground
DASH = 0.16, 0.65  # the most thickness and length, in heights of a letter


def find_bands(gray: Image, height: float, scanned: bool) -> tuple[list[Rectangle], Image]:
    """The upright bands, and the picture with every tint turned to paper."""
    stroke = np.ones((round(THICKEST * height) | 1,) * 2, np.uint8)
    smooth = cv2.blur(gray, (5, 5)) if scanned else gray
    ground = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, stroke)
    paper = float(np.quantile(ground, 0.9))
    tinted = ((ground > DARKEST) & (ground < paper - (FAINTEST_IN_SCAN if scanned else FAINTEST))).view(np.uint8)
    least = np.ones((round(SHORTEST_SIDE * height) | 1, round(NARROWEST * height) | 1), np.uint8)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(tinted, cv2.MORPH_OPEN, least))
    bands, plain = [], gray.copy()
    for label, (left, top, width, length, _) in zip(range(1, count), stats[1:].tolist(), strict=True):
        own = labels == label
        tint = float(np.median(ground[own]))
        # A blurred band ends where its tint is half gone.
        core = (own & (ground < (tint + paper) / 2))[top : top + length, left : left + width]
        if length > width:
            bands.append(_rectangle(core, left, top))
        with_rim = cv2.dilate(own.view(np.uint8), np.ones((5, 5), np.uint8)) > 0
        plain[with_rim] = np.minimum(gray[with_rim] * (255 / tint), 255)
    return bands, plain


def _rectangle(band: np.ndarray, left: int, top: int) -> Rectangle:
    """Its sides as straight lines; a letter that touches one makes the band seem wider on a few rows."""
    rows = np.flatnonzero(band.any(axis=1))
    starts, ends = band[rows].argmax(axis=1), band.shape[1] - band[rows, ::-1].argmax(axis=1)
    plain = ends - starts <= np.median(ends - starts)
    along = np.arange(rows[0], rows[-1] + 1)
    fits = (np.polynomial.Polynomial.fit(rows[plain], xs[plain], 1, domain=(0, len(band))) for xs in (starts, ends))
    return Rectangle(*(Side(top + int(rows[0]), left + fit(along), 0) for fit in fits))


def with_dashes_joined(gray: Image, height: float) -> Image:
    _, labels, stats, _ = cv2.connectedComponentsWithStats((gray < FAINT).view(np.uint8))
    longer = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1)
    is_dash = (longer < DASH[1] * height) & (stats[:, cv2.CC_STAT_AREA] < DASH[0] * height * longer)
    dashes = np.where(is_dash[labels], 255 - gray, 0).astype(np.uint8)

    def lines(shortest: float, shape: tuple[int, int]) -> Image:
        gap, run = (np.ones(round(length * height) | 1, np.uint8).reshape(shape) for length in (BREAK, shortest))
        joined = cv2.morphologyEx(dashes, cv2.MORPH_CLOSE, gap, borderValue=0)
        return np.asarray(cv2.morphologyEx(joined, cv2.MORPH_OPEN, run, borderValue=0), np.uint8)

    sides = lines(LONGER_THAN_LETTERS, (-1, 1))
    return np.minimum(gray, 255 - np.maximum(sides, lines(NARROWEST, (1, -1)))) if sides.any() else gray
