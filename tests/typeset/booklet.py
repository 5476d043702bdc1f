"""Lays sections out on pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np
import pymupdf

from booklet2answers.annotate.painter import paint, placed, text_width, wrapped
from booklet2answers.wording import title
from ingest.page import Page
from puzzle_model.diagram import Box, Lattice, Ruling
from puzzle_model.drawing.primitives import BLACK, WHITE, Paint, Path, Picture, Text, polygon
from puzzle_model.drawing.style import Lines
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution
from tests.typeset.design import Design, random_design
from tests.typeset.figures import draw_figure, style_for, with_caption
from tests.typeset.wording import answer_for, key_of, rules_of

DPI = 300
_LEADING = 1.3
_RULINGS = {Lines.DOTS: Ruling.DOTS, Lines.DOTS_AND_DASHES: Ruling.DOTS, Lines.NONE: Ruling.LETTERS}


@dataclass(frozen=True)
class Section:
    """Puzzles under one heading. The words default to the genre's own; an empty string leaves a paragraph out."""

    puzzles: Sequence[Puzzle]
    example: tuple[Puzzle, Solution] | None = None
    points: Sequence[int] | None = None
    title: str | None = None
    rules: str | None = None
    answer: str | None = None


@dataclass(frozen=True)
class Placed:
    """A grid on its page, in points. Examples have no label."""

    puzzle: Puzzle
    page: int
    lattice: Lattice
    extent: Box
    label: str | None = None
    points: int | None = None
    solved: bool = False

    def lattice_in_pixels(self, dpi=DPI):
        return self.lattice.mapped(lambda points: [(x * dpi / 72, y * dpi / 72) for x, y in points])


@dataclass
class Typeset:
    design: Design
    document: pymupdf.Document = field(default_factory=pymupdf.open)
    grids: list[Placed] = field(default_factory=list)

    @property
    def puzzles(self):
        return [grid for grid in self.grids if grid.label]

    def save(self, path):
        self.document.save(path, garbage=3, deflate=True, no_new_id=True)
        return path

    def page(self, number=1, dpi=DPI):
        pixmap = self.document[number - 1].get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY)
        return Page(number, np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width).copy())


def typeset(contents, seed=None, **choices):
    """Puzzles and Sections as a booklet; neighbouring puzzles with the same rules share a section.

    With no seed the design is the plain one. Any field of Design, Looks or Style overrides the seed's.
    """
    design = (Design() if seed is None else random_design(seed)).changed(**choices)
    setter = _Setter(Typeset(design))
    for rules, run in groupby(contents, lambda item: item.rules if isinstance(item, Puzzle) else None):
        for section in [Section(list(run))] if rules else run:
            setter.add(section)
    return setter.booklet


