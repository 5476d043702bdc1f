"""Find the arrows and tags that stand outside the grids."""

from collections.abc import Sequence

from ingest.detect.figures import ink_mask
from ingest.detect.pointers.arrows import Form
from ingest.detect.pointers.scene import PLAIN_FLAW, Scene
from ingest.detect.pointers.sightings import TAG, Sighting, read_tags
from ingest.page import Page
from puzzle_model.diagram import Lattice, Pointer, TextLine
from puzzle_model.grid import Side

__all__ = ["SURE_TEXT", "TAG", "find_pointers"]

SURE_TEXT = 0.9  # the confidence from which a tag's reading is relied on
INK_LEVEL = 205  # a gray level
DARK_INK = (130, 1)
FAINT_INK = (230, 7)
"""Ink levels and smoothings for a scan, whose blur joins an arrow to a clue or breaks its outline."""


def find_pointers(page: Page, lattices: Sequence[Lattice], lines: Sequence[TextLine]) -> list[Pointer]:
    """The page's arrows and tags, from top to bottom."""
    if not lattices:
        return []
    scene = Scene(page, ink_mask(page, INK_LEVEL), lattices, lines)
    sightings = [sighting for arrow in scene.arrows if (sighting := scene.with_tag(arrow))]
    sightings += scene.lone_tags(sightings)
    for level, smoothing in (DARK_INK,) * page.scanned + (FAINT_INK,) * page.bilevel:
        sightings = _with_second_look(
            sightings, Scene(page, ink_mask(page, level, smoothing), lattices, lines, by_rows=True)
        )
    return sorted(read_tags(page, sightings, lattices), key=lambda pointer: pointer.tip[::-1])


def _with_second_look(sightings: list[Sighting], scene: Scene) -> list[Sighting]:
    """Add the plain arrows along rows that another ink level shows; one may complete a tag that stood alone."""
    for arrow in scene.arrows:
        box = arrow.figure.box
        is_new = not any(old.pointer.towards and old.pointer.box.gap(box) == 0 for old in sightings)
        is_plain = arrow.form is Form.SHAFTED and arrow.towards in (Side.LEFT, Side.RIGHT) and arrow.flaw < PLAIN_FLAW
        if is_new and is_plain and (new := scene.with_tag(arrow)):
            sightings = [*(old for old in sightings if not (new.tag or box).holds(old.pointer.box.centre)), new]
    return sightings
