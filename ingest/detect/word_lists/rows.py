"""From a list's picture to its words, in the list's order."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from statistics import median
from string import ascii_uppercase

import cv2
import numpy as np

from ingest.detect.lettering import INK_LEVEL
from ingest.ocr.glyphs import glance
from ingest.page import Image
from ingest.pixels.geometry import box_gaps, crop, linked_groups, only
from puzzle_model.diagram import Box

SLASH = "/"
PADDING = 2  # pixels of paper round a word that is read
CLEAR = 0.9  # only letters with a better `Glyph.fit` measure the spacing
PALE_INK = 185  # the ink's gray level in a black-and-white scan
OVERHANG = 0.25
"""In pitches: by how much a blurred word may be wider than its slots."""
EVEN_PITCH = 0.07
"""In a monospaced list, most steps from letter to letter are within this share of the median step."""

# In heights of a letter.
LOWEST, TALLEST = 0.7, 1.55
OFF_ROW = 0.45  # how far a letter's middle may lie above or below its left neighbour's
SPECK = 0.3  # a smaller blot counts only within the halo of a letter
CRACK = 0.14  # a gap in a stroke that is closed in a black-and-white scan
HALO = 0.08  # the soft edge that is kept round the ink
APART = 1.5  # ink further apart is read separately
SPACE = 0.2  # beyond the usual gap between letters
WIDE_SPACE = 1.3  # the same for more than a single space
COMMA_DROP = 0.08  # a small blot that hangs further below the baseline is a comma


@dataclass(frozen=True)
class Letter:
    box: Box
    char: str
    fit: float


Token = list[Letter]
"""Letters with no space among them, or one slash."""


def box_of(letters: Token) -> Box:
    return Box.union(letter.box for letter in letters)


def find_rows(gray: Image, height: float, bilevel: bool) -> tuple[list[list[Letter]], Image]:
    """The rows of letters and slashes from top to bottom, and the picture without specks, commas and other ink."""
    crack = np.ones((round(CRACK * height) | 1 if bilevel else 1, 1), np.uint8)
    mended = cv2.morphologyEx((gray < (PALE_INK if bilevel else INK_LEVEL)).view(np.uint8), cv2.MORPH_CLOSE, crack)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mended)
    blots = {label: Box(x, y, x + w, y + h) for label, (x, y, w, h, _) in enumerate(stats.tolist()) if label}
    tall = [box for box in blots.values() if LOWEST <= box.height / height <= TALLEST]
    rows = _chained(tall, height)
    members = [{label: box for label, box in blots.items() if _belongs(box, row, height)} for row in rows]
    kept = np.isin(labels, [label for row in members for label in row])
    halo = max(round(HALO * height), 1)
    clean = only(np.where((labels > 0) & ~kept, 255, gray).astype(np.uint8), kept.view(np.uint8), halo)
    stretches = [_stretches(list(row.values()), height) for row in members]
    read = iter(letters_in(clean, [box for row in stretches for box in row]))
    return [letters for row in stretches if (letters := [letter for _ in row for letter in next(read)])], clean


def _chained(boxes: list[Box], height: float) -> list[list[Box]]:
    """Each letter follows its left neighbour, so a row may slope."""
    rows: list[list[Box]] = []
    for box in sorted(boxes):
        drops = [abs(row[-1].centre[1] - box.centre[1]) for row in rows]
        if drops and min(drops) < OFF_ROW * height:
            rows[drops.index(min(drops))].append(box)
        else:
            rows.append([box])
    return sorted(rows, key=lambda row: row[0].top)


def _belongs(box: Box, row: list[Box], height: float) -> bool:
    """Whether a blot is one of a row's letters or a piece of one."""
    if abs(box.centre[1] - row[0].centre[1]) > 2 * height or box.height > TALLEST * height:
        return False
    nearest = min(row, key=lambda letter: abs(letter.centre[0] - box.centre[0]))
    if box.height >= LOWEST * height:
        return box in row
    baseline = nearest.centre[1] + height / 2
    in_band = abs(box.centre[1] - nearest.centre[1]) < height / 2 and box.bottom < baseline + COMMA_DROP * height + 1
    reach = HALO if max(box.width, box.height) < SPECK * height else APART
    return in_band and min(box.gap(letter) for letter in row) <= reach * height


def _stretches(blots: list[Box], height: float) -> list[Box]:
    stretches: list[Box] = []
    for box in sorted(blots):
        if stretches and box.left - stretches[-1].right < APART * height:
            stretches[-1] = Box.union([stretches[-1], box])
        else:
            stretches.append(box)
    return stretches


def letters_in(clean: Image, boxes: list[Box], alphabet: str = ascii_uppercase + SLASH) -> list[list[Letter]]:
    """Of each box."""
    images = [padded(clean, box) for box in boxes]
    return [
        [
            Letter(Box(left, box.top, right, box.bottom), glyph.likeliest, glyph.fit)
            for glyph in glyphs
            for left, right in [(box.left - PADDING + round(share * image.shape[1]) for share in glyph.span)]
        ]
        for box, image, glyphs in zip(boxes, images, glance(images, alphabet), strict=True)
    ]


