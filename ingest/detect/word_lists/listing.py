"""One word list in its window of the page: its words, the letters in its rectangles, and the ink that is neither."""

from dataclasses import replace
from math import prod
from statistics import fmean, mode
from string import ascii_uppercase

import cv2
import numpy as np

from ingest.detect.confidence import SURE
from ingest.detect.lettering import INK_LEVEL
from ingest.detect.word_lists.areas import LEGIBLE, Area
from ingest.detect.word_lists.bands import find_bands, with_dashes_joined
from ingest.detect.word_lists.rectangles import Rectangle, faint_lines, find_rectangles, with_crossings, without_lines
from ingest.detect.word_lists.rows import SLASH, Spacing, Token, box_of, entries, find_rows, letters_in, padded
from ingest.detection import Detection, Snippet, TextSpot
from ingest.ocr.glyphs import glance
from ingest.page import Image
from ingest.pixels.geometry import crop, moved
from puzzle_model.diagram import Box, Finding, Stray
from puzzle_model.place import Layer, Place

UNSURE = 0.5  # the confidence in the number of rectangles where a line belongs to none
SLOT_ODDS = 50
"""How much better a word of a monospaced list must read with another number of letters than it has slots."""
PLAIN_WORD = 0.98  # a word that fits so well need not be cut into its slots
FRAME_SHARE = 0.9
"""A rectangle round this share of the words is the list's frame."""

# In heights of a letter.
SLOT_GAP = 0.25  # the paper put round each slot before it is read
RIM = 0.4  # claimed round the list
BAND_REACH = 1.5  # from the end of the longest word to the middle of a band over no letter
LEAST_STRAY = 0.5  # the height from which unread ink is worth a doubt


