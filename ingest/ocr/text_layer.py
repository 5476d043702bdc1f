"""A PDF's own text as lines and letters."""

from dataclasses import dataclass
from math import atan2, degrees
from statistics import median

import numpy as np
import pymupdf

from ingest.ocr.dictionary import with_ligatures
from ingest.ocr.text_layer_letters import Letter, raw_lines, visible_letters
from ingest.page import Letters, Page
from ingest.straighten.frame import Frame
from puzzle_model.diagram import Box, TextLine, Word

# All lengths are in ems.
WORD_GAP = 0.17  # a wider gap between letters ends a word,
COLUMN_GAP = 1.5  # and one wider than this ends a line
BASELINE_SLACK = 0.3
MAX_SIZE_RATIO = 2.5
"""Between letters that are measured by the larger one's em."""

TURN_SLACK = 0.05  # of a quarter turn
MIN_TURNED_LINES, TURNED_LEAD = 3, 3
"""A page is turned for so many lines, with so many times the area of its level text. A credit in the margin is less."""


@dataclass(frozen=True)
class TextLayer:
    lines: tuple[TextLine, ...]
    letters: Letters
    patched: bool
    """Whether some text was pasted over, so that even a single word in a picture matters."""


class SheetText:
    """The text of a PDF's page, before it is held against the ink."""

    def __init__(self, sheet: pymupdf.Page) -> None:
        self._sheet, self._lines = sheet, raw_lines(sheet)

    @property
    def turns(self) -> int | None:
        """Quarter turns anticlockwise that set the displayed page upright; None if it has no text to tell by."""
        areas, counts = np.zeros(4), np.zeros(4)
        rotation = self._sheet.rotation
        for line in self._lines:
            angle = (degrees(atan2(line["dir"][1], line["dir"][0])) + rotation) / 90
            if abs(angle - round(angle)) < TURN_SLACK:
                areas[round(angle) % 4] += sum(len(span["chars"]) * span["size"] ** 2 for span in line["spans"])
                counts[round(angle) % 4] += 1
        if not areas.any():
            return None
        best = int(areas.argmax())
        return best if counts[best] >= MIN_TURNED_LINES and areas[best] > TURNED_LEAD * areas[0] else 0

    def layer(self, page: Page, frame: Frame) -> TextLayer:
        """The level, visible text, in the pixels of the sheet's rendering `page`."""
        origin, right, below = np.array(frame.to_source([(0, 0), (1, 0), (0, 1)]))
        to_pixels = self._sheet.rotation_matrix * ~pymupdf.Matrix(*(right - origin), *(below - origin), *origin)
        letters, patched = visible_letters(self._sheet, self._lines, page, to_pixels)
        return TextLayer(
            tuple(sorted(map(_line, _rows(letters)), key=lambda line: (line.box.top, line.box.left))),
            Letters([letter.text for letter in letters], [letter.box for letter in letters]),
            patched,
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
    smaller, size = sorted((first.size, second.size))
    if size > MAX_SIZE_RATIO * smaller:  # a large numeral in the margin is no word of the line beside it
        size = smaller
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
            with_ligatures("".join(letter.text for letter in word)),
            Box.union(letter.box for letter in word),
            bold=2 * sum(letter.bold for letter in word) > len(word),
        )
        for word in _words(letters)
    )
    return TextLine(words, median(letter.size for letter in letters), letters[0].inverted)
