"""Tells a page's headings from its other short lines, by how they are set and by what follows them."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from statistics import fmean

from booklet2answers.sections.candidates import ROUND, Candidate, find_candidates, is_set_alike
from booklet2answers.sections.lexicon import reads_as_rules
from booklet2answers.sections.prose import is_run_in
from booklet2answers.sections.sheets import LINE_GAP, Sheet, is_prose, is_under, overlap_across
from booklet2answers.sections.spelling import plain
from booklet2answers.sections.titles import Title
from puzzle_model.diagram import Box, TextLine

# In ems.
_REACH = 6.0
"""How far under a heading its rules or its grid may start."""
_REACH_BESIDE = 14.0  # how far to its right, where the page is a table,
_ROW_OF_A_TABLE = 3.0  # and how far above or below its middle then
_SUBTITLE_GAP = 2.0  # the most white over a subtitle or a caption
_LIST_GAP = 2.2  # the most between two entries of a list
_LIST_INDENT = 4.0  # the most by which one entry is set in from the next
_ALIGNED = 5.0  # how far a heading may be from the start or the centre of its text

_SHORTEST_LIST = 3  # in entries
_OCR_SIZE_SPREAD = 1.35  # the greatest ratio between the sizes that OCR measures for one type
_LEGIBLE = 0.6  # the mean confidence of a line's words


class Kind(Enum):
    PUZZLE = auto()
    POSSIBLE = auto()  # a puzzle's heading if a grid follows
    ROUND = auto()
    OTHER = auto()  # ends the section before it, and announces nothing


@dataclass(frozen=True, eq=False)
class Heading:
    kind: Kind
    title: Title
    lines: tuple[TextLine, ...]
    block: Box
    """The heading with its first lines of text, which show how wide its column is."""

    @property
    def top(self) -> float:
        return min(line.box.top for line in self.lines)


def find_headings(sheet: Sheet) -> list[Heading]:
    """From top to bottom."""
    candidates = find_candidates(sheet)
    strong = [c for c in candidates if c.title.is_known or (c.title.points and c.title.numbering.printed)]
    headings: list[Heading] = []
    for candidate in candidates:
        text = _text_after(candidate, sheet, strong)
        kind = None if _is_list_entry(candidate, candidates, sheet) else _kind(candidate, text, sheet)
        if kind and not (kind is not Kind.ROUND and _is_part_of_section(candidate, text, headings, sheet)):
            block = Box.union(line.box for line in (*candidate.lines, *text))
            headings.append(Heading(kind, candidate.title, candidate.lines, block))
    return headings


def _text_after(candidate: Candidate, sheet: Sheet, strong: list[Candidate]) -> list[TextLine]:
    """The first sentences under a heading, or beside it where the page is a table."""
    box, size = candidate.box, max(candidate.line.size, sheet.body_size)
    in_headings = {id(line) for other in (candidate, *strong) for line in other.lines}
    later = (other for other in strong if is_under(other.box, box) and (candidate.is_bare or not other.is_bare))
    end = min([box.bottom + _REACH * size, *(other.box.top for other in later)])
    free = [line for line in sheet.prose if id(line) not in in_headings and line.box.top < end]
    if under := [line for line in free if is_under(line.box, box)]:
        return [line for line in under if overlap_across(line.box, under[0].box) > 0]
    beside = (line for line in free if 0 < line.box.left - box.right < _REACH_BESIDE * size)
    return [line for line in beside if abs(line.box.centre[1] - box.centre[1]) < _ROW_OF_A_TABLE * size]


def _is_list_entry(candidate: Candidate, candidates: list[Candidate], sheet: Sheet) -> bool:
    """A line of a table of contents or of points: one of a run that are set alike, with nothing between them."""
    alike = [other for other in candidates if other is candidate or _is_listed_with(candidate, other, sheet)]
    position, length = alike.index(candidate), 1
    for others in (alike[position + 1 :], alike[:position][::-1]):
        steps = zip([candidate, *others], others, strict=False)
        length += len(list(takewhile(lambda step: _are_next_lines(*step, sheet), steps)))
    return length >= _SHORTEST_LIST or (length > 1 and not sheet.is_prominent(candidate.line) and not sheet.grids)


def _is_listed_with(a: Candidate, b: Candidate, sheet: Sheet) -> bool:
    smaller, larger = sorted((a.line.size, b.line.size))
    is_alike = larger < _OCR_SIZE_SPREAD * smaller if sheet.survey.from_ocr else is_set_alike(a.line, b.line)
    return is_alike and (b.title.is_known or not b.is_bare) and overlap_across(a.line.box, b.line.box) > 0


def _are_next_lines(a: Candidate, b: Candidate, sheet: Sheet) -> bool:
    upper, lower = sorted((a.box, b.box), key=lambda box: box.top)
    shift = min(abs(upper.left - lower.left), abs(upper.centre[0] - lower.centre[0]))
    is_flush = shift < _LIST_INDENT * a.line.size or abs(a.line.box.left - b.line.box.left) < a.line.size
    return (
        is_flush and lower.top - upper.bottom < _LIST_GAP * a.line.size and not _has_prose_between(upper, lower, sheet)
    )


def _has_prose_between(upper: Box, lower: Box, sheet: Sheet) -> bool:
    return any(is_under(line.box, upper) and line.box.centre[1] < lower.top for line in sheet.prose)


def _kind(candidate: Candidate, text: list[TextLine], sheet: Sheet) -> Kind | None:
    title, is_prominent = candidate.title, sheet.is_prominent(candidate.line)
    is_labelled, has_grid = bool(title.numbering.printed), _has_grid_under(candidate, sheet)
    has_rules = reads_as_rules(" ".join(line.text for line in text))
    if not (text or title.is_known or _is_legible(candidate)):
        return None
    if ROUND.search(title.name) and not (is_labelled and has_rules and title.name[0].isupper()):
        return Kind.ROUND if is_prominent and not _is_inside_paragraph(candidate.line, sheet) else None
    if is_labelled and title.points and (text or is_prominent or has_grid):
        return Kind.PUZZLE
    if not is_prominent and _is_inside_paragraph(candidate.line, sheet):
        return None
    if has_rules and (title.is_known or (is_labelled and is_prominent)):
        return Kind.PUZZLE
    if title.is_known and (text or has_grid) and (title.name[0].isupper() or has_rules):
        return Kind.PUZZLE if is_labelled or title.points else Kind.POSSIBLE
    if (title.points and has_rules) or (is_prominent and has_grid and not candidate.is_bare):
        return Kind.POSSIBLE
    if is_prominent and not text and _is_widow(candidate, sheet):
        return Kind.POSSIBLE
    if not text or not _stands_over(candidate, text):
        return None
    if is_prominent or (has_rules and _starts_a_block(candidate, text[0])):
        return Kind.POSSIBLE if has_rules else Kind.OTHER
    return None


def _is_part_of_section(candidate: Candidate, text: list[TextLine], headings: list[Heading], sheet: Sheet) -> bool:
    """A subtitle right under a puzzle's heading, or a caption such as "5 Mines" that comes before its grid."""
    box = candidate.box
    before = next((heading for heading in reversed(headings) if overlap_across(heading.block, box) > 0), None)
    if before is None or before.kind not in (Kind.PUZZLE, Kind.POSSIBLE):
        return False
    labels = set(candidate.title.numbering.labels)
    if labels and labels < set(before.title.numbering.labels) and not text and not candidate.title.is_known:
        return True  # a puzzle's caption, with some word of its drawing taken for a name
    if candidate.title.points:
        return False
    upper = Box.union(line.box for line in before.lines)
    if box.top - upper.bottom < _SUBTITLE_GAP * sheet.body_size and not _has_prose_between(upper, box, sheet):
        return candidate.is_bare and (before.kind is Kind.PUZZLE or bool(before.title.points))
    has_had_grid = any(upper.top < grid.box.centre[1] and grid.box.bottom < box.top for grid in sheet.grids)
    is_in_rules = _has_prose_between(upper, box, sheet) and not text
    return is_in_rules and (not has_had_grid or (before.kind is Kind.PUZZLE and not sheet.is_prominent(candidate.line)))


