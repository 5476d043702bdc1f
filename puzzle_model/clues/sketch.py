"""A puzzle as Penpa+ holds it: a drawing, in which nothing says what a mark means."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzle_model.grid import Cell, Grid

Point = tuple[int, ...]
"""In half cells from the grid's top left corner, so (1, 1) is the first cell's centre. A third number picks one of
that cell's quarters (0 to 3, in reading order) or sides (4 to 7: top, right, left, bottom)."""
Segment = tuple[Point, Point]

BLACK_INK, GRAY_INK, WHITE_INK = 1, 3, 4
ON_WHITE, ON_A_DISC = 5, 6  # black ink too
BLACK_LINE, GREEN_LINE, GRAY_LINE, DASHED_LINE = 2, 3, 5, 10


class Writing(NamedTuple):
    text: str
    ink: int = BLACK_INK
    size: str = "1"
    """Penpa's code, which also tells a list of numbers or a number with an arrow."""


class Stamp(NamedTuple):
    name: str
    variant: int | tuple[int, ...]


@dataclass
class Sketch:
    """Whoever reads a clue from it takes its marks away, so what is left at the end is unexplained."""

    grid: Grid
    surfaces: dict[Point, int] = field(default_factory=dict)
    writings: dict[Point, Writing] = field(default_factory=dict)
    stamps: dict[Point, Stamp] = field(default_factory=dict)
    segments: defaultdict[str, dict[Segment, int]] = field(default_factory=lambda: defaultdict(dict))
    """By Penpa's key: `line` through centres, `lineE` along edges, `cage`, `wall`."""
    paths: defaultdict[str, list[list[Point]]] = field(default_factory=lambda: defaultdict(list))
    """By Penpa's key: `thermo`, `arrows`, `nobulbthermo` and others."""
    remarks: list[str] = field(default_factory=list)
    """The lines of the rules, which also hold what has no place in the drawing."""

    @property
    def points(self) -> list[Point]:
        ends = (point for segments in self.segments.values() for segment in segments for point in segment)
        on_paths = (point for paths in self.paths.values() for path in paths for point in path)
        return [*self.surfaces, *self.writings, *self.stamps, *ends, *on_paths]

    @property
    def margins(self) -> tuple[int, int, int, int]:
        """The cells that it takes above, below, left and right of the grid."""
        ys, xs = ([0, *(point[axis] for point in self.points)] for axis in (0, 1))
        below, right = ((max(at) + 1) // 2 - size for at, size in ((ys, self.grid.rows), (xs, self.grid.cols)))
        return (1 - min(ys)) // 2, max(below, 0), (1 - min(xs)) // 2, max(right, 0)


def centre(cell: Cell, *part: int) -> Point:
    return (2 * cell[0] + 1, 2 * cell[1] + 1, *part)


def cell_of(point: Point) -> Cell:
    return point[0] // 2, point[1] // 2


def segment(a: Point, b: Point) -> Segment:
    return (a, b) if a < b else (b, a)


def side_between(a: Cell, b: Cell) -> Segment:
    y, x = a[0] + b[0] + 1, a[1] + b[1] + 1
    return ((y - 1, x), (y + 1, x)) if y % 2 else ((y, x - 1), (y, x + 1))
