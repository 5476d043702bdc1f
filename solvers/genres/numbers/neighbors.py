"""Neighbors."""

from itertools import product

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.place import Layer
from solvers.answers import VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import GivenNumbersStay, has_repeats
from solvers.vocabulary.values import Candidates, Values

_DIGITS = (1, 2, 3)


class LinesHoldEachDigitEquallyOften(Rule):
    sentence = "Each row and column holds the three digits equally often."
    reads = Expected(texts=Texts(lowest=1, highest=3))
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE),)
    wraps = True

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, _DIGITS)

    def model(self, model: Model) -> None:
        Values.of(model).has_each_equally_often(_DIGITS, model.grid.lines)

    def check(self, board: Board) -> Faults:
        lines = board.grid.lines
        return (line for line in lines if any(3 * board.numbers_in(line).count(n) != len(line) for n in _DIGITS))


class OnlyWhiteCellsHaveAnEqualNeighbour(Rule):
    sentence = (
        "A shaded cell shares no side with a cell that has the same digit; a white cell shares a side with at least "
        "one."
    )
    reads = Expected(fills=Use.CLUE)
    wraps = True

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for cell, digit in product(model.grid.cells, _DIGITS):
            alike = [values.holds(other, digit) for other in model.grid.neighbours(cell)]
            if cell in model.puzzle.layer(Layer.FILL):
                model.none_of(alike, when=(values.holds(cell, digit),))
            else:
                model.any_of(~values.holds(cell, digit), *alike)

    def check(self, board: Board) -> Faults:
        paired = {cell for pair in board.grid.edges if has_repeats(board.numbers_in(pair)) for cell in pair}
        return each(paired.symmetric_difference(board.puzzle.cells_without(Layer.FILL)))


GENRE = Genre(
    id="neighbors",
    names=("Neighbors", "Neighbours"),
    task="Write 1, 2 or 3 into every cell.",
    answer=VALUES,
    rules=(LinesHoldEachDigitEquallyOften(), GivenNumbersStay(), OnlyWhiteCellsHaveAnEqualNeighbour()),
    vocabulary="place enter fill number appear twice three times gray grey outlined edge touch adjacent orthogonally "
    "contain identical neighbouring",
    givens=frozenset({Layer.TEXT}),
    numbers_are_labels=True,
)
