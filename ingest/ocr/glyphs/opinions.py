"""Brings Tesseract's reading of each cluster of equal glyphs together with the network's."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from ingest.ocr.glyphs.lineup import read_tiles
from ingest.ocr.glyphs.splitting import TWINS, Glyph
from ingest.ocr.glyphs.tiles import Ink
from ingest.page import Page, ReadGlyph

CLEAR = 0.999
"""A glyph of more confidence than this joins a cluster more readily."""
EQUAL_IF_CLEAR, EQUAL = 0.55, 0.25
"""How far the darkness of two softened tiles may differ anywhere."""
SOFTENING = 1.2  # the blur's sigma, in a tile's pixels

NETWORK_BLUNDER = 1e-5
"""The least chance that any character keeps, whatever the network says."""
TESSERACT_ODDS = 30
"""How much likelier a character becomes when Tesseract reads it with full confidence."""
BEYOND_OVERRULING = 0.99995
"""Whatever Tesseract reads, a glyph of this confidence keeps 0.998, and so counts as clearly printed."""
HABITS = {"2": "?", "7": "?", "I": "J", "O": "Q", "Q": "O", "V": "U", "e": "c"}
"""Tesseract often reads the first where the second is cleanly printed, so it cannot decide between them."""


@dataclass(eq=False)
class _Cluster:
    """Its mean is cleaner than any of its members, and one reading serves them all."""

    softened: Ink
    read: ReadGlyph | None = None
    members: list[Glyph] = field(default_factory=list)


def weigh(page: Page, glyphs: Sequence[Glyph], unsure: Collection[Glyph]) -> None:
    """Updates each glyph's chances. Tesseract reads only the `unsure` ones that are like none read on this page."""
    clusters = _clusters(page, glyphs)
    if unread := [each for each in clusters if not each.read and any(glyph in unsure for glyph in each.members)]:
        means = [np.mean([glyph.tile for glyph in cluster.members], axis=0) for cluster in unread]
        likes = [cluster.members[0].likeliest for cluster in unread]
        for cluster, like, reading in zip(unread, likes, read_tiles(means, likes), strict=True):
            cluster.read = ReadGlyph(cluster.softened, *reading)
            page.read_glyphs.setdefault(like, []).append(cluster.read)
    for cluster in clusters:
        for glyph in cluster.members:
            odds = glyph.chances + NETWORK_BLUNDER
            if cluster.read and (char := _in_alphabet(cluster.read.text, glyph.alphabet)):
                meant = [index for index, other in enumerate(glyph.alphabet) if other in char + HABITS.get(char, "")]
                odds[meant] *= TESSERACT_ODDS**cluster.read.confidence
            glyph.chances = odds / odds.sum()


def _in_alphabet(text: str, alphabet: str) -> str:
    forms = (text, TWINS.get(text, ""), text.swapcase()) if len(text) == 1 else ()
    return next((form for form in forms if form and form in alphabet), "")


def _clusters(page: Page, glyphs: Sequence[Glyph]) -> list[_Cluster]:
    kinds = {like: [_Cluster(read.tile, read) for read in known] for like, known in page.read_glyphs.items()}
    for glyph in sorted(glyphs, key=lambda glyph: -glyph.confidence):
        soft = np.asarray(cv2.GaussianBlur(glyph.tile, (0, 0), SOFTENING), np.float32)
        kind, limit = kinds.setdefault(glyph.likeliest, []), EQUAL_IF_CLEAR if glyph.confidence > CLEAR else EQUAL
        cluster = next((each for each in kind if cv2.norm(soft, each.softened, cv2.NORM_INF) < limit), None)
        if cluster is None:
            kind.append(cluster := _Cluster(soft))
        cluster.members.append(glyph)
    return [cluster for kind in kinds.values() for cluster in kind]
