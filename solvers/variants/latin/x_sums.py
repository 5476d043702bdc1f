"""X-Sums."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class OutsideNumbersAddUpTheFirstX(Rule):
    sentence = (
        "A number outside the grid is the sum of the first X numbers of its row or column from that side, where X is "
        "the first of them."
    )
    reads = Expected(outside=Texts(lowest=1, highest=136))  # a whole line of 16
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for spot, total in model.numbers(Layer.OUTSIDE).items():
            line = model.grid.seen_from(spot)
            for count, lit in values.numbers(line[0]).items():
                values.add_up(line[:count], total, (lit,))

    def check(self, board: Board) -> Faults:
        def total(spot: Cell) -> int:
            numbers = board.numbers_in(board.grid.seen_from(spot))
            return sum(numbers[: numbers[0]]) if numbers else 0

        return board.wrong_numbers(total, Layer.OUTSIDE)


VARIANT = latin_variant(
    "x-sums",
    ("X-Sums", "X-Sum", "X Sums"),
    OutsideNumbersAddUpTheFirstX(),
    "clue given total add equal indicate nearest closest corresponding respective direction edge seen placed "
    "value including itself",
)
