"""Clears the pages of what belongs to no puzzle: running heads, tables and logos, and of the grids' own clues."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from rapidfuzz import fuzz

from booklet2answers.recognition.spelling import plain
from booklet2answers.sections.boxes import overlap_across
from booklet2answers.sections.prose import states_rules
from booklet2answers.sections.sheets import FULL, LINE_GAP, PlacedGrid, Sheet, is_legible, is_prose
from booklet2answers.sections.titles import ROUND, parse_title
from booklet2answers.slot import GridRef
from puzzle_model.diagram import Box, Survey, TextLine

_SENTENCES_OF_A_TABLE = 2  # a lattice with so many through it is no puzzle
_LONG_WORDS_OF_A_SENTENCE = 3
_ENTRIES_OF_A_TABLE = 3  # nor is one with so many words, and one for every other row
_LONG_TABLE = 8  # in entries, where its rows were not counted
_GAPS_OF_A_TABLE = 0.5  # the most absent cells to one that is there
_LINES_OF_A_BODY = 3  # a page with less prose has the document's size of type

_MARGIN = 0.1
"""The share of a page's height, at its top and its foot, where running heads stand."""
_SIDE_OF_AN_EMBLEM, _SIDE_OF_A_BAR_CODE = 3, 21  # in cells
_MARGIN_OF_A_LOGO = 0.14
_FULLNESS_OF_A_LOGO = 0.3  # grids with outside clues only are all alike
_CELLS_OF_A_SYMBOL = 16
_EDGE_REACH = 1.2  # in cells
_SAME_HEIGHT = 0.025  # as a share of the page's
_SAME_TEXT = 80  # on the scale of `fuzz.ratio`, 0 to 100
_NEAR_PAGES = 2  # before and after, on which a running head is looked for


def read_sheets(surveys: Sequence[Survey]) -> list[Sheet]:
    sizes = [line.size for survey in surveys for line in survey.lines if is_prose(line)]
    sheets = [_sheet(survey, sizes) for survey in sorted(surveys, key=lambda survey: survey.page)]
    cleared = []
    for index, sheet in enumerate(sheets):
        before, after = sheets[max(index - _NEAR_PAGES, 0) : index], sheets[index + 1 : index + _NEAR_PAGES + 1]
        running = tuple(line for line in sheet.lines if _is_running(line, sheet, before, after))
        lines = tuple(line for line in sheet.lines if not any(line is other for other in running))
        grids = tuple(grid for grid in sheet.grids if not _is_symbol(grid, sheet) and not _is_logo(grid, sheet, sheets))
        grids = tuple(grid for grid in grids if len(sheets) > 1 or not _is_cut_off(grid, sheet))
        cleared.append(replace(sheet, lines=lines, grids=grids, running=running))
    return cleared


def _sheet(survey: Survey, prose_sizes: Sequence[float]) -> Sheet:
    lines = [line for line in survey.lines if line.words and plain(line.text)]
    placed = (
        PlacedGrid(GridRef(survey.page, index), *drawn)
        for index, drawn in enumerate(zip(survey.lattices, survey.sketches, strict=True))
    )
    grids = tuple(grid for grid in placed if min(grid.shape) > 1 and not _is_table(grid, lines))
    survey = replace(survey, figures=tuple(box for box in survey.figures if not _holds_words(box, lines, _LONG_TABLE)))
    lines = [line for line in lines if _has_word(line) or not any(grid.box.holds(line.box.centre) for grid in grids)]
    own = [line.size for line in lines if is_prose(line)]
    sizes = own if len(own) >= _LINES_OF_A_BODY else prose_sizes or [line.size for line in lines]
    lines.sort(key=lambda line: (line.box.centre[1], line.box.left))
    return Sheet(survey, tuple(lines), grids, median(sizes or [0.0]))


def _is_table(grid: PlacedGrid, lines: Sequence[TextLine]) -> bool:
    is_ragged = len(grid.lattice.grid.absent) > _GAPS_OF_A_TABLE * len(grid.lattice.grid.cells)
    return not is_ragged and _holds_words(grid.box, lines, max(_ENTRIES_OF_A_TABLE, grid.shape[0] / 2))


def _holds_words(box: Box, lines: Sequence[TextLine], least_entries: float) -> bool:
    """Clues are numbers and single letters, so words and times of day in its cells make a drawing a table."""
    through = [line for line in lines if _runs_through(line, box)]
    sentences = sum(len(re.findall(r"[a-z]{4,}", line.text)) >= _LONG_WORDS_OF_A_SENTENCE for line in through)
    entries = sum(is_legible(line) and bool(re.search(r"[A-Za-z][a-z]{3}|\d:\d\d", line.text)) for line in through)
    return sentences >= _SENTENCES_OF_A_TABLE or entries >= least_entries


def _runs_through(line: TextLine, box: Box) -> bool:
    is_across = overlap_across(line.box, box) > 0.5 * min(line.box.width, box.width)
    return is_across and box.top < line.box.centre[1] < box.bottom


