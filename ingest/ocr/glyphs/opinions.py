"""Brings Tesseract's reading of each cluster of equal glyphs together with the network's."""

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from ingest.ocr.glyphs.lineup import read_tiles
from ingest.ocr.glyphs.splitting import TWINS, Glyph
from ingest.ocr.glyphs.tiles import Ink

CLEAR = 0.999
"""A glyph of more confidence than this joins a cluster more readily."""
EQUAL_IF_CLEAR, EQUAL = 0.55, 0.25
"""How far the darkness of two softened tiles may differ anywhere."""
SOFTENING = 1.2  # the blur's sigma, in a tile's pixels

NETWORK_BLUNDER = 1e-5
"""The least chance that any character keeps, whatever the network says."""
TESSERACT_ODDS = 30
"""How much likelier a character becomes when Tesseract reads it with full confidence."""
HABITS = {"2": "?", "7": "?", "I": "J", "O": "Q", "Q": "O", "V": "U", "e": "c"}
"""Tesseract often reads the first where the second is cleanly printed, so it cannot decide between them."""


def weigh(glyphs: Sequence[Glyph]) -> None:
    """Updates each glyph's chances."""
    clusters = _clusters(glyphs)
    means = [np.mean([glyph.tile for glyph in cluster], axis=0) for cluster in clusters]
    readings = read_tiles(means, [cluster[0].likeliest for cluster in clusters])
    for cluster, (text, confidence) in zip(clusters, readings, strict=True):
        for glyph in cluster:
            odds = glyph.chances + NETWORK_BLUNDER
            if char := _in_alphabet(text, glyph.alphabet):
                meant = [index for index, other in enumerate(glyph.alphabet) if other in char + HABITS.get(char, "")]
                odds[meant] *= TESSERACT_ODDS**confidence
            glyph.chances = odds / odds.sum()


def _in_alphabet(text: str, alphabet: str) -> str:
    forms = (text, TWINS.get(text, ""), text.swapcase()) if len(text) == 1 else ()
    return next((form for form in forms if form and form in alphabet), "")


def _clusters(glyphs: Sequence[Glyph]) -> list[list[Glyph]]:
    """A cluster's mean is cleaner than any of its members, and one reading serves them all."""
    kinds: defaultdict[str, list[tuple[Ink, list[Glyph]]]] = defaultdict(list)
    for glyph in sorted(glyphs, key=lambda glyph: -glyph.confidence):
        soft = np.asarray(cv2.GaussianBlur(glyph.tile, (0, 0), SOFTENING), np.float32)
        kind, limit = kinds[glyph.likeliest], EQUAL_IF_CLEAR if glyph.confidence > CLEAR else EQUAL
        cluster = next((members for first, members in kind if cv2.norm(soft, first, cv2.NORM_INF) < limit), None)
        if cluster is None:
            kind.append((soft, [glyph]))
        else:
            cluster.append(glyph)
    return [members for kind in kinds.values() for _, members in kind]
