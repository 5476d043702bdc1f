"""Clues that stand outside a grid, at the ends of its rows and columns."""

from collections.abc import Sequence
from dataclasses import replace

from ingest.detect.cells import text
from ingest.detect.outside.arrows import leading_arrows
from ingest.detect.outside.clues import find_clues
from ingest.detect.outside.ink import OutsideInk, outside_ink
from ingest.detect.outside.items import find_items
from ingest.detect.outside.numbering import line_names
from ingest.detect.outside.poles import find_signs, read_poles
from ingest.detect.outside.strays import at_corners, slanted_arrows, unread
from ingest.detect.outside.turned import read_turned
from ingest.detection import Detection
from ingest.page import Page
from puzzle_model.clues.kinds.poles import PLUS_COUNT
from puzzle_model.diagram import Box, Stray, Survey
from puzzle_model.expected import Expected, Texts
from puzzle_model.place import Layer, Place

__all__ = ["read_outside"]

_FIRST_DEPTH = 2  # in cells, from the grid to the furthest clue
_LOOK_BEYOND = 1.6
"""In cells, past the furthest clue: enough to see whether ink belongs to a line of prose."""


def read_outside(page: Page, survey: Survey, index: int, expected: Expected, claimed: Sequence[Box]) -> Detection:
    """OUTSIDE clues, and Strays for what stands where one could. `claimed` is ink that others have explained."""
    lattice, poles = survey.lattices[index], expected.wanted(PLUS_COUNT)
    texts = replace(poles.texts or Texts(), most_items=2) if poles else expected.outside
    depth = _FIRST_DEPTH if texts else 0.5
    while True:
        ink = outside_ink(page, survey, index, claimed, depth + _LOOK_BEYOND, texts)
        found = _read(ink, survey, expected, texts) if ink else Detection()
        within = lattice.box.grown(depth * lattice.cell_size)
        if not texts or all(within.holds(corner) for box in found.claimed for corner in box.corners):
            return found
        depth *= 2  # a list may go on


def _read(ink: OutsideInk, survey: Survey, expected: Expected, texts: Texts | None) -> Detection:
    poles = expected.wanted(PLUS_COUNT)
    found, turned = read_turned(ink, texts) if texts else (Detection(), [])
    ink = ink.without(turned)
    arrows = slanted_arrows(ink)
    found.strays += [Stray("a slanted arrow outside the grid", ink.on_page(blob.box)) for blob in arrows]
    ink = ink.without(arrows + (leading_arrows(ink) if texts else []))
    items = find_items(ink, texts, survey.lattices)
    numbers = line_names(ink, items, texts) if not poles else set()
    found.claimed += [ink.on_page(item.blob.box) for item in numbers]
    items = [item for item in items if item not in numbers]
    signs = find_signs(ink) if poles or not expected.has_genre else []
    if texts and (poles or len({sign.is_plus for sign in signs}) == 2):
        found.extend(read_poles(ink, items, signs, texts))
        return found
    clues = find_clues(items, texts) if texts else {}
    for spot, listed in clues.items():
        assert texts
        blobs = [item.blob for item in sorted(listed, key=lambda item: sum(item.blob.box.centre))]
        found.spots.append(text.spot(ink, Place(Layer.OUTSIDE, *spot), blobs, texts))
        found.claimed += [ink.on_page(blob.box) for blob in blobs]
    found.strays += [*unread(ink, items, clues), *at_corners(ink, clues)]
    return found
