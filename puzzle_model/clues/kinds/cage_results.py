"""The small result in the corner of a region, and the operator after it."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import Form, one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.kinds.operators import OPERATORS, draw_operator
from puzzle_model.clues.sketching import AsWriting
from puzzle_model.drawing.primitives import BLACK, CHARACTER_WIDTH, Primitive, Text, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

CAGE_RESULT, CAGE_OPERATOR = Layer.named("cage-result"), Layer.named("cage-operator")
_INSET, _SIZE = 0.11, 0.28  # in cells


def _draw_results(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), result in puzzle.layer(CAGE_RESULT).items():
        yield Text((col + _INSET, row + 0.22), result, _size(result), BLACK, style.face, style.bold, flush_left=True)


def _draw_operators(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), sign in puzzle.layer(CAGE_OPERATOR).items():
        result = puzzle.layer(CAGE_RESULT).get((row, col), "")
        size = _size(result)
        yield draw_operator(
            sign, (col + _INSET + size * (CHARACTER_WIDTH * len(result) + 0.35), row + 0.23), 0.55 * size
        )


def _size(result: str) -> float:
    return _SIZE * min(1, 4.4 / (len(result) + 1))


RESULT_KIND = ClueKind(
    CAGE_RESULT,
    "Result of a cage",
    "the result in {at}",
    InCell(),
    Form(r"[0-9]{1,7}|\?", "a number"),
    draw=_draw_results,
    counts=True,
    penpa=AsWriting((0,)),
)
OPERATOR_KIND = ClueKind(
    CAGE_OPERATOR,
    "Operator of a cage",
    "the operator in {at}",
    InCell(),
    one_of(OPERATORS),
    draw=_draw_operators,
    icon=lambda sign: [draw_operator(sign, centre_of((0, 0)), 0.5)],
    penpa=AsWriting((1,)),
)
