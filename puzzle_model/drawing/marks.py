"""The symbols that stand in cells."""

from collections.abc import Collection
from math import cos, pi, sin

from puzzle_model.diagram import Point
from puzzle_model.drawing.primitives import (
    WHITE,
    Circle,
    Line,
    Paint,
    Path,
    Primitive,
    polygon,
    rounded_box,
    square,
)
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Mark

_CORNERS = ((Side.TOP, Side.LEFT), (Side.TOP, Side.RIGHT), (Side.BOTTOM, Side.RIGHT), (Side.BOTTOM, Side.LEFT))
_SHIP_JOINS: dict[Mark, tuple[Side, ...]] = {
    Mark.BLACK_SQUARE: tuple(Side),
    Mark.END_TOP: (Side.BOTTOM,),
    Mark.END_BOTTOM: (Side.TOP,),
    Mark.END_LEFT: (Side.RIGHT,),
    Mark.END_RIGHT: (Side.LEFT,),
    Mark.BEND_TOP_LEFT: (Side.BOTTOM, Side.RIGHT),
    Mark.BEND_TOP_RIGHT: (Side.BOTTOM, Side.LEFT),
    Mark.BEND_BOTTOM_LEFT: (Side.TOP, Side.RIGHT),
    Mark.BEND_BOTTOM_RIGHT: (Side.TOP, Side.LEFT),
}
"""The sides on which each piece goes on into the next; a corner with neither of its sides joined is rounded."""
_STROKE = 0.065
"""Of a mark's size."""


def draw_mark(mark: Mark, centre: Point, size: float, colour: str) -> Primitive:
    pen = Paint(colour, _STROKE * size, rounded=True)
    match mark:
        case Mark.WHITE_CIRCLE:
            return Circle(centre, (size - pen.width) / 2, Paint(colour, pen.width, WHITE))
        case Mark.BLACK_CIRCLE:
            return Circle(centre, size / 2, Paint(fill=colour))
        case Mark.ROUNDED_SQUARE:
            return rounded_box(square(centre, size), 0.26 * size, Paint(fill=colour))
        case Mark.CROSS:
            return Path(_spokes(centre, 0.48 * size, pi / 4, 2), pen)
        case Mark.PLUS:
            return Path(_spokes(centre, 0.45 * size, 0, 2), Paint(colour, 2 * pen.width))
        case Mark.STAR:
            tips = (_polar(centre, size * (0.22 if i % 2 else 0.56), i * pi / 5 - pi / 2) for i in range(10))
            return polygon(((x, y + 0.04 * size) for x, y in tips), Paint(fill=colour))
        case Mark.WAVES:
            return Path(tuple(_wave(centre[0], centre[1] + row * 0.28 * size, size) for row in (-1, 0, 1)), pen)
    return _ship_piece(_SHIP_JOINS[mark], centre, size, colour)


def ship_piece(cell: Cell, ships: Collection[Cell], centre: Point, size: float, colour: str) -> Path:
    """The piece that one cell of a ship shows, given its neighbours."""
    joins = [side for side in Side if side.beyond(cell) in ships]
    return _ship_piece(joins if len(joins) < 2 else list(Side), centre, size, colour)


def bulb(centre: Point, size: float, colour: str) -> list[Primitive]:
    rays = tuple(tuple(_polar(centre, size * reach, i * pi / 4) for reach in (0.43, 0.56)) for i in range(8))
    return [Circle(centre, 0.3 * size, Paint(fill=colour)), Path(rays, Paint(colour, 0.08 * size, rounded=True))]


def tent(centre: Point, size: float, colour: str) -> list[Primitive]:
    x, y = centre
    corners = ((0, -0.45), (0.5, 0.42), (0.14, 0.42), (0, 0), (-0.14, 0.42), (-0.5, 0.42))
    return [polygon(((x + across * size, y + down * size) for across, down in corners), Paint(fill=colour))]


def mine(centre: Point, size: float, colour: str) -> list[Primitive]:
    spikes = Path(_spokes(centre, size / 2, 0, 4), Paint(colour, 0.1 * size, rounded=True))
    return [spikes, Circle(centre, 0.36 * size, Paint(fill=colour))]


def _ship_piece(joins: Collection[Side], centre: Point, size: float, colour: str) -> Path:
    radii = [0 if upright in joins or level in joins else size / 2 for upright, level in _CORNERS]
    return rounded_box(square(centre, size), radii, Paint(fill=colour))


def _polar(centre: Point, distance: float, angle: float) -> Point:
    return centre[0] + distance * cos(angle), centre[1] + distance * sin(angle)


def _spokes(centre: Point, reach: float, first_angle: float, count: int) -> tuple[Line, ...]:
    angles = (first_angle + i * pi / count for i in range(count))
    return tuple((_polar(centre, reach, angle), _polar(centre, -reach, angle)) for angle in angles)


def _wave(x: float, y: float, width: float) -> Line:
    return tuple((x + width * (step / 24 - 0.5), y + 0.06 * width * sin(step * pi / 6)) for step in range(25))
