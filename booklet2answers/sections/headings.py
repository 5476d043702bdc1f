"""Finds a page's headings by how they are set, and by what follows them."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from booklet2answers.sections.captions import caption_role
from booklet2answers.sections.lexicon import reads_as_rules
from booklet2answers.sections.prose import is_run_in
from booklet2answers.sections.sheets import LINE_GAP, Sheet, is_bold, is_prose, is_under, overlap_across
from booklet2answers.sections.spelling import plain, words
from booklet2answers.sections.titles import Title, is_people, parse_title
from puzzle_model.diagram import Box, TextLine

_MOST_NAME_WORDS = 9
_ROUND = re.compile(
    r"\b(?:round|part|session)\s*(?:\d+|[ivx]+|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten)\b"
    r"|\b(?:team|individual|\d+(?:st|nd|rd|th)) round\b|\bplay-?offs?\b|\d\s*min(?:ute)?s?\b",
    re.IGNORECASE,
)
_NO_NAME = re.compile(r"(?:total|name|page|time|bonus|score|max(?:imum)?|sum)\W*(?:points|score)?\W*\d*$", re.I)
_REACH = 6.0
"""How far under a heading its rules may start, in the heading's ems."""
_LABEL_REACH = 6.0
_WORD_REACH = 3.0
_LIST_GAP = 2.2
_SAME_SIZE = 0.12
_SHORTEST_LIST = 3


class Kind(Enum):
    PUZZLE = auto()
    UNNUMBERED = auto()  # an unknown name over rules: a puzzle if a grid follows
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


@dataclass(frozen=True, eq=False)
class _Candidate:
    line: TextLine
    lines: tuple[TextLine, ...]
    title: Title

    @property
    def box(self) -> Box:
        return Box.union(line.box for line in self.lines)


def find_headings(sheet: Sheet) -> list[Heading]:
    """From top to bottom."""
    candidates: list[_Candidate] = []
    taken: set[int] = set()
    for line in sheet.lines:
        if id(line) not in taken and (candidate := _candidate(line, sheet)):
            candidates.append(candidate)
            taken.update(map(id, candidate.lines))
    named = {id(part) for c in candidates if c.title.points and c.title.numbering.printed for part in c.lines}
    headings = []
    for candidate in candidates:
        text = _text_after(candidate, sheet, named)
        if not _is_list_entry(candidate, candidates, sheet) and (kind := _kind(candidate, text, sheet)):
            block = Box.union(line.box for line in (*candidate.lines, *text))
            headings.append(Heading(kind, candidate.title, candidate.lines, block))
    return headings


def _title(lines: list[TextLine], sheet: Sheet) -> Title:
    return parse_title(" ".join(line.text for line in lines), sheet.survey.from_ocr)


def _candidate(line: TextLine, sheet: Sheet) -> _Candidate | None:
    """A name with the parts of its heading that stand before, after and under it."""
    if not _is_name(_title([line], sheet)):
        return None
    lines = [*_label_before(line, sheet), line]
    authors: list[TextLine] = []
    for other in (other for other in sheet.row(line) if other.box.left > line.box.left):
        part = _title([other], sheet)
        if part.numbering.printed and (part.name or part.numbering.with_word):
            break
        if _is_tail(other, part, lines) or _goes_on(lines[-1], other, part):
            lines.append(other)
        elif is_people(part.name) and not sheet.is_prominent(other) or _is_middle_author(other, part, sheet):
            authors.append(other)
        else:
            break
    for other in sheet.below(Box.union(part.box for part in lines)):
        if other.box.top - max(part.box.bottom for part in lines) > LINE_GAP * line.size:
            break
        if _is_tail(other, _title([other], sheet), lines) or _wraps(line, other, sheet):
            lines.append(other)
    title = _title(lines, sheet)
    return _Candidate(line, (*lines, *authors), title) if _is_name(title) else None


