"""An arrow in a cell, with any number in the cell's text."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.kinds.fills import ink_in
from puzzle_model.drawing.primitives import BLACK, WHITE, Primitive, arrow, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle


def _arrow(cell: Cell, towards: Side, colour: str, has_number: bool = False) -> Primitive:
    (x, y), (down, across) = centre_of(cell), towards.step
    tip = (x + 0.27 * has_number, y + 0.33 * down) if down else (x + 0.33 * across, y - 0.28 * has_number)
    return arrow(tip, towards, 0.66, 0.24, colour)


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    on_black = puzzle.marked(Mark.BLACK_CIRCLE, Mark.BLACK_SQUARE)
    for cell, towards in puzzle.layer(Layer.ARROW).items():
        colour = WHITE if cell in on_black else ink_in(puzzle, cell)
        yield _arrow(cell, Side(towards), colour, cell in puzzle.layer(Layer.TEXT))


ARROWS = ClueKind(
    Layer.ARROW,
    "Arrow",
    "the arrow in {at}",
    InCell(),
    one_of(Side, "^v<>"),
    draw=_draw,
    icon=lambda towards: [_arrow((0, 0), Side(towards), BLACK)],
    usual_in=lambda expected: expected.arrows,
)
