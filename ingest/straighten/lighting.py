"""Finds the sheet on its table, and evens out its light without bleaching what is printed gray."""

from math import ceil

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image
from ingest.pixels.quick import quantile
from ingest.straighten.resample import resized, shrunk

Levels = NDArray[np.float32]
Mask = NDArray[np.bool_]

STUDY_SIDE = 600
"""Light is studied on a copy of this size. Lengths here are in its pixels, and areas are shares of it."""
STROKE = 13
"""Ink narrower than this is lifted off to show the ground under it."""
FILL_EDGE = 0.011
"""A printed tint begins with a step and a shadow with a slope: only the step stands out from its blur by this much."""
STEP_GAP = 29
"""The side of the square round a step within which a thick line closes a region off."""
THICK_LINE_SHADE = 0.5
"""Shades are shares of the brightness of the ground or paper around."""
SHEET_EDGE = 0.14
"""The least step in brightness from table to sheet, as a logarithm."""
TABLE_SHADE = 0.8
"""A table is at most this bright, beside the sheet."""
SHEET_TRIM = 7
"""Takes off the sheet's edge, with the slivers of table that show where it curls."""
MIN_SHEET_AREA = 0.15
MIN_TABLE_RIM = 0.4
"""The part of the picture's rim that a table takes; a dark bar printed to the paper's edge takes less."""
MIN_REGION_AREA = 0.005  # of a region that counts towards the sheet
PRINT_SHADE, MIN_PRINT = 0.75, 0.01
"""A region bears print if this share of it is darker than that shade."""
MIN_SHADOW_AREA = 0.01
DEEPEST_SHADOW = 0.25  # a darker region is no paper
PAPER_SLACK = 0.975
"""A region this bright beside the paper around it is paper too, and comes out white."""
INK_SHADE = 0.88  # anything darker is ink
PALEST_BLACK = 0.72  # the lightest shade that is ever stretched to black
BLACK_PERCENTILE = 2  # of the ink's shades
LIGHT_PAPER, GRAIN = 200, 12
"""In gray levels: the darkest that even paper may be, and how far below its shade a photo's grain would lie."""
MIN_PAPER, MIN_TINT, MAX_FADING = 0.25, 0.01, 0.15
"""In shares of the picture: the least for the paper's shade, the least for a tint, and the most for rarer shades."""


def is_evenly_lit(gray: Image) -> bool:
    """Whether the paper is one exact shade, as in a screenshot or from a scanner that has whitened it."""
    shares = shade_shares(gray)
    white = _white(shares)
    # A photo's glare is one shade too, but fades through all the others; print has only a few tints.
    fading = shares[white // 2 : white]
    is_exact = shares[white] > 3 * fading[-GRAIN:].sum()
    return bool(
        white > LIGHT_PAPER and shares[white] > MIN_PAPER and fading[fading < MIN_TINT].sum() < MAX_FADING and is_exact
    )


def whitened(gray: Image) -> Image:
    """An evenly lit picture with its paper at 255."""
    return np.asarray(cv2.convertScaleAbs(gray, alpha=255 / _white(shade_shares(gray))), np.uint8)


def flattened(gray: Image) -> tuple[Image, Mask | None]:
    """White paper and black ink; and, at a small scale, where the sheet lies if there is a table around it."""
    small = shrunk(gray, STUDY_SIDE)
    ground = _ground(small)
    sheet = _find_sheet(ground, small < PRINT_SHADE * ground)
    inside = np.ones(ground.shape, bool) if sheet is None else sheet
    paper = _paper_light(ground, small < THICK_LINE_SHADE * ground, inside)
    size = gray.shape[1], gray.shape[0]
    even = np.asarray(cv2.divide(gray, resized(paper.round().clip(1, 255).astype(np.uint8), size), scale=255), np.uint8)
    if sheet is not None:
        even = np.asarray(cv2.max(even, resized((~sheet).astype(np.uint8) * np.uint8(255), size)), np.uint8)
    black = _black(even, ground > INK_SHADE * paper)
    curve = np.interp(np.arange(256), [black, 255 * PAPER_SLACK], [0, 255]).round().astype(np.uint8)
    return np.asarray(cv2.LUT(even, curve), np.uint8), sheet


def hull_of(mask: Mask) -> NDArray[np.int32]:
    outlines, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.convexHull(np.vstack(outlines)), np.int32)


def shade_shares(gray: Image) -> NDArray[np.float64]:
    """How much of the picture each gray level takes."""
    sample = gray[::3, ::3]
    return np.asarray(cv2.calcHist([sample], [0], None, [256], [0, 256]), float).ravel() / sample.size


def _white(shares: NDArray[np.float64]) -> int:
    """The commonest of the light shades."""
    floor = max(1, int(shares.cumsum().searchsorted(0.9)))
    return floor + int(shares[floor:].argmax())


def _ground(small: Image) -> Levels:
    calm = cv2.GaussianBlur(small.astype(np.float32), (0, 0), 0.7)
    return np.asarray(cv2.morphologyEx(calm, cv2.MORPH_CLOSE, np.ones((STROKE, STROKE), np.uint8)) + 0.5, np.float32)


