"""The short texts that stand by a grid and belong to its puzzle: a word of symbols, a range of letters, a count."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import prod
from string import ascii_uppercase, digits

import cv2

from ingest.detect.lettering import Run, find_lettering
from ingest.detection import Detection, Snippet, TextSpot
from ingest.ocr import tesseract
from ingest.ocr.glyphs import STAR, Glyph, glance, read_spots
from ingest.page import Page
from puzzle_model.diagram import Box, Finding, Lattice, Survey, TextLine
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Layer, Place

REACH_CELLS = 3
REACH_HEIGHTS = 5
SMALLEST = 0.12
"""A caption's height, in cells."""
LONGEST = 24
"""In figures."""
LEGIBLE = 0.3
TIGHT = 0.5
"""In heights: letters further apart than this may be clues of neighbouring columns."""
SPACE = 0.35
RIM = 0.25

TYPESET, RECOGNISED = 0.9995, 0.9
"""The trust in a line of the PDF's own text, and in one that only the OCR of prose gave."""
BY_ICON = 0.95
"""The chance that a number beside some small picture is the count."""

OTHER, DASH = "#", "-"
SIGNS = digits + ascii_uppercase + DASH + "()" + STAR
LABELS = {"EXAMPLE", "SAMPLE", "SOLUTION", "PUZZLE", "ANSWER", "POINTS"}

_COUNTED = r"(?:stars?|mines?|bombs?|cells?|squares?|length|long|total)"
_SPELLED = ("one", "two", "three", "four", "five")
_NUMBER = rf"(\d{{1,3}}|{'|'.join(_SPELLED)})"
_TO = r"\s*(?:[-‐‑–—−~∼～…]|\.{2,3}|\sto\s)\s*"
_SPAN = rf"([A-Z]){_TO}([A-Z])|(\d){_TO}(\d)"
_LISTED = r"[A-Z0-9](?:\s*,\s*[A-Z0-9])+"
CUE = re.compile(rf"\b{_COUNTED}\b", re.IGNORECASE)
COUNT_PHRASE = re.compile(
    rf"(?:{_NUMBER}[\s-]*[x×]?\s*(?:{_COUNTED}|[★☆⭐*])(?: long| each| in total| per [a-z/, ]+)?"
    rf"|(?:(?:snake|total|number of) )?(?:{_COUNTED}|[★☆⭐]|\b[NL](?=\s*=))\s*[:=x×]?\s*{_NUMBER}(?: cells)?)",
    re.IGNORECASE,
)
RANGE_PHRASE = re.compile(rf"(?i:(?:letters|digits|numbers|range|use):?\s*)?(?:{_SPAN}|({_LISTED}))")
SYMBOLS_PHRASE = re.compile(rf"(?i:(?:letters|symbols|word|set):?\s+)?([A-Z]{{2,}}|{_LISTED})")


@dataclass(frozen=True)
class Caption:
    box: Box
    read: Callable[[], Finding | TextSpot]
    rank: int = 0
    """The lowest wins, and among equals the nearest."""


@dataclass(frozen=True)
class Sight:
    """A run of ink by the grid, at first glance."""

    run: Run
    whole: Snippet
    glyphs: tuple[Glyph, ...]

    @cached_property
    def text(self) -> str:
        return "".join(glyph.likeliest if glyph.fit > LEGIBLE else OTHER for glyph in self.glyphs)

    @cached_property
    def numeric(self) -> str:
        """With the letters that some fonts draw like digits taken as those."""
        return self.text.replace("O", "0").replace("I", "1")

    @property
    def box(self) -> Box:
        return self.run.frame or self.run.box

    @property
    def gaps(self) -> list[float]:
        """Before each glyph but the first, in heights."""
        scale = self.whole.box.width / self.run.height
        return [(b.span[0] - a.span[1]) * scale for a, b in zip(self.glyphs, self.glyphs[1:], strict=False)]

    def part(self, first: int, end: int) -> Snippet:
        box = self.whole.box
        left = (self.glyphs[first - 1].span[1] + self.glyphs[first].span[0]) / 2 if first else 0
        right = (self.glyphs[end - 1].span[1] + self.glyphs[end].span[0]) / 2 if end < len(self.glyphs) else 1
        start, stop = round(left * box.width), round(right * box.width)
        return Snippet(
            self.whole.image[:, start:stop].copy(), Box(box.left + start, box.top, box.left + stop, box.bottom)
        )


