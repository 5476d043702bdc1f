"""Splits a section where, after its rules and its grid, a paragraph starts other rules for another grid."""

import re
from collections.abc import Iterator

from booklet2answers.sections.candidates import Candidate
from booklet2answers.sections.headings import Heading
from booklet2answers.sections.outline import Section
from booklet2answers.sections.prose import is_run_in, states_rules
from booklet2answers.sections.sheets import PlacedGrid, Sheet
from booklet2answers.sections.titles import parse_title
from booklet2answers.spelling import plain
from puzzle_model.diagram import TextLine

_HEAD = re.compile(r"(?P<name>(?:[A-Z0-9][\w'().-]* ?){0,5}?)(?P<word>(?:[Rr]ules?)?): (?P<rest>.+)")
_ASIDES = frozenset({"variant", "variation", "tip", "twist", "bonus", "extra", "example", "task", "goal", "step"})

Position = tuple[int, float]


def split_at_run_ins(section: Section) -> Iterator[Section]:
    """A hybrid's halves are no such paragraphs: no grid stands between them."""
    rules = [(sheet, line) for sheet, own in section.lines.items() for line in own if states_rules(line.text)]
    starts = [(sheet.page, line.box.top) for sheet, line in rules]
    for index, (sheet, line) in enumerate(rules[1:], 1):
        heading = _heading(line, sheet)
        later = (start for start, other in zip(starts[index + 1 :], rules[index + 1 :], strict=True) if _head(other[1]))
        is_after_grid = any(starts[index - 1] < _position(grid) < starts[index] for grid in section.grids)
        end = next(later, None)
        has_grid = any(starts[index] < _position(grid) and (not end or _position(grid) < end) for grid in section.grids)
        if heading and is_after_grid and has_grid:
            rest = _cut(section, heading, starts[index])
            yield section
            yield from split_at_run_ins(rest)
            return
    yield section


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
    if not (head["word"] or title.is_known or line.words[0].bold):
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
    return rest
