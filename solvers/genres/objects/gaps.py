"""Gaps."""

from itertools import product

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.literals import FALSE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, FilledCellsNeverTouch
from solvers.vocabulary.shading import Shading


class TwoInEachLine(Rule):
    sentence = "Each row and each column holds two of them."

    def model(self, model: Model) -> None:
        for line in model.grid.lines:
            model.count(Shading.of(model).at(line), 2, 2)

    def check(self, board: Board) -> Faults:
        return (line for line in board.grid.lines if board.count(line) != 2)


class OutsideNumbersTellTheGap(Rule):
    sentence = "A number outside the grid tells how many cells lie between the two of its row or column."
    reads = Expected(outside=Texts(above_side=0))

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            line = dict(enumerate(Shading.of(model).at(model.grid.seen_from(spot))))
            for (gap, chosen), (index, lit) in product(number.items(), line.items()):
                model.any_of(~chosen, ~lit, line.get(index - gap - 1, FALSE), line.get(index + gap + 1, FALSE))

    def check(self, board: Board) -> Faults:
        def gap(spot: Cell) -> int:
            places = [index for index, cell in enumerate(board.grid.seen_from(spot)) if cell in board.filled]
            return max(places, default=0) - min(places, default=0) - 1

        return board.wrong_numbers(gap, Layer.OUTSIDE)


GENRE = Genre(
    id="gaps",
    names=("Gaps", "Gaps (No Touch)", "Star Gaps", "Gappy", "Gap"),
    task="Put stars into some cells.",
    answer=filling(Shown.STARS),
    rules=(
        CrossesStayEmpty(),
        TwoInEachLine(),
        FilledCellsNeverTouch("No two touch, not even at a corner."),
        OutsideNumbersTellTheGap(),
    ),
    key_words=KeyWords(("star", "circle", "black"), ("white",)),
    vocabulary="shade black circle place empty white distance diagonally adjacent edge",
)