def read_captions(page: Page, survey: Survey, index: int, expected: Expected) -> Detection:
    found = Detection()
    if not expected.captions:
        return found
    lattice = survey.lattices[index]
    lines = [line for line in survey.lines if _belongs(line.box, line.size, survey, lattice)]
    sights = _sights(page, survey, lattice)
    for layer in sorted(expected.captions):
        captions = [caption for line in lines if (caption := _from_line(layer, line, survey.from_ocr))]
        captions += [caption for sight in sights for caption in _from_ink(layer, page, survey, sight, expected)]
        if captions:
            best = min(captions, key=lambda caption: (caption.rank, caption.box.gap(lattice.box)))
            reading = best.read()
            (found.spots if isinstance(reading, TextSpot) else found.findings).append(reading)  # type: ignore[arg-type]
            area = Box.union([best.box, *(sight.box for sight in sights if best.box.holds(sight.run.box.centre))])
            found.claimed.append(area.grown(RIM * min(best.box.height, lattice.cell_size)))
    return found


def _belongs(box: Box, height: float, survey: Survey, lattice: Lattice) -> bool:
    """Near this grid and no nearer to another, but for one that stands midway."""
    gap = box.gap(lattice.box)
    if lattice.box.holds(box.centre) or gap > max(REACH_CELLS * lattice.cell_size, REACH_HEIGHTS * height):
        return False
    return all(gap <= box.gap(other.box) + height / 2 for other in survey.lattices)


def _sights(page: Page, survey: Survey, lattice: Lattice) -> list[Sight]:
    runs = [
        run
        for run in find_lettering(page, survey).runs
        if run.height >= SMALLEST * lattice.cell_size
        and len(run.figures) <= LONGEST
        and _belongs(run.box, run.height, survey, lattice)
    ]
    snippets = [run.snippet(page) for run in runs]
    return list(map(Sight, runs, snippets, glance([snippet.image for snippet in snippets], SIGNS)))


def _from_line(layer: Layer, line: TextLine, from_ocr: bool) -> Caption | None:
    """A whole line, or what it has in brackets."""
    phrases = [line.text.strip("()[]{} ."), *re.findall(r"[(\[{]([^()\[\]{}]+)[)\]}]", line.text)]
    value = next(filter(None, (_PARSERS[layer](phrase.strip()) for phrase in phrases)), "")
    if not value or (from_ocr and layer is Layer.SYMBOLS and len(value) < len("ABC")):
        return None
    trust = RECOGNISED * min(word.confidence for word in line.words) if from_ocr else TYPESET
    return Caption(line.box, lambda: Finding(Place(layer), value, trust, line.box), rank=3 if from_ocr else 0)


def parse_count(phrase: str) -> str:
    match = COUNT_PHRASE.fullmatch(phrase)
    number = (match[1] or match[2]).lower() if match else ""
    return str(_SPELLED.index(number) + 1) if number in _SPELLED else number


def parse_range(phrase: str) -> str:
    match = RANGE_PHRASE.fullmatch(phrase)
    if not match:
        return ""
    return re.sub(r"\W", "", match[5]) if match[5] else _spelled_out(match[1] or match[3], match[2] or match[4])


def parse_symbols(phrase: str) -> str:
    match = SYMBOLS_PHRASE.fullmatch(phrase)
    return re.sub(r"\W", "", match[1]) if match and match[1] not in LABELS else ""


_PARSERS = {Layer.COUNT: parse_count, Layer.RANGE: parse_range, Layer.SYMBOLS: parse_symbols}


def _spelled_out(first: str, last: str) -> str:
    """Digits count from 0 or 1: "17-18" and "3-4" are the labels of puzzles."""
    if first >= last or (first.isdigit() and first not in "01"):
        return ""
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


def _from_ink(layer: Layer, page: Page, survey: Survey, sight: Sight, expected: Expected) -> Iterator[Caption]:
    if layer is Layer.COUNT:
        return _counts(survey, sight, expected)
    return _ranges(page, sight) if layer is Layer.RANGE else _symbols(sight)


def _spot(layer: Layer, sight: Sight, span: tuple[int, int], alphabet: str, presence: float = 1.0) -> TextSpot:
    return TextSpot(Place(layer), (sight.part(*span),), alphabet, presence=presence)


def _symbols(sight: Sight) -> Iterator[Caption]:
    for text, alphabet in ((sight.text.replace("0", "O").replace("1", "I"), ascii_uppercase), (sight.numeric, digits)):
        match = re.fullmatch(rf"\(?([{alphabet}{OTHER}]{{2,}})\)?", text)
        if match and match[1] not in LABELS and 4 * text.count(OTHER) <= len(text) and sight.run.evenness > 1 / 2:
            if alphabet is not digits or match[1].startswith("123"):
                spot = _spot(Layer.SYMBOLS, sight, match.span(1), alphabet)
                yield Caption(sight.box, lambda spot=spot: spot, rank=len(match[1]) < len("ABC"))  # type: ignore[misc]


