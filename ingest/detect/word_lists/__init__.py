"""The word list that belongs to a grid, with the rectangles that mark letters for the answer key."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.detect.lettering import INK_LEVEL, find_lettering
from ingest.detect.pointers import SURE_TEXT
from ingest.detect.word_lists.areas import Area, find_area, has_stacked_words
from ingest.detect.word_lists.listing import Listing
from ingest.detect.word_lists.typed import FEWEST_WORDS, read_typed_list
from ingest.detection import Detection
from ingest.page import Image, Page
from ingest.pixels.geometry import crop, moved, stands_by, within
from ingest.pixels.quick import once_per_page
from puzzle_model.diagram import Box, Lattice, Pointer, Stray, Survey
from puzzle_model.grid import Side

MOST_LOOKS = 5  # at a list whose area keeps growing
PLAIN = 0.8  # a `Listing.legibility`
CLUE_LETTERS = 6  # outside clues use no more different ones
LIKELY_GRID = 0.5  # the confidence from which another lattice counts as a grid

# In heights of a letter.
MARGIN = 5  # of the window round a list's area
ARROW_REACH = 3  # above or below the list


def read_word_list(page: Page, survey: Survey, index: int, is_expected: bool = True) -> Detection:
    """A list that no genre asks for counts only where it is plainly one."""
    # A list's rectangles and even spacing can pass for a poor lattice.
    lattice = survey.lattices[index]
    grids = tuple(other for other in survey.lattices if other is lattice or other.confidence >= LIKELY_GRID)
    survey = replace(survey, lattices=grids) if len(grids) < len(survey.lattices) else survey
    if not is_expected and not has_stacked_words(page, survey, lattice):
        return Detection()
    area = find_area(page, survey, grids.index(lattice))
    if not is_expected:
        listing = (
            _listing(page, survey, area) if area and area.is_clear and stands_by(area.box, lattice, grids) else None
        )
        return replace(listing.detection(), strays=[]) if listing and _is_plain(listing, lattice) else Detection()
    found = Detection()
    if area:
        listing = _listing(page, survey, area)
        found = listing.detection()
        found.strays += _tag_faults(listing, _tags(survey))
        if listing.rectangles or (listing.legibility > PLAIN and not found.strays):
            return found
    typed = read_typed_list(survey, lattice)
    return typed if typed.findings else found


def _is_plain(listing: Listing, lattice: Lattice) -> bool:
    """Rows of a few letters that stand right next to the grid are its outside clues."""
    if len(listing.words) < FEWEST_WORDS or listing.legibility <= PLAIN:
        return False
    letters = {letter.char for row in listing.rows for token in row for letter in token}
    return len(letters) > CLUE_LETTERS or Box.union(listing.parts()).gap(lattice.box) > lattice.cell_size


@once_per_page
def _listing(page: Page, survey: Survey, area: Area) -> Listing:
    # Letters that touch a rectangle were not seen at first, so the list may go on beyond its area.
    for _ in range(MOST_LOOKS):
        window = within(page, area.box.grown(MARGIN * area.height))
        listing = Listing(_picture(page, survey, window), area, window, page.scanned, page.bilevel)
        extent = Box.union([area.box, *listing.parts()])
        if all(map(area.box.grown(MARGIN * area.height / 2).holds, extent.corners)):
            break
        area = replace(area, box=extent)
    return listing


def _tags(survey: Survey) -> list[Pointer]:
    """An arrow with no tag may be a letter: an I, T or Y looks like one."""
    return [pointer for pointer in survey.pointers if pointer.text and pointer.towards]


def _tag_faults(listing: Listing, tags: list[Pointer]) -> list[Stray]:
    """Where arrows point up or down at a list, there is one for each rectangle, lettered from the left."""
    if not listing.words:
        return []
    whole, reach = Box.union(listing.parts()), ARROW_REACH * listing.height
    near = {
        Side.BOTTOM: whole._replace(top=whole.top - reach, bottom=whole.top + listing.height),
        Side.TOP: whole._replace(top=whole.bottom - listing.height, bottom=whole.bottom + reach),
    }
    arrows = [tag for tag in tags if tag.towards in near and near[tag.towards].holds(tag.tip)]
    lettered = [arrow for arrow in sorted(arrows, key=lambda arrow: arrow.tip) if arrow.text[-1].isalpha()]
    # One tag with no letter may serve the whole list.
    if len(arrows) > len(listing.rectangles) or (lettered and len(arrows) < len(listing.rectangles)):
        return [Stray(f"{len(arrows)} tags at a word list with {len(listing.rectangles)} rectangles", whole)]
    letters = [arrow.text[-1] for arrow in lettered if arrow.text_confidence >= SURE_TEXT]
    return [] if letters == sorted(letters) else [Stray("a word list's tags that do not run from left to right", whole)]


def _picture(page: Page, survey: Survey, window: Box) -> Image:
    """Without the grids, the prose and the tags."""
    gray = crop(page.gray, window)
    theirs = ((gray < INK_LEVEL) & (crop(find_lettering(page, survey).outside, window) == 0)).view(np.uint8)
    theirs = cv2.morphologyEx(theirs, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
    picture = np.where(cv2.dilate(theirs, np.ones((5, 5), np.uint8)) > 0, 255, gray).astype(np.uint8)
    for tag in _tags(survey):
        crop(picture, moved(tag.box, -window.left, -window.top))[:] = 255
    return picture
