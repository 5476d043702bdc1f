"""From a page's text spots to findings."""

from collections.abc import Sequence

import cv2
import numpy as np

from ingest.detection import TextSpot
from ingest.ocr.glyphs.lineup import read_tiles
from ingest.ocr.glyphs.tiles import INKED, Ink, ink_of, tile_of
from ingest.page import Page
from puzzle_model.diagram import Box, Finding


def _split(ink: Ink) -> list[Ink]:
    if not ink.size:
        return []
    inked = np.r_[False, (ink > INKED).any(axis=0), False]
    runs = np.flatnonzero(inked[1:] != inked[:-1]).reshape(-1, 2)
    return [tile_of(np.ascontiguousarray(ink[:, left:right])) for left, right in runs]


def read_spots(page: Page, spots: Sequence[TextSpot]) -> list[Finding]:
    """One finding for each spot, in order."""
    tiles: list[Ink] = []
    likes: list[str] = []
    soft: list[Ink] = []

    def cluster(tile: Ink, like: str) -> int:
        blurred = np.asarray(cv2.GaussianBlur(tile, (0, 0), 1))
        for index, other in enumerate(soft):
            if likes[index] == like and np.abs(blurred - other).max() < 0.3:
                return index
        tiles.append(tile), likes.append(like), soft.append(blurred)  # type: ignore[func-returns-value]
        return len(tiles) - 1

    members = [
        [[cluster(t, "1" if "1" in s.alphabet else "A") for t in _split(ink_of(item.image))] for item in s.items]
        for s in spots
    ]
    read = read_tiles(tiles, likes)
    findings = []
    for spot, items in zip(spots, members, strict=True):
        texts = ["".join(c for i in item for c in read[i][0] if c in spot.alphabet) for item in items]
        fine = all(
            len(t) == len(i) > 0 and (not spot.allows or spot.allows(t)) for t, i in zip(texts, items, strict=True)
        )
        box = Box.union(item.box for item in spot.items)
        findings.append(
            Finding(spot.place, " ".join(texts) if fine else "", 0.999 * spot.presence if fine else 0.1, box)
        )
    return findings
