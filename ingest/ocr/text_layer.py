"""A PDF's own text as lines and letters."""

from dataclasses import dataclass
from statistics import median

import pymupdf

from ingest.ocr.text_layer_letters import Letter, visible_letters
from ingest.page import Image
from puzzle_model.diagram import Box, TextLine, Word

# All lengths are in ems.
WORD_GAP = 0.17  # a wider gap between letters ends a word,
COLUMN_GAP = 1.5  # and one wider than this ends a line
BASELINE_SLACK = 0.3


@dataclass(frozen=True)
class TextLayer:
    lines: tuple[TextLine, ...] = ()
    letters: tuple[Word, ...] = ()


def read_text_layer(sheet: pymupdf.Page, gray: Image) -> TextLayer:
    """The level, visible text of `sheet`, in the pixels of its rendering `gray`."""
    letters = visible_letters(sheet, gray)
    return TextLayer(
        tuple(sorted(map(_line, _rows(letters)), key=lambda line: (line.box.top, line.box.left))),
        tuple(Word(letter.text, letter.box, bold=letter.bold) for letter in letters),
    )


def _rows(letters: list[Letter]) -> list[list[Letter]]:
    """Letters that follow each other on one baseline. Runs in the file's own order are never interleaved."""
    runs: list[list[Letter]] = []
    for letter in letters:
        if runs and _follows(runs[-1][-1], letter):
            runs[-1].append(letter)
        else:
            runs.append([letter])
    rows: list[list[Letter]] = []
    for run in sorted(runs, key=lambda run: run[0].box.left):
        if row := next((row for row in rows if _follows(row[-1], run[0])), None):
            row += run
        else:
            rows.append(run)
    return rows


def _follows(first: Letter, second: Letter) -> bool:
    size = max(first.size, second.size)
    return (
        abs(first.baseline - second.baseline) <= BASELINE_SLACK * size
        and -size / 2 <= second.box.left - first.box.right <= COLUMN_GAP * size
        and first.inverted == second.inverted
    )


def _words(letters: list[Letter]) -> list[list[Letter]]:
    parts = [[letters[0]]]
    for letter in letters[1:]:
        last = parts[-1][-1]
        if letter.after_space or letter.box.left - last.box.right > WORD_GAP * max(letter.size, last.size):
            parts.append([])
        parts[-1].append(letter)
    return parts


def _line(letters: list[Letter]) -> TextLine:
    words = tuple(
        Word(
            "".join(letter.text for letter in word),
            Box.union(letter.box for letter in word),
            bold=2 * sum(letter.bold for letter in word) > len(word),
        )
        for word in _words(letters)
    )
    return TextLine(words, median(letter.size for letter in letters), letters[0].inverted)
