"""Lighthouses."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts, Use
from puzzle_model.grid import touching
from puzzle_model.place import Layer, Option
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.board import Board, Faults, each
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import TotalIsAsGiven
from solvers.rules.filled import FilledCellsNeverTouch
from solvers.vocabulary.shading import Shading


class ShipsKeepOffTheLighthouses(Rule):
    sentence = "No ship touches a lighthouse, a cell that is numbered or dark, not even at a corner."
    reads = Expected(fills=Use.CLUE)

    def model(self, model: Model) -> None:
        for cell in (*model.puzzle.layer(Layer.TEXT), *model.puzzle.layer(Layer.FILL)):
            Shading.of(model).leaves((cell, *touching(cell)))

    def check(self, board: Board) -> Faults:
        lighthouses = board.texts.keys() | board.puzzle.layer(Layer.FILL).keys()
        return each(ship for ship in board.filled if ship in lighthouses or lighthouses.intersection(touching(ship)))


class NumbersCountShipsInLine(Rule):
    sentence = "A lighthouse's number tells how many ships lie in its row and column; nothing blocks the view."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN))

    def model(self, model: Model) -> None:
        for (row, col), number in model.numbers().items():
            model.count_is(Shading.of(model).at(model.grid.row(row) + model.grid.column(col)), number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: sum(row == cell[0] or col == cell[1] for row, col in board.filled))


class ShipsMayHaveToBeSeen(Rule):
    sentence = "The page may say that every ship is seen by a lighthouse."
    reads = Expected(options=frozenset({Option.EVERY_SHIP_IS_SEEN}))

    def model(self, model: Model) -> None:
        if model.puzzle.has(Option.EVERY_SHIP_IS_SEEN):
            lighthouses = (*model.puzzle.layer(Layer.TEXT), *model.puzzle.layer(Layer.FILL))
            lit = {cell for row, col in lighthouses for cell in model.grid.row(row) + model.grid.column(col)}
            Shading.of(model).leaves(cell for cell in model.grid.cells if cell not in lit)

    def check(self, board: Board) -> Faults:
        lighthouses = board.texts.keys() | board.puzzle.layer(Layer.FILL).keys()
        unseen = (
            ship for ship in board.filled if not any(ship[0] == row or ship[1] == col for row, col in lighthouses)
        )
        return each(unseen) if board.puzzle.has(Option.EVERY_SHIP_IS_SEEN) else ()


GENRE = Genre(
    id="lighthouses",
    names=("Lighthouses", "Lighthouse"),
    task="Put ships of one cell into the grid.",
    answer=filling(Shown.SHIPS),
    rules=(
        ShipsKeepOffTheLighthouses(),
        ShipsMayHaveToBeSeen(),
        FilledCellsNeverTouch("No two ships touch, not even at a corner."),
        NumbersCountShipsInLine(),
        TotalIsAsGiven("The total of ships may be given."),
    ),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("ship", "boat"), ("sea", "water")),
    vocabulary="boat place locate illuminate lit light horizontally vertically diagonally visible behind least",
)
