"""Pointers whose tags are cut out but still unread, and the reading that decides which of them stay."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import digits

from ingest.detection import Snippet, TextSpot
from ingest.ocr.glyphs import read_spots
from ingest.page import Page
from puzzle_model.diagram import Box, Finding, Lattice, Pointer
from puzzle_model.place import Layer, Place

TAG_LETTERS = "abcdef"
TAG = re.compile(rf"([1-9][0-9]{{0,2}})([{TAG_LETTERS}]?)")
"""A puzzle's number, and the letter of one part of its key."""
SURE_TAG = 0.7  # the confidence that a reading needs where nothing else shows that it is a tag
LEGIBLE = 0.02  # and the one that a single bordered glyph by an arrow needs
WORD_WIDTH = 1.1
"""Text this much wider than high has more than one glyph."""


@dataclass(frozen=True)
class Sighting:
    """A pointer whose tag is still unread."""

    pointer: Pointer
    text: Snippet | None = None
    tag: Box | None = None
    needs_text: bool = False
    """Whether it is a pointer only if its text reads as a tag."""


def read_tags(page: Page, sightings: Sequence[Sighting], lattices: Sequence[Lattice]) -> list[Pointer]:
    spots = [
        TextSpot(Place(Layer.TEXT), (sighting.text,), digits + TAG_LETTERS, lambda text: bool(TAG.fullmatch(text)))
        for sighting in sightings
        if sighting.text
    ]
    readings = iter(read_spots(page, spots, only_if_unclear=True))  # the headings bear the tags out
    read = [(sighting, _with_reading(sighting, next(readings) if sighting.text else None)) for sighting in sightings]
    numbers: dict[Lattice, list[Pointer]] = defaultdict(list)
    for sighting, pointer in read:
        if pointer and pointer.text.isdigit() and not sighting.tag:
            numbers[min(lattices, key=lambda lattice: lattice.box.gap(Box.around([sighting.pointer.tip])))].append(
                pointer
            )
    # One puzzle has one number: several bare ones behind the arrows of a grid are its clues.
    clues = {pointer for own in numbers.values() if len({pointer.text for pointer in own}) > 1 for pointer in own}
    pointers = (_with_reading(sighting, None) if pointer in clues else pointer for sighting, pointer in read)
    return [pointer for pointer in pointers if pointer]


def _with_reading(sighting: Sighting, reading: Finding | None) -> Pointer | None:
    """A bordered word by an arrow is a tag however badly it reads; anything else must read well to be one."""
    if sighting.text and reading and TAG.fullmatch(reading.value):
        is_plain_tag = sighting.tag is not None and not sighting.needs_text
        is_word = sighting.text.box.width > WORD_WIDTH * sighting.text.box.height
        if reading.confidence >= (SURE_TAG if not is_plain_tag else 0 if is_word else LEGIBLE):
            box = Box.union((sighting.pointer.box, sighting.tag or sighting.text.box))
            return replace(sighting.pointer, box=box, text=reading.value, text_confidence=reading.confidence)
    return None if sighting.needs_text else sighting.pointer
