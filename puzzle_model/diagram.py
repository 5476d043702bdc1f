"""What is drawn and written on a page, before any genre gives it meaning."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import product
from math import dist
from typing import NamedTuple

from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.place import Place

Point = tuple[float, float]
"""x and y, from the top left."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def union(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts + rights), min(tops + bottoms), max(lefts + rights), max(tops + bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        return (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def gap(self, other: "Box") -> float:
        """The shortest distance between two boxes; 0 where they touch."""
        across = max(self.left - other.right, other.left - self.right, 0)
        down = max(self.top - other.bottom, other.top - self.bottom, 0)
        return dist((0, 0), (across, down))


class Ruling(StrEnum):
    """What shows a lattice."""

    LINES = "lines"  # solid or dashed
    DOTS = "dots"  # a dot on each corner, with or without faint lines
    LETTERS = "letters"  # only the even spacing of its letters, numbers or marks, inside a frame or with none
    POINTS = "points"  # a dot in the middle of each cell that has no clue
    BOXES = "boxes"  # a box or an arrow's outline in the middle of each cell, with room for signs between them
    CIRCLES = "circles"  # circles in the middles of some cells: islands, or stones on the crossings of lines


@dataclass(frozen=True)
class Lattice:
    """Where a grid's cells lie. Each corner has its own point, so a bent or slanted grid is described exactly."""

    grid: Grid
    corners: tuple[tuple[Point, ...], ...]
    """rows + 1 rows of cols + 1 points."""
    ruling: Ruling = Ruling.LINES
    confidence: float = 1.0
    ink: float = 0.0
    """Mean darkness of its area, 0 to 1: a solved copy has more than the unsolved one."""
    shape_size: float = 0.0
    """The width of the boxes or circles that show it, in cells; 0 for other rulings."""

    @cached_property
    def box(self) -> Box:
        return Box.around(point for row in self.corners for point in row)

    @property
    def outer_corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        top, bottom = self.corners[0], self.corners[-1]
        return top[0], top[-1], bottom[-1], bottom[0]

    @cached_property
    def cell_size(self) -> float:
        first = self.corners[0][0]
        return (dist(first, self.corners[0][-1]) + dist(first, self.corners[-1][0])) / (self.grid.rows + self.grid.cols)

    def point(self, row: float, col: float) -> Point:
        """The point at a position in cells, (0.5, 0.5) being the first cell's centre; it may lie outside the grid."""
        r, c = min(max(int(row), 0), self.grid.rows - 1), min(max(int(col), 0), self.grid.cols - 1)
        down, across = row - r, col - c
        upper, lower = self.corners[r], self.corners[r + 1]
        return _between(_between(upper[c], upper[c + 1], across), _between(lower[c], lower[c + 1], across), down)

    def cell_box(self, cell: Cell) -> Box:
        return Box.around(self.point(cell[0] + down, cell[1] + across) for down in (0, 1) for across in (0, 1))

    def framed(self) -> "Lattice":
        """With a ring of cells round it that has no corners, unless its outermost cells are such a ring."""
        rows, cols = self.grid.rows, self.grid.cols
        if self.grid.absent == set(product((0, rows - 1), (0, cols - 1))):
            return self
        corners = tuple(tuple(self.point(row, col) for col in range(-1, cols + 2)) for row in range(-1, rows + 2))
        grid = Grid(rows + 2, cols + 2, frozenset(product((0, rows + 1), (0, cols + 1))))
        return replace(self, grid=grid, corners=corners)

    def mapped(self, transform: Callable[[Sequence[Point]], Sequence[Point]]) -> "Lattice":
        return replace(self, corners=tuple(tuple(transform(row)) for row in self.corners))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@dataclass(frozen=True)
class Finding:
    """What was read at one place. The value is empty where a place looks blank but might not be."""

    place: Place
    value: str
    confidence: float
    """The chance that the value is right."""
    box: Box
    runners_up: tuple[tuple[str, float], ...] = ()
    """Other values with their chances, the likeliest first; the empty string is "nothing there"."""
    ink: str = ""
    """Where a grid's clues are not all in one ink or hand, this one's: "blue ink", "a thinner hand"."""


@dataclass(frozen=True)
class Stray:
    """Ink that the reading does not explain, where a clue or key mark could stand."""

    what: str
    """A noun phrase for a person: "a circle", "a missing grid line"."""
    box: Box
    cell: Cell | None = None
    """The cell or outside spot that holds it, if one does."""
    on_key: bool = False
    """Whether it shows that a key mark was missed or misplaced."""


@dataclass(frozen=True)
class Diagram:
    lattice: Lattice
    findings: tuple[Finding, ...]
    strays: tuple[Stray, ...] = ()
    extent: Box | None = None
    """The grid with all that belongs to it: outside clues, key marks, bank, word list."""


@dataclass(frozen=True)
class Pointer:
    """An arrow, a tag, or a tag with its arrow, standing outside the grids."""

    box: Box
    tip: Point
    towards: Side | None
    text: str = ""
    """The tag: "17a", "25"."""
    confidence: float = 1.0
    text_confidence: float = 1.0


@dataclass(frozen=True)
class Word:
    text: str
    box: Box
    confidence: float = 1.0
    bold: bool = False


@dataclass(frozen=True)
class TextLine:
    """Words on one baseline with no wide gap between them, so two columns never share a line."""

    words: tuple[Word, ...]
    size: float
    """The type size (em), in the page's pixels."""
    inverted: bool = False
    """Light on dark, as in a coloured bar."""

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def box(self) -> Box:
        return Box.union(word.box for word in self.words)


@dataclass(frozen=True)
class Survey:
    """A page at first sight, in the pixels of its straightened picture: all that is needed to find its sections."""

    page: int
    width: int
    height: int
    lines: tuple[TextLine, ...]
    lattices: tuple[Lattice, ...]
    pointers: tuple[Pointer, ...] = ()
    from_ocr: bool = False
    """Whether the lines were read from pixels, and so may be damaged."""
    figures: tuple[Box, ...] = ()
    """Drawings that look like puzzles but have no square cells, such as grids of hexagons."""
    sketches: tuple[bytes, ...] = field(default=(), repr=False, kw_only=True)
    """For each lattice, a thumbnail of what it holds."""
