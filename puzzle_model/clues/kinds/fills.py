"""Gray and black cells."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.drawing.primitives import BLACK, WHITE, Paint, Primitive, area
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Use
from puzzle_model.grid import Cell
from puzzle_model.place import Fill, Layer
from puzzle_model.puzzle import Puzzle


def ink_in(puzzle: Puzzle, cell: Cell) -> str:
    """The colour that shows on a cell."""
    return WHITE if puzzle.layer(Layer.FILL).get(cell) == Fill.BLACK else BLACK


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    yield area(puzzle.filled(Fill.GRAY), Paint(fill=style.gray), style.fill_size)
    yield area(puzzle.filled(Fill.BLACK), Paint(fill=style.black))


FILLS = ClueKind(
    Layer.FILL,
    "Shading",
    "the shading of {at}",
    InCell(),
    one_of(Fill, "g#"),
    Level.FILLS,
    _draw,
    usual_in=lambda expected: expected.fills is Use.CLUE,
    fits=lambda expected, *_: expected.fills is not Use.NONE,
    shortcut="#",
)
