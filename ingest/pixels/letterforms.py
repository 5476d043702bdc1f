"""How much a blot of ink looks like some letter or digit, by comparison with the fonts that MuPDF carries."""

import string
from collections.abc import Iterable, Sequence
from functools import cache

import cv2
import numpy as np
import pymupdf
from numpy.typing import NDArray

from ingest.page import Image

Tiles = NDArray[np.float32]

FONTS = ("helv", "hebo", "tiro", "tibo", "heit", "tiit")
CHARACTERS = string.digits + string.ascii_letters
MODEL_SIZE = 40
"""The type size of the models, in pixels, as are their blurs."""
DIGIT_BLURS = (2.0, 3.2)
"""Digits are also modelled out of focus, for they may be all that a blurred close-up shows."""
TILE = 20
"""Blots and models are compared at this many pixels a side."""
CHANCE_LIKENESS = 0.85
"""What any blot reaches with one model or another."""
PERFECT = 1.02
"""A little above the greatest likeness, 1, so that the evidence of an exact match stays finite."""
_SOFTENING = np.asarray(cv2.GaussianBlur(np.eye(TILE, dtype=np.float32), (1, 7), 0.8), np.float32)
"""A product with it blurs the columns of many tiles at once."""


def tiles_of(blots: Sequence[Image]) -> Tiles:
    """Each blot (its darkness, cropped to its ink) as it is compared: softened, at zero mean and unit length."""
    tiles = np.zeros((len(blots), TILE, TILE), np.float32)
    for tile, blot in zip(tiles, blots, strict=True):
        _centre(blot, tile)
    tiles = _SOFTENING @ tiles @ _SOFTENING.T
    tiles -= tiles.mean(axis=(1, 2), keepdims=True)
    return np.asarray(tiles / (np.linalg.norm(tiles, axis=(1, 2), keepdims=True) + np.float32(1e-6)))


def letter_evidence(tiles: Tiles) -> Tiles:
    """0 for a tile that a plain block or chance explains as well as any letter does; up to about 2 for a clear one."""
    flat = tiles.reshape(-1, TILE * TILE)
    floor = (flat @ _blocks().T).max(axis=1).clip(CHANCE_LIKENESS)
    return np.log((PERFECT - floor) / (PERFECT - (flat @ _letters().T).max(axis=1).clip(floor)))


def ranks(tiles: Tiles, claimed: Sequence[str]) -> NDArray[np.intp]:
    """For each tile, how many characters it resembles more than the one that it is claimed to be."""
    by_font = (tiles.reshape(-1, TILE * TILE) @ _sharp().T).reshape(len(tiles), len(FONTS), -1)
    likeness = by_font.max(axis=1)
    own = likeness[np.arange(len(tiles)), [CHARACTERS.index(char) for char in claimed]]
    return (likeness > own[:, None]).sum(axis=1)


def _centre(blot: Image, tile: Tiles) -> None:
    """Draws it on a tile with half of its narrowness taken out, since fonts differ most in width."""
    width, height = (2 * max(1, round((TILE / 2 - 1) * (side / max(blot.shape)) ** 0.5)) for side in blot.shape[::-1])
    top, left = (TILE - height) // 2, (TILE - width) // 2
    tile[top : top + height, left : left + width] = cv2.resize(blot, (width, height), interpolation=cv2.INTER_AREA)


@cache
def _blocks() -> Tiles:
    blocks = [np.full((30, width), 255, np.uint8) for width in (6, 9, 12, 16, 22, 30)]
    return tiles_of(blocks + [block.T for block in blocks]).reshape(-1, TILE * TILE)


@cache
def _sharp() -> Tiles:
    return _models(glyph for font in FONTS for glyph in _drawn(font))


@cache
def _letters() -> Tiles:
    columns = (np.vstack(list(_drawn(font)[:10])).astype(np.float32) for font in FONTS)
    blurred = (cv2.GaussianBlur(column, (0, 0), blur) for column in columns for blur in DIGIT_BLURS)
    digits = (digit for column in blurred for digit in np.vsplit(np.rint(column).astype(np.uint8), 10))
    return np.vstack([_sharp(), _models(digits)])


def _models(glyphs: Iterable[Image]) -> Tiles:
    return tiles_of([_cropped(glyph) for glyph in glyphs]).reshape(-1, TILE * TILE)


@cache
def _drawn(font: str) -> Image:
    pitch = round(1.4 * MODEL_SIZE)
    with pymupdf.open() as document:
        page = document.new_page(width=pitch, height=pitch * len(CHARACTERS))
        page.insert_text(
            (0.1 * pitch, 0.7 * pitch), list(CHARACTERS), fontname=font, fontsize=MODEL_SIZE, lineheight=1.4
        )
        return (255 - np.frombuffer(page.get_pixmap(colorspace=pymupdf.csGRAY).samples, np.uint8)).reshape(
            -1, pitch, pitch
        )


def _cropped(glyph: Image) -> Image:
    ink = (glyph > glyph.max() // 2).astype(np.uint8)
    left, top, width, height = cv2.boundingRect(ink)
    return (glyph * ink)[top : top + height, left : left + width]
