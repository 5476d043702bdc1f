"""A row of small dots at the foot of a cell."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.kinds.fills import ink_in
from puzzle_model.clues.sketching import AsWriting
from puzzle_model.drawing.primitives import BLACK, Circle, Paint, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

PIPS = Layer.named("pips")
_PITCH, _RADIUS = 0.2, 0.06  # in cells


def _pips(cell: Cell, count: int, colour: str) -> list[Primitive]:
    x, y = centre_of(cell)
    return [
        Circle((x + (index - (count - 1) / 2) * _PITCH, y + 0.36), _RADIUS, Paint(fill=colour))
        for index in range(count)
    ]


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell, count in puzzle.layer(PIPS).items():
        yield from _pips(cell, int(count), ink_in(puzzle, cell))


KIND = ClueKind(
    PIPS,
    "Dots in a cell",
    "the dots in {at}",
    InCell(),
    one_of("1234"),
    draw=_draw,
    icon=lambda count: _pips((0, 0), int(count), BLACK),
    penpa=AsWriting((7,)),
)
