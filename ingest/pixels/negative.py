"""Tells a page that is light on dark, such as a screenshot in dark mode."""

import cv2
import numpy as np

from ingest.page import Image
from ingest.straighten.resample import shrunk

STUDY_SIDE = 800
GROUND_WINDOW = 21
"""In the pixels of that copy: strokes are much thinner than this."""
DARK, BRIGHT, STROKE_CONTRAST = 140, 200, 20  # in gray levels
MIN_LEAD = 1.0
"""Of light strokes over dark ones. A sheet on a dark table has only dark strokes."""
MIN_CARD_SIDE = 0.12
"""Of the picture's shorter side."""
MIN_CARD_PRINT, MIN_CARD_SQUARENESS = 0.02, 0.9
"""The shares of a card that its strokes take, and of its box that it takes."""


def negative_area(gray: Image) -> Image | None:
    """A mask of where the print is lighter than its ground; None if the page is dark on light.

    A dark screen may show the puzzle on a white card, and that card is left out.
    """
    if np.median(gray[::16, ::16]) > DARK:
        return None
    small = shrunk(gray, STUDY_SIDE)
    ground = cv2.medianBlur(small, GROUND_WINDOW)
    light, dark = (cv2.subtract(*pair) > STROKE_CONTRAST for pair in ((small, ground), (ground, small)))
    # Gray cells with black clues occur in dark mode too, so dark strokes count in full only on bright ground.
    if np.count_nonzero(light) <= MIN_LEAD * np.count_nonzero(dark & (ground > BRIGHT)) + np.count_nonzero(dark) / 2:
        return None
    area = np.ones(gray.shape, np.uint8)
    scale = gray.shape[1] / small.shape[1]
    for outline in cv2.findContours((ground > BRIGHT).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = box = cv2.boundingRect(outline)
        window = np.s_[top : top + height, left : left + width]
        if min(width, height) > MIN_CARD_SIDE * min(small.shape) and dark[window].mean() > MIN_CARD_PRINT:
            if cv2.contourArea(outline) < MIN_CARD_SQUARENESS * width * height:
                return None  # white cells among black ones
            cv2.rectangle(area, [round(side * scale) for side in box], 0, cv2.FILLED)
    return area
