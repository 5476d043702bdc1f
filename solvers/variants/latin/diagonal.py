"""Diagonal."""

from puzzle_model.clues.kinds.diagonals import DIAGONALS
from puzzle_model.expected import Expected, Wanted
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class DiagonalsHoldEachNumber(Rule):
    sentence = "Each of the two main diagonals also holds each number once."
    reads = Expected(others=(Wanted(DIAGONALS),))
    holds_unmarked = True
    claims = (Claim(Topic.MAIN_DIAGONALS),)

    def model(self, model: Model) -> None:
        grid = model.grid
        diagonals = grid.ray((-1, -1), (1, 1)), grid.ray((-1, grid.cols), (1, -1))
        Values.of(model).has_each_once(list(Values.of(model).places(grid.cells)), diagonals)

    def check(self, board: Board) -> Faults:
        falling = [(row, col) for row, col in board.grid.cells if row == col]
        rising = [(row, col) for row, col in board.grid.cells if row + col == board.grid.cols - 1]
        return (
            line for line in (falling, rising) if sorted(board.numbers_in(line)) != sorted({*board.written.values()})
        )


VARIANT = latin_variant(
    "diagonal",
    ("Diagonal", "Diagonals", "With Diagonals", "Sudoku X", "X Sudoku"),
    DiagonalsHoldEachNumber(),
    "both long longest marked drawn corner line gray grey dotted dashed across along repeat contain different "
    "distinct additionally",
)
