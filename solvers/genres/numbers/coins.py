"""Coins."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.place import Layer, Mark
from solvers.answers import VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Parameter, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.ranges import numbers_of
from solvers.rules.values import GivenNumbersStay
from solvers.vocabulary.values import Candidates, Values


class CellsHoldACoin(Rule):
    sentence = "Each value may be used any number of times."
    reads = Expected(texts=Texts(), captions=frozenset({Layer.RANGE}), guesses=((Layer.RANGE, "1 2 5 10 20 50"),))
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE), Claim(Topic.REPEATS))
    parameters = (Parameter.SYMBOLS,)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, numbers_of(model.puzzle))

    def model(self, model: Model) -> None:
        """The candidates say it all."""

    def check(self, board: Board) -> Faults:
        return each(cell for cell in board.grid.cells if board.values.get(cell) not in numbers_of(board.puzzle))


class OutsideNumbersAddUpTheirLine(Rule):
    sentence = "A number outside the grid is the sum of the coins in its row or column."
    reads = Expected(outside=Texts())
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            for total, chosen in number.items():
                Values.of(model).read_along(model.grid.seen_from(spot), total, _pay, (0).__eq__, chosen)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda spot: sum(board.numbers_in(board.grid.seen_from(spot))), Layer.OUTSIDE)


def _pay(left: int, coin: int | None) -> list[int]:
    return [left - coin] if coin is not None and coin <= left else []


GENRE = Genre(
    id="coins",
    names=("Coins", "Coin"),
    task="Put a coin with one of the listed values into every cell.",
    answer=VALUES,
    rules=(CellsHoldACoin(), GivenNumbersStay(), OutsideNumbersAddUpTheirLine()),
    prints=Expected(marks=frozenset({Mark.WHITE_CIRCLE})),
    vocabulary="place enter fill denomination amount money cent total equal match indicate left top multiple repeat "
    "valid possible available corresponding respective",
    has_large_numbers=True,
)
