"""The letters of a PDF's text layer that the ink bears out.

Text layers hold leftovers under white boxes and pictures, letters drawn twice, and fonts whose codes mean nothing.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import cv2
import numpy as np
import pymupdf

from ingest.ocr.dictionary import UNMAPPED
from ingest.ocr.text_layer_covers import Covers, Spot, spot_of
from ingest.page import Image, Page, window_of
from ingest.pixels.letterforms import CHARACTERS, ranks, tiles_of
from puzzle_model.diagram import Box

RawLine = dict[str, Any]
"""A line as MuPDF gives it."""

EXTRACTION = pymupdf.TEXT_MEDIABOX_CLIP | pymupdf.TEXT_PRESERVE_LIGATURES | pymupdf.TEXT_INHIBIT_SPACES
KNOWN_SHAPES = frozenset(CHARACTERS)
_UNKNOWN = rf"[{UNMAPPED}\ue000-\uf8ff]"
_LIGATURE = re.compile(rf"(?<=[a-z]){_UNKNOWN}|{_UNKNOWN}(?=[a-z])")
BOLD_NAMES = ("bold", "black", "heavy", "cmbx", "sfbx", "demi")
ASCENT, DESCENT, SAME_SPOT = 0.75, 0.2, 0.15
"""In ems."""
LEVEL = 0.99
"""The least cosine of a line's angle on the displayed page."""
MIN_CONTRAST = 35
"""Gray levels between a letter's ink and its ground, below which nothing is printed there."""
COLOUR_SLACK = 110
"""In gray levels: how far a thin stroke may come out from the colour that it was set in."""
MIN_INKED = 0.5
"""A run with less of its letters inked is hidden, and what ink there is belongs to something else."""
COVERED_RANK = 3
"""A letter that something was painted over must look more like itself than like all but so many other characters."""
FONT_RANK, FONT_SAMPLE, MIN_FONT_SAMPLE = 6, 24, 8
"""The same rank for telling a garbled font; and the most and the fewest letters to judge by."""
MIN_TRUE_SHAPES = 0.45
"""The share of those letters that must pass, or the run is hidden, or the font garbled."""


class Letter(NamedTuple):
    text: str
    box: Box
    baseline: float
    size: float
    font: str
    bold: bool
    after_space: bool
    spot: Spot
    inverted: bool = False


def raw_lines(sheet: pymupdf.Page) -> list[RawLine]:
    return [line for block in sheet.get_text("rawdict", flags=EXTRACTION)["blocks"] for line in block["lines"]]


