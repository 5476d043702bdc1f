"""Doppelblock."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import SOME_VALUES
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.ranges import LinesHoldNumbersAndGaps
from solvers.rules.values import GivenNumbersStay, ShadedCellsHoldNoValue
from solvers.vocabulary.values import Values


class OutsideNumbersAddUpBetweenTheBlocks(Rule):
    sentence = "A number outside the grid is the sum of the numbers between the two black cells of its row or column."
    reads = Expected(outside=Texts())
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            for total, chosen in number.items():
                Values.of(model).read_along(model.grid.seen_from(spot), (0, total), _moves, (2, 0).__eq__, chosen)

    def check(self, board: Board) -> Faults:
        def between(spot: Cell) -> int:
            line = board.grid.seen_from(spot)
            blocks = [index for index, cell in enumerate(line) if cell not in board.written] or [0]
            return sum(board.numbers_in(line[blocks[0] : blocks[-1]]))

        return board.wrong_numbers(between, Layer.OUTSIDE)


def _moves(progress: tuple[int, int], number: int | None) -> list[tuple[int, int]]:
    """The black cells that are passed, and what is left of the sum."""
    blocks, left = progress
    if number is None:
        return [(blocks + 1, left)] if blocks < 2 else []
    return [progress] if blocks != 1 else [(1, left - number)] if number <= left else []


GENRE = Genre(
    id="doppelblock",
    names=("Doppelblock", "Double Block", "Doubleblock", "Smashed Sums"),
    task="Blacken some cells, and write a number into each of the others.",
    answer=SOME_VALUES,
    rules=(
        LinesHoldNumbersAndGaps(
            2, "Each row and column has two black cells, and holds the numbers from 1 to two less than its length once."
        ),
        GivenNumbersStay(),
        CrossesStayEmpty(),
        ShadedCellsHoldNoValue(),
        OutsideNumbersAddUpBetweenTheBlocks(),
    ),
    key_words=KeyWords(empty=("black", "blackened", "shaded", "block")),
    link=LinkLayout(("doppelblock",), (parts.OUTSIDE_TWO_SIDES, parts.NUMBERS), frozenset({parts.NUMBERS})),
    vocabulary="place enter fill digit shade block empty blank remaining appear contain size range total indicate "
    "sandwiched located corresponding respective adjacent clue",
)
