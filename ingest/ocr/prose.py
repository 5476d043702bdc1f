"""Reads a page's prose from its pixels: its lines are cut out, set at one size under each other, and read at once."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil

import cv2
import numpy as np

from ingest.ocr import tesseract
from ingest.ocr.prose_ink import prose_ink
from ingest.ocr.prose_layout import InkLine, Layout
from ingest.ocr.prose_symbols import with_symbols_mended
from ingest.ocr.prose_weight import with_bold_marked
from ingest.page import Image, Page
from puzzle_model.diagram import Box, Lattice, TextLine, Word

CONFIG = "--psm 6 --dpi 300 -c tessedit_do_invert=0 -c textord_all_prop=1 -c paragraph_text_based=0"
LETTER_HEIGHT, BILEVEL_HEIGHT = 21, 28
"""In pixels, at which tall letters are shown to Tesseract. Larger gray ones take longer, and read no better."""
NARROW_STEP, MOST_NARROWING = 0.57, 0.8
"""From one letter to the next, in that height; and the least share of its length that a line keeps to get there."""
SENTENCE = 30  # letters; a shorter line may be a heading or a code, and costs little
BILEVEL_BLUR = 1.8
"""Tesseract reads a soft stroke better than a ragged one, in which it sees the dot of an i."""
PADDING = 14  # in a sheet's pixels, round each strip
SHEET_LINES, BILEVEL_LINES = 10, 150
"""Tesseract's time grows faster than a sheet's words. It reads few gray lines as well as many, but not ragged ones."""
CAP_HEIGHT, X_HEIGHT = 0.735, 0.52
"""In ems, of common faces."""
SHORT_LETTERS = set("acegmnopqrsuvwxyz.,:;-")
MIN_SPACE = 0.3  # of the height of tall letters
MIN_CONFIDENCE = 0.3
"""A line with no word of this confidence is dropped."""
GUESS = 0.8
"""A word of no more confidence than this may be a drawing that Tesseract took for letters."""


@dataclass(frozen=True, eq=False)
class _Strip:
    line: InkLine
    box: Box
    """The part of the page that it shows."""
    image: Image


class _Sheet:
    """Strips under each other."""

    def __init__(self, strips: Sequence[_Strip]) -> None:
        self.strips = strips
        *self._tops, self._height = accumulate((len(strip.image) + PADDING for strip in strips), initial=PADDING)

    def strip_at(self, y: int) -> _Strip:
        return self.strips[max(0, bisect(self._tops, y) - 1)]

    def image(self) -> Image:
        images = [strip.image for strip in self.strips]
        sheet = np.full((self._height, max(image.shape[1] for image in images) + 2 * PADDING), 255, np.uint8)
        for image, top in zip(images, self._tops, strict=True):
            sheet[top : top + len(image), PADDING : PADDING + image.shape[1]] = image
        return sheet


class UnreadProse:
    """A page's lines outside its grids, cut out for Tesseract.

    Beside `known` lines, only what is plainly more prose is read, unless the page is `patched`.
    """

    def __init__(
        self, page: Page, lattices: Sequence[Lattice], known: Sequence[TextLine] = (), patched: bool = False
    ) -> None:
        self._ink, self._inverted = prose_ink(page.gray, lattices, known)
        self._layout = layout = Layout(self._ink, lattices)
        lines = layout.lines if not known or patched or layout.has_plain_prose else []
        in_order = sorted(lines, key=lambda line: (line.box.top, line.box.left))
        strips = [_strip(layout, line, page.bilevel) for line in in_order]
        self.sheets = _sheets(strips, BILEVEL_LINES if page.bilevel else SHEET_LINES)

    def lines(self, seen: Mapping[_Strip, list[Word]]) -> list[TextLine]:
        """From the words that Tesseract saw in each strip."""
        layout, lines = self._layout, []
        for strip in (strip for sheet in self.sheets for strip in sheet.strips):
            words = _parted(_fitted(seen[strip], strip.line), strip.line)
            if len(words) > 1 and not _opens_sentence(words) and _is_emblem(words[0], strip.line, layout):
                words[:2] = [replace(words[1], text=words[1].text.lstrip("=«_") or words[1].text)]
            confidence = max((word.confidence for word in words if any(map(str.isalnum, word.text))), default=0)
            if confidence > GUESS or (confidence >= MIN_CONFIDENCE and layout.is_lettered(strip.line)):
                all_short = all(set(word.text) <= SHORT_LETTERS for word in words)
                size = strip.line.height / (X_HEIGHT if all_short else CAP_HEIGHT)
                mended = with_symbols_mended(words, strip.line, layout)
                lines.append(TextLine(tuple(mended), size, any(bar.holds(strip.box.centre) for bar in self._inverted)))
        return with_bold_marked(lines, self._ink)


def read_prose(pages: Sequence[UnreadProse]) -> list[list[TextLine]]:
    """Each page's lines from the top down. Tesseract starts once for them all."""
    seen = _read([sheet for page in pages for sheet in page.sheets])
    return [page.lines(seen) for page in pages]