class Listing:
    """One list, in the pixels of its window."""

    def __init__(self, gray: Image, area: Area, window: Box, scanned: bool, bilevel: bool) -> None:
        self.window, self.height = window, area.height
        bands, gray = find_bands(gray, area.height, scanned)
        self.ruled = find_rectangles(gray, area.height, bilevel)
        if not self.ruled.rectangles and not bands:
            joined = with_dashes_joined(gray, area.height)
            if (dashed := find_rectangles(joined, area.height, dotted=bool((joined < gray).any()))).rectangles:
                gray, self.ruled = joined, dashed
        self.unruled = without_lines(gray, self.ruled.lines)
        rows, self.clean = find_rows(self.unruled, area.height, bilevel)
        self.spacing = Spacing.of(rows, area.height)
        if self.ruled.lines.any() and not self.spacing.pitch:  # only even spacing lets a line pass between letters
            self.unruled = with_crossings(gray, self.ruled.lines, area.height)
            rows, self.clean = find_rows(self.unruled, area.height, bilevel)
        area = replace(area, box=moved(area.box, -window.left, -window.top))
        self.area = area.box
        self.rows = [kept for row in rows if (kept := _listed(self.spacing.tokens(row), area))]
        self.entries = entries(_without_bullets(self.rows), self.spacing) if self.rows else []
        self.words = [box for entry in self.entries for box in entry]
        outlined = [rectangle for rectangle in self.ruled.rectangles if _marks_letters(rectangle, self.words)]
        bands = [band for band in bands if not any(other.box.holds(band.box.centre) for other in outlined)]
        bands = [band for band in bands if _marks_letters(band, self.words) and self._is_on_list(band.box)]
        self.rectangles = sorted(outlined + bands, key=lambda rectangle: rectangle.box.left)

    @property
    def legibility(self) -> float:
        """The share of its letters that read well."""
        tokens = [token for row in self.rows for token in row if len(token) > 1]
        return fmean([letter.fit > LEGIBLE for token in tokens for letter in token] or [0])

    def parts(self) -> list[Box]:
        """On the page: the words, and the lines that run among them."""
        lines = [rectangle.box for rectangle in self.rectangles] + [side.box for side in self.ruled.loose]
        lines = [line for line in lines if any(line.gap(word) < self.height / 2 for word in self.words)]
        return [self._on_page(box) for box in self.words + lines]

    def detection(self) -> Detection:
        if not self.words:
            return Detection()
        boxes = [rectangle.box for rectangle in self.rectangles]
        found = Detection(claimed=[self._on_page(Box.union(self.words + boxes).grown(RIM * self.height))])
        places = [Place(Layer.WORD, row, col) for row, entry in enumerate(self.entries) for col in range(len(entry))]
        for word in map(self._word, places, self.words, letters_in(self.clean, self.words, ascii_uppercase)):
            found.extend(word)
        loose = self._loose_lines()
        if boxes:
            sure, box = UNSURE if loose else SURE, self._on_page(Box.union(boxes))
            found.findings.append(Finding(Place(Layer.KEY_RECTANGLES), str(len(boxes)), sure, box))
        usual = mode(map(len, self.entries))
        odd_rows = [Box.union(entry) for entry in self.entries if len(entry) != usual]
        for what, strays in (("a line", loose), ("a mark", self._marks()), ("a row unlike the others", odd_rows)):
            found.strays += [Stray(f"{what} in the word list", self._on_page(box)) for box in strays]
        return found

    def _is_on_list(self, band: Box) -> bool:
        """A grid's gray cells, or a panel beside the list, are tinted too."""
        words = Box.union(self.words)
        return words.left < band.centre[0] < words.right + BAND_REACH * self.height

    def _word(self, place: Place, box: Box, letters: Token) -> Detection:
        slots = self.spacing.slots(letters) if letters else None
        spot = TextSpot(place, (Snippet(padded(self.clean, box), self._on_page(box)),), ascii_uppercase)
        boxes, fit = [letter.box for letter in letters], prod(letter.fit for letter in letters)
        if slots and len(slots) == len(letters) and fit > PLAIN_WORD:
            spot, boxes = replace(spot, allows=lambda word: len(word) == len(letters)), slots
        elif slots:
            parts = [padded(self.clean, slot, round(SLOT_GAP * self.height)) for slot in slots]
            if SLOT_ODDS * prod(glyph.fit for glyphs in glance(parts, ascii_uppercase) for glyph in glyphs) > fit:
                items = (Snippet(np.hstack(parts), self._on_page(box)),)
                spot, boxes = replace(spot, items=items, allows=lambda word: len(word) == len(parts)), slots
        return Detection(_key_letters(place, boxes, self.rectangles, self._on_page(box)), [spot])

    def _loose_lines(self) -> list[Box]:
        extent = Box.union(self.words)
        among = np.full_like(self.unruled, 255)
        band = extent.grown(self.height)._replace(top=extent.top, bottom=extent.bottom)
        crop(among, band)[:] = crop(np.where(self.clean < 255, 255, self.unruled).astype(np.uint8), band)
        sides = [side.box for rectangle in self.ruled.rectangles for side in (rectangle.left, rectangle.right)]
        loose = [side.box for side in self.ruled.loose]
        # A short rectangle with no letter in it marks nothing: it is made of the strokes of letters.
        hollow = [
            box
            for box in (rectangle.box for rectangle in self.rectangles)
            if box.height < extent.height and all(box.grown(-RIM * self.height / 2).gap(word) for word in self.words)
        ]
        return [box for box in loose if box.gap(band) == 0] + hollow + faint_lines(among, sides + loose, self.height)

    def _marks(self) -> list[Box]:
        """Ink among the words that is none of them."""
        extent = Box.union([*self.words, self.area.grown(-RIM * self.height)])
        explained = self.words + [box_of(token) for row in self.rows for token in row]
        _, _, stats, _ = cv2.connectedComponentsWithStats((self.unruled < INK_LEVEL).view(np.uint8))
        blots = [Box(x, y, x + w, y + h) for x, y, w, h, _ in stats[1:].tolist() if h > LEAST_STRAY * self.height]
        return [blot for blot in blots if extent.holds(blot.centre) and all(blot.gap(box) for box in explained)]

    def _on_page(self, box: Box) -> Box:
        return moved(box, self.window.left, self.window.top)


def _listed(row: list[Token], area: Area) -> list[Token]:
    """Whatever stands among the list's words is one too, however badly it reads; around them it must read well."""

    def is_word(token: Token) -> bool:
        return len(token) > 1 and fmean(letter.fit > LEGIBLE for letter in token) > LEGIBLE

    def is_inside(token: Token) -> bool:
        return area.box.holds(box_of(token).centre)

    if not any(len(token) > 1 and is_inside(token) for token in row) and not any(
        token[0].char == SLASH for token in row
    ):
        return []
    return [token for token in row if token[0].char == SLASH or is_word(token) or is_inside(token)]


def _without_bullets(rows: list[list[Token]]) -> list[list[Token]]:
    """No word has one letter, so a lone sign before each is a box to tick, a bullet or a number."""
    if not all(len(row) > 1 and len(row[0]) == 1 and row[1][0].char != SLASH for row in rows):
        return rows
    return [[token for token in row if len(token) > 1 or token[0].char == SLASH] for row in rows]


def _marks_letters(rectangle: Rectangle, words: list[Box]) -> bool:
    if not words:
        return False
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
