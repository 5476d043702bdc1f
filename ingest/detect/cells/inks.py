"""Which ink each clue in a grid is in, so that what a solver wrote there can be told from the print."""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ingest.detect.lattice.two_classes import Classes
from ingest.page import CHROMA_STEP, NEUTRAL, Image, Page, window_of
from ingest.pixels.chroma import unless_gray
from ingest.pixels.quick import quantile
from puzzle_model.diagram import Box, Finding
from puzzle_model.place import Layer

_HUES = ("red", "orange", "yellow", *["green"] * 3, *["blue"] * 3, "purple", "purple", "red")  # from 0 by 30 degrees
_COLOURED = 14  # in levels from the colour of the ground
_PALER = 60  # in gray levels, than the darkest clues
_OTHER_HAND = 1.3  # the least ratio of two hands' strokes, or of their heights
_DISTINCT = 0.25  # a `Classes.spread`


@dataclass(frozen=True)
class _Writing:
    level: float
    hue: str
    stroke: float
    height: float


def with_inks(page: Page, findings: Sequence[Finding]) -> list[Finding]:
    """The clues in cells with their `ink` named, if they are not all in one."""
    clues = [f for f in findings if f.value and f.place.layer in (Layer.TEXT, Layer.MARK)]
    writings = {f.place: writing for f in clues if (writing := _writing(page, f))}
    darkest = min((writing.level for writing in writings.values()), default=0)
    inks = {
        place: f"{writing.hue or ('gray' if writing.level > darkest + _PALER else 'black')} ink"
        for place, writing in writings.items()
    }
    if len(set(inks.values())) < 2:
        texts = {place: writing for place, writing in writings.items() if place.layer is Layer.TEXT}
        inks = dict(zip(texts, _hands(list(texts.values())), strict=False))
    return [replace(finding, ink=inks[finding.place]) if finding.place in inks else finding for finding in findings]


def _writing(page: Page, finding: Finding) -> _Writing | None:
    box = finding.box if finding.place.layer is Layer.TEXT else finding.box.grown(-0.12 * finding.box.width)
    rows, cols = window_of(box)
    gray = page.gray[rows, cols]
    darkest, lightest, *_ = cv2.minMaxLoc(gray) if gray.size else (0, 0)
    if darkest == lightest:
        return None
    inked = cv2.threshold(gray, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
    outline = sum(
        cv2.arcLength(each, True) for each in cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    )
    level, hue = quantile(gray[inked > 0], 0.2), ""
    if page.chroma is not None and _has_colour(page.chroma, box):
        ys, xs = np.nonzero(gray <= level)
        colours = page.chroma[
            np.minimum((ys + rows.start) // CHROMA_STEP, len(page.chroma) - 1),
            np.minimum((xs + cols.start) // CHROMA_STEP, page.chroma.shape[1] - 1),
        ]
        hue = _hue(*(quantile(plane, 0.5) for plane in colours.T))
    return _Writing(level, hue, 2 * cv2.countNonZero(inked) / max(outline, 1), box.height)


def _has_colour(chroma: Image, box: Box) -> bool:
    return unless_gray(chroma[window_of(Box(*(side / CHROMA_STEP for side in box)).grown(1))]) is not None


def _hue(red: float, blue: float) -> str:
    if np.hypot(red - NEUTRAL, blue - NEUTRAL) < _COLOURED:
        return ""
    rgb = cv2.cvtColor(np.array([[[NEUTRAL, red, blue]]], np.uint8), cv2.COLOR_YCrCb2RGB)[0, 0]
    return _HUES[round(colorsys.rgb_to_hsv(*(rgb / 255))[0] * len(_HUES)) % len(_HUES)]


def _hands(writings: Sequence[_Writing]) -> list[str]:
    """A name for each, if they fall into two kinds by their strokes or by their size; else none."""
    for values, names in (
        ([writing.stroke for writing in writings], ("a thinner hand", "a heavier hand")),
        ([writing.height for writing in writings], ("a smaller hand", "a larger hand")),
    ):
        classes = Classes.of(np.array(values, np.float32))
        if classes and classes.high > _OTHER_HAND * classes.low and classes.spread < _DISTINCT:
            return [names[value > (classes.low + classes.high) / 2] for value in values]
    return []
