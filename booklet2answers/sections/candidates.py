"""Gathers the lines that may be one heading: a name, and the label, authors and points that stand around it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from booklet2answers.recognition.spelling import plain, words
from booklet2answers.sections.captions import caption_role
from booklet2answers.sections.labels import split_numbering
from booklet2answers.sections.prose import is_run_in
from booklet2answers.sections.sheets import LINE_GAP, LINK, Sheet, is_bold, is_prose
from booklet2answers.sections.titles import ROUND, Title, is_people, may_be_credit, parse_title
from puzzle_model.diagram import Box, TextLine

_NO_NAME = re.compile(
    r"(?:total|name|page|time|bonus|score|points|max(?:imum)?|sum)\W*(?:points|score)?\W*\d*$"
    r"|puzzle \S*\d|\d* ?total points|(?:team|individual)$",
    re.I,
)
_MOST_NAME_WORDS = 9
_LABEL_REACH = 6.0
"""In ems: how far left of a name its label may stand."""
_WORD_REACH = 3.0
"""In ems: how far right of a name the rest of it may start."""
_SAME_SIZE = 0.12
"""The share by which two type sizes may differ."""


@dataclass(frozen=True, eq=False)
class Candidate:
    line: TextLine
    """The one with the name."""
    lines: tuple[TextLine, ...]
    title: Title

    @cached_property
    def box(self) -> Box:
        return Box.union(line.box for line in self.lines)


def find_candidates(sheet: Sheet) -> list[Candidate]:
    """From top to bottom."""
    candidates = []
    taken: set[int] = set()
    for line in sheet.lines:
        if id(line) not in taken and _is_name(_title(sheet, line), sheet.is_prominent(line)):
            lines, authors = _gather(line, sheet)
            if _is_name(title := _title(sheet, *lines), sheet.is_prominent(line)) and id(lines[0]) not in taken:
                title = replace(title, authors=title.authors or " ".join(other.text for other in authors))
                candidates.append(Candidate(line, (*lines, *authors), title))
                taken.update(map(id, (*lines, *authors)))
    return candidates


def is_set_alike(a: TextLine, b: TextLine) -> bool:
    return abs(a.size - b.size) <= _SAME_SIZE * a.size and a.inverted == b.inverted and is_bold(a) == is_bold(b)


def _title(sheet: Sheet, *lines: TextLine) -> Title:
    return parse_title(" ".join(line.text for line in lines), sheet.survey.from_ocr)


def _is_name(title: Title, is_prominent: bool) -> bool:
    name, is_announced = title.name, bool(title.damaged and title.numbering.printed and title.points)
    most_words = _MOST_NAME_WORDS * (2 if is_announced or is_prominent else 1)
    if not re.search(r"[A-Za-z]{2}", name) or len(name.split()) > most_words:
        return False
    if title.damaged and not (title.points or title.is_known or re.search(r"[A-Za-z]{3}", name)):
        return False  # what OCR makes of a bank's shapes
    if _NO_NAME.match(name) or LINK.search(name):
        return False
    if (caption_role(name) or is_run_in(name)) and not (title.numbering.printed and name.isalpha()):
        return False
    return is_announced or is_prominent or title.is_known or not title.is_sentence or bool(ROUND.match(name))


def _gather(line: TextLine, sheet: Sheet) -> tuple[list[TextLine], list[TextLine]]:
    """The lines of a heading in the order in which they are read, and those that only name people."""
    lines, authors = [*_label_before(line, sheet), line], []
    for other in (other for other in sheet.row(line) if other.box.left > line.box.left):
        part = _title(sheet, other)
        if (part.numbering.printed or part.serial) and (part.name or part.numbering.with_word):
            break
        if _is_tail(other, part, lines) or _goes_on(lines[-1], other, part):
            lines.append(other)
        elif is_people(part.name) and not _heads_a_column(other, sheet):
            authors.append(other)
        else:
            break
    for other in sheet.below(Box.union(part.box for part in lines)):
        part = _title(sheet, other)
        if other.box.top - max(above.box.bottom for above in (*lines, *authors)) > LINE_GAP * line.size:
            break
        if part.numbering.printed and part.points and not _title(sheet, *lines).is_known:
            break  # the next grid's caption, under the word that belongs to the last one
        if _is_tail(other, part, lines) or (_wraps(line, other, sheet) and not is_people(part.name)):
            lines.append(other)
        elif part.is_bare and (is_people(part.name) or _is_signature(other, lines, sheet)):
            authors.append(other)
    return lines, authors


def _is_signature(line: TextLine, heading: list[TextLine], sheet: Sheet) -> bool:
    """One word in plain type that says nothing of puzzles, such as a pen name."""
    is_word = len(line.words) == 1 and bool(re.fullmatch(r"[A-Za-z]\w{2,}", line.text))
    is_plain = sheet.is_prominent(heading[0]) and not sheet.is_prominent(line)
    return is_word and is_plain and may_be_credit(line.text, False) and not caption_role(line.text)


def _label_before(line: TextLine, sheet: Sheet) -> list[TextLine]:
    """A label that is set apart, on the left of the name or over it."""
    if split_numbering(plain(line.text), sheet.survey.from_ocr)[0].printed:
        return []
    left = [other for other in sheet.row(line) if other.box.left < line.box.left][-1:]
    for other in filter(None, (*left, sheet.above(line))):
        title, gap = _title(sheet, other), other.box.gap(line.box) / line.size
        if other in left:
            is_clue = any(grid.box.grown(grid.lattice.cell_size).holds(other.box.centre) for grid in sheet.grids)
            is_near = gap <= _LABEL_REACH or (title.numbering.with_word and sheet.is_prominent(line))
            is_label = is_near and (title.numbering.with_word or not is_clue)
        else:
            is_label = gap <= LINE_GAP and title.numbering.with_word
        if is_label and title.numbering.printed and not title.name:
            return [other]
    return []


def _is_tail(line: TextLine, part: Title, before: list[TextLine]) -> bool:
    """Points, authors, words in brackets, or the end of a bracket that an earlier line opened."""
    text, so_far = plain(line.text), " ".join(plain(other.text) for other in before)
    if part.numbering.with_word or is_run_in(text) or is_prose(line):
        return False
    is_open = len(re.findall(r"[(\[]", so_far)) > len(re.findall(r"[)\]]", so_far))
    if re.fullmatch(r"[(\[].*[)\]]", text) or (is_open and re.search(r"[)\]]", text)):
        return True
    return bool(part.points or part.authors) and (not part.name or is_people(part.name))


def _goes_on(before: TextLine, line: TextLine, part: Title) -> bool:
    is_near = line.box.left - before.box.right < _WORD_REACH * line.size
    return is_near and bool(words(part.name)) and not is_prose(line) and is_set_alike(before, line)


def _heads_a_column(line: TextLine, sheet: Sheet) -> bool:
    return any(
        is_prose(other) and abs(other.box.left - line.box.left) < line.size for other in sheet.below(line.box)[:1]
    )


def _wraps(first: TextLine, second: TextLine, sheet: Sheet) -> bool:
    whole, part = _title(sheet, first), _title(sheet, second)
    if whole.points or not part.is_bare or not part.name or ROUND.search(whole.name):
        return False
    if is_prose(second) or caption_role(part.name) or is_run_in(plain(second.text)):
        return False
    return sheet.is_prominent(first) and sheet.is_prominent(second) and is_set_alike(first, second)
