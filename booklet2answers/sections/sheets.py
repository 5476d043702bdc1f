"""A page's text, less what stands in its grids and what is printed on every page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

from rapidfuzz import fuzz

from booklet2answers.sections.spelling import plain
from booklet2answers.sections.titles import parse_title
from booklet2answers.slot import GridRef
from puzzle_model.diagram import Box, Lattice, Survey, TextLine

LINE_GAP = 0.95
"""The most white between two lines of a paragraph, in ems."""

_PROSE_WORDS = 4  # in lower case, in one line
_PROSE_LINES_OF_A_TABLE = 2  # a lattice with so many sentences through it is no puzzle
_FEWEST_CELLS_A_SIDE = 2
_FEWEST_CELLS = 9
_MARGIN = 0.1
"""The share of a page's height, at its top and its foot, where running heads stand."""
_SAME_HEIGHT = 0.025  # as a share of the page's
_SAME_TEXT = 80  # on the scale of `fuzz.ratio`, 0 to 100
_NEAR_PAGES = 2  # before and after, on which a running head is looked for
_PROMINENT_SIZE = 1.13  # times the body text's
_PROMINENT_SIZE_IN_OCR = 1.25


@dataclass(frozen=True, eq=False)
class PlacedGrid:
    ref: GridRef
    lattice: Lattice

    @property
    def box(self) -> Box:
        return self.lattice.box

    @property
    def area(self) -> float:
        return self.box.width * self.box.height


@dataclass(frozen=True, eq=False)
class Sheet:
    survey: Survey
    lines: tuple[TextLine, ...]
    """From top to bottom."""
    grids: tuple[PlacedGrid, ...]

    @property
    def page(self) -> int:
        return self.survey.page

    @cached_property
    def prose(self) -> tuple[TextLine, ...]:
        return tuple(filter(is_prose, self.lines))

    @cached_property
    def body_size(self) -> float:
        return median(line.size for line in self.prose or self.lines)

    def is_prominent(self, line: TextLine) -> bool:
        """Larger than the body text, bold, or in a bar."""
        larger = _PROMINENT_SIZE_IN_OCR if self.survey.from_ocr else _PROMINENT_SIZE
        return line.inverted or line.size >= larger * self.body_size or (is_bold(line) and not self._body_is_bold)

    @cached_property
    def _body_is_bold(self) -> bool:
        return 2 * sum(map(is_bold, self.prose)) > len(self.prose)

    def above(self, line: TextLine) -> TextLine | None:
        """The nearest line over this one."""
        over = (other for other in self.lines if is_under(line.box, other.box))
        return max(over, key=lambda other: other.box.bottom, default=None)

    def below(self, box: Box) -> list[TextLine]:
        return [line for line in self.lines if is_under(line.box, box)]

    def row(self, line: TextLine) -> list[TextLine]:
        """The lines at this one's height, itself too, from left to right."""
        return sorted((other for other in self.lines if is_level(line.box, other.box)), key=lambda o: o.box.left)


def is_prose(line: TextLine) -> bool:
    """Whether it has enough words in lower case to be part of a sentence."""
    return len(re.findall(r"(?<![A-Za-z])[a-z]{2,}", line.text)) >= _PROSE_WORDS


def is_bold(line: TextLine) -> bool:
    lettered = [word for word in line.words if any(map(str.isalnum, word.text))]
    return bool(lettered) and lettered[0].bold and 2 * sum(word.bold for word in lettered) >= len(lettered)


def overlap_across(a: Box, b: Box) -> float:
    return min(a.right, b.right) - max(a.left, b.left)


def overlap_down(a: Box, b: Box) -> float:
    return min(a.bottom, b.bottom) - max(a.top, b.top)


def is_level(a: Box, b: Box) -> bool:
    return overlap_down(a, b) >= 0.5 * min(a.height, b.height)


def is_under(lower: Box, upper: Box) -> bool:
    return lower.centre[1] > upper.centre[1] and not is_level(lower, upper) and overlap_across(lower, upper) > 0


def read_sheets(surveys: Sequence[Survey]) -> list[Sheet]:
    sheets = [_sheet(survey) for survey in sorted(surveys, key=lambda survey: survey.page)]
    cleared = []
    for index, sheet in enumerate(sheets):
        near = [other for other in sheets[max(index - _NEAR_PAGES, 0) : index + _NEAR_PAGES + 1] if other is not sheet]
        cleared.append(replace(sheet, lines=tuple(line for line in sheet.lines if not _is_running(line, sheet, near))))
    return cleared


def _sheet(survey: Survey) -> Sheet:
    lines = [line for line in survey.lines if line.words and plain(line.text)]
    placed = (PlacedGrid(GridRef(survey.page, index), lattice) for index, lattice in enumerate(survey.lattices))
    grids = tuple(grid for grid in placed if _may_be_puzzle(grid, lines))
    outside = (line for line in lines if _has_word(line) or not any(grid.box.holds(line.box.centre) for grid in grids))
    return Sheet(survey, tuple(sorted(outside, key=lambda line: (line.box.centre[1], line.box.left))), grids)


def _may_be_puzzle(grid: PlacedGrid, lines: Sequence[TextLine]) -> bool:
    """Not a strip of boxes, and not a table with sentences in it."""
    shape = grid.lattice.grid
    sentences = sum(_is_surely_prose(line) and _runs_through(line, grid.box) for line in lines)
    is_large = min(shape.rows, shape.cols) >= _FEWEST_CELLS_A_SIDE and len(shape.cells) >= _FEWEST_CELLS
    return is_large and sentences < _PROSE_LINES_OF_A_TABLE


def _runs_through(line: TextLine, box: Box) -> bool:
    is_across = overlap_across(line.box, box) > 0.5 * min(line.box.width, box.width)
    return is_across and box.top < line.box.centre[1] < box.bottom


def _has_word(line: TextLine) -> bool:
    """Clues are numbers and capitals, so a word is text even where a lattice reaches over it."""
    return bool(re.search(r"[a-z]{4}", line.text))


def _is_surely_prose(line: TextLine) -> bool:
    """OCR makes short words of a grid's marks."""
    return len(re.findall(r"[a-z]{4,}", line.text)) >= _PROSE_WORDS - 1


def _is_running(line: TextLine, sheet: Sheet, near: Sequence[Sheet]) -> bool:
    """A running head or foot: in the margin, and repeated there on a page nearby or set apart at the foot."""
    height = line.box.centre[1] / sheet.survey.height
    if _MARGIN < height < 1 - _MARGIN or not re.search(r"[A-Za-z]{3}", line.text):
        return False
    title, over = parse_title(line.text, sheet.survey.from_ocr), sheet.above(line)
    if title.is_known or title.points or title.numbering.with_word:
        return False
    if over and line.box.top - over.box.bottom < 2 * LINE_GAP * line.size and (is_prose(line) or height > _MARGIN):
        return False
    if height > _MARGIN and not sheet.below(line.box) and line.size * _PROMINENT_SIZE < sheet.body_size:
        return True
    return any(
        abs(twin.box.centre[1] / other.survey.height - height) < _SAME_HEIGHT
        and fuzz.ratio(twin.text, line.text) >= _SAME_TEXT
        and (height > _MARGIN or parse_title(twin.text, title.damaged).numbering == title.numbering)
        for other in near
        for twin in other.lines
    )
