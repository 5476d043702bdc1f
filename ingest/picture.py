"""A page as its file gives it, before any straightening."""

from dataclasses import dataclass

import cv2
import numpy as np

from ingest.page import CHROMA_STEP, NEUTRAL, Image
from ingest.pixels.chroma import chroma_of, unless_gray
from ingest.pixels.negative import negative_area
from ingest.straighten.frame import Frame

PAGE_DPI = 300
"""Enough for the corner digits of an example's 11 pt cells. Scans are brought near the same scale."""
A4_SIDE = 842
"""In points: the longer side that a picture is taken to have, since the resolution that files state is seldom true."""
COLOUR_WEIGHT = 0.25
"""How far gray leans from a colour's lightness to its darkest channel, so that a pale yellow still shows."""
_BAND = 32
"""So many rows fit into the processor's cache."""


@dataclass(frozen=True, eq=False)
class Picture:
    gray: Image
    frame: Frame
    typeset: bool = False
    """Whether we rendered it from a PDF's own text and drawings, so that it is level and clean already."""
    chroma: Image | None = None
    negative: bool = False
    notes: tuple[str, ...] = ()
    """These three are as a page's."""


def picture_of(pixels: Image, frame: Frame, typeset: bool = False, notes: tuple[str, ...] = ()) -> Picture:
    """From gray or RGB pixels, of which it keeps no view."""
    gray, chroma = (pixels.copy(), None) if pixels.ndim == 2 else _gray_and_chroma(pixels)
    if (area := negative_area(gray)) is not None:
        cv2.copyTo(~pixels if pixels.ndim == 2 else _gray_and_chroma(~pixels)[0], area, gray)
    return Picture(gray, frame, typeset, chroma, area is not None, notes)


def _gray_and_chroma(rgb: Image) -> tuple[Image, Image | None]:
    """Band by band, since most bands are blank or have no colour."""
    gray = np.full(rgb.shape[:2], 255, np.uint8)
    chroma = np.full((rgb.shape[0] // CHROMA_STEP, rgb.shape[1] // CHROMA_STEP, 2), NEUTRAL, np.uint8)
    for top in range(0, len(rgb), _BAND):
        band, lightness = rgb[top : top + _BAND], gray[top : top + _BAND]
        if band.min() == 255:
            continue
        cv2.cvtColor(band, cv2.COLOR_RGB2GRAY, lightness)
        if cv2.norm(band, cv2.cvtColor(lightness, cv2.COLOR_GRAY2RGB), cv2.NORM_INF):
            red, green, blue = cv2.split(band)
            cv2.addWeighted(
                lightness, 1 - COLOUR_WEIGHT, cv2.min(cv2.min(red, green), blue), COLOUR_WEIGHT, 0, lightness
            )
            chroma[top // CHROMA_STEP : (top + _BAND) // CHROMA_STEP] = chroma_of(band)
    return gray, unless_gray(chroma)
