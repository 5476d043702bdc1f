"""What each section holds: its text, and its grids with all that is printed to name them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from booklet2answers.sections.boxes import area, is_under, overlap_across, overlap_down
from booklet2answers.sections.captions import (
    Caption,
    Role,
    caption_role,
    find_captions,
    find_lone_labels,
    tie_captions,
    tie_tags,
)
from booklet2answers.sections.labels import Label, Points
from booklet2answers.sections.outline import Section
from booklet2answers.sections.prose import Prose, is_run_in, read_prose
from booklet2answers.sections.sheets import PlacedGrid, Sheet, is_legible, is_prose
from booklet2answers.sections.titles import parse_title
from booklet2answers.slot import GridRef
from puzzle_model.diagram import Box, TextLine

_BESIDE_TEXT = 0.3
"""The share of a grid's height that text must flank."""
_DWARF_AREA = 0.55  # of another grid's
_VOID = 0.25  # the share of a page's height that a picture takes
_CAPTION_REACH = 3.0  # in ems


@dataclass(frozen=True, eq=False)
class Figure:
    """A grid, or the caption of one that was not found."""

    page: int
    box: Box
    grid: PlacedGrid | None = None
    printed: tuple[Label, ...] = ()
    """The label on its caption, or on each of its tags."""
    points: Points | None = None
    role: Role | None = None
    is_beside_text: bool = False
    captions: tuple[str, ...] = ()

    @property
    def ref(self) -> GridRef | None:
        return self.grid.ref if self.grid else None

    @property
    def is_named(self) -> bool:
        return bool(self.printed) or self.points is not None

    @property
    def area(self) -> float:
        return area(self.box)

    def is_dwarfed_by(self, other: "Figure") -> bool:
        return self.area < _DWARF_AREA * other.area

    @property
    def cell_size(self) -> float:
        return self.grid.lattice.cell_size if self.grid else 0.0


@dataclass(frozen=True, eq=False)
class Contents:
    section: Section
    prose: Prose
    figures: tuple[Figure, ...]
    """In reading order."""

    @property
    def grids(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.grid]

    @cached_property
    def drawings(self) -> list[Figure]:
        """The largest first."""
        return sorted((Figure(*drawing) for drawing in self.section.drawings), key=lambda figure: -figure.area)

    @cached_property
    def speaks_of_example(self) -> bool:
        return any(re.search(r"(?i)\bexamples?\b", line.text) for own in self.section.lines.values() for line in own)

    @property
    def likely_page(self) -> int:
        """Where a grid that was not found should be: a picture that does not fit goes on to the next page."""
        page = self.section.sheet.page
        after = ((sheet, own) for sheet, own in self.section.lines.items() if sheet.page == page + 1)
        runs_on = any(_widest_void(own) > _VOID * sheet.survey.height for sheet, own in after)
        return max((figure.page for figure in self.drawings[:1] or self.figures), default=page + runs_on)


def _widest_void(lines: Sequence[TextLine]) -> float:
    """The most white over any of a page's lines."""
    tops = [0.0, *(line.box.top for line in lines if is_legible(line))]
    return max((lower - upper for upper, lower in pairwise(tops)), default=0.0)


def gather(sections: Sequence[Section], sheets: Sequence[Sheet]) -> list[Contents]:
    tags = {grid: labels for sheet in sheets for grid, labels in tie_tags(sheet).items()}
    _follow_tags(sections, tags)
    return [_contents(section, tags) for section in sections]


def _follow_tags(sections: Sequence[Section], tags: dict[PlacedGrid, list[Label]]) -> None:
    """A grid may be set where there was room, beside the next or the last section; its tags say whose it is."""
    for index, section in enumerate(sections):
        for grid in [grid for grid in section.grids if grid in tags]:
            if set(tags[grid]) & set(section.title.numbering.labels):
                continue
            for other in sections[max(index - 1, 0) : index + 2]:
                wanted = set(other.title.numbering.labels) - {label for g in other.grids for label in tags.get(g, ())}
                is_short = len(other.grids) <= len(other.title.numbering.labels) + 1
                if set(tags[grid]) <= wanted and is_short and 0 <= grid.ref.page - other.sheet.page <= 1:
                    section.grids.remove(grid)
                    other.grids.append(grid)
                    break


