"""Little pictures in cells, which every publisher draws in another way."""

from collections.abc import Iterator, Mapping
from math import cos, pi, sin

from puzzle_model.clues.addresses.on_grid import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import Stamp
from puzzle_model.clues.sketching import AsStamps, circles
from puzzle_model.diagram import Point
from puzzle_model.drawing.primitives import BLACK, WHITE, Paint, Primitive, centre_of, polygon
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Expected, Wanted
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

PICTURE = Layer.named("picture")
TREE, FISH, SUN, MOON, SHEEP, WOLF = "tree", "fish", "sun", "moon", "sheep", "wolf"

_OUTLINES: Mapping[str, tuple[Point, ...]] = {
    TREE: (
        (0, -40),
        (20, -10),
        (10, -10),
        (32, 22),
        (6, 22),
        (6, 38),
        (-6, 38),
        (-6, 22),
        (-32, 22),
        (-10, -10),
        (-20, -10),
    ),
    FISH: ((-40, 0), (-26, -16), (-6, -20), (20, -4), (38, -20), (34, 0), (38, 20), (20, 4), (-6, 20), (-26, 16)),
    WOLF: ((0, 38), (-30, 2), (-28, -38), (-10, -18), (10, -18), (28, -38), (30, 2)),
    SUN: tuple((far * cos(i * pi / 10), far * sin(i * pi / 10)) for i, far in enumerate((38, 25) * 10)),
    SHEEP: tuple((far * cos(i * pi / 14), 0.75 * far * sin(i * pi / 14)) for i, far in enumerate((30, 36, 38, 36) * 7)),
    MOON: tuple(
        (far * sin(i * pi / 12) - 12, 34 * cos(i * pi / 12))
        for far, way in ((36, 1), (15, -1))
        for i in range(13)[::way]
    ),
}
"""In hundredths of a cell, from its centre."""


def _picture(name: str, cell: Cell = (0, 0)) -> list[Primitive]:
    x, y = centre_of(cell)
    paint = Paint(BLACK, 0.04, WHITE if name in (SUN, SHEEP) else BLACK, rounded=True)
    return [polygon(((x + across / 100, y + down / 100) for across, down in _OUTLINES[name]), paint)]


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    return (item for cell, name in puzzle.layer(PICTURE).items() for item in _picture(name, cell))


def pictured(puzzle: Puzzle, name: str) -> list[Cell]:
    return [cell for cell, shown in puzzle.layer(PICTURE).items() if shown == name]


def with_pictures(*names: str) -> Expected:
    return Expected(others=(Wanted(PICTURE, choices=frozenset(names)),))


_STAMPS = {
    TREE: [Stamp("tents", 1)],
    FISH: [Stamp("tents", 3)],
    SUN: [Stamp("sun_moon", 1), *circles(1)],
    MOON: [Stamp("sun_moon", 2)],
    SHEEP: [Stamp("diamond_M", 1)],
    WOLF: [Stamp("diamond_M", 2)],
}
KIND = ClueKind(
    PICTURE,
    "Picture",
    "the picture in {at}",
    InCell(),
    one_of(_OUTLINES),
    Level.MARKS,
    _draw,
    icon=_picture,
    penpa=AsStamps(_STAMPS),
)
