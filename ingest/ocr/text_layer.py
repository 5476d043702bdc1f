"""A PDF's own text, as far as the ink bears it out."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

import pymupdf

from ingest.page import Image
from puzzle_model.diagram import Box, TextLine, Word

# All lengths are in ems.
WORD_GAP = 0.17
COLUMN_GAP = 1.5
BASELINE_SLACK = 0.3
ASCENT, DESCENT = 0.75, 0.2
SAME_SPOT = 0.15

MIN_CONTRAST = 35
"""Gray levels between a letter's ink and its ground, below which nothing is printed there."""
COLOUR_SLACK = 110
"""How far a thin stroke may come out from the colour that it was set in."""
EXTRACTION = pymupdf.TEXT_MEDIABOX_CLIP | pymupdf.TEXT_PRESERVE_LIGATURES | pymupdf.TEXT_INHIBIT_SPACES
BOLD_NAMES = ("bold", "black", "heavy", "cmbx", "sfbx", "demi")


@dataclass(frozen=True)
class TextLayer:
    lines: tuple[TextLine, ...] = ()
    letters: tuple[Word, ...] = ()


@dataclass(frozen=True)
class _Letter:
    text: str
    box: Box
    baseline: float
    size: float
    bold: bool
    inverted: bool
    after_space: bool


def read_text_layer(sheet: pymupdf.Page, gray: Image) -> TextLayer:
    """The level text of `sheet`, in the pixels of its rendering `gray`."""
    letters = _without_doubles(list(_visible_letters(sheet, gray)))
    lines = [_line(run) for row in _rows(letters) for run in _split(row, COLUMN_GAP)]
    return TextLayer(
        tuple(sorted(lines, key=lambda line: (line.box.top, line.box.left))),
        tuple(Word(letter.text, letter.box, bold=letter.bold) for letter in letters),
    )


def _visible_letters(sheet: pymupdf.Page, gray: Image) -> Iterator[_Letter]:
    scale = gray.shape[1] / sheet.rect.width
    a, b, c, d, e, f = sheet.rotation_matrix * pymupdf.Matrix(scale, scale)
    for block in sheet.get_text("rawdict", flags=EXTRACTION)["blocks"]:
        for line in block["lines"]:
            if (line["dir"][0] * a + line["dir"][1] * c) / scale < 0.99:
                continue
            after_space = False
            for span in line["spans"]:
                if span["alpha"] == 0:
                    continue
                size, shade = span["size"] * scale, _lightness(span["color"])
                bold = bool(span["flags"] & pymupdf.TEXT_FONT_BOLD) or any(
                    n in span["font"].lower() for n in BOLD_NAMES
                )
                for char in span["chars"]:
                    if char["c"].isspace():
                        after_space = True
                        continue
                    (x, y), (x0, y0, x1, y1) = char["origin"], char["bbox"]
                    left, baseline = a * x + c * y + e, b * x + d * y + f
                    width = abs(a * (x1 - x0) + c * (y1 - y0))
                    box = Box(left, baseline - ASCENT * size, left + width, baseline + DESCENT * size)
                    ground = _ground(gray, box, shade)
                    if ground is not None and (text := _plain(char["c"])):
                        yield _Letter(text, box, baseline, size, bold, shade > ground, after_space)
                    after_space = False


def _lightness(colour: int) -> float:
    return 0.3 * (colour >> 16) + 0.59 * (colour >> 8 & 255) + 0.11 * (colour & 255)


def _ground(gray: Image, box: Box, shade: float) -> float | None:
    """The shade behind a letter, or None if no ink of the letter's own shade shows in its box."""
    patch = gray[max(0, round(box.top)) : max(0, round(box.bottom)), max(0, round(box.left)) : max(0, round(box.right))]
    if patch.size == 0:
        return None
    darkest, lightest = int(patch.min()), int(patch.max())
    ink, ground = (darkest, lightest) if shade - darkest < lightest - shade else (lightest, darkest)
    return ground if lightest - darkest >= MIN_CONTRAST and abs(ink - shade) <= COLOUR_SLACK else None


def _plain(char: str) -> str:
    """Ligatures spelt out; nothing for a code that stands for no known character."""
    if unicodedata.category(char).startswith("C") or char == "\ufffd":
        return ""
    return unicodedata.normalize("NFKC", char) if "\ufb00" <= char <= "\ufb06" or char > "\U0001d400" else char


def _without_doubles(letters: list[_Letter]) -> list[_Letter]:
    """Drops a letter that is drawn again at the same spot, as for an outline or a poor man's bold."""
    kept: list[_Letter] = []
    seen: dict[tuple[str, int], list[_Letter]] = {}
    for letter in letters:
        slack = SAME_SPOT * letter.size
        band = round(letter.baseline / slack)
        near = (other for step in (-1, 0, 1) for other in seen.get((letter.text, band + step), ()))
        if all(abs(other.box.left - letter.box.left) > min(slack, letter.box.width / 2) for other in near):
            kept.append(letter)
            seen.setdefault((letter.text, band), []).append(letter)
    return kept


def _rows(letters: list[_Letter]) -> list[list[_Letter]]:
    """Letters that follow each other on one baseline. Runs in the file's own order are never interleaved."""
    runs: list[list[_Letter]] = []
    for letter in letters:
        if runs and _follows(runs[-1][-1], letter):
            runs[-1].append(letter)
        else:
            runs.append([letter])
    rows: list[list[_Letter]] = []
    for run in sorted(runs, key=lambda run: run[0].box.left):
        if row := next((row for row in rows if _follows(row[-1], run[0])), None):
            row += run
        else:
            rows.append(run)
    return rows


def _follows(first: _Letter, second: _Letter) -> bool:
    size = max(first.size, second.size)
    return (
        abs(first.baseline - second.baseline) <= BASELINE_SLACK * size
        and -size / 2 <= second.box.left - first.box.right <= COLUMN_GAP * size
        and first.inverted == second.inverted
    )


def _split(letters: list[_Letter], gap: float, at_spaces: bool = False) -> list[list[_Letter]]:
    parts = [[letters[0]]]
    for letter in letters[1:]:
        last = parts[-1][-1]
        if (at_spaces and letter.after_space) or letter.box.left - last.box.right > gap * max(letter.size, last.size):
            parts.append([])
        parts[-1].append(letter)
    return parts


def _line(letters: list[_Letter]) -> TextLine:
    words = tuple(
        Word(
            "".join(letter.text for letter in word),
            Box.union(letter.box for letter in word),
            bold=2 * sum(letter.bold for letter in word) > len(word),
        )
        for word in _split(letters, WORD_GAP, at_spaces=True)
    )
    return TextLine(words, median(letter.size for letter in letters), letters[0].inverted)
