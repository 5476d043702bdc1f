"""Tells which way up a page is, from how much its blots look like letters and digits under each quarter turn.

Tesseract's own test needs some lines of prose and takes most of a second; this one works on a bare grid's digits too.
"""

import string
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
import pymupdf
from numpy.typing import NDArray

from ingest.page import Image

FONTS = ("helv", "hebo", "tiro", "tibo")
CHARACTERS = string.digits + string.ascii_letters
TILE = 20
"""Blots and models are compared at this many pixels a side."""
MIN_SIDE = 7
MAX_SIDE = 0.15
"""Of the picture's longer side."""
MAX_BLOTS = 500
MIN_LIKENESS = 0.72
MIN_LEAD = 0.25
"""How far another turn's votes must exceed those of the page as it came; a clear letter gives about 0.1."""


class Lettering(NamedTuple):
    turns: int
    """Quarter turns anticlockwise that set the picture upright."""
    height: float | None
    """Of its typical glyph, if it has any."""


def study_lettering(gray: Image) -> Lettering:
    blots = _blots(gray)
    if not blots:
        return Lettering(0, None)
    tiles = np.array([_tile(blot) for blot in blots])
    likeness = np.array(
        [(np.rot90(tiles, k, (1, 2)).reshape(len(tiles), -1) @ _models().T).max(axis=1) for k in range(4)]
    )
    is_glyph = likeness.max(axis=0) > MIN_LIKENESS
    if not is_glyph.any():
        return Lettering(0, None)
    likeness, sides = likeness[:, is_glyph], np.array([max(blot.shape) for blot in blots])[is_glyph]
    # Large glyphs are seen better, and a puzzle's own digits should outvote the small print beside it.
    votes = likeness @ (sides / sides.mean() * _rarity(tiles[is_glyph]))
    turns = int(votes.argmax()) if votes.max() - votes[0] > MIN_LEAD else 0
    return Lettering(turns, float(np.median(np.repeat(sides, sides))))


def _rarity(tiles: NDArray[np.float32]) -> NDArray[np.float64]:
    """Makes many copies of one shape, such as an arrow or a ship's end, count for little more than a few."""
    flat = tiles.reshape(len(tiles), -1)
    return np.asarray(1 / np.sqrt((flat @ flat.T > 0.95).sum(axis=1).clip(1)), float)


def _blots(gray: Image) -> list[Image]:
    """The darkness of each glyph-sized blot. A stroke ends at half its own depth, so pale and blurred ones hold."""
    dark = 255 - gray
    reach = max(gray.shape) // 120 * 2 + 3
    peak = cv2.dilate(dark, np.ones((reach, reach), np.uint8))
    ink = (dark > np.maximum(peak // 2, 50)).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    long, short = stats[:, 2:4].max(axis=1), stats[:, 2:4].min(axis=1)
    fits = (long >= MIN_SIDE) & (long <= MAX_SIDE * max(gray.shape)) & (short * 5 >= long)
    chosen = [label for label in np.argsort(-long, kind="stable") if fits[label] and label][:MAX_BLOTS]
    blots = []
    for label in chosen:
        left, top, width, height, _ = stats[label]
        window = np.s_[top : top + height, left : left + width]
        blots.append(dark[window] * (labels[window] == label))
    return blots


def _tile(blot: Image) -> NDArray[np.float32]:
    """Centred, with half of its narrowness taken out (fonts differ most in width), at zero mean and unit length."""
    width, height = (2 * max(1, round((TILE / 2 - 1) * (side / max(blot.shape)) ** 0.5)) for side in blot.shape[::-1])
    tile = np.zeros((TILE, TILE), np.float32)
    top, left = (TILE - height) // 2, (TILE - width) // 2
    tile[top : top + height, left : left + width] = cv2.resize(blot, (width, height), interpolation=cv2.INTER_AREA)
    tile = np.asarray(cv2.GaussianBlur(tile, (0, 0), 0.8), np.float32)
    tile -= tile.mean()
    return tile / (np.linalg.norm(tile) + np.float32(1e-6))


@cache
def _models() -> NDArray[np.float32]:
    pitch, tiles = 56, []
    with pymupdf.open() as document:
        for font in FONTS:
            page = document.new_page(width=pitch, height=pitch * len(CHARACTERS))
            page.insert_text((6, 0.7 * pitch), list(CHARACTERS), fontname=font, fontsize=40, lineheight=pitch / 40)
            dark = 255 - np.frombuffer(page.get_pixmap(colorspace=pymupdf.csGRAY).samples, np.uint8)
            for glyph in dark.reshape(-1, pitch, pitch):
                left, top, width, height = cv2.boundingRect((glyph > 127).astype(np.uint8))
                tiles.append(_tile(glyph[top : top + height, left : left + width]).ravel())
    return np.array(tiles)
