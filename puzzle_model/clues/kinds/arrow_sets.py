"""One to four arrows that start from a cell's centre."""

from collections.abc import Iterator
from itertools import combinations

from puzzle_model.clues.addresses.on_grid import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.sketch import Stamp
from puzzle_model.clues.sketching import AsStamps
from puzzle_model.drawing.primitives import BLACK, Primitive, arrow, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

ARROW_SET = Layer.named("arrow-set")
_SETS = [" ".join(sides) for count in range(1, 5) for sides in combinations(Side, count)]


def _arrows(sides: str, cell: Cell = (0, 0)) -> Iterator[Primitive]:
    x, y = centre_of(cell)
    for side in map(Side, sides.split()):
        down, across = side.step
        yield arrow((x + 0.4 * across, y + 0.4 * down), side, 0.43, 0.2, BLACK)


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    return (item for cell, sides in puzzle.layer(ARROW_SET).items() for item in _arrows(sides, cell))


_FORM = one_of(_SETS, ["".join("^v<>"[list(Side).index(Side(side))] for side in sides.split()) for sides in _SETS])
_CLOCKWISE = (Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM)
KIND = ClueKind(
    ARROW_SET,
    "Arrows",
    "the arrows in {at}",
    InCell(),
    _FORM,
    draw=_draw,
    icon=_arrows,
    penpa=AsStamps(
        {
            sides: [
                Stamp("arrow_cross", tuple(int(side in sides) for side in _CLOCKWISE) + more) for more in ((), (0,) * 4)
            ]
            for sides in _SETS
        }
    ),
)
