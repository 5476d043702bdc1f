"""From blobs to the numbers and letters that they form."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from ingest.detect.cells.blobs import CELL, Blob, Canvas, box_of
from ingest.detection import TextSpot
from ingest.pixels.geometry import box_gaps
from puzzle_model.expected import UNKNOWN, Texts
from puzzle_model.grid import Grid
from puzzle_model.place import Place

SLASH = "/"
LEAST_HEIGHT = 0.14 * CELL
_GREATEST_HEIGHT = 0.88 * CELL
_FRAGMENT = 0.62
"""Beside a glyph, a blob lower than this share of it is not a glyph of its own."""
_NUMBER_PITCH = 0.98
"""From centre to centre, in heights: digits of one number stand closer, and those with a space between further."""
_DIGIT_GAP = 0.33  # in heights: a narrower gap joins two digits whatever their pitch
_WIDEST_DIGIT = 0.85  # in heights
_FEW_BLOBS = 6


def glyphs(blobs: Sequence[Blob], stacked: bool = False) -> list[Blob]:
    """Blobs with their broken-off pieces joined. Where glyphs may be `stacked`, two of full height stay apart."""
    found = list(blobs)
    while len(found) > 1:
        tallest = max(blob.box.height for blob in found)
        pairs = [pair for pair in _near_pairs(found, tallest) if _are_pieces(*pair, tallest, stacked)]
        if not pairs:
            break
        pair = min(pairs, key=lambda pair: box_of(pair).width + 2 * pair[0].box.gap(pair[1].box))
        found = [blob for blob in found if blob not in pair] + [Blob.union(pair)]
    return sorted(found, key=lambda blob: blob.box.left)


def _near_pairs(blobs: list[Blob], tallest: float) -> Iterable[tuple[Blob, Blob]]:
    """At least all that may be pieces. A logo beside a grid has a hundred blobs."""
    if len(blobs) <= _FEW_BLOBS:
        return combinations(blobs, 2)
    are_near = box_gaps([blob.box for blob in blobs]) <= max(tallest, LEAST_HEIGHT) / 2
    return [(blobs[first], blobs[second]) for first, second in np.argwhere(np.triu(are_near, 1)).tolist()]


def _are_pieces(first: Blob, second: Blob, tallest: float, stacked: bool) -> bool:
    a, b = first.box, second.box
    overlap = (min(a.right, b.right) - max(a.left, b.left)) / min(a.width, b.width)
    if min(a.height, b.height) < max(_FRAGMENT * tallest, LEAST_HEIGHT):
        return a.gap(b) <= (0.3 if overlap > 0.5 else 0.14) * max(tallest, LEAST_HEIGHT)
    if stacked:
        return overlap > 0.5 and min(a.bottom, b.bottom) - max(a.top, b.top) > 0.5 * min(a.height, b.height)
    return overlap > 0.5 and a.gap(b) <= 0.06 * CELL


def on_one_line(first: Blob, second: Blob) -> bool:
    a, b = first.box, second.box
    return min(a.bottom, b.bottom) - max(a.top, b.top) > 0.65 * max(a.height, b.height)


def numbers(parts: Sequence[Blob], pitch: float = _NUMBER_PITCH) -> list[Blob]:
    """Glyphs joined into the numbers that they spell, in reading order."""
    found = []
    for line in _lines(parts):
        runs = [[line[0]]]
        for glyph in line[1:]:
            last = runs[-1][-1].box
            height = max(glyph.box.height, last.height)
            close = glyph.box.centre[0] - last.centre[0] < pitch * height
            if close or glyph.box.gap(last) < _DIGIT_GAP * height:
                runs[-1].append(glyph)
            else:
                runs.append([glyph])
        found += [Blob.union(run) for run in runs]
    return found


def _lines(parts: Sequence[Blob]) -> list[list[Blob]]:
    lines: list[list[Blob]] = []
    for glyph in sorted(parts, key=lambda blob: blob.box.centre[1]):
        if lines and on_one_line(lines[-1][0], glyph):
            lines[-1].append(glyph)
        else:
            lines.append([glyph])
    return [sorted(line, key=lambda blob: blob.box.left) for line in lines]


def has_long_numbers(texts: Texts, grid: Grid) -> bool:
    return texts.allows(str(max(texts.lowest, 10)), grid)


def items(blobs: Sequence[Blob], texts: Texts, grid: Grid) -> list[Blob]:
    """One blob for each number or letter of a place, in reading order. There may be more than `texts` allows."""
    if texts.most_items == 1:
        return _rows(glyphs(blobs))
    if has_long_numbers(texts, grid):
        return numbers(glyphs(blobs, stacked=True))
    has_digits = any(map(str.isdigit, texts.alphabet))
    if has_digits:
        blobs = [piece for blob in blobs for piece in _parted(blob, blobs)]
    found = [glyph for line in _lines(glyphs(blobs, stacked=True)) for glyph in line]
    return found if has_digits or len(found) <= texts.most_items else _rows(found)


def _rows(parts: Sequence[Blob]) -> list[Blob]:
    """All that stands at one height as one blob, from the top."""
    rows: list[Blob] = []
    for part in sorted(parts, key=lambda blob: blob.box.top):
        if rows and rows[-1].box.bottom - part.box.top > 0.4 * min(rows[-1].box.height, part.box.height):
            rows[-1] = Blob.union([rows[-1], part])
        else:
            rows.append(part)
    return rows


def _parted(blob: Blob, others: Sequence[Blob]) -> list[Blob]:
    """Digits that blur has joined, cut where their ink is palest."""
    lowest = min(other.box.height for other in others if other.mass > 0.2 * blob.mass)
    if blob.box.width > _WIDEST_DIGIT * blob.box.height or blob.box.height > 1.35 * lowest:
        return cut_in_two(blob)
    return [blob]


def cut_in_two(blob: Blob) -> list[Blob]:
    """The parts into which a blob falls as its palest ink is dropped; the blob itself if it holds together."""
    for share in (0.5, 0.6, 0.7, 0.8):
        cores = [piece for piece in blob.pieces(blob.values > share * blob.peak) if piece.area > 0.1 * blob.area]
        if len(cores) > 1:
            gaps = [np.hypot(blob.xs[:, None] - core.xs, blob.ys[:, None] - core.ys).min(axis=1) for core in cores]
            nearest = np.argmin(gaps, axis=0)
            return [blob.where(nearest == index) for index in range(len(cores))]
    return [blob]


def may_be_text(blob: Blob) -> bool:
    return LEAST_HEIGHT <= blob.box.height <= _GREATEST_HEIGHT and blob.box.width < 2.8 * blob.box.height


def alphabet_of(texts: Texts) -> str:
    """A slash between two letters is read too, and dropped once all is read."""
    return texts.alphabet + SLASH * (texts.most_items > 1 and texts.alphabet.isalpha())


def plain(read: str) -> str:
    """Without slashes, and with one question mark for a number that has one for each digit."""
    return read.replace(SLASH, "").replace(2 * UNKNOWN, UNKNOWN)


def spot(canvas: Canvas, place: Place, found: Sequence[Blob], texts: Texts, presence: float = 1.0) -> TextSpot:
    """Where several letters may share a place, an item may be more than one of them: letters often touch."""
    grid = canvas.lattice.grid
    spare = texts.most_items - len(found)

    def allows(item: str) -> bool:
        item = plain(item)
        if item.isalpha() and 1 < len(item) <= 1 + spare:
            return all(texts.allows(letter, grid) for letter in item)
        return texts.allows(item, grid)

    return TextSpot(place, tuple(map(canvas.snippet, found)), alphabet_of(texts), allows, presence)
