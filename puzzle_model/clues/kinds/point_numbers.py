"""Numbers in small circles on the grid's points."""

from collections.abc import Iterator

from puzzle_model.clues.addresses.on_grid import Between
from puzzle_model.clues.form import ITEM, Form
from puzzle_model.clues.kind import ClueKind
from puzzle_model.drawing.primitives import BLACK, WHITE, Circle, Paint, Primitive, Text
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

POINT_NUMBER = Layer.named("point-number")


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), number in puzzle.layer(POINT_NUMBER).items():
        yield Circle((col / 2, row / 2), 0.3, Paint(BLACK, 0.035, WHITE))
        yield Text((col / 2, row / 2), number, 0.66 * style.text_size, BLACK, style.face, style.bold)


_FORM = Form(ITEM, "a number")
KIND = ClueKind(POINT_NUMBER, "Number on a point", "the number {at}", Between("point"), _FORM, draw=_draw, counts=True)
