"""A cell cut into four by its diagonals, with a number or nothing in each quarter."""

from collections.abc import Iterator

from puzzle_model.clues.addresses.on_grid import InCell
from puzzle_model.clues.form import ITEM, Form
from puzzle_model.clues.kind import ClueKind
from puzzle_model.drawing.primitives import BLACK, Paint, Path, Primitive, Text, centre_of, square
from puzzle_model.drawing.style import Style
from puzzle_model.expected import UNKNOWN
from puzzle_model.grid import Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

COMPASS = Layer.named("compass")


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell, numbers in puzzle.layer(COMPASS).items():
        (x, y), (a, b, c, d) = centre_of(cell), square(centre_of(cell), 1).corners
        yield Path(((a, c), (b, d)), Paint(BLACK, style.thin, rounded=True))
        for side, number in zip(Side, numbers.split(), strict=True):
            if number != UNKNOWN:
                at = x + 0.32 * side.step[1], y + 0.31 * side.step[0]
                yield Text(at, number, 0.5 * style.text_size, BLACK, style.face, style.bold)


_FORM = Form(rf"{ITEM}( {ITEM}){{3}}", "four numbers for up, down, left and right, with ? for none")
KIND = ClueKind(COMPASS, "Compass", "the compass in {at}", InCell(), _FORM, draw=_draw, counts=True)
