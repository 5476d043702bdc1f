"""The word list that belongs to a grid, with the rectangles that mark letters for the answer key."""

from dataclasses import replace
from statistics import fmean, mode
from string import ascii_uppercase

import cv2
import numpy as np

from ingest.detect.figures import crop
from ingest.detect.lettering import INK_LEVEL, find_lettering, within
from ingest.detect.word_lists.areas import LEGIBLE, Area, find_area
from ingest.detect.word_lists.rectangles import Rectangle, find_rectangles, without_lines
from ingest.detect.word_lists.rows import SLASH, Spacing, Token, box_of, entries, find_rows, letters_in, padded
from ingest.detection import Detection, Snippet, TextSpot
from ingest.page import Image, Page
from puzzle_model.diagram import Box, Finding, Stray, Survey
from puzzle_model.place import Layer, Place

SURE, UNSURE = 0.9995, 0.5
LIKELY_GRID = 0.5
FRAME_SHARE = 0.9
"""A rectangle round this share of the words is the list's frame."""

# In heights of a letter.
MARGIN = 5
"""Around the letters first seen, since those that touch a rectangle are not among them."""
RIM = 0.4
LEAST_STRAY = 0.5


def read_word_list(page: Page, survey: Survey, index: int) -> Detection:
    # A list's rectangles and even spacing can pass for a poor lattice.
    lattice = survey.lattices[index]
    grids = tuple(other for other in survey.lattices if other is lattice or other.confidence >= LIKELY_GRID)
    survey = replace(survey, lattices=grids)
    area = find_area(page, survey, grids.index(lattice))
    if area is None:
        return Detection()
    window = within(page, area.box.grown(MARGIN * area.height))
    gray = _picture(page, survey, window)
    area = Area(_moved(area.box, -window.left, -window.top), area.height, area.letters)
    ruled = find_rectangles(gray, area.height)
    unruled = without_lines(gray, ruled.lines, area.height)
    rows, clean = find_rows(unruled, area.height)
    spacing = Spacing.of(rows, area.height)
    tokens = [kept for row in rows if (kept := _listed(spacing.tokens(row), area))]
    listed = entries(tokens, spacing) if tokens else []
    words = {Place(Layer.WORD, row, col): box for row, entry in enumerate(listed) for col, box in enumerate(entry)}
    if not words:
        return Detection()
    extent = Box.union(words.values())
    rectangles = [rectangle for rectangle in ruled.rectangles if _marks_letters(rectangle, list(words.values()), area)]
    loose = [side.box for side in ruled.loose if side.box.gap(extent) == 0]

    def on_page(box: Box) -> Box:
        return _moved(box, window.left, window.top)

    found = Detection(claimed=[on_page(Box.union([extent, *(r.box for r in rectangles)]).grown(RIM * area.height))])
    for place, box in words.items():
        found.spots.append(TextSpot(place, (Snippet(padded(clean, box), on_page(box)),), ascii_uppercase))
        if any(rectangle.box.gap(box) == 0 for rectangle in rectangles):
            letters = [letter.box for letter in letters_in(clean, box, ascii_uppercase)]
            found.findings += _key_letters(place, letters, rectangles, on_page(box))
    if rectangles:
        count, box = str(len(rectangles)), on_page(Box.union(rectangle.box for rectangle in rectangles))
        found.findings.append(Finding(Place(Layer.KEY_RECTANGLES), count, UNSURE if loose else SURE, box))
    explained = [*words.values(), *(box_of(token) for row in tokens for token in row)]
    strays = [("a line in the word list", box) for box in loose]
    strays += [("a mark in the word list", box) for box in _other_ink(unruled, extent, explained, area.height)]
    usual = mode(map(len, listed))
    strays += [("a row of the word list unlike the others", Box.union(row)) for row in listed if len(row) != usual]
    found.strays += [Stray(what, on_page(box)) for what, box in strays]
    return found


def _moved(box: Box, right: float, down: float) -> Box:
    return Box(box.left + right, box.top + down, box.right + right, box.bottom + down)


def _picture(page: Page, survey: Survey, window: Box) -> Image:
    """Without the grids and the prose."""
    gray = crop(page.gray, window)
    theirs = ((gray < INK_LEVEL) & (crop(find_lettering(page, survey).outside, window) == 0)).view(np.uint8)
    theirs = cv2.morphologyEx(theirs, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
    return np.where(cv2.dilate(theirs, np.ones((5, 5), np.uint8)) > 0, 255, gray).astype(np.uint8)


def _listed(row: list[Token], area: Area) -> list[Token]:
    """Whatever stands among the list's words is one too, however badly it reads; around them it must read well."""

    def is_word(token: Token) -> bool:
        return len(token) > 1 and fmean(letter.fit > LEGIBLE for letter in token) > LEGIBLE

    def is_inside(token: Token) -> bool:
        return area.box.holds(box_of(token).centre)

    if not any(is_inside(token) for token in row) and not any(token[0].char == SLASH for token in row):
        return []
    return [token for token in row if token[0].char == SLASH or is_word(token) or is_inside(token)]


def _marks_letters(rectangle: Rectangle, words: list[Box], area: Area) -> bool:
    box = rectangle.box
    framed = fmean(box.holds((word.left, word.top)) and box.holds((word.right, word.bottom)) for word in words)
    extent = Box.union(words)
    return framed < FRAME_SHARE and box.top < extent.bottom and extent.top < box.bottom


def _key_letters(word: Place, letters: list[Box], rectangles: list[Rectangle], box: Box) -> list[Finding]:
    chances = {
        f"{number}:{position}": rectangle.chance_inside(letter)
        for number, rectangle in enumerate(rectangles, 1)
        for position, letter in enumerate(letters, 1)
    }
    inside = [name for name, chance in chances.items() if chance > 1 - chance]
    shakiest = min(chances, key=lambda name: abs(2 * chances[name] - 1), default="")
    doubt = min(chances[shakiest], 1 - chances[shakiest]) if shakiest else 0
    if not inside and not doubt:
        return []
    other = " ".join(name for name in chances if (name in inside) != (name == shakiest))
    place = word._replace(layer=Layer.KEY_LETTERS)
    return [Finding(place, " ".join(inside), SURE * (1 - doubt), box, ((other, doubt),) if doubt else ())]


def _other_ink(gray: Image, extent: Box, explained: list[Box], height: float) -> list[Box]:
    _, _, stats, _ = cv2.connectedComponentsWithStats((gray < INK_LEVEL).view(np.uint8))
    blots = [Box(x, y, x + w, y + h) for x, y, w, h, _ in stats[1:].tolist() if h > LEAST_STRAY * height]
    return [
        blot for blot in blots if extent.holds(blot.centre) and not any(box.holds(blot.centre) for box in explained)
    ]
