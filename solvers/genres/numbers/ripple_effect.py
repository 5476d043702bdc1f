"""Ripple Effect."""

from puzzle_model.grid import Grid
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.numbered_regions import WRITE_A_NUMBER, RegionsHoldOneToTheirSize
from solvers.rules.values import GivenNumbersStay
from solvers.vocabulary.values import Values


class EqualNumbersKeepTheirDistance(Rule):
    sentence = "Between two equal numbers in a row or column lie at least as many cells as that number says."

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for line in Grid(model.grid.rows, model.grid.cols).lines:  # a hole counts as a cell
            for number in range(1, max(map(len, model.puzzle.regions)) + 1):
                for start in range(max(len(line) - number, 1)):
                    model.at_most_one(values.holds(cell, number) for cell in line[start : start + number + 1])

    def check(self, board: Board) -> Faults:
        for (row, col), number in board.written.items():
            near = (cell for far in range(1, number + 1) for cell in ((row + far, col), (row, col + far)))
            yield from (((row, col), cell) for cell in near if board.written.get(cell) == number)


GENRE = Genre(
    id="ripple-effect",
    names=("Ripple Effect", "Hakyuu", "Hakyuu Kouka", "Ripple"),
    task=WRITE_A_NUMBER,
    answer=VALUES,
    rules=(RegionsHoldOneToTheirSize(), GivenNumbersStay(), EqualNumbersKeepTheirDistance()),
    link=LinkLayout(("ripple",), (parts.BORDERS, parts.NUMBERS, parts.CUT_CELLS), frozenset({parts.CUT_CELLS})),
    vocabulary="place enter fill digit contain consecutive size area room bold identical same separate apart distance "
    "space other value appear horizontal vertical example must",
)
