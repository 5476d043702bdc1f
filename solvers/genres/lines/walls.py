"""Walls."""

from itertools import accumulate

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer
from puzzle_model.solution import Symbol
from solvers.answers import SYMBOLS
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.values import Candidates, Values

_BARS = (Symbol.BAR_ACROSS, Symbol.BAR_DOWN)


class EveryEmptyCellHasABar(Rule):
    sentence = "Bars in line join up to longer lines."
    reads = Expected(fills=Use.CLUE)
    claims = (Claim(Topic.EVERY_CELL_IS_USED),)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.puzzle.cells_without(Layer.TEXT, Layer.FILL), _BARS)

    def model(self, model: Model) -> None:
        Values.of(model)

    def check(self, board: Board) -> Faults:
        with_bars = {cell for cell, symbol in board.symbols.items() if symbol in "─│"}
        return each(
            cell
            for cell in board.grid.cells
            if (cell in with_bars) == (cell in board.texts or cell in board.puzzle.layer(Layer.FILL))
        )


class NumbersTotalTheLinesThatMeetThem(Rule):
    sentence = "A number is the total length of the lines that end against its four sides."
    reads = Expected(texts=Texts())
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            rays = (
                [Values.of(model).holds(at, _BARS[abs(side.step[0])]) for at in model.grid.ray(cell, side.step)]
                for side in Side
            )
            model.count_is([lit for ray in rays for lit in accumulate(ray, model.both)], number)

    def check(self, board: Board) -> Faults:
        def total(clue: Cell) -> int:
            length = 0
            for side, bar in zip(Side, "││──", strict=True):
                cell = clue
                while board.symbols.get(cell := side.beyond(cell)) == bar:
                    length += 1
            return length

        return board.wrong_numbers(total)


GENRE = Genre(
    id="walls",
    names=("Walls",),
    task="Draw a horizontal or a vertical bar into every empty cell.",
    answer=SYMBOLS,
    rules=(EveryEmptyCellHasABar(), NumbersTotalTheLinesThatMeetThem()),
    prints=Expected(borders=Use.DECORATION, any_outline=True),
    vocabulary="segment place blank white black sum connected touch edge adjacent attached across "
    "full width height centre equal",
)