def padded(clean: Image, box: Box, rim: int = PADDING) -> Image:
    return np.pad(crop(clean, box), rim, constant_values=255)


@dataclass(frozen=True)
class Spacing:
    height: float
    gap: float
    pitch: float | None
    """From the middle of one letter to the next, where the list is monospaced."""

    @classmethod
    def of(cls, rows: list[list[Letter]], height: float) -> "Spacing":
        pairs = [
            (first.box, second.box)
            for row in rows
            for first, second in pairwise(row)
            if second.box.left - first.box.right < APART * height and min(first.fit, second.fit) > CLEAR
        ]
        if not pairs:
            return cls(height, 0, None)
        steps = np.array([second.centre[0] - first.centre[0] for first, second in pairs])
        pitch = float(np.median(steps))
        even = np.quantile(np.abs(steps / pitch - 1), 0.7) < EVEN_PITCH
        return cls(height, median(second.left - first.right for first, second in pairs), pitch if even else None)

    def is_space(self, first: Box, second: Box) -> bool:
        if self.pitch:
            return second.centre[0] - first.centre[0] > 1.5 * self.pitch
        return second.left - first.right > self.gap + SPACE * self.height

    def is_wide(self, first: Box, second: Box) -> bool:
        """More than a single space."""
        return second.left - first.right > self.gap + max(WIDE_SPACE * self.height, 1.5 * (self.pitch or 0))

    def slots(self, letters: list[Letter]) -> list[Box] | None:
        """In a monospaced list, each letter's share of its word, however the ink has run together or broken."""
        if not self.pitch or any(self.is_space(a.box, b.box) for a, b in pairwise(letters)):
            return None
        word = box_of(letters)
        count = ceil(word.width / self.pitch - OVERHANG)
        middles = np.array([letter.box.centre[0] for letter in letters]) - word.centre[0]
        offsets = (middles / self.pitch + count / 2) % 1 - 1 / 2
        if not count or np.median(np.abs(offsets - np.median(offsets))) > EVEN_PITCH * 2:
            return None
        edges = np.rint(word.centre[0] + (np.arange(count + 1) - count / 2 + np.median(offsets)) * self.pitch)
        edges[[0, -1]] = word.left, word.right
        if np.diff(edges).min() < self.pitch / 4:
            return None
        return [Box(left, word.top, right, word.bottom) for left, right in pairwise(edges.tolist())]

    def tokens(self, row: list[Letter]) -> list[Token]:
        tokens = [[row[0]]]
        for first, second in pairwise(row):
            if SLASH in (first.char, second.char) or self.is_space(first.box, second.box):
                tokens.append([])
            tokens[-1].append(second)
        return tokens


def entries(rows: list[list[Token]], spacing: Spacing) -> list[list[Box]]:
    """Each entry's alternatives, down the first column of the list and then down the next."""
    if 2 * sum(any(token[0].char == SLASH for token in row) for row in rows) > len(rows):
        found = [entry for row in rows for entry in _alternatives(_with_slash(row, rows), spacing)]
    else:
        found = [[word] for word in _plain_words([[box_of(token) for token in row] for row in rows], spacing)]
    shadows = [Box(entry[0].left, 0, entry[-1].right, 0) for entry in found]
    columns = sorted(linked_groups(box_gaps(shadows) == 0), key=lambda column: shadows[column[0]].left)
    return [found[index] for column in columns for index in sorted(column)]


def _with_slash(row: list[Token], rows: list[list[Token]]) -> list[Token]:
    """A slash is thin, and a scan may lose it; but where the other rows have theirs, it leaves a gap."""
    if any(token[0].char == SLASH for token in row):
        return row
    x = median(box_of(token).centre[0] for other in rows for token in other if token[0].char == SLASH)
    for index, (first, second) in enumerate(pairwise(map(box_of, row)), 1):
        if first.right < x < second.left:
            return [*row[:index], [Letter(Box(x, first.top, x, first.bottom), SLASH, 0)], *row[index:]]
    return row


def _alternatives(row: list[Token], spacing: Spacing) -> list[list[Box]]:
    found: list[list[Box]] = [[]]
    after_slash = False
    for token in row:
        box, entry = box_of(token), found[-1]
        if token[0].char == SLASH:
            after_slash = True
            continue
        if after_slash or not entry:
            entry.append(box)
        elif len(entry) > 1 and spacing.is_wide(entry[-1], box):
            found.append([box])
        else:
            entry[-1] = Box.union([entry[-1], box])
        after_slash = False
    return [entry for entry in found if entry]


def _plain_words(rows: list[list[Box]], spacing: Spacing) -> list[Box]:
    """A single space parts two words in running text, but lies within one ("NEW YORK") in a list of columns."""
    running = 2 * sum(any(not spacing.is_wide(*pair) for pair in pairwise(row)) for row in rows) > len(rows)
    starts = np.array([box.left for row in rows for box in row])
    words: list[Box] = []
    for row in rows:
        words.append(row[0])
        for first, second in pairwise(row):
            starts_column = 2 * np.sum(np.abs(starts - second.left) < spacing.height / 2) > max(len(rows), 2)
            if running or starts_column or spacing.is_wide(first, second):
                words.append(second)
            else:
                words[-1] = Box.union([words[-1], second])
    return words
