"""Operators between cells, and the results at the ends of rows and columns."""

from collections.abc import Iterator, Mapping

from puzzle_model.clues.addresses import Between, Outside
from puzzle_model.clues.form import Form, one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.diagram import Point
from puzzle_model.drawing.primitives import BLACK, Line, Paint, Path, Primitive, Text, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

OPERATOR, RESULT = Layer.named("operator"), Layer.named("result")
PLUS, MINUS, TIMES, DIVIDED = "+", "-", "x", "/"
OPERATORS = PLUS + MINUS + TIMES + DIVIDED
EQUALS, LESS, GREATER = "=", "<", ">"
"""A line's relation is an operator on the rim, which is left out where it is an equals sign."""

_BAR = ((-1, 0), (1, 0))
_STROKES: Mapping[str, tuple[Line, ...]] = {
    PLUS: (_BAR, ((0, -1), (0, 1))),
    MINUS: (_BAR,),
    TIMES: (((-0.75, -0.75), (0.75, 0.75)), ((-0.75, 0.75), (0.75, -0.75))),
    DIVIDED: (_BAR, ((0, -0.85), (0, -0.55)), ((0, 0.55), (0, 0.85))),
    EQUALS: (((-1, -0.4), (1, -0.4)), ((-1, 0.4), (1, 0.4))),
    LESS: (((0.9, -0.8), (-0.9, 0), (0.9, 0.8)),),
    GREATER: (((-0.9, -0.8), (0.9, 0), (-0.9, 0.8)),),
}
_SIZE = 0.22  # in cells


def draw_operator(sign: str, centre: Point, size: float) -> Path:
    x, y = centre
    strokes = (tuple((x + across * size / 2, y + down * size / 2) for across, down in line) for line in _STROKES[sign])
    return Path(tuple(strokes), Paint(BLACK, 0.15 * size))


def rim_before(grid: Grid, spot: Cell) -> Cell:
    """The edge, in half cells, between a result and its line."""
    row, col = spot
    return (2 * row + 1, 2 * col) if row < grid.rows else (2 * row, 2 * col + 1)


def _draw_operators(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    equations = {rim_before(puzzle.grid, spot): EQUALS for spot in puzzle.layer(RESULT)}
    for (row, col), sign in {**equations, **puzzle.layer(OPERATOR)}.items():
        yield draw_operator(sign, (col / 2, row / 2), _SIZE)


def _draw_results(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), result in puzzle.layer(RESULT).items():
        is_of_row = row < puzzle.grid.rows
        at = (col + 0.25, row + 0.5) if is_of_row else (col + 0.5, row + 0.42)
        yield Text(at, result, 0.65 * style.text_size, BLACK, style.face, style.bold, flush_left=is_of_row)


OPERATOR_KIND = ClueKind(
    OPERATOR,
    "Operator",
    "the operator {at}",
    Between("edge"),
    one_of(OPERATORS + LESS + GREATER),
    draw=_draw_operators,
    icon=lambda sign: [draw_operator(sign, centre_of((0, 0)), 0.5)],
)
_SIGNED = Form(r"-?[0-9]{1,6}|\?", "a whole number")
RESULT_KIND = ClueKind(RESULT, "Result", "the result {at}", Outside(), _SIGNED, draw=_draw_results, counts=True)