def _opens_sentence(words: Sequence[Word]) -> bool:
    return words[0].text.istitle() and words[0].text.isalpha() and words[1].text.islower()


def _is_emblem(word: Word, line: InkLine, layout: Layout) -> bool:
    """Whether a line's first word is only Tesseract's guess at a star, a bullet or an arrow."""
    if word.confidence > GUESS or len(word.text) > 2 or any(map(str.isdigit, word.text)):
        return False
    evidence = layout.evidence(line, word.box)
    return len(evidence) == 1 and not evidence.any() and word.box.width > 0.9 * line.height


def _strip(layout: Layout, line: InkLine, bilevel: bool) -> _Strip:
    box = layout.clipped(line.box.grown(3))
    scale = (BILEVEL_HEIGHT if bilevel else LETTER_HEIGHT) / line.height
    narrowing = 1 if bilevel else _narrowing(line)
    size = max(1, round(box.width * scale * narrowing)), max(1, round(box.height * scale))
    cut = layout.cut(line, box)
    if bilevel:
        cut = np.asarray(cv2.GaussianBlur(cut, (0, 0), BILEVEL_BLUR))
    image = cv2.resize(cut, size, interpolation=cv2.INTER_AREA if scale < 0.8 else cv2.INTER_CUBIC)
    return _Strip(line, box, np.asarray(image, np.uint8))


def _narrowing(line: InkLine) -> float:
    """Tesseract's time goes with a line's length, and it reads a wide face as well in the proportions of Times."""
    if len(line.letters) < SENTENCE:
        return 1
    step = float(np.median(np.diff(np.sort(line.letters[:, 0])).astype(float))) / line.height
    return float(np.clip(NARROW_STEP / max(step, NARROW_STEP), MOST_NARROWING, 1))


def _read(sheets: Sequence[_Sheet]) -> dict[_Strip, list[Word]]:
    """Each strip's words, with their boxes on its page."""
    words: dict[_Strip, list[Word]] = {strip: [] for sheet in sheets for strip in sheet.strips}
    table = tesseract.run([sheet.image() for sheet in sheets], "tsv", CONFIG) if sheets else ""
    for row in table.splitlines()[1:]:
        _, number, *_, left, top, width, height, confidence, text = row.split("\t")
        if text.strip():
            strip = sheets[int(number) - 1].strip_at(int(top) + int(height) // 2)
            scale = strip.box.width / strip.image.shape[1]
            start = strip.box.left + (int(left) - PADDING) * scale
            box = Box(start, strip.line.box.top, start + int(width) * scale, strip.line.box.bottom)
            words[strip].append(Word(text.strip(), box, float(confidence) / 100))
    return words


def _fitted(words: list[Word], line: InkLine) -> list[Word]:
    """Tesseract's box may miss a word's first letter: each word starts at the first letter after the one before."""
    fitted, taken = [], 0.0
    for word in words:
        start = line.letters[line.letters[:, 0] >= taken, 0].min(initial=round(word.box.left))
        fitted.append(replace(word, box=word.box._replace(left=max(float(start), word.box.left - 2 * line.height))))
        taken = word.box.right
    return fitted


def _parted(words: list[Word], line: InkLine) -> list[Word]:
    """Tesseract often joins "a" to the word before it, though a full space stands between them."""
    letters = line.letters[np.argsort(line.letters[:, 0])]
    gaps = letters[1:, 0] - letters[:-1, 2]
    parted = []
    for word in words:
        last = np.count_nonzero(letters[:, 0] + letters[:, 2] < 2 * word.box.right) - 1
        ends_in_a = len(word.text) > 2 and word.text.isalpha() and word.text.endswith("a")
        is_inside = last > 0 and letters[last - 1, 0] > word.box.left
        if ends_in_a and is_inside and gaps[last - 1] > max(MIN_SPACE * line.height, 2 * np.median(gaps)):
            parted.append(replace(word, text=word.text[:-1], box=word.box._replace(right=float(letters[last - 1, 2]))))
            parted.append(replace(word, text="a", box=word.box._replace(left=float(letters[last, 0]))))
        else:
            parted.append(word)
    return parted


def _sheets(strips: Sequence[_Strip], most_lines: int) -> list[_Sheet]:
    """About equally full: a lone short line may be taken for noise."""
    count = ceil(len(strips) / most_lines)
    return [_Sheet(strips[part * len(strips) // count : (part + 1) * len(strips) // count]) for part in range(count)]
