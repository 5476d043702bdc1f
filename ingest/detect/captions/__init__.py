"""The short texts that stand by a grid and belong to its puzzle: a word of symbols, a range of letters, a count."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import product
from math import prod
from string import ascii_uppercase, digits

import numpy as np

from ingest.detect.captions.phrases import LABELS, is_counting, parse, spelled_out
from ingest.detect.captions.sights import DASH, LONGEST_LINE, OTHER, SPACE, Sight, belongs, find_sights
from ingest.detection import Detection, TextSpot
from ingest.ocr import tesseract
from ingest.ocr.glyphs import STAR, read_spots
from ingest.page import Page
from puzzle_model.diagram import Box, Finding, Survey, TextLine
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Layer, Place

TIGHT = 0.5
"""In heights: letters further apart than this may be clues of neighbouring columns."""
RIM = 0.25  # claimed round a caption, in heights, or in cells if those are smaller

TYPESET, RECOGNISED = 0.9995, 0.9
"""The trust in a line of the PDF's own text, and in one that only the OCR of prose gave."""
BY_ICON = 0.95
"""The chance that a number beside some small picture is the count."""

CLUE = re.compile(r"[A-Z]|\d{1,2}")
SHORT_WORD = 3  # fewer letters may be a word by chance
CLEAR_LETTER = 0.8  # a `Glyph.fit`


class Rank(IntEnum):
    """How surely something is the caption. The first wins, and among equals the nearest."""

    TYPESET = auto()
    EXPLICIT = auto()  # "2★", "A-C", "20 mines"
    BARE = auto()  # "(45)", "ABC", "★★"
    RECOGNISED = auto()
    GUESSED = auto()


@dataclass(frozen=True)
class Caption:
    box: Box
    reading: Finding | TextSpot
    rank: Rank


def read_captions(page: Page, survey: Survey, index: int, expected: Expected, claimed: Sequence[Box] = ()) -> Detection:
    """`claimed` is ink that others have explained: a row of shapes in a bank reads as a word."""
    found = Detection()
    layers = expected.captions if expected.has_genre else {Layer.RANGE, Layer.COUNT}
    if not layers:
        return found
    lattice = survey.lattices[index]
    short = (line for line in survey.lines if len(line.words) <= LONGEST_LINE)
    lines = [line for line in short if belongs(line.box, line.size, survey, lattice)]
    lines += [part for line in lines for part in _parts(line) if expected.outside]
    taken = [*claimed, *(pointer.box.grown(1) for pointer in survey.pointers if pointer.towards)]
    sights = find_sights(page, survey, lattice, taken, expected)
    for layer in sorted(layers):
        captions = [caption for line in lines for caption in _from_line(layer, line, survey.from_ocr)]
        captions += [caption for sight in sights for caption in _from_ink(layer, survey, sight, expected)]
        captions = [caption for caption in captions if expected.has_genre or caption.rank <= Rank.EXPLICIT]
        if not captions:
            continue
        best = min(captions, key=lambda caption: (caption.rank, caption.box.gap(lattice.box)))
        best = _shortest(best, captions)
        if not expected.has_genre and any(caption.box.gap(best.box) for caption in captions):
            continue  # a list of dominoes, "0-1 0-2"
        if isinstance(best.reading, Finding):
            found.findings.append(best.reading)
        elif len(best.reading.items) > 1:
            found.findings.append(_range_between(page, best.reading))
        else:
            found.spots.append(best.reading)
        reach = best.box.grown(best.box.height / 2)
        area = Box.union([best.box, *(sight.box for sight in sights if all(map(reach.holds, sight.run.box.corners)))])
        found.claimed.append(area.grown(RIM * min(best.box.height, lattice.cell_size)))
    return found


def _parts(line: TextLine) -> list[TextLine]:
    """Without the outside clues that may stand at either end of it."""
    words = [index for index, word in enumerate(line.words) if not CLUE.fullmatch(word.text)]
    spans = product(range(words[0] + 1), range(words[-1], len(line.words))) if words else ()
    return [replace(line, words=line.words[first : last + 1]) for first, last in spans]


def _shortest(best: Caption, captions: Sequence[Caption]) -> Caption:
    """Of those within it that are as sure, so that a clue beside a caption stays unclaimed."""
    within = (other for other in captions if other.rank is best.rank and best.box.holds(other.box.centre))
    return min(within, key=lambda other: other.box.width)


def _from_line(layer: Layer, line: TextLine, from_ocr: bool) -> Iterator[Caption]:
    value = parse(layer, line.text)
    if value and not from_ocr:
        yield Caption(line.box, Finding(Place(layer), value, TYPESET, line.box), Rank.TYPESET)
    elif value and (layer is not Layer.SYMBOLS or len(value) >= SHORT_WORD):
        trust = RECOGNISED * min(word.confidence for word in line.words)
        yield Caption(line.box, Finding(Place(layer), value, trust, line.box), Rank.RECOGNISED)


def _from_ink(layer: Layer, survey: Survey, sight: Sight, expected: Expected) -> Iterator[Caption]:
    if layer is Layer.COUNT:
        yield from _counts_by_signs(sight, expected)
        yield from _counts_by_words(survey, sight) if expected.has_genre else ()  # it may start Tesseract
    else:
        yield from _ranges(sight) if layer is Layer.RANGE else _symbols(sight)


def _spot(layer: Layer, sight: Sight, span: tuple[int, int], alphabet: str, presence: float = 1.0) -> TextSpot:
    return TextSpot(Place(layer), (sight.part(*span),), alphabet, presence=presence)


