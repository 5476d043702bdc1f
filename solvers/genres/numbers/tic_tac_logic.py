"""Tic-Tac-Logic."""

from collections import Counter
from itertools import combinations

from puzzle_model.place import Layer
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.ranges import written_along
from solvers.rules.two_signs import WRITE_X_OR_O, CellsHoldOneOfTwoSigns, NoLongRowOfOneSign, signs_of
from solvers.vocabulary.values import Values


class LinesHoldBothSignsEquallyOften(Rule):
    sentence = "Each row and column holds as many of the one as of the other."

    def model(self, model: Model) -> None:
        Values.of(model).has_each_equally_often(signs_of(model.puzzle), model.grid.lines)

    def check(self, board: Board) -> Faults:
        lines = board.grid.lines
        return (line for line in lines if any(2 * n != len(line) for n in Counter(written_along(board, line)).values()))


class NoTwoLinesAreAlike(Rule):
    sentence = "No two rows are the same, and no two columns."

    def model(self, model: Model) -> None:
        values, (sign, _), lines = Values.of(model), signs_of(model.puzzle), model.grid.lines
        for parallel in (lines[: model.grid.rows], lines[model.grid.rows :]):
            for first, second in combinations([[values.holds(cell, sign) for cell in line] for line in parallel], 2):
                model.any_of(*map(model.differ, first, second))

    def check(self, board: Board) -> Faults:
        grid = board.grid
        for parallel in (map(grid.row, range(grid.rows)), map(grid.column, range(grid.cols))):
            pairs = combinations(parallel, 2)
            yield from (a + b for a, b in pairs if written_along(board, a) == written_along(board, b))


GENRE = Genre(
    id="tic-tac-logic",
    names=("Tic-Tac-Logic", "Binairo", "Binaire", "Takuzu", "Binary Puzzle", "Binary", "Binero", "Binoxxo"),
    task=WRITE_X_OR_O,
    answer=VALUES,
    rules=(
        CellsHoldOneOfTwoSigns(),
        NoLongRowOfOneSign(3, ((0, 1), (1, 0)), "No three cells in a row, across or down, hold the same."),
        LinesHoldBothSignsEquallyOften(),
        NoTwoLinesAreAlike(),
    ),
    vocabulary="place enter fill empty symbol colour color consecutive adjacent horizontal vertical contain equal "
    "number half unique identical different arrangement pattern sequence more",
    givens=frozenset({Layer.TEXT, Layer.MARK}),
    numbers_are_labels=True,
)
