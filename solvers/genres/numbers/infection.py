"""Infection."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import adjacent
from puzzle_model.solution import EMPTY
from solvers.answers import SOME_VALUES
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, FilledCellsConnect
from solvers.rules.values import GivenNumbersStay, has_repeats
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import Candidates, Values

_NUMBERS = range(1, 5)


class NumbersCountNumberedNeighbours(Rule):
    sentence = "Each tells how many of the cells that share a side with it hold a number."
    reads = Expected(texts=Texts(lowest=1, highest=4), any_outline=True)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, (*_NUMBERS, EMPTY))

    def model(self, model: Model) -> None:
        for cell in model.grid.cells:
            model.count_is(Shading.of(model).beside(cell), Values.of(model).numbers(cell))

    def check(self, board: Board) -> Faults:
        return each(cell for cell, n in board.values.items() if n not in _NUMBERS or n != board.count(adjacent(cell)))


class EqualNumbersShareNoSide(Rule):
    sentence = "Equal numbers never share a side."

    def model(self, model: Model) -> None:
        for pair in model.grid.edges:
            Values.of(model).all_differ(pair)

    def check(self, board: Board) -> Faults:
        return (pair for pair in board.grid.edges if has_repeats(board.numbers_in(pair)))


GENRE = Genre(
    id="infection",
    names=("Infection", "Sukoro"),
    task="Write a number from 1 to 4 into some cells.",
    answer=SOME_VALUES,
    rules=(
        NumbersCountNumberedNeighbours(),
        GivenNumbersStay(),
        CrossesStayEmpty(),
        EqualNumbersShareNoSide(),
        FilledCellsConnect("All numbered cells are connected by their sides."),
    ),
    vocabulary="place enter fill digit empty orthogonally adjacent neighbouring edge indicate represent contain same "
    "identical form single area region group touch",
)