def visible_letters(
    sheet: pymupdf.Page, text_lines: list[RawLine], page: Page, to_pixels: pymupdf.Matrix
) -> tuple[list[Letter], bool]:
    """The level letters of `sheet` in the file's order, in the pixels of `page`; and whether any was pasted over."""
    gray, painted = page.gray, Covers(sheet)
    covers = np.array([tuple(pymupdf.Rect(*box) * to_pixels) for box in painted.overlaps.tolist()]).reshape(-1, 4)
    buried = painted.buried()
    patched = bool(buried)
    letters = []
    for whole_run, colour in _runs(text_lines, to_pixels):
        shade = 255 - colour if page.negative else colour
        run = [letter for letter in whole_run if buried[letter.spot] <= 0]
        if patched:
            buried.subtract(letter.spot for letter in whole_run)
        grounds = ((letter, _ground(gray, letter.box, shade)) for letter in run)
        inked = [
            letter._replace(inverted=True) if shade > ground else letter
            for letter, ground in grounds
            if ground is not None
        ]
        if inked and len(inked) >= MIN_INKED * len(run):
            x, y = run[len(run) // 2].box.centre
            covered = covers.size and ((covers[:, :2] < (x, y)) & (covers[:, 2:] > (x, y))).all(axis=1).any()
            if not covered or _true_share(inked, gray, COVERED_RANK) >= MIN_TRUE_SHAPES:
                letters += inked
    garbled = _garbled_fonts(letters, gray)
    return _without_doubles([letter for letter in letters if letter.font not in garbled]), patched


def _runs(text_lines: list[RawLine], to_pixels: pymupdf.Matrix) -> Iterator[tuple[list[Letter], float]]:
    """The letters of each span, and the shade that they were set in."""
    scale = float(np.hypot(to_pixels.a, to_pixels.b))
    for line in text_lines:
        if (line["dir"][0] * to_pixels.a + line["dir"][1] * to_pixels.c) / scale < LEVEL:
            continue
        previous = ""
        for span in line["spans"]:
            if span["alpha"] > 0 and span["size"] > 0:
                shade = _shade(span["color"])
                yield from ((run, shade) for run in _forward(_letters(span, previous, to_pixels, scale)))
            previous = span["chars"][-1]["c"] if span["chars"] else previous


def _shade(colour: int) -> float:
    red, green, blue = pymupdf.sRGB_to_rgb(colour)
    return float(0.3 * red + 0.59 * green + 0.11 * blue)


def _forward(letters: Iterator[Letter]) -> list[list[Letter]]:
    """Splits a span where a letter is set over the one before it."""
    runs: list[list[Letter]] = []
    middle = 0.0
    for letter in letters:
        if not runs or letter.box.left < middle:
            runs.append([])
        runs[-1].append(letter)
        middle = (letter.box.left + letter.box.right) / 2
    return runs


def _letters(span: dict[str, Any], previous: str, to_pixels: pymupdf.Matrix, scale: float) -> Iterator[Letter]:
    a, b, c, d, e, f = to_pixels
    size, font = span["size"] * scale, span["font"]
    bold = bool(span["flags"] & pymupdf.TEXT_FONT_BOLD) or any(name in font.lower() for name in BOLD_NAMES)
    codes = "".join(char["c"] for char in span["chars"])
    ligatures = {match.start() for match in _LIGATURE.finditer(codes)}
    for index, char in enumerate(span["chars"]):
        if text := UNMAPPED if index in ligatures else _plain(char["c"]):
            (x, y), (x0, y0, x1, y1) = char["origin"], char["bbox"]
            left, baseline = a * x + c * y + e, b * x + d * y + f
            width = abs(a * (x1 - x0) + c * (y1 - y0))
            box = Box(left, baseline - ASCENT * size, left + width, baseline + DESCENT * size)
            yield Letter(text, box, baseline, size, font, bold, previous.isspace(), spot_of((x, y)))
        previous = char["c"]


@cache
def _plain(char: str) -> str:
    """Ligatures spelt out; nothing for a space, or for a code that stands for no known character."""
    if unicodedata.category(char)[0] in "CZ" or char == UNMAPPED:
        return ""
    return unicodedata.normalize("NFKC", char) if "\ufb00" <= char <= "\ufb06" or char >= "\U0001d400" else char


def _ground(gray: Image, box: Box, shade: float) -> float | None:
    """The shade behind a letter, or None if no ink of the letter's own shade shows in its box."""
    # The second half of a ligature has no width of its own.
    patch = gray[window_of(box if box.width >= 1 else box._replace(left=box.left - box.height / 4))]
    if patch.size == 0:
        return None
    darkest, lightest, *_ = cv2.minMaxLoc(patch)
    if lightest - darkest < MIN_CONTRAST:
        return None
    is_dark = shade - darkest < lightest - shade
    if darkest + MIN_CONTRAST < shade < lightest - MIN_CONTRAST:  # a middling shade: the ground is the commonest one
        is_dark = bool(shade < np.median(patch))
    ink, ground = (darkest, lightest) if is_dark else (lightest, darkest)
    return ground if (ink - shade if is_dark else shade - ink) <= COLOUR_SLACK else None


def _true_share(letters: list[Letter], gray: Image, rank: int) -> float:
    """The share of these letters and digits whose ink has their shape; 1 if there is none to judge by."""
    judged = [letter for letter in letters if letter.text in KNOWN_SHAPES and letter.box.width >= 1][:FONT_SAMPLE]
    if not judged:
        return 1.0
    tiles = tiles_of([_blot(gray[window_of(letter.box)], letter.inverted) for letter in judged])
    return float(np.mean(ranks(tiles, [letter.text for letter in judged]) < rank))


def _blot(patch: Image, inverted: bool) -> Image:
    dark = patch - patch.min() if inverted else patch.max() - patch
    left, top, width, height = cv2.boundingRect((dark > dark.max() // 2).astype(np.uint8))
    return dark[top : top + height, left : left + width]


def _garbled_fonts(letters: list[Letter], gray: Image) -> set[str]:
    samples: dict[str, dict[str, Letter]] = defaultdict(dict)
    for letter in letters:
        if letter.text in KNOWN_SHAPES:
            samples[letter.font].setdefault(letter.text, letter)
    return {
        font
        for font, sample in samples.items()
        if len(sample) >= MIN_FONT_SAMPLE and _true_share(list(sample.values()), gray, FONT_RANK) < MIN_TRUE_SHAPES
    }


def _without_doubles(letters: list[Letter]) -> list[Letter]:
    """Drops a letter that is drawn again at the same spot, as for an outline or a poor man's bold."""
    kept: list[Letter] = []
    lefts: dict[tuple[str, int, int], list[float]] = defaultdict(list)
    for letter in letters:
        text, (left, _, right, _), size = letter.text, letter.box, round(letter.size) or 1
        slack = SAME_SPOT * size
        band, reach = round(letter.baseline / slack), min(slack, (right - left) / 2)
        level = lefts[text, size, band]
        for other in (*level, *lefts.get((text, size, band - 1), ()), *lefts.get((text, size, band + 1), ())):
            if abs(other - left) <= reach:
                break
        else:
            kept.append(letter)
            level.append(left)
    return kept
