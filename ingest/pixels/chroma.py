"""A picture's colour apart from its lightness. Like a JPEG, we keep it at a smaller scale."""

import cv2
import numpy as np

from ingest.page import CHROMA_STEP, NEUTRAL, Image

FAINTEST = 4
"""In levels from neutral: anything nearer is gray."""


def chroma_of(rgb: Image) -> Image:
    """The two planes of `Page.chroma`."""
    height, width = (side // CHROMA_STEP for side in rgb.shape[:2])
    if not height or not width:
        return np.empty((height, width, 2), np.uint8)
    small = cv2.resize(
        rgb[: height * CHROMA_STEP, : width * CHROMA_STEP], (width, height), interpolation=cv2.INTER_AREA
    )
    _, red, blue = cv2.split(cv2.cvtColor(small, cv2.COLOR_RGB2YCrCb))
    return np.asarray(cv2.merge([red, blue]))


def on_white_paper(chroma: Image, gray: Image) -> Image | None:
    """Without the cast of the paper or the lamp. `gray` is the evenly lit page, of which `chroma` is the colour."""
    sparse = 4
    tints = chroma[::sparse, ::sparse]
    shades = gray[:: sparse * CHROMA_STEP, :: sparse * CHROMA_STEP][: tints.shape[0], : tints.shape[1]]
    cast = np.median(tints[shades >= np.percentile(shades, 90)], axis=0) - NEUTRAL
    # A cast is a filter over all the print, so it fades with the light and black ink has none.
    light = cv2.resize(gray, chroma.shape[1::-1], interpolation=cv2.INTER_AREA)
    planes = zip(cv2.split(chroma), cast, strict=True)
    return unless_gray(np.asarray(cv2.merge([cv2.addWeighted(p, 1, light, -c / 255, 0) for p, c in planes])))


def unless_gray(chroma: Image) -> Image | None:
    least, most = chroma.min(initial=NEUTRAL), chroma.max(initial=NEUTRAL)
    return chroma if least <= NEUTRAL - FAINTEST or most >= NEUTRAL + FAINTEST else None
