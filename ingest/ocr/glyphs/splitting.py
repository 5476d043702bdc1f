"""Finds the likely ways to split a snippet into characters, also where they touch or are broken."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache
from math import exp
from string import digits

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from ingest.ocr.glyphs.network import RUN, load_network
from ingest.ocr.glyphs.pieces import Pieces, pieces_of
from ingest.ocr.glyphs.tiles import Ink
from ingest.page import Image

Chances = NDArray[np.float64]

DASH = "-"
NUMERALS = set(digits + "?")

FOREIGN = 0.01
"""How likely it is beforehand that ink is no character of the alphabet, against being one."""
UNSPLITTABLE = 0.002
"""The same, for touching characters that no cut parts."""
TWINS = {"O": "0", "0": "O", "I": "1", "C": "c", "c": "C"}
"""Many fonts draw these alike, so the first counts as the second where only that one can stand."""

PLAIN = 0.9
"""A piece that is a character with this chance needs no second thought."""
SUSPECT_RUN = 0.002
"""A piece that is several characters with more than this chance is cut at its waists."""
BROKEN, FADED = 0.03, 0.3
"""The chance that two close pieces are one character, with paper between them and with faint ink."""
DEBRIS = 0.04
"""A piece with this share of a character's ink is cheap to leave out; one with several times as much is not."""
MUCH_LEFT_OVER, STEEPNESS = 0.4, 6
"""The share of ink away from the pieces that halves the chance of a snippet's readings; and how fast that sets in."""
FLAT = 1.4
"""A piece too low for a character is a dash if it is this many times as wide as high."""
MOST_SPLITS = 4
LEAST_WEIGHT = 1e-5
"""The weight of a snippet's being junk; and, as a share of the best split's weight, the least that another needs."""

# In heights of the text.
CRACK = 0.12  # a narrower gap may be a break in one character,
USUAL_WIDTH = 1.35  # if the two pieces together are narrower than this
WIDEST_BREAK = 0.4  # pieces further apart are never joined
WIDEST_CHARACTER = 1.7
LOWEST_CHARACTER = 0.45
WIDEST_GAP_IN_NUMBER = 0.85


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


_remembered: LRUCache[tuple[bytes, int, str], list[Split]] = LRUCache(512)
"""The same ink is looked at for its extent, then read, and read again under each genre that is tried."""


def split_all(images: Sequence[Image], alphabets: Sequence[str]) -> list[list[Split]]:
    """For each image its splits, the likeliest first, and none for a blank. What their weights lack of 1 is junk."""
    keys = [(image.tobytes(), len(image), alphabet) for image, alphabet in zip(images, alphabets, strict=True)]
    known = {key: ways for key in keys if (ways := _remembered.get(key)) is not None}
    new = {key: image for key, image in zip(keys, images, strict=True) if key not in known}
    known |= zip(new, _split([*new.values()], [alphabet for _, _, alphabet in new]), strict=True)
    _remembered.update(known)
    return [_copied(known[key]) for key in keys]


def _copied(ways: list[Split]) -> list[Split]:
    """A glyph's chances are changed when it is weighed, in each split that has it."""
    copies = {glyph: copy(glyph) for way in ways for glyph in way.glyphs}
    return [Split(tuple(map(copies.__getitem__, way.glyphs)), way.weight) for way in ways]


def _split(images: Sequence[Image], alphabets: Sequence[str]) -> list[list[Split]]:
    taken_apart = list(map(_taken_apart, images))
    tiles = [tile for pieces in taken_apart for tile in pieces.tiles]
    seen = iter(zip(tiles, load_network().chances(tiles), strict=True))
    splits = []
    for pieces, alphabet in zip(taken_apart, alphabets, strict=True):
        glyphs = tuple(_glyph(pieces, index, index + 1, alphabet, *next(seen)) for index in range(len(pieces.spans)))
        cracked = any(_may_be_broken(pieces, index) for index in range(1, len(glyphs)))
        ways = [Split(glyphs, 1.0)] if glyphs else []
        if cracked or any(glyph.fit < PLAIN or glyph.run > SUSPECT_RUN for glyph in glyphs):
            ways = _search(pieces, glyphs) or ways
        tidiness = _tidiness(pieces) if ways else 0
        splits.append([Split(way.glyphs, way.weight * tidiness) for way in ways])
    return splits


