"""Nurimisaki."""

from puzzle_model.expected import Expected
from puzzle_model.grid import adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark
from solvers.answers import SHADING
from solvers.board import Board, Faults, each
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import NumbersCountWhiteCellsInSight
from solvers.rules.filled import NoFilled2x2, NoUnfilled2x2, UnfilledCellsConnect
from solvers.vocabulary.shading import Shading


class CirclesAreTheDeadEnds(Rule):
    sentence = "The circles are exactly the unshaded cells that have one unshaded neighbour."
    reads = Expected(marks=frozenset({Mark.WHITE_CIRCLE}))

    def model(self, model: Model) -> None:
        white, plain = Shading.of(model).inverse(), set(model.puzzle.cells_without(Layer.MARK, Layer.TEXT))
        for cell in model.grid.cells:
            beside = white.beside(cell)
            if cell not in plain:
                white.covers([cell])
                model.exactly_one(beside)
            for index, lit in enumerate(beside) if cell in plain else ():
                model.any_of(~white[cell], ~lit, *beside[:index], *beside[index + 1 :])

    def check(self, board: Board) -> Faults:
        dead_ends = {cell for cell in board.unfilled if len(board.unfilled.intersection(adjacent(cell))) == 1}
        return each(dead_ends ^ {*board.texts, *board.puzzle.layer(Layer.MARK)})


GENRE = Genre(
    id="nurimisaki",
    names=("Nurimisaki",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(
        CirclesAreTheDeadEnds(),
        NumbersCountWhiteCellsInSight(),
        NoFilled2x2(),
        NoUnfilled2x2(),
        UnfilledCellsConnect(),
    ),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("nurimisaki",), (parts.CIRCLED_NUMBERS,)),
    vocabulary="cape promontory mark every instance adjacent line including entirely area region visible length",
    givens=frozenset(),
)
