"""Circles, crosses, pieces of ships and other symbols in cells."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.kinds.fills import ink_in
from puzzle_model.drawing.marks import draw_mark
from puzzle_model.drawing.primitives import BLACK, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell, mark in puzzle.layer(Layer.MARK).items():
        yield draw_mark(Mark(mark), centre_of(cell), style.mark_size, ink_in(puzzle, cell))


MARKS = ClueKind(
    Layer.MARK,
    "Mark",
    "the mark in {at}",
    InCell(),
    one_of(Mark, "o@#Rx+*~^v<>FTLJ"),
    Level.MARKS,
    _draw,
    icon=lambda mark: [draw_mark(Mark(mark), centre_of((0, 0)), Style().mark_size, BLACK)],
    usual_in=lambda expected: expected.marks,
    fits=lambda expected, _grid, _place, value: value in expected.marks,
    shortcut=" ",
)