def _regions(open_ground: Mask) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Labels, and each one's share of the picture. Label 0, for the edges between regions, has no share."""
    labels = cv2.connectedComponents(open_ground.astype(np.uint8), connectivity=4)[1].astype(np.intp)
    shares = np.bincount(labels.ravel()) / labels.size
    shares[0] = 0
    return labels, shares


def _means(labels: NDArray[np.intp], shares: NDArray[np.float64], values: Levels) -> NDArray[np.float64]:
    """Of each region; 0 for the edges."""
    totals = np.bincount(labels.ravel(), values.ravel())
    return np.divide(totals, shares * labels.size, out=np.zeros_like(shares), where=shares > 0)


def _rim(mask: Mask) -> Mask:
    return mask & ~cv2.erode(mask.astype(np.uint8), np.ones((3, 3), np.uint8), borderValue=0).astype(bool)


def _find_sheet(ground: Levels, printed: Mask) -> Mask | None:
    steps = cv2.morphologyEx(np.log(ground), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    labels, shares = _regions(steps < SHEET_EDGE)
    shades = _means(labels, shares, ground)
    main = int((shares * shades**4).argmax())
    if shares[main] < MIN_SHEET_AREA:
        return None
    # Paper in a hard shadow may be as dark as the table, but it bears print or is cut off from the picture's rim.
    enclosed = np.ones(len(shares), bool)
    enclosed[labels[_rim(np.ones_like(printed))]] = False
    bears_print = _means(labels, shares, printed.astype(np.float32)) > MIN_PRINT
    shadowed = (enclosed | bears_print) & (shades > DEEPEST_SHADOW * shades[main])
    paper = ((shares > MIN_REGION_AREA) & (shadowed | (shades > TABLE_SHADE * shades[main])))[labels]
    hull = np.zeros(ground.shape, np.uint8)
    cv2.fillConvexPoly(hull, hull_of(paper), 1)
    table = hull == 0
    if table[_rim(np.ones_like(table))].mean() < MIN_TABLE_RIM or np.median(ground[table]) > TABLE_SHADE * shades[main]:
        return None
    sheet = cv2.erode(hull, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * SHEET_TRIM + 1,) * 2)) > 0
    return sheet if sheet.any() else None


def _paper_light(ground: Levels, thick_lines: Mask, inside: Mask) -> Levels:
    """How bright bare paper would be at each place."""
    level = np.log(ground)
    step = np.abs(level - cv2.GaussianBlur(level, (0, 0), 2))
    # Under a thick line, a shadow's slope can cancel a tint's step: so lines near a step close it off too.
    near_step = cv2.dilate((step > 2 * FILL_EDGE).astype(np.uint8), np.ones((STEP_GAP, STEP_GAP), np.uint8)) > 0
    labels, shares = _regions((step < FILL_EDGE) & ~(thick_lines & near_step) & inside)
    if not shares.any():
        return np.full_like(ground, ground.max())
    shades = _means(labels, shares, ground)
    main = int((shares * shades**4).argmax())
    # A shadow with a hard edge is a region of its own, but unlike a printed tint it comes in from outside.
    is_paper = np.zeros(len(shares), bool)
    is_paper[labels[_rim(inside)]] = True
    is_paper &= (shares > MIN_SHADOW_AREA) & (shades > DEEPEST_SHADOW * shades[main])
    is_paper[main] = True
    light = _spread(ground, is_paper[labels])
    for _ in range(2):
        further = (_means(labels, shares, ground / light) > PAPER_SLACK) & ~is_paper
        if not further.any():
            break
        is_paper |= further
        light = _spread(ground, is_paper[labels])
    light = np.maximum(light, np.where(inside, ground, 0))
    return np.asarray(cv2.GaussianBlur(light, (0, 0), 1.2), np.float32)


def _spread(values: Levels, known: Mask) -> Levels:
    """`values` where they are known, and a smooth continuation of them elsewhere."""

    def fill(total: Levels, weight: Levels) -> Levels:
        if min(total.shape) <= 2:
            return np.full_like(total, total.sum() / weight.sum())
        coarse = fill(np.asarray(cv2.pyrDown(total)), np.asarray(cv2.pyrDown(weight)))
        trust = np.minimum(1, 4 * weight)
        return trust * total / np.maximum(weight, 1e-6) + (1 - trust) * cv2.pyrUp(coarse, dstsize=total.shape[::-1])

    return fill(values * known, known.astype(np.float32))


def _black(even: Image, on_paper: Mask) -> float:
    """The shade of the darkest strokes. Wide dark areas do not count: they may be things beside the page."""
    sample = np.ascontiguousarray(even[::3, ::3])
    is_paper = resized(on_paper.view(np.uint8), (sample.shape[1], sample.shape[0])).view(bool)
    strokes = sample[is_paper & (sample < ceil(255 * INK_SHADE))]
    return min(quantile(strokes, BLACK_PERCENTILE / 100), 255 * PALEST_BLACK) if strokes.size else 0
