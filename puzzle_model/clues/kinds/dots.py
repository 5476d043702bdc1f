"""Small black and white dots on grid points, edges or centres."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import Between
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.sketching import AsStamps, circles
from puzzle_model.drawing.primitives import BLACK, WHITE, Circle, Paint, Primitive
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Dots, Expected
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), colour in puzzle.layer(Layer.DOT).items():
        paint = Paint(BLACK, 0.04, WHITE if colour == "white" else BLACK)
        yield Circle((col / 2, row / 2), style.dot_size / 2, paint)


def _fits(expected: Expected, grid: Grid, place: Place, value: str) -> bool:
    return expected.dots is Dots.ANYWHERE or (expected.dots is not None and place.row % 2 == place.col % 2 == 0)


_SIZES = ("SS", "S")
DOTS = ClueKind(
    Layer.DOT,
    "Dot",
    "the dot {at}",
    Between("anywhere"),
    one_of(["black", "white"]),
    draw=_draw,
    usual_in=lambda expected: expected.dots,
    fits=_fits,
    penpa=AsStamps({"white": circles(1, 8, sizes=_SIZES), "black": circles(2, sizes=_SIZES)}),
)
