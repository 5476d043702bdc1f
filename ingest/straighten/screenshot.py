"""Tells a picture that never left the computer. It is level and evenly lit already, and all its tints are meant."""

import numpy as np

from ingest.page import Image

MIN_STEP = 12
"""In gray levels, across the edge of a line."""
MIN_LINES = 8
"""Each way. The window round a photo has fewer."""
MIN_LENGTH = 0.15
"""Of the picture's shorter side."""
STRIDE = 32
"""In pixels along a line. JPEG repeats its errors at this distance."""
SAMPLES = 200  # along each row


def is_screenshot(gray: Image) -> bool:
    """Whether its lines repeat exactly along their length, which no paper or lens allows."""
    return min(gray.shape) > 2 * STRIDE and all(_exact_edges(way) >= MIN_LINES for way in (gray, gray.T))


def _exact_edges(gray: Image) -> int:
    step = max(1, gray.shape[1] // SAMPLES)
    here, further = gray[:, :-STRIDE:step].astype(np.int16), gray[:, STRIDE::step]
    same = here == further
    exact = same[1:] & same[:-1] & (np.abs(np.diff(here, axis=0)) >= MIN_STEP)
    return int(np.count_nonzero(exact.sum(axis=1) * step > MIN_LENGTH * min(gray.shape)))
