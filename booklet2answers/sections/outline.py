"""Shares the lines and grids of all pages out among their headings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from booklet2answers.sections.headings import Heading, Kind, find_headings
from booklet2answers.sections.sheets import PlacedGrid, Sheet, overlap_across
from booklet2answers.sections.titles import Title, without_authors
from puzzle_model.diagram import Box, TextLine

_LONGEST_PREAMBLE = 4
"""In pages."""


@dataclass(eq=False)
class Section:
    """A heading with all that stands under it. What stands under no heading is a section of the kind OTHER."""

    kind: Kind
    title: Title
    sheet: Sheet
    """The page that it starts on."""
    top: float = 0.0
    lines: dict[Sheet, list[TextLine]] = field(default_factory=dict)
    grids: list[PlacedGrid] = field(default_factory=list)
    round: "Section | None" = None


def find_sections(sheets: Sequence[Sheet]) -> list[Section]:
    """In reading order."""
    sections: list[Section] = []
    for index, sheet in enumerate(sheets):
        if not index or sheets[index - 1].page != sheet.page - 1:
            sections.append(Section(Kind.OTHER, Title(""), sheet))
        sections += _share_out(sheet, sections[-1])
    for section, title in zip(sections, without_authors([section.title for section in sections]), strict=True):
        section.title = title
    _group_into_rounds(sections)
    return sections


def _group_into_rounds(sections: Sequence[Section]) -> None:
    """A round starts at its title, and ends where the labels start afresh or pages pass with no puzzle."""
    current, last_label, last_page = None, None, 0
    for section in sections:
        labels = section.title.numbering.printed if section.kind is Kind.PUZZLE else ()
        starts_afresh = bool(labels and last_label and labels[0].number == 1 and last_label.number > 1)
        if section.kind is Kind.ROUND:
            current, last_label = section, None
        elif (
            starts_afresh
            or section.sheet.page - last_page > _LONGEST_PREAMBLE
            or (section.kind is Kind.OTHER and last_label)
        ):
            current = None
        section.round, last_label = current, labels[-1] if labels else last_label
        last_page = last_page if section.kind is Kind.OTHER else section.sheet.page


def _share_out(sheet: Sheet, running: Section) -> list[Section]:
    """The page's new sections; what stands before its first heading goes to the running one."""
    headings = find_headings(sheet)
    spans = {heading: _column(heading, headings) for heading in headings}
    ordered = _in_reading_order(headings, spans)
    sections = {heading: Section(heading.kind, heading.title, sheet, heading.top) for heading in ordered}

    def owner(box: Box) -> Section:
        heading = _heading_of(box, ordered, spans)
        return sections[heading] if heading else running

    in_headings = {id(line) for heading in headings for line in heading.lines}
    for line in sheet.lines:
        if id(line) not in in_headings:
            owner(line.box).lines.setdefault(sheet, []).append(line)
    for grid in sheet.grids:
        owner(grid.box).grids.append(grid)
    return list(sections.values())


def _heading_of(box: Box, ordered: list[Heading], spans: dict[Heading, tuple[float, float]]) -> Heading | None:
    """The nearest heading over a box in its column. The head of a column runs on from the foot of the one before."""
    x, y = box.centre
    column = sorted((h for h in ordered if spans[h][0] <= x < spans[h][1]), key=lambda heading: heading.top)
    over = next((heading for heading in reversed(column) if heading.top <= y), None)
    under = next((heading for heading in column if heading.top > y), None)
    if under is None or (over and spans[over][0] >= spans[under][0]):
        return over
    between = ordered[ordered.index(over) + 1 if over else 0 : ordered.index(under)]
    on_the_left = [heading for heading in between if spans[heading][1] <= x]
    return on_the_left[-1] if on_the_left and (over is None or on_the_left[0].top <= y) else over


def _column(heading: Heading, headings: Sequence[Heading]) -> tuple[float, float]:
    """From where to where across the page a heading holds: up to the headings that stand beside its section."""
    beside = [other for other in headings if _stand_side_by_side(heading, other, headings)]
    left = [_gutter(other, heading) for other in beside if other.block.left < heading.block.left]
    right = [_gutter(heading, other) for other in beside if other.block.left > heading.block.left]
    return max(left, default=-inf), min(right, default=inf)


def _stand_side_by_side(a: Heading, b: Heading, headings: Sequence[Heading]) -> bool:
    if overlap_across(a.block, b.block) > 0 or not {a.kind, b.kind} <= {Kind.PUZZLE, Kind.POSSIBLE}:
        return False
    upper, lower = sorted((a.top, b.top))
    between = (other for other in headings if upper < other.top < lower)
    return not any(overlap_across(other.block, a.block) > 0 < overlap_across(other.block, b.block) for other in between)


def _gutter(left: Heading, right: Heading) -> float:
    """Text is set flush left, so a column reaches nearly to the start of the next."""
    return max((left.block.right + right.block.left) / 2, right.block.left - 3 * right.lines[0].size)


def _in_reading_order(headings: list[Heading], spans: dict[Heading, tuple[float, float]]) -> list[Heading]:
    """By label where the labels are in one series, else each band of columns down one column and then the next."""
    keys, band = {}, 0
    for heading in headings:
        is_full_width = spans[heading] == (-inf, inf)
        band += is_full_width
        column = sum(right <= heading.block.left for right in {span[1] for span in spans.values()})
        keys[heading] = (band, not is_full_width, column, heading.top)
    ordered = sorted(headings, key=keys.__getitem__)
    firsts = {heading: heading.title.numbering.printed[:1] for heading in ordered}
    if all(firsts.values()) and any(key[2] for key in keys.values()):
        return sorted(ordered, key=firsts.__getitem__)
    return ordered