def _symbols(sight: Sight) -> Iterator[Caption]:
    word = re.compile(rf"\(?([A-Z{OTHER}]{{2,}})\)?").fullmatch(sight.alphabetic, _after_label(sight))
    if word and word[1] not in LABELS and word[1].count(OTHER) <= len(word[1]) // 4 and sight.run.evenness > 1 / 2:
        is_clear = all(glyph.fit > CLEAR_LETTER for glyph in sight.glyphs[slice(*word.span(1))])
        rank = Rank.BARE if len(word[1]) >= SHORT_WORD and is_clear else Rank.GUESSED
        yield Caption(sight.box, _spot(Layer.SYMBOLS, sight, word.span(1), ascii_uppercase), rank)
    if number := re.fullmatch(r"\(?(123\d*)\)?", sight.numeric):
        yield Caption(sight.box, _spot(Layer.SYMBOLS, sight, number.span(1), digits), Rank.BARE)


def _after_label(sight: Sight) -> int:
    """The first glyph after "Password:" or the like, whose small letters read badly as capitals."""
    start = max((index for index, gap in enumerate(sight.gaps, 1) if gap > SPACE), default=0)
    unclear = sum(glyph.fit < CLEAR_LETTER for glyph in sight.glyphs[:start])
    return start if start > SHORT_WORD and unclear > 1 else 0


def _ranges(sight: Sight) -> Iterator[Caption]:
    bracket = f"[(){OTHER}I1]?"  # a square one may look like anything thin
    for text, alphabet in ((sight.alphabetic, ascii_uppercase), (sight.numeric, digits)):
        span = re.fullmatch(rf"{bracket}([{alphabet}]){DASH}+([{alphabet}]){bracket}", text)
        if span and spelled_out(span[1], span[2]):
            ends = sight.part(*span.span(1)), sight.part(*span.span(2))
            yield Caption(sight.box, TextSpot(Place(Layer.RANGE), ends, alphabet), Rank.EXPLICIT)
        word = re.fullmatch(rf"(\()?([{alphabet}]{{{SHORT_WORD},}})\)?", text)
        if word and word[2] not in LABELS and len(set(word[2])) == len(word[2]) and max(sight.gaps) < TIGHT:
            set_off = (word[1] or sight.run.frame) and word[2].isalpha()
            if word[2] in alphabet or set_off:
                yield Caption(sight.box, _spot(Layer.RANGE, sight, word.span(2), alphabet), Rank.BARE)


def _range_between(page: Page, ends: TextSpot) -> Finding:
    """Read at once and not with the page's batch, since its value is not the text that is printed."""
    [read] = read_spots(page, [ends])
    readings = [
        (spelled_out(*text.split()) if " " in text else "", chance)
        for text, chance in ((read.value, read.confidence), *read.runners_up)
    ]
    return Finding(read.place, *readings[0], read.box, tuple(reading for reading in readings[1:] if reading[0]))


def _counts_by_signs(sight: Sight, expected: Expected) -> Iterator[Caption]:
    text = sight.numeric
    # Without regions to hold them, a row of stars is a rating.
    if re.fullmatch(rf"\(?{STAR}+\)?", text) and expected.borders is Use.CLUE:
        sure = TYPESET * prod(glyph.confidence for glyph in sight.glyphs if glyph.likeliest == STAR)
        yield Caption(sight.box, Finding(Place(Layer.COUNT), str(text.count(STAR)), sure, sight.box), Rank.BARE)
    for form, rank, presence in (
        (rf"\(?(\d)[X{DASH}]?{STAR}+\)?|\(?{STAR}[X{OTHER}{DASH}]?(\d)\)?", Rank.EXPLICIT, 1.0),
        (r"\((\d{1,3})\)", Rank.BARE, 1.0),
        (rf"([1-9]\d{{0,2}})X?{OTHER}|{OTHER}[X{OTHER}]?([1-9]\d{{0,2}})", Rank.GUESSED, BY_ICON),
    ):
        # An outside clue beside a smudged one would pass for a number with a picture.
        if (match := re.fullmatch(form, text)) and not (rank is Rank.GUESSED and expected.outside):
            yield Caption(
                sight.box, _spot(Layer.COUNT, sight, match.span(match.lastindex or 0), digits, presence), rank
            )


def _counts_by_words(survey: Survey, sight: Sight) -> Iterator[Caption]:
    lines = [line for line in survey.lines if line.box.holds(sight.run.box.centre)]
    counting = [line.box for line in lines if is_counting(line.text)]
    number = (0, len(sight.text)) if sight.numeric.isdigit() and counting else _number_in_phrase(sight)
    # The OCR of a page's prose may pass over a short line that stands alone.
    if number and (counting or ((survey.from_ocr or not lines) and is_counting(_read_alone(sight)))):
        yield Caption(Box.union([sight.box, *counting]), _spot(Layer.COUNT, sight, number, digits), Rank.EXPLICIT)


def _number_in_phrase(sight: Sight) -> tuple[int, int] | None:
    """The glyphs of the first or the last of several words, if it is a number."""
    breaks = [0, *(index for index, gap in enumerate(sight.gaps, 1) if gap > SPACE), len(sight.glyphs)]
    for first, end in (breaks[:2], breaks[-2:]) if len(breaks) > 2 else ():
        others = len(sight.glyphs) - (end - first)
        if (match := re.fullmatch(r"\(?(\d{1,3})\)?", sight.numeric[first:end])) and others > SHORT_WORD:
            return first + match.start(1), first + match.end(1)
    return None


def _read_alone(sight: Sight) -> str:
    image = np.pad(sight.whole.image, round(sight.run.height), constant_values=255)
    return tesseract.run([image], "txt", "--psm 7 --dpi 300")