@cached(LRUCache(256), lambda image: (image.tobytes(), len(image)))
def _taken_apart(image: Image) -> Pieces:
    """A word is looked at in several alphabets."""
    return pieces_of(image)


def _may_be_broken(pieces: Pieces, second: int) -> bool:
    left, right = pieces.span(second - 1, second + 1)
    return right - left < USUAL_WIDTH * pieces.height and (pieces.gap_before(second) < CRACK or pieces.hangs_on(second))


def _tidiness(pieces: Pieces) -> float:
    """The chance that the pieces are all that matters in their snippet."""
    return 1 / (1 + (pieces.left_over() / MUCH_LEFT_OVER) ** STEEPNESS)


def _glyph(pieces: Pieces, first: int, end: int, alphabet: str, tile: Ink, seen: Chances) -> Glyph:
    odds = seen @ _odds_table(alphabet)
    # A tile hides its size and its place, so a sliver would pass for a 1, and a broken ring for 11.
    left, right = pieces.span(first, end)
    stature = pieces.stature(first, end)
    too_far = first > 0 and set(alphabet) <= NUMERALS and pieces.gap_before(first) > WIDEST_GAP_IN_NUMBER
    if stature < LOWEST_CHARACTER or too_far:
        odds = np.append(odds[:-1] * FOREIGN**2, FOREIGN)
        if DASH in alphabet and right - left > FLAT * stature * pieces.height:
            odds[alphabet.index(DASH)] = 1 - FOREIGN
    too_wide = right - left > WIDEST_CHARACTER * pieces.height
    run = max(float(seen[load_network().classes.index(RUN)]), too_wide * PLAIN)
    width = pieces.ink.shape[1]
    return Glyph(tile, alphabet, (left / width, right / width), odds / odds.sum(), float(odds.sum()), run)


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
    """The best paths through all the ways of cutting pieces, joining neighbours and leaving out debris."""
    pieces, origins = whole.cut([glyph.run > SUSPECT_RUN for glyph in plain])
    priors = _candidates(pieces, origins, [glyph.run for glyph in plain])
    known = {(at, at + 1): plain[origin] for at, origin in enumerate(origins) if origins.count(origin) == 1}
    tiles = {span: pieces.tile(*span) for span in priors if span not in known}
    for (span, tile), seen in zip(tiles.items(), load_network().chances([*tiles.values()]), strict=True):
        known[span] = _glyph(pieces, *span, plain[0].alphabet, tile, seen)
    weights = pieces.weights()
    paths = [[Split((), 1.0)]] + [[] for _ in origins]
    for (first, end), prior in priors.items():
        glyph = known[first, end]
        longer = [Split((*path.glyphs, glyph), path.weight * prior * glyph.fit) for path in paths[first]]
        if end == first + 1 and origins.count(origins[first]) == 1 and glyph.fit < PLAIN and weights[first] < 1:
            longer += [Split(path.glyphs, path.weight * exp(-weights[first] / DEBRIS)) for path in paths[first]]
        paths[end] = sorted(paths[end] + longer, key=lambda path: -path.weight)[:MOST_SPLITS]
    total = sum(path.weight for path in paths[-1]) + LEAST_WEIGHT
    likely = [path for path in paths[-1] if path.weight > LEAST_WEIGHT * paths[-1][0].weight]
    return [Split(path.glyphs, path.weight / total) for path in likely]


def _candidates(pieces: Pieces, origins: list[int], runs: list[float]) -> dict[tuple[int, int], float]:
    """The stretches of pieces that may be one character, from the left, each with its chance beforehand."""
    count = len(origins)
    is_cut = [0 < index < count and origins[index - 1] == origins[index] for index in range(count + 1)]
    priors = {}
    for first in range(count):
        prior = runs[origins[first]] if is_cut[first] else 1.0
        for end in range(first + 1, count + 1):
            left, right = pieces.span(first, end)
            uncut = not is_cut[first] and not is_cut[end] and origins[first] == origins[end - 1]
            if uncut or end == first + 1 or right - left <= WIDEST_CHARACTER * pieces.height:
                priors[first, end] = prior
            if end < count and not is_cut[end]:
                if pieces.gap_before(end) > WIDEST_BREAK:
                    break
                prior *= FADED if pieces.hangs_on(end) else BROKEN * exp(-pieces.gap_before(end) / CRACK)
                if prior < LEAST_WEIGHT**2:
                    break
    return priors
