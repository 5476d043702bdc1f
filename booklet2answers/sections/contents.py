"""What each section holds: its text, and its grids with all that is printed to name them."""

from collections.abc import Sequence
from dataclasses import dataclass

from booklet2answers.sections.captions import Caption, Role, find_captions, find_lone_labels, tie_captions, tie_tags
from booklet2answers.sections.labels import Label, Points
from booklet2answers.sections.outline import Section
from booklet2answers.sections.prose import Prose, read_prose
from booklet2answers.sections.sheets import PlacedGrid, Sheet, overlap_down
from puzzle_model.diagram import Box

_BESIDE_TEXT = 0.3
"""The share of a grid's height that text must flank."""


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

    @property
    def area(self) -> float:
        return self.box.width * self.box.height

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
    prose = read_prose(section.lines)
    in_prose = {id(line) for _, line in prose.lines}
    captions = [
        caption
        for sheet, lines in section.lines.items()
        for caption in find_captions(sheet, [line for line in lines if id(line) not in in_prose])
    ]
    naming = tie_captions([caption for caption in captions if not caption.role], section.grids)
    roles = tie_captions([caption for caption in captions if caption.role], section.grids)
    figures = []
    for grid in section.grids:
        caption = naming.get(grid, Caption(grid.ref.page, grid.box))
        printed = (caption.label,) if caption.label else tuple(tags.get(grid, ()))
        if not printed:
            lines = [line for sheet, own in section.lines.items() if sheet.page == grid.ref.page for line in own]
            printed = tuple(find_lone_labels(lines, section.title.numbering.labels, grid))
        role = roles[grid].role if grid in roles else None
        figures.append(Figure(caption.page, grid.box, grid, printed, caption.points, role, _is_beside(grid, prose)))
    for caption in captions:
        if caption.label and caption.points is not None and caption not in naming.values():
            figures.append(Figure(caption.page, caption.box, None, (caption.label,), caption.points))
    return Contents(section, prose, tuple(in_reading_order(figures)))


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
