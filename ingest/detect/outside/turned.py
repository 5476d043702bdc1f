"""Numbers too long for their columns, which are printed aslant or on their sides."""

from math import atan2, degrees
from statistics import median

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob, clusters
from ingest.detect.outside.ink import OutsideInk, has_long_numbers
from ingest.detect.outside.items import FAINT, FIRST_GAP, lane_of
from ingest.detection import Detection, Snippet, TextSpot
from ingest.ocr.glyphs import legibility
from puzzle_model.expected import Texts
from puzzle_model.grid import Side
from puzzle_model.place import Layer, Place

_DIGIT_GAP = 0.16 * CELL  # between the boxes of one number's digits
_DIGIT_SIZES = 0.17 * CELL, 0.9 * CELL
_LEAST_TURN = 20  # in degrees
_LEGIBLE = 0.8


def read_turned(ink: OutsideInk, texts: Texts) -> tuple[Detection, list[Blob]]:
    """The clues of each side whose numbers read best when turned, and their ink."""
    found, used = Detection(), []
    if texts.most_items > 1 or not has_long_numbers(texts, ink.lattice.grid):
        return found, []
    digits = [blob for blob in ink.blobs if _DIGIT_SIZES[0] < blob.size < _DIGIT_SIZES[1] and blob.peak > FAINT]
    for side in (Side.TOP, Side.BOTTOM):
        words = clusters([blob for blob in digits if ink.gap(blob.box, side) > 0], _DIGIT_GAP)
        feet = [min(word, key=lambda blob: ink.gap(blob.box, side)) for word in words]
        lanes = [lane_of(ink, foot) if ink.gap(foot.box, side) < FIRST_GAP else None for foot in feet]
        numbers = {lane[1]: word for lane, word in zip(lanes, words, strict=True) if lane}
        snippets = _upright(ink, list(numbers.values()), texts.alphabet)
        for (spot, word), snippet in zip(numbers.items(), snippets, strict=False):
            place = Place(Layer.OUTSIDE, *spot)
            found.spots.append(
                TextSpot(place, (snippet,), texts.alphabet, lambda item: texts.allows(item, ink.lattice.grid))
            )
            found.claimed.append(snippet.box)
            used += word
    return found, used


def _upright(ink: OutsideInk, words: list[list[Blob]], alphabet: str) -> list[Snippet]:
    """All turned by the same angle; none if they stand level, or read no better so."""
    angles = [_angle(word) for word in words if len(word) > 1]
    if not angles or not _LEAST_TURN < (angle := median(angles)) < 180 - _LEAST_TURN:
        return []
    snippets = [ink.snippet(Blob.union(word)) for word in words]
    ways = [[Snippet(_turned(each.image, turn), each.box) for each in snippets] for turn in (angle, angle - 180)]
    scores = [legibility([snippet.image for snippet in way], alphabet) for way in ways]
    stacked = legibility([ink.snippet(blob).image for word in words for blob in word], alphabet)
    return ways[int(np.argmax(scores))] if max(scores) > max(_LEGIBLE, stacked) else []


def _angle(word: list[Blob]) -> float:
    """Of the line through its digits, clockwise from level: 0 up to 180."""
    (x0, y0), *_, (x1, y1) = sorted((blob.box.centre for blob in word), key=lambda centre: centre[1])
    return degrees(atan2(y1 - y0, x1 - x0))


def _turned(image: np.ndarray, angle: float) -> np.ndarray:
    padded = np.pad(image, max(image.shape) // 2, constant_values=255)
    height, width = padded.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    return np.asarray(cv2.warpAffine(padded, matrix, (width, height), flags=cv2.INTER_CUBIC, borderValue=(255,)))