def _is_name(title: Title) -> bool:
    name = title.name
    if not re.search(r"[A-Za-z]{2}", name) or len(name.split()) > _MOST_NAME_WORDS:
        return False
    if caption_role(name) or is_run_in(name) or _NO_NAME.match(name):
        return False
    is_announced = bool(title.numbering.printed and title.points)
    return title.is_known or is_announced or not (name[0].islower() or re.search(r"[a-z]{2}[.,;]\)?( |$)", name))


def _label_before(line: TextLine, sheet: Sheet) -> list[TextLine]:
    """A label that is set apart, on the left of the name or over it."""
    if _title([line], sheet).numbering.printed:
        return []
    left = [other for other in sheet.row(line) if other.box.left < line.box.left][-1:]
    for other, reach in (*((other, _LABEL_REACH) for other in left), (sheet.above(line), LINE_GAP)):
        if other and other.box.gap(line.box) <= reach * line.size:
            title = _title([other], sheet)
            is_clue = any(grid.box.grown(grid.lattice.cell_size).holds(other.box.centre) for grid in sheet.grids)
            is_label = title.numbering.with_word or (other in left and not is_clue)
            if title.numbering.printed and not title.name and is_label:
                return [other]
    return []


def _is_tail(line: TextLine, part: Title, before: list[TextLine]) -> bool:
    """Points, authors, or words in brackets."""
    text, so_far = plain(line.text), " ".join(plain(other.text) for other in before)
    if part.numbering.with_word or is_run_in(text):
        return False
    is_open = len(re.findall(r"[(\[]", so_far)) > len(re.findall(r"[)\]]", so_far))
    if not is_prose(line) and (re.fullmatch(r"[(\[].*[)\]]", text) or (is_open and re.search(r"[)\]]", text))):
        return True
    return bool(part.points or part.authors) and (not part.name or is_people(part.name))


def _goes_on(before: TextLine, line: TextLine, part: Title) -> bool:
    is_near = line.box.left - before.box.right < _WORD_REACH * line.size
    return is_near and bool(words(part.name)) and not is_prose(line) and _is_set_alike(before, line)


def _is_middle_author(line: TextLine, part: Title, sheet: Sheet) -> bool:
    """People between the name and its points, with no text of their own starting under them."""
    has_text = any(abs(other.box.left - line.box.left) < line.size for other in sheet.below(line.box)[:1])
    return is_people(part.name) and not has_text


def _wraps(first: TextLine, second: TextLine, sheet: Sheet) -> bool:
    part, whole = _title([second], sheet), _title([first], sheet)
    if whole.points or (part.numbering.printed and part.name) or part.numbering.with_word or not part.name:
        return False
    if is_prose(second) or caption_role(part.name) or is_run_in(plain(second.text)) or _ROUND.search(whole.name):
        return False
    return sheet.is_prominent(first) and sheet.is_prominent(second) and _is_set_alike(first, second)


def _is_set_alike(a: TextLine, b: TextLine) -> bool:
    return abs(a.size - b.size) <= _SAME_SIZE * a.size and a.inverted == b.inverted and is_bold(a) == is_bold(b)


def _text_after(candidate: _Candidate, sheet: Sheet, headings: set[int]) -> list[TextLine]:
    """The first sentences under a heading, or beside it where the page is a table."""
    box, size = candidate.box, max(candidate.line.size, sheet.body_size)
    free = [line for line in sheet.prose if line not in candidate.lines and id(line) not in headings]
    under = [line for line in free if is_under(line.box, box) and line.box.top < box.bottom + _REACH * size]
    if under:
        return [line for line in under if overlap_across(line.box, under[0].box) > 0]
    beside = (line for line in free if 0 < line.box.left - box.right < 2 * _REACH * size)
    return [line for line in beside if abs(line.box.centre[1] - box.centre[1]) < _WORD_REACH * size]


