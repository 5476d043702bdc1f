"""Gives a black-and-white scan its grays back."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image
from ingest.pixels.components import components
from ingest.straighten.lighting import shade_shares
from ingest.straighten.screenshot import is_screenshot

MAX_MIDTONES = 0.05
"""Pixels that are neither black nor white, for each black one."""
MAX_RAGGEDNESS = 0.004
FULL_PAGE_SIDE = 2340
"""Lengths here are in pixels of a page with this long side (A4 at 200 dpi), and grow with a finer scan."""
EDGE_BLUR = 0.7
"""Rounds off the steps of a stroke's edge, yet leaves a hairline dark."""
DOT_AREA = 10  # a blot up to this large may be a dot of a screen,
SPECK_AREA = 2  # and one up to this large a speck
SPECK_CLEARANCE = 9
"""A speck has no other ink this near; a dot of a broken line has."""
DOT_SPACING = 4  # between the dots of a usual screen
SCREEN_DOTS = 9
"""The dots within a window of four spacings a side that make a screen. A dotted line has half as many."""


def is_bilevel(gray: Image) -> bool:
    shares = shade_shares(gray)
    if shares[32:224].sum() >= MAX_MIDTONES * shares[:32].sum():
        return False
    # A line drawing made on a computer has only two shades too, but no scanner's dust or ragged edges.
    if not is_screenshot(gray):
        return True
    is_full_page = max(gray.shape) >= FULL_PAGE_SIDE and not shares[1:255].any()
    return is_full_page or _raggedness((gray < 128).astype(np.uint8)) > MAX_RAGGEDNESS


def _raggedness(ink: Image) -> float:
    """The share of the ink's edge at which a single pixel juts out or is missing."""
    edge = np.count_nonzero(ink[1:] != ink[:-1]) + np.count_nonzero(ink[:, 1:] != ink[:, :-1])
    neighbours = cv2.filter2D(ink, -1, np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]]))
    return float(np.count_nonzero(np.where(ink, neighbours <= 1, neighbours >= 3)) / max(1, int(edge)))


def descreened(gray: Image) -> Image:
    """Halftone areas are averaged over one period of their screen; all else is only softened, and loses its specks."""
    unit = max(1, max(gray.shape) / FULL_PAGE_SIDE)
    ink = (gray < 128).astype(np.uint8)
    black_dots, white_dots = _dots(ink, DOT_AREA * unit**2), _dots(1 - ink, DOT_AREA * unit**2)
    clean = _without_specks(ink, black_dots, unit)
    soft = np.asarray(cv2.GaussianBlur(clean, (0, 0), EDGE_BLUR * unit**0.5), np.uint8)
    screened = _screened_areas(np.vstack([black_dots, white_dots]), gray.shape, round(DOT_SPACING * unit))
    if not screened.any():
        return soft
    period = _period(ink, screened, unit)
    window = np.ones(period) if period % 2 else np.convolve(np.ones(period), [0.5, 0.5])
    window = np.convolve(window, [0.12, 0.76, 0.12]) / period
    return np.asarray(cv2.copyTo(cv2.sepFilter2D(clean, -1, window, window), screened, soft), np.uint8)


def _dots(mask: Image, max_area: float) -> NDArray[np.int32]:
    """Left, top, width, height and area of each small blot."""
    stats = components(mask, connectivity=4)[1]
    return stats[stats[:, cv2.CC_STAT_AREA] <= max_area]


def _without_specks(ink: Image, dots: NDArray[np.int32], unit: float) -> Image:
    reach = round(SPECK_CLEARANCE * unit)
    around = cv2.boxFilter(ink, cv2.CV_16U, (2 * reach + 1,) * 2, normalize=False, borderType=cv2.BORDER_CONSTANT)
    areas = dots[:, cv2.CC_STAT_AREA]
    clean: Image = np.asarray((1 - ink) * 255, np.uint8)
    for left, top, width, height, _ in dots[
        (areas <= SPECK_AREA * unit**2) & (around[dots[:, 1], dots[:, 0]] == areas)
    ]:
        clean[top : top + height, left : left + width] = 255
    return clean


def _screened_areas(dots: NDArray[np.int32], shape: tuple[int, ...], spacing: int) -> Image:
    counts = np.zeros((shape[0] // spacing + 1, shape[1] // spacing + 1), np.float32)
    np.add.at(counts, (dots[:, 1] // spacing, dots[:, 0] // spacing), 1)
    # A window needs an odd side, so the count for four spacings is scaled to five.
    dense = (cv2.boxFilter(counts, -1, (5, 5), normalize=False) >= SCREEN_DOTS * 25 / 16).astype(np.uint8)
    # Closing takes in the digits printed on a tint, and growing takes in its rim.
    whole = cv2.dilate(cv2.morphologyEx(dense, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8)), np.ones((5, 5), np.uint8))
    enlarged = np.asarray(cv2.resize(whole, None, fx=spacing, fy=spacing, interpolation=cv2.INTER_NEAREST), np.uint8)
    return enlarged[: shape[0], : shape[1]]


def _period(ink: Image, screened: Image, unit: float) -> int:
    """The shift at which the screened areas best match themselves."""
    rows, area = ink[::5], screened[::5] > 0
    shifts = range(3, round(2 * DOT_SPACING * unit))
    return min(shifts, key=lambda shift: np.count_nonzero((rows[:, shift:] != rows[:, :-shift]) & area[:, shift:]))