def _has_word(line: TextLine) -> bool:
    """A word is text even where a lattice reaches over it."""
    return bool(re.search(r"[a-z]{4}", line.text))


def _in_margin(box: Box, sheet: Sheet, margin: float = _MARGIN) -> bool:
    return not margin < box.centre[1] / sheet.survey.height < 1 - margin


def _is_logo(grid: PlacedGrid, sheet: Sheet, sheets: Sequence[Sheet]) -> bool:
    """An emblem of a few cells on a title page or in a margin, a bar code, or one picture on several pages."""
    is_title_page = sheet.page == 1 and len(sheets) > 1 and not sheet.prose and sheet.lines and len(sheet.grids) == 1
    if (is_title_page or (sheet.prose and _in_margin(grid.box, sheet))) and max(grid.shape) <= _SIDE_OF_AN_EMBLEM:
        return True
    if min(grid.shape) >= _SIDE_OF_A_BAR_CODE and grid.lattice.cell_size < sheet.body_size / 2 and sheet.prose:
        return True
    if not _in_margin(grid.box, sheet, _MARGIN_OF_A_LOGO) or grid.fullness < _FULLNESS_OF_A_LOGO:
        return False
    in_place = (o for page in sheets if page is not sheet for o in page.grids if o.box.holds(grid.box.centre))
    return any(o.shape == grid.shape and not (grid.likeness(o).added or o.likeness(grid).added) for o in in_place)


def _is_symbol(grid: PlacedGrid, sheet: Sheet) -> bool:
    """A tag or a mark that would fit in one cell of another grid."""
    fits = any(max(grid.box.width, grid.box.height) < other.lattice.cell_size for other in sheet.grids)
    return fits and len(grid.lattice.grid.cells) <= _CELLS_OF_A_SYMBOL


def _is_cut_off(grid: PlacedGrid, sheet: Sheet) -> bool:
    """Part of a neighbour that a photo's edge runs through: beside a square grid, and full or as long as that."""
    if not sheet.survey.from_ocr or min(grid.shape) == max(grid.shape):
        return False
    box, reach, survey = grid.box, _EDGE_REACH * grid.lattice.cell_size, sheet.survey
    is_at_edge = min(box.left, box.top, survey.width - box.right, survey.height - box.bottom) < reach
    squares = (other.shape[0] for other in sheet.grids if min(other.shape) == max(other.shape))
    return is_at_edge and any(side == max(grid.shape) or grid.fullness >= FULL for side in squares)


def _is_running(line: TextLine, sheet: Sheet, before: Sequence[Sheet], after: Sequence[Sheet]) -> bool:
    """In the margin, and repeated there on a page nearby or set apart at the foot."""
    if not _in_margin(line.box, sheet) or not re.search(r"[A-Za-z]{3}", line.text):
        return False
    title, over = parse_title(line.text, sheet.survey.from_ocr), sheet.above(line)
    is_foot = line.box.top > sheet.survey.height / 2
    if title.is_known or title.points or title.numbering.with_word:
        return False
    is_attached = over and line.box.top - over.box.bottom < 2 * LINE_GAP * line.size
    if over and is_attached and (is_prose(line) or is_foot or not _is_running(over, sheet, before, after)):
        return False
    if not is_foot and sheet.is_prominent(line) and not line.inverted and _heads_rules(line, sheet):
        return False
    if is_foot and not sheet.below(line.box) and sheet.is_larger(sheet.body_size, line.size):
        return True
    opens_a_round = not is_foot and ROUND.match(line.text)  # the first time that it is printed
    return any(_is_repeated(line, sheet, other, is_foot) for other in (before if opens_a_round else (*before, *after)))


def _heads_rules(line: TextLine, sheet: Sheet) -> bool:
    under = sheet.below(line.box)[:1]
    return any(other.box.gap(line.box) < 2 * LINE_GAP * other.size and states_rules(other.text) for other in under)


def _is_repeated(line: TextLine, sheet: Sheet, other: Sheet, is_foot: bool) -> bool:
    """But for a page number; at the head of a page, another number or date makes another heading."""
    damaged = sheet.survey.from_ocr or other.survey.from_ocr

    def marks(text: str) -> tuple[object, ...]:
        title, round_ = parse_title(text, damaged), ROUND.match(text)
        return () if is_foot else (title.numbering, title.serial, round_ and round_[0])

    def is_same(text: str) -> bool:
        if damaged:
            return fuzz.ratio(text, line.text) >= _SAME_TEXT
        return re.sub(r"\d", "", text) == re.sub(r"\d", "", line.text)

    height = line.box.centre[1] / sheet.survey.height
    return any(
        abs(twin.box.centre[1] / other.survey.height - height) < _SAME_HEIGHT
        and is_same(twin.text)
        and marks(twin.text) == marks(line.text)
        for twin in other.lines
    )
