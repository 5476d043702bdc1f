"""Products."""

from math import prod

from puzzle_model.expected import Expected, Texts
from puzzle_model.place import Layer
from puzzle_model.solution import EMPTY
from solvers.answers import SOME_VALUES
from solvers.board import Board, Faults, unless
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.values import GivenNumbersStay
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import Candidates, Values, side_of_square


class LinesHoldTwoNumbers(Rule):
    sentence = "Each is used once, and each row and column holds two of them."
    reads = Expected(texts=Texts(lowest=1))
    claims = (Claim(Topic.REPEATS, False),)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, (*range(1, 2 * side_of_square(model.grid) + 1), EMPTY))

    def model(self, model: Model) -> None:
        Values.of(model).has_each_once(range(1, 2 * model.grid.rows + 1), [model.grid.cells])
        for line in model.grid.lines:
            model.count(Shading.of(model).at(line), 2, 2)

    def check(self, board: Board) -> Faults:
        yield from unless(sorted(board.written.values()) == list(range(1, 2 * board.grid.rows + 1)))
        yield from (line for line in board.grid.lines if board.count(line) != 2)


class OutsideNumbersAreProducts(Rule):
    sentence = "A number outside the grid is the product of the two numbers in its row or column."
    reads = Expected(outside=Texts(lowest=1))

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            for total, chosen in number.items():
                Values.of(model).read_along(model.grid.seen_from(spot), (0, total), _divide, (2, 1).__eq__, chosen)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda spot: prod(board.numbers_in(board.grid.seen_from(spot))), Layer.OUTSIDE)


def _divide(progress: tuple[int, int], number: int | None) -> list[tuple[int, int]]:
    """The factors that are passed, and what is left of the product."""
    factors, left = progress
    return [progress] if number is None else [(factors + 1, left // number)] if left % number == 0 else []


GENRE = Genre(
    id="products",
    names=("Products", "Product"),
    task="Write the numbers from 1 to twice the length of a side into some cells.",
    answer=SOME_VALUES,
    rules=(LinesHoldTwoNumbers(), GivenNumbersStay(), CrossesStayEmpty(), OutsideNumbersAreProducts()),
    vocabulary="place enter fill digit range list specified appear contain remain empty blank multiply indicate equal "
    "corresponding respective most",
    has_large_numbers=True,
)
