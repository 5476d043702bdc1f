"""A small network for what is no letter or digit: marks on edges, operators and hollow arrows."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np

from ingest.detect.confidence import SURE
from ingest.ocr.glyphs.network import JUNK, load_network
from ingest.ocr.glyphs.tiles import TILE, Ink
from ingest.page import Image
from puzzle_model.diagram import Box, Finding
from puzzle_model.place import Place

WEIGHTS = Path(__file__).with_name("signs.npz")
NOTHING, RING, DISC, BAR = " ", "○", "●", "▬"
ARROWS = "↑↗→↘↓↙←↖"
CLASSES = NOTHING + RING + DISC + BAR + "XV^<>+-÷=" + ARROWS + JUNK
"""X is also a times sign, and V an inequality sign that points down."""

EDGE_VIEW = 0.8
"""In cells: the side of the square in which the middle of an edge is seen."""
SIGN_VIEW = 1.5
"""The same for a lone sign, in its own size; and for the end of a number, in the height of its digits."""
_NEGLIGIBLE = 1e-5  # a reading of less chance is no runner-up
_LEAST_CONTRAST = 0.3
_GAMMA = 0.75  # lifts a faint ring on a thick line


def tile_of(gray: Image) -> Ink:
    small = cv2.resize(gray, (TILE, TILE), interpolation=cv2.INTER_AREA).astype(np.float32)
    ink = np.maximum(1 - small / max(np.sort(small, axis=None)[-2 * TILE], 1), 0)
    return np.asarray((ink / max(ink.max(), _LEAST_CONTRAST)) ** _GAMMA, np.float32)


def read_signs(views: Sequence[Image], meanings: Mapping[str, str]) -> list[dict[str, float]]:
    """For each view, the chance of each meaning. What they lack of 1 is the chance of a sign that has none."""
    network = load_network(WEIGHTS)
    readings = []
    # A hollow arrow fills a cell, so it is no rival where something else is looked for.
    is_possible = np.array([sign in meanings or sign not in ARROWS for sign in network.classes])
    for odds in network.chances([tile_of(view) for view in views]) * is_possible:
        chances = odds / odds.sum()
        reading = dict.fromkeys(meanings.values(), 0.0)
        for sign, meaning in meanings.items():
            reading[meaning] += float(chances[network.classes.index(sign)])
        readings.append(reading)
    return readings


def likeliest(place: Place, reading: Mapping[str, float], box: Box) -> Finding:
    (value, confidence), *others = sorted(reading.items(), key=lambda item: -item[1])
    return Finding(place, value, min(confidence, SURE), box, tuple(item for item in others if item[1] > _NEGLIGIBLE))


def is_foreign(reading: Mapping[str, float]) -> bool:
    return sum(reading.values()) < 0.5
