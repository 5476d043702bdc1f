"""Splits a section where, after its rules and its grid, a paragraph starts other rules for another grid."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from rapidfuzz import fuzz, process

from booklet2answers.recognition.lexicon import reads_as_rules
from booklet2answers.recognition.spelling import plain
from booklet2answers.sections.candidates import Candidate
from booklet2answers.sections.headings import Heading
from booklet2answers.sections.outline import Section
from booklet2answers.sections.prose import is_run_in, states_rules
from booklet2answers.sections.sheets import PlacedGrid, Sheet
from booklet2answers.sections.titles import Title, parse_title
from puzzle_model.diagram import TextLine

_HEAD = re.compile(r"(?P<name>(?:[A-Z0-9][\w'().-]* ?){0,5}?)(?P<word>(?:[Rr]ules?)?): (?P<rest>.+)")
_ASIDES = frozenset({"variant", "variation", "tip", "twist", "bonus", "extra", "example", "task", "goal", "step"})
_SAME_LINE = 85  # on the scale of `fuzz.ratio`, 0 to 100

Position = tuple[int, float]


def split_at_run_ins(section: Section) -> Iterator[Section]:
    """A hybrid's halves are no such paragraphs: no grid stands between them."""
    rules = {
        (sheet.page, line.box.top): (line, sheet)
        for sheet, own in section.lines.items()
        for line in own
        if states_rules(line.text)
    }
    grids = sorted([*map(_position, section.grids), *((page, box.centre[1]) for page, box in section.drawings)])
    for last, following in pairwise(grids):
        before = [line.text for start, (line, _) in rules.items() if start < last]
        between = {start: found for start, found in rules.items() if last < start < following}
        heads = {start: heading for start, found in between.items() if (heading := _heading(*found))}
        if not heads and not section.title.points:
            heads = _new_page_of_rules(between, before, last)
        if before and len(heads) == 1:
            (((page, top), heading),) = heads.items()
            rest = _cut(section, heading, (page, top if page == last[0] else 0))
            yield section
            yield from split_at_run_ins(rest)
            return
    yield section


def _new_page_of_rules(
    between: Mapping[Position, tuple[TextLine, Sheet]], before: Sequence[str], last: Position
) -> dict[Position, Heading]:
    """Where a heading was not found, its rules still show the start of another puzzle."""
    for start, (line, sheet) in list(between.items())[:1]:
        is_repeated = process.extractOne(line.text, before, scorer=fuzz.ratio, score_cutoff=_SAME_LINE)
        if start[0] > last[0] and not is_repeated and reads_as_rules(line.text):
            first = TextLine(line.words[:1], line.size)
            return {start: Heading(Candidate(first, (first,), Title("")), sheet, (line,))}
    return {}


def _position(grid: PlacedGrid) -> Position:
    return grid.ref.page, grid.box.centre[1]


def _head(line: TextLine) -> re.Match[str] | None:
    """As in "Rules: Shade ..." and "Tapa: Shade ..."."""
    head = _HEAD.match(plain(line.text))
    if not head or not states_rules(head["rest"]):
        return None
    return (
        head
        if head["word"] or not (is_run_in(line.text) or head["name"].lower().strip(" 0123456789") in _ASIDES)
        else None
    )


def _heading(line: TextLine, sheet: Sheet) -> Heading | None:
    if not (head := _head(line)):
        return None
    title = parse_title(head["name"], sheet.survey.from_ocr)
    if not (head["word"] or title.is_known or line.words[0].bold or sheet.survey.from_ocr):
        return None
    start = TextLine(line.words[: len(f"{head['name']}{head['word']}".split()) or 1], line.size)
    return Heading(Candidate(start, (start,), title), sheet, (line,))


def _cut(section: Section, heading: Heading, start: Position) -> Section:
    """Takes from the section all that follows a position."""
    rest = Section(heading.sheet, heading, heading.title)
    for sheet, own in section.lines.items():
        if later := [line for line in own if (sheet.page, line.box.centre[1]) > start]:
            rest.lines[sheet] = later
            section.lines[sheet] = own[: len(own) - len(later)]
    section.lines = {sheet: own for sheet, own in section.lines.items() if own}
    rest.grids = [grid for grid in section.grids if _position(grid) > start]
    section.grids = [grid for grid in section.grids if grid not in rest.grids]
    rest.drawings = [(page, box) for page, box in section.drawings if (page, box.centre[1]) > start]
    section.drawings = [drawing for drawing in section.drawings if drawing not in rest.drawings]
    return rest
