"""Tells which way up a page is, from how much its blots look like letters and digits under each quarter turn.

Tesseract's own test needs some lines of prose and takes most of a second; this one works on a bare grid's digits too.
"""

from collections.abc import Iterator
from itertools import compress, islice
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.ocr.glyphs import legibility
from ingest.page import Image
from ingest.pixels.components import components
from ingest.pixels.letterforms import Tiles, letter_evidence, tiles_of
from ingest.straighten.frame import Floats

MIN_SIDE = 7
"""Of a blot, in pixels."""
MAX_SIDE = 0.15
"""Of the picture's longer side."""
MAX_NARROWNESS = 2.2
"""A narrower blot says nothing: a blurred word on its side looks like an I."""
MAX_BLOTS = 500
MIN_LEAD = 1.5
"""How far the best turn's votes must lead, or the picture stays as it came. A clear letter gives about 1."""
FIRST_BLOTS, PLAIN_LEAD = 120, 9.0
"""With such a lead among so many, the other blots are not asked."""
EXACT_LEAD = 0.3
"""The same for a screenshot or a typeset page, as a share of the best turn's votes."""
MAX_NETWORK_BLOTS = 40
NETWORK_VOTE = 0.6
"""What a blot that the network finds fully legible gives."""
SAME_SHAPE = 0.95
"""The likeness from which two tiles are copies."""
SAME_WHEN_TURNED = 0.85
"""And that from which a tile looks the same after a quarter turn."""
STROKE_LENGTH, ALL_STROKES, MAX_CROSSING_FILL = 0.6, 0.9, 0.55
"""A stroke's share of a crossing's side; its strokes' share of its ink; and its ink's share of its box."""


class Lettering(NamedTuple):
    turns: int
    """Quarter turns anticlockwise that set the picture upright."""
    height: float | None
    """Of its larger glyphs, if it has any."""


def study_lettering(gray: Image, exact: bool = False, needs_height: bool = True) -> Lettering:
    """An `exact` picture never went through a scanner or a camera, and so is seldom turned."""
    largest_first = _blots(gray)
    blots = list(islice(largest_first, FIRST_BLOTS))
    if not needs_height and _is_clear(votes := _votes(blots)[0], PLAIN_LEAD):
        return Lettering(int(votes.argmax()), None)
    blots += largest_first
    votes, height = _votes(blots)
    if not _is_clear(votes):  # the clues may be white on black
        votes = votes + _votes(list(_blots(255 - gray)))[0]
    if not _is_clear(votes):
        telling = compress(blots, _have_a_way_up(blots, tiles_of(blots)))
        votes = votes + _network_votes(list(telling)[:MAX_NETWORK_BLOTS])
    lead = max(MIN_LEAD, EXACT_LEAD * votes.max() * exact)
    return Lettering(int(votes.argmax()) if votes.max() - votes[0] > lead else 0, height)


def _is_clear(votes: Floats, lead: float = MIN_LEAD) -> bool:
    return bool(np.ptp(np.sort(votes)[-2:]) >= lead)


def _network_votes(blots: list[Image]) -> Floats:
    """Slower, but it can tell from the few small digits of a page that holds one grid and no prose."""
    images = [np.pad(255 - blot, 2, constant_values=255) for blot in blots]
    turned = ([np.rot90(image, turns).copy() for image in images] for turns in range(4))
    return np.array([NETWORK_VOTE * len(images) * legibility(each) for each in turned])


def _votes(blots: list[Image]) -> tuple[Floats, float | None]:
    tiles = tiles_of(blots)
    evidence = np.array([letter_evidence(np.rot90(tiles, turns, (1, 2))) for turns in range(4)])
    is_glyph = evidence.max(axis=0) > 0
    if not is_glyph.any():
        return np.zeros(4), None
    sides = np.array([max(blot.shape) for blot in blots])[is_glyph]
    flat = tiles[is_glyph].reshape(len(sides), -1)
    copies = (flat @ flat.T > SAME_SHAPE).sum(axis=1)
    # Large glyphs are seen better; many copies of one shape, such as an arrow, say little more than a few.
    has_way_up = _have_a_way_up(list(compress(blots, is_glyph)), tiles[is_glyph])
    weights = has_way_up * sides / sides.mean() / np.sqrt(copies.clip(1))
    return evidence[:, is_glyph] @ weights, float(np.median(np.repeat(sides, sides)))


def _blots(gray: Image) -> Iterator[Image]:
    """The darkness of each glyph-sized blot. A stroke ends at half its own depth, so pale and blurred ones hold."""
    dark = 255 - gray
    reach = max(gray.shape) // 120 * 2 + 3
    peak = cv2.dilate(dark, np.ones((reach, reach), np.uint8))
    ink = ((dark > peak // 2) & (dark > 50)).view(np.uint8)
    labels, stats = components(ink)
    long, short = stats[:, 2:4].max(axis=1), stats[:, 2:4].min(axis=1)
    fits = (long >= MIN_SIDE) & (long <= MAX_SIDE * max(gray.shape)) & (short * MAX_NARROWNESS > long)
    order = np.argsort(-long, kind="stable")
    for index in order[fits[order]][:MAX_BLOTS].tolist():
        left, top, width, height, _ = stats[index].tolist()
        window = np.s_[top : top + height, left : left + width]
        yield dark[window] * labels.only(window, index + 1)


def _have_a_way_up(blots: list[Image], tiles: Tiles) -> NDArray[np.bool_]:
    """Circles and squares have none, nor the L and T where dashed lines cross. Many of them would outvote the rest."""
    lopsided = (tiles * np.rot90(tiles, 1, (1, 2))).sum(axis=(1, 2)) < SAME_WHEN_TURNED
    return np.asarray(lopsided & ~np.array([_is_crossing(blot > 0) for blot in blots], bool))


def _is_crossing(ink: NDArray[np.bool_]) -> bool:
    """Whether it is nothing but strokes that run right across it."""
    if (area := np.count_nonzero(ink)) >= MAX_CROSSING_FILL * ink.size:
        return False
    height, width = ink.shape
    on_strokes = (ink.sum(axis=1) > STROKE_LENGTH * width)[:, None] | (ink.sum(axis=0) > STROKE_LENGTH * height)
    return bool(np.count_nonzero(on_strokes & ink) > ALL_STROKES * area)
