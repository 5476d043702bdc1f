"""Shares the lines and grids of all pages out among their headings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from booklet2answers.sections.boxes import area, overlap_across
from booklet2answers.sections.heading_signs import find_headings
from booklet2answers.sections.headings import Heading
from booklet2answers.sections.sheets import PlacedGrid, Sheet
from booklet2answers.sections.titles import Title, without_authors
from puzzle_model.diagram import Box, TextLine

Span = tuple[float, float]


@dataclass(eq=False)
class Section:
    """A heading with all that stands under it. What stands under none is a section too."""

    sheet: Sheet
    """The page that it starts on."""
    heading: Heading | None = None
    title: Title = field(default_factory=lambda: Title(""))
    lines: dict[Sheet, list[TextLine]] = field(default_factory=dict)
    grids: list[PlacedGrid] = field(default_factory=list)
    drawings: list[tuple[int, Box]] = field(default_factory=list)
    """Those that look like puzzles but have no square cells, each with its page."""


def find_sections(sheets: Sequence[Sheet]) -> list[Section]:
    """In reading order."""
    headings = find_headings(sheets)
    sections: list[Section] = []
    may_stand_under = True
    for index, sheet in enumerate(sheets):
        if not index or sheets[index - 1].page != sheet.page - 1:
            sections.append(Section(sheet))
        stand_under = may_stand_under and _stand_under_their_grids(headings[sheet], sheet)
        may_stand_under = stand_under or (may_stand_under and not sheet.grids)
        sections += _share_out(sheet, headings[sheet], sections[-1], stand_under)
    for section, title in zip(sections, without_authors([section.title for section in sections]), strict=True):
        section.title = title
    return sections


def _stand_under_their_grids(headings: Sequence[Heading], sheet: Sheet) -> bool:
    """As in a newspaper: each has a grid right over it, and only smaller ones are left to follow the last."""
    own = [heading for heading in headings if heading.title.is_known or not heading.title.is_bare]
    if not own or not all(heading.grid_over for heading in own):
        return False
    claimed = [heading.grid_over for heading in own if heading.grid_over]
    later = (grid for grid in sheet.grids if grid not in claimed and grid.box.centre[1] > own[-1].box.top)
    return all(area(grid.box) < min(area(other.box) for other in claimed) / 2 for grid in later)


def _share_out(sheet: Sheet, headings: list[Heading], running: Section, stand_under: bool) -> list[Section]:
    """The page's new sections; what stands before its first heading goes to the running one."""
    tops = {h: h.grid_over.box.top if stand_under and h.grid_over else h.box.top for h in headings}
    spans = {heading: _column(heading, headings) for heading in headings}
    ordered = _in_reading_order(headings, spans)
    sections = {heading: Section(sheet, heading, heading.title) for heading in ordered}

    def owner(box: Box) -> Section:
        heading = _heading_of(box, ordered, spans, tops)
        return sections[heading] if heading else running

    in_headings = {id(line) for heading in headings for line in heading.candidate.lines}
    for line in sheet.lines:
        if id(line) not in in_headings:
            owner(line.box).lines.setdefault(sheet, []).append(line)
    for grid in sheet.grids:
        owner(grid.box).grids.append(grid)
    for box in sheet.survey.figures:
        owner(box).drawings.append((sheet.page, box))
    _share_spare_grids(list(sections.values()))
    return list(sections.values())


def _share_spare_grids(sections: Sequence[Section]) -> None:
    """A heading with no grid takes one that stands level with it, where the next column has one to spare."""
    for section in sections:
        if section.grids or section.drawings or not section.heading or not section.heading.has_rules:
            continue
        block = section.heading.block
        for other in (other for other in sections if len(other.grids) > 1):
            level = [grid for grid in other.grids if grid.box.top < block.centre[1] < grid.box.bottom]
            if len(level) == 1 and all(level[0].shape != grid.shape for grid in other.grids if grid not in level):
                other.grids.remove(level[0])
                section.grids += level


def _heading_of(
    box: Box, ordered: list[Heading], spans: dict[Heading, Span], tops: dict[Heading, float]
) -> Heading | None:
    """The nearest heading over a box in its column. The head of a column runs on from the foot of the one before."""
    x, y = box.centre
    column = sorted((h for h in ordered if spans[h][0] <= x < spans[h][1]), key=tops.__getitem__)
    over = next((heading for heading in reversed(column) if tops[heading] <= y), None)
    under = next((heading for heading in column if tops[heading] > y), None)
    if under is None or (over and spans[over][0] >= spans[under][0]):
        return over
    between = ordered[ordered.index(over) + 1 if over else 0 : ordered.index(under)]
    on_the_left = [heading for heading in between if spans[heading][1] <= x]
    return on_the_left[-1] if on_the_left and (over is None or tops[on_the_left[0]] <= y) else over


def _column(heading: Heading, headings: Sequence[Heading]) -> Span:
    """From where to where across the page a heading holds: up to the headings that stand beside its section."""
    beside = [other for other in headings if _stand_side_by_side(heading, other, headings)]
    left = [_gutter(other, heading) for other in beside if other.block.left < heading.block.left]
    right = [_gutter(heading, other) for other in beside if other.block.left > heading.block.left]
    return max(left, default=-inf), min(right, default=inf)


def _stand_side_by_side(a: Heading, b: Heading, headings: Sequence[Heading]) -> bool:
    if overlap_across(a.block, b.block) > 0 or a.is_round or b.is_round or a.outranks(b) or b.outranks(a):
        return False
    upper, lower = sorted((a.box.top, b.box.top))
    between = (other for other in headings if upper < other.box.top < lower)
    return not any(overlap_across(other.block, a.block) > 0 < overlap_across(other.block, b.block) for other in between)


def _gutter(left: Heading, right: Heading) -> float:
    """Text is set flush left, so a column reaches nearly to the start of the next."""
    return max((left.block.right + right.block.left) / 2, right.block.left - 3 * right.line.size)


def _in_reading_order(headings: list[Heading], spans: dict[Heading, Span]) -> list[Heading]:
    """By label where the labels are in one series, else each band of columns down one column and then the next."""
    keys, band = {}, 0
    for heading in headings:
        is_full_width = spans[heading] == (-inf, inf)
        band += is_full_width
        column = sum(right <= heading.block.left for right in {span[1] for span in spans.values()})
        keys[heading] = (band, not is_full_width, column, heading.box.top)
    ordered = sorted(headings, key=keys.__getitem__)
    firsts = {heading: heading.title.numbering.printed[:1] for heading in ordered}
    if all(firsts.values()) and any(key[2] for key in keys.values()):
        return sorted(ordered, key=firsts.__getitem__)
    return ordered