class _Setter:
    def __init__(self, booklet):
        self.booklet, self.design = booklet, booklet.design
        width, height = self.design.paper_size
        self.area = Box(0, 0, width, height).grown(-self.design.margin)
        self.y = self.area.bottom

    def add(self, section):
        first = len(self.booklet.puzzles) + 1
        labels = [str(first + index) for index in range(len(section.puzzles))]
        points = section.points or [max(5, len(puzzle.grid.cells) // 3) for puzzle in section.puzzles]
        figures = [self._figure(*entry) for entry in zip(section.puzzles, labels, points, strict=True)]
        rows = self._rows(figures)
        examples = self._examples(section)
        examples_width = sum(picture.box.width * scale + 14 for picture, scale, *_ in examples)
        words = self._heading(section, labels, points)
        top = words.box.bottom + 9
        words.add(self._prose(section, self.area.width - examples_width - 6), 0, top)
        height = max([words.box.bottom, *(top + picture.box.height * scale for picture, scale, *_ in examples)]) + 20
        self._make_room(height + (_height(rows[0]) if rows else 0), self.design.page_for_each_section)
        self._paint(words.items, self.area.left, self.y)
        self._put_row(examples, self.area.right - examples_width + 14, self.y + top, 14)
        self.y += height
        for row in rows:
            self._make_room(_height(row))
            spare = self.area.width - sum(picture.box.width * scale for picture, scale, *_ in row)
            gap = spare / (len(row) + 1) if self.design.centred else self.design.gap
            gap = max(gap, self.design.gap)
            left = (spare - gap * (len(row) - 1)) / 2 if self.design.centred else 0
            self._put_row(row, self.area.left + left, self.y, gap)
            self.y += _height(row) + self.design.gap

    def _figure(self, puzzle, label, points):
        picture = draw_figure(puzzle, self.design, label)
        if self.design.numbering != "prefix":
            with_caption(picture, puzzle, f"{label} ({points} points)", self.design)
        box = picture.box
        scale = min(self.design.cell, self.area.width / box.width, 0.72 * self.area.height / box.height)
        return picture, scale, puzzle, {"label": label, "points": points}

    def _examples(self, section):
        if section.example is None or self.design.examples == "absent":
            return []
        puzzle, solution = section.example
        solutions = [None, solution] if self.design.examples == "paired" else [solution]
        pictures = [draw_figure(puzzle, self.design, solution=shown) for shown in solutions]
        scale = min(0.55 * self.design.cell, 0.5 * self.area.width / sum(picture.box.width for picture in pictures))
        return [
            (picture, scale, puzzle, {"solved": shown is not None})
            for picture, shown in zip(pictures, solutions, strict=True)
        ]

    def _rows(self, figures):
        rows, used = [], self.area.width
        for figure in figures:
            width = figure[0].box.width * figure[1]
            if used + self.design.gap + width > self.area.width:
                rows.append([])
                used = -self.design.gap
            rows[-1].append(figure)
            used += self.design.gap + width
        return rows

    def _heading(self, section, labels, points):
        design, size = self.design, 1.3 * self.design.prose_size
        text = section.title or title(self._any_puzzle(section).rules)
        span = "-".join(dict.fromkeys(labels[:1] + labels[-1:]))
        if labels and design.numbering == "prefix":
            text = f"{span}. {text} ({', '.join(map(str, points))} points)"
        elif labels and design.numbering == "colon":
            text = f"{span}: {text}"
        heading, width = Picture(), self.area.width
        if design.heading == "bar":
            heading.items.append(polygon(Box(0, 0, width, 1.7 * size).corners, Paint(fill=design.accent)))
        if design.heading == "ruled":
            heading.items.append(Path((((0, 1.7 * size), (width, 1.7 * size)),), Paint(design.accent, 0.8)))
        colour = {"bar": WHITE, "line": BLACK}.get(design.heading, design.accent)
        at = 6 if design.heading == "bar" else 0, 0.85 * size
        heading.items.append(Text(at, text, size, colour, design.prose_face, bold=True, flush_left=True))
        return heading

    @staticmethod
    def _any_puzzle(section):
        return section.puzzles[0] if section.puzzles else section.example[0]

    def _prose(self, section, width):
        puzzle, face, size = self._any_puzzle(section), self.design.prose_face, self.design.prose_size
        usual = answer_for(puzzle)
        rules = rules_of(puzzle) if section.rules is None else section.rules
        answer = (usual and usual.paragraph) if section.answer is None else section.answer
        shows_key = section.example and section.answer is None and self.design.examples != "absent"
        paragraphs = [("", rules), ("Answer: ", answer), ("Example Answer: ", shows_key and key_of(*section.example))]
        prose, y = Picture(), size / 2
        for lead, text in (paragraph for paragraph in paragraphs if paragraph[1]):
            indent = text_width(lead, size, face, bold=True)
            if lead:
                prose.items.append(Text((0, y), lead.strip(), size, BLACK, face, bold=True, flush_left=True))
            for line in wrapped(lead + text, width - size, size, face):
                prose.items.append(Text((indent, y), line.removeprefix(lead), size, BLACK, face, flush_left=True))
                indent, y = 0, y + _LEADING * size
            y += 0.4 * size
        return prose

    def _make_room(self, height, new_page=False):
        if not new_page and self.y + height <= self.area.bottom:
            return
        design, area = self.design, self.area
        self.booklet.document.new_page(width=design.paper_size[0], height=design.paper_size[1])
        number = str(self.booklet.document.page_count)
        items = [Text((area.centre[0], area.bottom + 16), number, 8, "#606060", design.prose_face)]
        self.y = area.top
        if design.title:
            banner = Box(area.left, area.top - 12, area.right, area.top + 16)
            items.append(polygon(banner.corners, Paint(fill=design.accent)))
            items.append(Text(banner.centre, design.title, 14, WHITE, design.prose_face, bold=True))
            self.y = banner.bottom + 14
        self._paint(items, 0, 0)

    def _put_row(self, figures, left, top, gap):
        """Side by side, with the grids' tops in line."""
        grid_top = top + max((-picture.box.top * scale for picture, scale, *_ in figures), default=0)
        for picture, scale, puzzle, facts in figures:
            box, grid = picture.box, puzzle.grid
            x = left - box.left * scale
            self._paint(picture.items, x, grid_top, scale)
            to_page = placed(x, grid_top, scale)
            corners = tuple(tuple(to_page((c, r)) for c in range(grid.cols + 1)) for r in range(grid.rows + 1))
            lattice = Lattice(grid, corners, _RULINGS.get(style_for(puzzle, self.design).lines, Ruling.LINES))
            extent = Box.around(map(to_page, box.corners))
            self.booklet.grids.append(Placed(puzzle, self.booklet.document.page_count, lattice, extent, **facts))
            left += box.width * scale + gap

    def _paint(self, items, x, y, scale=1.0):
        paint(self.booklet.document[-1], items, placed(x, y, scale))


def _height(row):
    above = max(-picture.box.top * scale for picture, scale, *_ in row)
    return above + max(picture.box.bottom * scale for picture, scale, *_ in row)