def _ranges(page: Page, sight: Sight) -> Iterator[Caption]:
    for text, alphabet in ((sight.text, ascii_uppercase), (sight.numeric, digits)):
        span = re.fullmatch(rf"[({OTHER}I1]?([{alphabet}]){DASH}+([{alphabet}])[){OTHER}I1]?", text)
        if span and _spelled_out(span[1], span[2]):
            ends = TextSpot(Place(Layer.RANGE), (sight.part(*span.span(1)), sight.part(*span.span(2))), alphabet)
            yield Caption(sight.box, lambda ends=ends: _range_finding(page, ends), rank=1)  # type: ignore[misc]
        letters = re.fullmatch(rf"(\()?([{alphabet}]{{3,}})\)?", text)
        if letters and letters[2] not in LABELS and len(set(letters[2])) == len(letters[2]):
            set_off = letters[1] or sight.run.frame
            if max(sight.gaps) < TIGHT and (letters[2] in alphabet or (set_off and alphabet is not digits)):
                spot = _spot(Layer.RANGE, sight, letters.span(2), alphabet)
                yield Caption(sight.box, lambda spot=spot: spot, rank=2)  # type: ignore[misc]


def _range_finding(page: Page, ends: TextSpot) -> Finding:
    """Read at once and not with the page's batch, since its value is not the text that is printed."""
    [read] = read_spots(page, [ends])
    readings = [
        (_spelled_out(*text.split()) if " " in text else "", chance)
        for text, chance in ((read.value, read.confidence), *read.runners_up)
    ]
    return Finding(read.place, *readings[0], read.box, tuple(reading for reading in readings[1:] if reading[0]))


def _counts(survey: Survey, sight: Sight, expected: Expected) -> Iterator[Caption]:
    text = sight.numeric
    # Without regions to hold them, a row of stars is a rating.
    if re.fullmatch(rf"\(?{STAR}+\)?", text) and expected.borders is Use.CLUE:
        sure = TYPESET * prod(glyph.confidence for glyph in sight.glyphs if glyph.likeliest == STAR)
        yield Caption(sight.box, lambda: Finding(Place(Layer.COUNT), str(text.count(STAR)), sure, sight.box), rank=2)
    forms = (
        (rf"\(?(\d)[X{DASH}]?{STAR}+\)?|\(?{STAR}[X{OTHER}{DASH}]?(\d)\)?", 1, 1.0),
        (r"\((\d{1,3})\)", 2, 1.0),
        (rf"(\d{{1,3}})X?{OTHER}|{OTHER}[X{OTHER}]?(\d{{1,3}})", 4, BY_ICON),
    )
    for form, rank, presence in forms:
        if (match := re.fullmatch(form, text)) and not _is_pointer(sight, survey):
            spot = _spot(Layer.COUNT, sight, match.span(match.lastindex or 0), digits, presence)
            yield Caption(sight.box, lambda spot=spot: spot, rank)  # type: ignore[misc]
    if (number := _number_in_phrase(sight)) and any(map(_is_counting, _phrases(survey, sight))):
        yield Caption(sight.box, lambda: _spot(Layer.COUNT, sight, number, digits), rank=1)


def _is_pointer(sight: Sight, survey: Survey) -> bool:
    return any(pointer.towards and pointer.box.holds(sight.run.box.centre) for pointer in survey.pointers)


def _number_in_phrase(sight: Sight) -> tuple[int, int] | None:
    """The glyphs of the first or the last of several words, if it is a number."""
    breaks = [0, *(index for index, gap in enumerate(sight.gaps, 1) if gap > SPACE), len(sight.glyphs)]
    for first, end in (breaks[:2], breaks[-2:]) if len(breaks) > 2 else ():
        if (match := re.fullmatch(r"\(?(\d{1,3})\)?", sight.numeric[first:end])) and len(
            sight.glyphs
        ) - end + first > 3:
            return first + match.start(1), first + match.end(1)
    return None


def _phrases(survey: Survey, sight: Sight) -> Iterator[str]:
    """What a run says. The OCR of a page's prose may pass over a short line that stands alone."""
    lines = [line.text for line in survey.lines if line.box.gap(sight.run.box) == 0]
    yield " ".join(lines)
    if survey.from_ocr or not lines:
        rim = round(sight.run.height)
        image = cv2.copyMakeBorder(sight.whole.image, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=(255,))
        yield tesseract.run([image], "txt", "--psm 7 --dpi 300")


def _is_counting(phrase: str) -> bool:
    return bool(CUE.search(phrase)) and len(phrase.split()) <= 4