def _is_list_entry(candidate: _Candidate, candidates: list[_Candidate], sheet: Sheet) -> bool:
    """A line of a table of contents or of points: one of a run that are set alike, with nothing between them."""
    alike = [other for other in candidates if _is_listed_with(candidate, other, sheet)]
    run = [candidate]
    for direction in (alike[alike.index(candidate) + 1 :], alike[: alike.index(candidate)][::-1]):
        pairs = zip([candidate, *direction], direction, strict=False)
        run += [b for _, b in takewhile(lambda pair: _are_next_lines(*pair, sheet), pairs)]
    return len(run) >= _SHORTEST_LIST or (len(run) > 1 and not sheet.is_prominent(candidate.line) and not sheet.grids)


def _is_listed_with(a: _Candidate, b: _Candidate, sheet: Sheet) -> bool:
    is_alike = sheet.survey.from_ocr or _is_set_alike(a.line, b.line)
    is_entry = bool(b.title.numbering.printed or b.title.points or b.title.is_known)
    return a is b or (is_alike and is_entry and overlap_across(a.line.box, b.line.box) > 0)


def _are_next_lines(a: _Candidate, b: _Candidate, sheet: Sheet) -> bool:
    upper, lower = sorted((a.box, b.box), key=lambda box: box.top)
    between = any(is_under(line.box, upper) and is_under(lower, line.box) for line in sheet.prose)
    return lower.top - upper.bottom < _LIST_GAP * a.line.size and not between


def _kind(candidate: _Candidate, text: list[TextLine], sheet: Sheet) -> Kind | None:
    title, line = candidate.title, candidate.line
    is_prominent, is_labelled = sheet.is_prominent(line), bool(title.numbering.printed)
    is_round = bool(_ROUND.search(title.name))
    if is_labelled and title.points and (text or not is_round) and (text or is_prominent or sheet.grids):
        return Kind.PUZZLE
    if not is_prominent and _is_inside_paragraph(line, sheet):
        return None
    if is_round:
        return Kind.ROUND if is_prominent else None
    has_rules = reads_as_rules(" ".join(line.text for line in text))
    if title.is_known and (text or _has_grid_under(candidate, sheet)):
        return Kind.PUZZLE if has_rules or is_labelled or title.points else Kind.UNNUMBERED
    if is_labelled and is_prominent and has_rules:
        return Kind.PUZZLE
    if title.points and (has_rules or (is_prominent and _has_grid_under(candidate, sheet))):
        return Kind.UNNUMBERED
    if is_labelled and is_prominent and title.name[0].isupper() and _has_grid_under(candidate, sheet):
        return Kind.UNNUMBERED
    if text and (is_prominent or (has_rules and _starts_a_block(candidate, text, sheet))):
        return Kind.UNNUMBERED if has_rules else Kind.OTHER
    return None


def _is_inside_paragraph(line: TextLine, sheet: Sheet) -> bool:
    over = sheet.above(line)
    return over is not None and is_prose(over) and line.box.top - over.box.bottom < LINE_GAP * line.size


def _starts_a_block(candidate: _Candidate, text: list[TextLine], sheet: Sheet) -> bool:
    """A few clearly read words, flush with the paragraph that starts right under them."""
    line, first = candidate.line, text[0]
    is_flush = abs(candidate.box.left - first.box.left) < line.size
    is_close = first.box.top - candidate.box.bottom < 2 * LINE_GAP * line.size
    is_word = bool(re.match(r"[A-Z][A-Za-z]{3}", candidate.title.name)) and not candidate.title.name.endswith(":")
    over = sheet.above(line)
    follows_heading = over is not None and sheet.is_prominent(over) and over.box.gap(line.box) < 2 * line.size
    return is_flush and is_close and is_word and not (is_prose(line) or follows_heading or is_run_in(plain(first.text)))


def _has_grid_under(candidate: _Candidate, sheet: Sheet) -> bool:
    box = candidate.box
    return any(
        grid.box.centre[1] > box.top and grid.box.gap(box) < _REACH * candidate.line.size + grid.lattice.cell_size
        for grid in sheet.grids
    )
