"""A character's picture at one standard size, the form in which every reader sees it."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image

Ink = NDArray[np.float32]
"""Darkness: 0 is paper and 1 is full ink."""

# In pixels.
TILE = 32
GLYPH_HEIGHT = 24
WIDEST_GLYPH = 30

INKED = 0.5
"""The darkness from which a pixel is part of a stroke."""
LEAST_CONTRAST = 24  # in gray levels


def ink_of(image: Image) -> Ink:
    """Darkness relative to the picture's own paper and ink; all zero where there is no contrast."""
    darkest, lightest, *_ = cv2.minMaxLoc(image) if image.size else (0, 0)
    if lightest - darkest < LEAST_CONTRAST:
        return np.zeros(image.shape, np.float32)
    split, _ = cv2.threshold(image, 0, 255, cv2.THRESH_OTSU)
    up_to = cv2.calcHist([image], [0], None, [256], [0, 256]).cumsum()
    dark = int(up_to[int(split)])
    full, paper = up_to.searchsorted((dark // 16, dark + (image.size - dark) * 2 // 3), "right").tolist()
    return np.asarray(cv2.LUT(image, _darkness(full, paper)), np.float32)


@lru_cache(maxsize=256)
def _darkness(full: int, paper: int) -> Ink:
    """Of each gray level."""
    return np.clip((paper - np.arange(256, dtype=np.float32)) / (paper - full), 0, 1)


def tile_of(ink: Ink) -> Ink:
    """One character, centred and scaled to the standard height. Only one that is too wide changes its proportions."""
    left, top, width, height = cv2.boundingRect((ink > INKED).view(np.uint8))
    if not width:
        return np.zeros((TILE, TILE), np.float32)
    down = min(GLYPH_HEIGHT / height, 1.5 * WIDEST_GLYPH / width)
    across = min(down, WIDEST_GLYPH / width)
    if down < 1:
        ink = np.asarray(cv2.GaussianBlur(ink, (0, 0), 0.4 / across, sigmaY=0.4 / down, borderType=cv2.BORDER_CONSTANT))
    middle = (TILE - 1) / 2
    matrix = np.array(
        [[across, 0, middle - across * (left + (width - 1) / 2)], [0, down, middle - down * (top + (height - 1) / 2)]]
    )
    return np.asarray(cv2.warpAffine(ink, matrix, (TILE, TILE)), np.float32)
