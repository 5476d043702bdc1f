"""What pictures are made of. One unit is one cell; x runs right and y down from the grid's top left corner."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import cos, radians, sin

from puzzle_model.diagram import Box, Point
from puzzle_model.grid import Cell, Edge, Grid, Side
from puzzle_model.place import Place

BLACK = "#000000"
WHITE = "#ffffff"
CHARACTER_WIDTH = 0.62
"""In ems: enough for digits and an average capital in any of the faces."""

_LIST_PITCH = 0.8
"""In cells, between the items of an outside clue."""

Line = tuple[Point, ...]


class Face(StrEnum):
    SANS = "sans"
    SERIF = "serif"
    MONO = "mono"

    @property
    def cap_height(self) -> float:
        return {Face.SANS: 0.72, Face.SERIF: 0.67, Face.MONO: 0.6}[self]


@dataclass(frozen=True)
class Paint:
    """Colours are written #rrggbb."""

    stroke: str | None = None
    width: float = 0.0
    fill: str | None = None
    opacity: float = 1.0
    dash: float = 0.0
    """The length of a dash and of the gap after it."""
    rounded: bool = False


@dataclass(frozen=True)
class Path:
    """Polylines or polygons painted at once, so that they show no seams and do not darken where they overlap."""

    lines: tuple[Line, ...]
    paint: Paint
    closed: bool = False


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: float
    paint: Paint


@dataclass(frozen=True)
class Text:
    at: Point
    """Halfway up its capitals: their centre, or their left end if it is flush left."""
    text: str
    size: float
    colour: str = BLACK
    face: Face = Face.SANS
    bold: bool = False
    flush_left: bool = False
    tracking: float = 0.0
    """In ems: space added after each character of a flush left text."""

    @property
    def box(self) -> Box:
        (x, y), width = self.at, CHARACTER_WIDTH * self.size * len(self.text)
        left = x if self.flush_left else x - width / 2
        return Box(left, y - self.size / 2, left + width, y + self.size / 2)


Primitive = Path | Circle | Text


@dataclass
class Picture:
    items: list[Primitive] = field(default_factory=list)
    spots: dict[Place, Box] = field(default_factory=dict)
    """Where the places that lie off the grid were put: shapes, words, captions."""

    @property
    def box(self) -> Box:
        return Box.around(point for item in self.items for point in _reach(item))

    def add(self, other: "Picture", x: float = 0, y: float = 0) -> None:
        self.items += [_moved(item, x, y) for item in other.items]
        for place, (left, top, right, bottom) in other.spots.items():
            self.spots[place] = Box(left + x, top + y, right + x, bottom + y)

    def attach(self, other: "Picture", side: Side, gap: float, centre: Point) -> None:
        """Add a picture clear of all that is here, on one side, in line with a centre."""
        if not other.items:
            return
        here, there = self.box, other.box
        x, y = centre[0] - there.centre[0], centre[1] - there.centre[1]
        shifts = {
            Side.LEFT: (here.left - gap - there.right, y),
            Side.RIGHT: (here.right + gap - there.left, y),
            Side.TOP: (x, here.top - gap - there.bottom),
            Side.BOTTOM: (x, here.bottom + gap - there.top),
        }
        self.add(other, *shifts[side])


def _reach(item: Primitive) -> Iterator[Point]:
    if isinstance(item, Path):
        yield from (point for line in item.lines for point in line)
    elif isinstance(item, Circle):
        yield from square(item.centre, 2 * item.radius).corners
    else:
        yield from item.box.corners


def _moved(item: Primitive, x: float, y: float) -> Primitive:
    if isinstance(item, Path):
        return replace(item, lines=tuple(tuple((px + x, py + y) for px, py in line) for line in item.lines))
    if isinstance(item, Circle):
        return replace(item, centre=(item.centre[0] + x, item.centre[1] + y))
    return replace(item, at=(item.at[0] + x, item.at[1] + y))


def centre_of(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def square(centre: Point, side: float) -> Box:
    return Box(*centre, *centre).grown(side / 2)


def polygon(points: Iterable[Point], paint: Paint) -> Path:
    return Path((tuple(points),), paint, closed=True)


def area(cells: Iterable[Cell], paint: Paint, side: float = 1.0) -> Path:
    return Path(tuple(square(centre_of(cell), side).corners for cell in cells), paint, closed=True)


def rounded_box(box: Box, radii: float | Iterable[float], paint: Paint) -> Path:
    """One radius for all corners, or four, clockwise from the top left."""
    points: list[Point] = []
    each = tuple(radii) if isinstance(radii, Iterable) else (radii,) * 4
    for index, ((x, y), radius) in enumerate(zip(box.corners, each, strict=True)):
        hub_x, hub_y = x + (radius if index in (0, 3) else -radius), y + (radius if index < 2 else -radius)
        angles = (radians(180 + 90 * index + step) for step in (range(0, 91, 15) if radius else (0,)))
        points += [(hub_x + radius * cos(angle), hub_y + radius * sin(angle)) for angle in angles]
    return polygon(points, paint)


def side_of(cell: Cell, side: Side) -> Line:
    top_left, top_right, bottom_right, bottom_left = square(centre_of(cell), 1).corners
    return {
        Side.TOP: (top_left, top_right),
        Side.BOTTOM: (bottom_left, bottom_right),
        Side.LEFT: (top_left, bottom_left),
        Side.RIGHT: (top_right, bottom_right),
    }[side]


def line_between(cells: Edge) -> Line:
    first, second = cells
    return side_of(first, Side.RIGHT if first[0] == second[0] else Side.BOTTOM)


def outside_centres(grid: Grid, spot: Cell, count: int) -> list[Point]:
    """Where the items of an outside clue stand, in reading order."""
    (row, col), (x, y) = spot, centre_of(spot)
    first = 1 - count if row < 0 or col < 0 else 0
    offsets = [(first + index) * _LIST_PITCH for index in range(count)]
    return [(x + offset, y) if 0 <= row < grid.rows else (x, y + offset) for offset in offsets]


def outline(cells: Iterable[Cell]) -> tuple[Line, ...]:
    """The sides that these cells do not share with each other."""
    inside = set(cells)
    return tuple(side_of(cell, side) for cell in sorted(inside) for side in Side if side.beyond(cell) not in inside)


def arrow(tip: Point, towards: Side, length: float, head: float, colour: str) -> Path:
    shaft = head / 7
    half = ((0, 0), (head, head / 2), (head, shaft), (length, shaft))
    return polygon(pointed(tip, towards, half), Paint(fill=colour))


def pointed(tip: Point, towards: Side, half: Iterable[Point]) -> Line:
    """A symmetric outline from one half of it, given as distances back from the tip and out from the axis."""
    down, across = towards.step
    half = tuple(half)
    whole = (*half, *((back, -out) for back, out in reversed(half)))
    return tuple((tip[0] - back * across + out * down, tip[1] - back * down + out * across) for back, out in whole)
