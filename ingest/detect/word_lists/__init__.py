"""The word list that belongs to a grid, with the rectangles that mark letters for the answer key."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.detect.geometry import crop, within
from ingest.detect.lettering import INK_LEVEL, find_lettering
from ingest.detect.word_lists.areas import find_area
from ingest.detect.word_lists.listing import Listing
from ingest.detection import Detection
from ingest.page import Image, Page
from puzzle_model.diagram import Box, Pointer, Stray, Survey
from puzzle_model.grid import Side

MOST_LOOKS = 5  # at a list whose area keeps growing
LIKELY_GRID = 0.5  # the confidence from which another lattice counts as a grid

# In heights of a letter.
MARGIN = 5  # of the window round a list's area
ARROW_REACH = 3  # above the list


def read_word_list(page: Page, survey: Survey, index: int) -> Detection:
    # A list's rectangles and even spacing can pass for a poor lattice.
    lattice = survey.lattices[index]
    grids = tuple(other for other in survey.lattices if other is lattice or other.confidence >= LIKELY_GRID)
    survey = replace(survey, lattices=grids)
    area = find_area(page, survey, grids.index(lattice))
    if area is None:
        return Detection()
    # Letters that touch a rectangle were not seen at first, so the list may go on beyond its area.
    for _ in range(MOST_LOOKS):
        window = within(page, area.box.grown(MARGIN * area.height))
        listing = Listing(_picture(page, survey, window), area, window, page.bilevel)
        extent = Box.union([area.box, *listing.parts()])
        if all(map(area.box.grown(MARGIN * area.height / 2).holds, extent.corners)):
            break
        area = replace(area, box=extent)
    found = listing.detection()
    tagged = [pointer for pointer in survey.pointers if pointer.text and pointer.towards is Side.BOTTOM]
    tags = [pointer.box.grown(1) for pointer in tagged]
    found.strays = [stray for stray in found.strays if not any(all(map(tag.holds, stray.box.corners)) for tag in tags)]
    found.strays += _unmatched_tags(listing, tagged)
    return found


def _unmatched_tags(listing: Listing, tagged: list[Pointer]) -> list[Stray]:
    """Where arrows point down at a list, there is one for each rectangle."""
    if not listing.words:
        return []
    whole = Box.union(listing.parts())
    above = whole._replace(top=whole.top - ARROW_REACH * listing.height, bottom=whole.top + listing.height)
    arrows = [pointer for pointer in tagged if above.holds(pointer.tip)]
    if not arrows or len(arrows) == len(listing.rectangles):
        return []
    if len(arrows) < len(listing.rectangles) and not any(arrow.text[-1].isalpha() for arrow in arrows):
        return []  # one tag may serve the whole list
    return [Stray(f"{len(arrows)} tags over a word list with {len(listing.rectangles)} rectangles", whole)]


def _picture(page: Page, survey: Survey, window: Box) -> Image:
    """Without the grids and the prose."""
    gray = crop(page.gray, window)
    theirs = ((gray < INK_LEVEL) & (crop(find_lettering(page, survey).outside, window) == 0)).view(np.uint8)
    theirs = cv2.morphologyEx(theirs, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
    return np.where(cv2.dilate(theirs, np.ones((5, 5), np.uint8)) > 0, 255, gray).astype(np.uint8)
