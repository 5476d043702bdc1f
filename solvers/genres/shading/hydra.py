"""Hydra. It is known only in its ambiguous form, where ends and forks bear the same mark."""

from puzzle_model.expected import Expected
from puzzle_model.grid import adjacent
from puzzle_model.place import Layer, Mark
from solvers.answers import SHADING
from solvers.board import Board, Faults, each
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.rules.filled import CrossesStayEmpty, NoFilled2x2
from solvers.rules.outlines import OneGroupWithoutHoles
from solvers.vocabulary.shading import Shading

_MARKS = (Mark.ROUNDED_SQUARE, Mark.BLACK_SQUARE)


class MarksAreTheEndsAndForks(Rule):
    sentence = "A cell with a black mark belongs to it and has one or three hydra neighbours; its other cells have two."
    reads = Expected(marks=frozenset(_MARKS))

    def model(self, model: Model) -> None:
        hydra, marked = Shading.of(model), model.puzzle.marked(*_MARKS)
        hydra.covers(marked)
        for cell in model.grid.cells:
            if cell in marked:
                model.count_is(hydra.beside(cell), model.choice((1, 3)))
            else:
                model.count(hydra.beside(cell), 2, 2, when=(hydra[cell],))

    def check(self, board: Board) -> Faults:
        marked = {cell for cell, mark in board.puzzle.layer(Layer.MARK).items() if mark != Mark.CROSS}
        yield from each(board.unfilled & marked)
        yield from each(c for c in board.filled if board.count(adjacent(c)) not in ((1, 3) if c in marked else (2,)))


GENRE = Genre(
    id="hydra",
    names=("Hydra",),
    task="Shade a hydra.",
    answer=SHADING,
    rules=(
        CrossesStayEmpty(),
        MarksAreTheEndsAndForks(),
        NoFilled2x2(),
        OneGroupWithoutHoles(),
        OutsideNumbersCountCells(),
    ),
    key_words=KeyWords(("hydra",)),
    vocabulary="locate region group edge loop touch itself diagonally share exactly four odd rounded rectangle "
    "occupy word",
    givens=frozenset(),
    variants=(("ambiguous",),),
)
