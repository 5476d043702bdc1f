"""Text on a ground of any shade, as in a tag or on a piece of a bank, turned dark on white."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detection import Snippet
from ingest.page import Image
from ingest.pixels.geometry import crop, moved
from puzzle_model.diagram import Box

_DARK_GROUND = 150  # a gray level: on a darker ground the text may be light


def text_contrast(ground: float, darkest: float, lightest: float) -> float:
    """The step in gray levels from a ground to its text: below 0 for dark text, above for light."""
    is_light_on_dark = ground < _DARK_GROUND and lightest - ground > ground - darkest
    return (lightest if is_light_on_dark else darkest) - ground


def cut_out(strength: NDArray[np.floating], marks: Image, text: Box, area: Box) -> Snippet:
    """The `marks` of an `area` of the page, whose ink has a `strength` from 0 to 1. `text` is their box within it."""
    image = (255 - 255 * strength * cv2.dilate(marks, np.ones((3, 3), np.uint8))).astype(np.uint8)
    return Snippet(crop(image, text.grown(1)), moved(text, area.left, area.top))
