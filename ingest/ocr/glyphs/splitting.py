"""Finds the likely ways to split a snippet into characters, also where they touch or are broken."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import exp

import numpy as np
from numpy.typing import NDArray

from ingest.ocr.glyphs.network import RUN, load_network
from ingest.ocr.glyphs.pieces import Pieces, pieces_of
from ingest.ocr.glyphs.tiles import Ink
from ingest.page import Image

Chances = NDArray[np.float64]

FOREIGN = 0.01
"""How likely it is beforehand that ink is no character of the alphabet, against being one."""
UNSPLITTABLE = 0.002
TWINS = {"O": "0", "0": "O", "I": "1", "C": "c", "c": "C"}
"""Many fonts draw these alike, so the first counts as the second where only that one can stand."""

PLAIN = 0.9
"""A piece that is a character with this chance needs no second thought."""
SUSPECT_RUN = 0.002
BROKEN = 0.03
"""The chance that two pieces with no gap between them are one character."""
MOST_SPLITS = 4
LEAST_WEIGHT = 1e-5

# In heights of the text.
CRACK = 0.06
WIDEST_BREAK = 0.4
WIDEST_CHARACTER = 1.7


@dataclass(eq=False)
class Glyph:
    tile: Ink
    alphabet: str
    span: tuple[float, float]
    """Its left and right end, as shares of the snippet's width."""
    chances: Chances
    """For each character of the alphabet and, last, for its being none of them."""
    fit: float
    """How well the ink passes for a character of the alphabet, from 0 to 1."""
    run: float
    """The chance that it is several characters."""

    @property
    def likeliest(self) -> str:
        return self.alphabet[int(self.chances[:-1].argmax())]

    @property
    def confidence(self) -> float:
        return float(self.chances[:-1].max())


@dataclass(frozen=True)
class Split:
    glyphs: tuple[Glyph, ...]
    weight: float


def split_all(images: Sequence[Image], alphabets: Sequence[str]) -> list[list[Split]]:
    """For each image its splits, the likeliest first, with weights that sum to 1; none for a blank image."""
    taken_apart = [pieces_of(image) for image in images]
    tiles = [pieces.tile(index, index + 1) for pieces in taken_apart for index in range(len(pieces.spans))]
    seen = iter(zip(tiles, load_network().chances(tiles), strict=True))
    splits = []
    for pieces, alphabet in zip(taken_apart, alphabets, strict=True):
        glyphs = tuple(_glyph(pieces, span, alphabet, *next(seen)) for span in pieces.spans)
        cracked = any(pieces.gap_before(index) < CRACK for index in range(1, len(glyphs)))
        if cracked or any(glyph.fit < PLAIN or glyph.run > SUSPECT_RUN for glyph in glyphs):
            splits.append(_search(pieces, glyphs))
        else:
            splits.append([Split(glyphs, 1.0)] if glyphs else [])
    return splits


def _glyph(pieces: Pieces, span: tuple[int, int], alphabet: str, tile: Ink, seen: Chances) -> Glyph:
    odds = seen @ _odds_table(alphabet)
    left, right = (edge / pieces.ink.shape[1] for edge in span)
    too_wide = span[1] - span[0] > WIDEST_CHARACTER * pieces.height
    run = max(float(seen[load_network().classes.index(RUN)]), too_wide * PLAIN)
    return Glyph(tile, alphabet, (left, right), odds / odds.sum(), float(odds.sum()), run)


@cache
def _odds_table(alphabet: str) -> Chances:
    """From the network's classes to the characters of an alphabet, with one more column for all the rest."""
    classes = load_network().classes
    table = np.zeros((len(classes), len(alphabet) + 1))
    for row, char in enumerate(classes):
        counts_as = char if char in alphabet else TWINS.get(char, char)
        column = alphabet.find(counts_as)
        table[row, column] = 1 if column >= 0 else UNSPLITTABLE if char == RUN else FOREIGN
    return table


def _search(whole: Pieces, plain: tuple[Glyph, ...]) -> list[Split]:
    """The best paths through all the ways of cutting pieces and joining neighbours."""
    pieces, origins = whole.cut([glyph.run > SUSPECT_RUN for glyph in plain])
    count = len(origins)
    is_cut = [0 < index < count and origins[index - 1] == origins[index] for index in range(count + 1)]
    priors = {}
    for first in range(count):
        prior = plain[origins[first]].run if is_cut[first] else 1.0
        for end in range(first + 1, count + 1):
            left, right = pieces.span(first, end)
            uncut = not is_cut[first] and not is_cut[end] and origins[first] == origins[end - 1]
            if uncut or end == first + 1 or (prior and right - left <= WIDEST_CHARACTER * pieces.height):
                priors[first, end] = prior
            if end < count and not is_cut[end]:
                gap = pieces.gap_before(end)
                prior *= BROKEN * exp(-gap / (2 * CRACK)) if gap < WIDEST_BREAK else 0
                if not prior:
                    break
    tiles = [pieces.tile(*run) for run in priors]
    paths = [[Split((), 1.0)]] + [[] for _ in range(count)]
    for ((first, end), prior), tile, seen in zip(priors.items(), tiles, load_network().chances(tiles), strict=True):
        glyph = _glyph(pieces, pieces.span(first, end), plain[0].alphabet, tile, seen)
        longer = [Split((*path.glyphs, glyph), path.weight * prior * glyph.fit) for path in paths[first]]
        paths[end] = sorted(paths[end] + longer, key=lambda path: -path.weight)[:MOST_SPLITS]
    total = sum(path.weight for path in paths[-1])
    return [Split(path.glyphs, path.weight / total) for path in paths[-1] if path.weight > LEAST_WEIGHT * total]
