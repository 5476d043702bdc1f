"""Tesseract reads a lone glyph badly, so each is set between two known ones, as the middle of a short word."""

import csv
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np
import pymupdf

from ingest.ocr import tesseract
from ingest.ocr.glyphs.tiles import GLYPH_HEIGHT, INKED, TILE, Ink, ink_of, tile_of

WORDS_A_LINE = 16
WORD_PITCH = 4 * TILE  # in pixels, as is the gap
LETTER_GAP = GLYPH_HEIGHT // 6
X_HEIGHT = 0.74
"""Of a capital's height. A tile has every glyph at full height, so the short letters are shrunk to this again."""
SHORT_LETTERS = "ace"
PHANTOMS = "-_~=’'.,"
"""What Tesseract tends to see in the gap after a word."""
CONFIG = "--psm 7 --dpi 300 -c load_system_dawg=0 -c load_freq_dawg=0 -c tessedit_do_invert=0"


def read_tiles(tiles: Sequence[Ink], likes: Sequence[str]) -> list[tuple[str, float]]:
    """What Tesseract sees in each tile, with its confidence. `likes` are characters of the kind to set it among."""
    if not tiles:
        return []
    lines = np.zeros((-(-len(tiles) // WORDS_A_LINE), 2 * TILE, WORDS_A_LINE * WORD_PITCH), np.float32)
    for index, (tile, like) in enumerate(zip(tiles, likes, strict=True)):
        line, slot = divmod(index, WORDS_A_LINE)
        word, left = _word(tile, like), slot * WORD_PITCH + TILE // 2
        lines[line, TILE // 2 : TILE // 2 + TILE, left : left + word.shape[1]] = word
    table = tesseract.run(list((255 - 255 * lines).astype(np.uint8)), "tsv", CONFIG)
    texts, confidences = [""] * len(tiles), [1.0] * len(tiles)
    for row in csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        index = (int(row["page_num"]) - 1) * WORDS_A_LINE + (int(row["left"]) + int(row["width"]) // 2) // WORD_PITCH
        if (row["text"] or "").strip() and index < len(tiles):
            texts[index] += row["text"].strip()
            confidences[index] = min(confidences[index], float(row["conf"]) / 100)
    return [(_middle(text, like), sure) for text, like, sure in zip(texts, likes, confidences, strict=True)]


def _escorts(like: str) -> tuple[str, str]:
    """Of the pairs tried, these misled Tesseract least."""
    return ("E", "E") if like.isupper() else ("k", "h") if like.islower() else ("2", "4")


def _middle(word: str, like: str) -> str:
    """Nothing unless the known glyphs were read right."""
    first, last = _escorts(like)
    word = word.rstrip(PHANTOMS)
    return word[1:-1] if word.startswith(first) and word.endswith(last) else ""


def _word(tile: Ink, like: str) -> Ink:
    if like in SHORT_LETTERS:
        baseline = (TILE + GLYPH_HEIGHT) / 2
        shrink = np.array([[X_HEIGHT, 0, 0], [0, X_HEIGHT, baseline * (1 - X_HEIGHT)]])
        tile = np.asarray(cv2.warpAffine(tile, shrink, (TILE, TILE)))
    first, last = map(_known_tile, _escorts(like))
    gap = np.zeros((TILE, LETTER_GAP), np.float32)
    return np.hstack([_trimmed(first), gap, _trimmed(tile), gap, _trimmed(last)])


def _trimmed(tile: Ink) -> Ink:
    left, _, width, _ = cv2.boundingRect((tile > INKED / 2).view(np.uint8))
    return tile[:, left : left + width]


@cache
def _known_tile(char: str) -> Ink:
    with pymupdf.open() as document:
        page = document.new_page(width=100, height=100)
        page.insert_text((10, 80), char, fontsize=80, fontname="helv")
        pixmap = page.get_pixmap(colorspace=pymupdf.csGRAY)
    gray = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
    return tile_of(ink_of(gray))