def _contents(section: Section, tags: dict[PlacedGrid, list[Label]]) -> Contents:
    prose = read_prose({sheet: own for sheet, own in section.lines.items() if _runs_on_to(section, sheet)})
    in_prose = {id(line) for _, line in prose.lines}
    loose = {sheet: [line for line in own if id(line) not in in_prose] for sheet, own in section.lines.items()}
    captions = [caption for sheet, lines in loose.items() for caption in find_captions(sheet, lines)]
    naming = tie_captions([caption for caption in captions if not caption.role], section.grids)
    on_pages = [grid for sheet in loose for grid in sheet.grids]  # a caption may be that of a neighbour's grid
    roles = tie_captions([caption for caption in captions if caption.role], on_pages)
    subtitles = _subtitles(section, loose.get(section.sheet, ()), prose)
    figures = []
    for grid in section.grids:
        caption = naming.get(grid, Caption(grid.ref.page, grid.box))
        printed = (caption.label,) if caption.label else tuple(tags.get(grid, ()))
        lines = [line for sheet, own in loose.items() if sheet.page == grid.ref.page for line in own]
        if not printed:
            printed = tuple(find_lone_labels(lines, section.title.numbering.labels, grid))
        role = roles[grid].role if grid in roles else None
        is_beside, words = _is_beside(grid, prose), (*subtitles, *_words_by(grid, section.grids, lines))
        figures.append(
            Figure(caption.page, grid.box, grid, printed, caption.points, role, is_beside, tuple(dict.fromkeys(words)))
        )
    for caption in captions:
        if caption.label and caption.points is not None and caption not in naming.values():
            figures.append(Figure(caption.page, caption.box, None, (caption.label,), caption.points))
    return Contents(section, prose, tuple(in_reading_order(figures)))


def _runs_on_to(section: Section, sheet: Sheet) -> bool:
    """Its text does, where a page has a grid of its own or opens with running text. A table or a list is not its."""
    if sheet is section.sheet or any(grid.ref.page == sheet.page for grid in section.grids):
        return True
    first, *rest = section.lines[sheet]
    is_paragraph = first.text.endswith((".", ")", "!")) or any(o.box.gap(first.box) < first.size for o in rest[:1])
    return is_run_in(first.text) or (is_paragraph and (is_prose(first) or first.text[0].islower()))


def _subtitles(section: Section, lines: Sequence[TextLine], prose: Prose) -> list[str]:
    """The short lines between a heading and its rules, which hold for all its grids."""
    if not section.heading or not prose.lines or prose.lines[0][0] != section.sheet.page:
        return []
    end = min([prose.lines[0][1].box.top, *(g.box.top for g in section.grids if g.ref.page == section.sheet.page)])
    found = (line for line in lines if is_under(line.box, section.heading.box) and line.box.centre[1] < end)
    return [line.text for line in found if is_legible(line) and re.search("[A-Za-z]{3}", line.text)]


def _words_by(grid: PlacedGrid, grids: Sequence[PlacedGrid], lines: Sequence[TextLine]) -> tuple[str, ...]:
    """The short lines over and under a grid that are nearer to it than to any other, less labels and points."""
    found = []
    for line in lines:
        gap = line.box.gap(grid.box)
        is_near = gap < _CAPTION_REACH * line.size + grid.lattice.cell_size and overlap_across(line.box, grid.box) > 0
        is_nearest = all(gap <= line.box.gap(other.box) for other in grids if other.ref.page == grid.ref.page)
        if is_near and is_nearest and is_legible(line) and not caption_role(line.text):
            found.append(parse_title(line.text).name)
    return tuple(text for text in found if re.search("[A-Za-z]{3}", text))


def _is_beside(grid: PlacedGrid, prose: Prose) -> bool:
    level = [line.box for page, line in prose.lines if page == grid.ref.page and overlap_down(line.box, grid.box) > 0]
    return bool(level) and overlap_down(Box.union(level), grid.box) >= _BESIDE_TEXT * grid.box.height


def in_reading_order(figures: Sequence[Figure]) -> list[Figure]:
    """Page by page and row by row; a figure joins the row whose first figure it stands beside."""
    rows: list[list[Figure]] = []
    for figure in sorted(figures, key=lambda figure: (figure.page, figure.box.top)):
        if rows and all(are_side_by_side(other, figure) for other in rows[-1]):
            rows[-1].append(figure)
        else:
            rows.append([figure])
    return [figure for row in rows for figure in sorted(row, key=lambda figure: figure.box.left)]


def are_side_by_side(a: Figure, b: Figure) -> bool:
    return a.page == b.page and overlap_down(a.box, b.box) > 0.5 * min(a.box.height, b.box.height)