def _is_inside_paragraph(line: TextLine, sheet: Sheet) -> bool:
    over = sheet.above(line)
    if over is None or not is_prose(over) or line.box.top - over.box.bottom >= LINE_GAP * line.size:
        return False
    return not (sheet.is_prominent(line) and (over.text.endswith(".") or line.size > sheet.body_size))


def _is_widow(candidate: Candidate, sheet: Sheet) -> bool:
    """A name in the place of a heading, whose rules come after its grid or on the next page."""
    is_last = not any(line.box.top > candidate.box.bottom for line in sheet.prose)
    if not sheet.prose or not re.match(r"[A-Z][A-Za-z]{3}", candidate.title.name) or ":" in candidate.title.name:
        return False
    is_announced = candidate.title.is_known or not candidate.is_bare
    if not is_announced and _is_clue_word(candidate.line, sheet):
        return False
    return _stands_over(candidate, list(sheet.prose)) and (
        _has_grid_under(candidate, sheet) or (is_last and is_announced)
    )


def _is_clue_word(line: TextLine, sheet: Sheet) -> bool:
    """Capitals right under a grid, or in a list of such lines, of which OCR may have lost some."""
    near = (other for other in sheet.lines if other is not line and other.box.gap(line.box) < _REACH * line.size)
    stacked = (other for other in near if overlap_across(other.box, line.box) > 0)
    over = (grid.box for grid in sheet.grids if is_under(line.box, grid.box))
    is_caption = any(box.gap(line.box) < _SUBTITLE_GAP * line.size for box in over)
    return line.text.isupper() and (is_caption or any(other.text.isupper() for other in stacked))


def _stands_over(candidate: Candidate, text: list[TextLine]) -> bool:
    """Legible, and before or centred over the text."""
    box, block, size = candidate.box, Box.union(line.box for line in text), candidate.line.size
    is_aligned = box.left < block.left + _ALIGNED * size or abs(box.centre[0] - block.centre[0]) < _ALIGNED * size
    return is_aligned and _is_legible(candidate)


def _is_legible(candidate: Candidate) -> bool:
    """OCR makes bold words of a bank, and of the marks around an example."""
    return fmean(word.confidence for word in candidate.line.words) >= _LEGIBLE


def _starts_a_block(candidate: Candidate, first: TextLine) -> bool:
    """A few clearly read words, flush with the paragraph that starts right under them."""
    line, name = candidate.line, candidate.title.name
    is_flush = abs(candidate.box.left - first.box.left) < line.size
    is_close = first.box.top - candidate.box.bottom < 2 * LINE_GAP * line.size
    is_name = bool(re.match(r"[A-Z][A-Za-z]{3}", name)) and not line.text.endswith(":") and not is_prose(line)
    starts_rules = first.text[0].isupper() and (first.text.startswith("Rule") or not is_run_in(plain(first.text)))
    return is_flush and is_close and is_name and starts_rules


def _has_grid_under(candidate: Candidate, sheet: Sheet) -> bool:
    box = candidate.box
    return any(
        grid.box.centre[1] > box.top and grid.box.gap(box) < _REACH * candidate.line.size + grid.lattice.cell_size
        for grid in sheet.grids
    )
