"""Battleships, with a fleet of any shapes."""

from dataclasses import replace

from puzzle_model.expected import Bank, Expected, Use
from puzzle_model.grid import Cell, Side, adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.board import Board, Faults, each
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.rules.shapes import SHAPE_BANK, PlaceTheShapesApart
from solvers.vocabulary.shading import Shading

_TOP, _BOTTOM, _LEFT, _RIGHT = Side
_CONTINUES_TO: dict[str, set[Side]] = {
    Mark.BLACK_CIRCLE: set(),
    Mark.END_TOP: {_BOTTOM},
    Mark.END_BOTTOM: {_TOP},
    Mark.END_LEFT: {_RIGHT},
    Mark.END_RIGHT: {_LEFT},
    Mark.BEND_TOP_LEFT: {_BOTTOM, _RIGHT},
    Mark.BEND_TOP_RIGHT: {_BOTTOM, _LEFT},
    Mark.BEND_BOTTOM_LEFT: {_TOP, _RIGHT},
    Mark.BEND_BOTTOM_RIGHT: {_TOP, _LEFT},
}
_SEA = (Mark.WAVES, Mark.CROSS)


_LINK = LinkLayout(("battleship",), (parts.OUTSIDE_TWO_SIDES, parts.SHIP_PARTS, parts.FLEET))


class PlaceTheFleet(PlaceTheShapesApart):
    sentence = "Ships may be turned and mirrored. No two ships touch, not even at a corner."
    reads = replace(SHAPE_BANK, bank=Bank.FLEET)


class GivenPiecesStay(Rule):
    sentence = (
        "Waves are sea. A given circle is a ship of one cell, a rounded piece is an end, and a square has ship on two "
        "or more sides."
    )
    reads = Expected(marks=frozenset({*map(Mark, _CONTINUES_TO), *_SEA, Mark.BLACK_SQUARE}), fills=Use.CLUE)

    def model(self, model: Model) -> None:
        ships, puzzle = Shading.of(model), model.puzzle
        ships.leaves(puzzle.marked(*_SEA))
        ships.covers(sorted({*puzzle.layer(Layer.FILL), *puzzle.layer(Layer.MARK)}.difference(puzzle.marked(*_SEA))))
        for cell, mark in puzzle.layer(Layer.MARK).items():
            if mark == Mark.BLACK_SQUARE:
                model.count(ships.beside(cell), 2, 4)
            elif mark in _CONTINUES_TO:
                sides = zip(Side, ships.beside(cell), strict=True)
                model.all_of([lit if side in _CONTINUES_TO[mark] else ~lit for side, lit in sides])

    def check(self, board: Board) -> Faults:
        marks = board.puzzle.layer(Layer.MARK)
        yield from each(cell for cell, mark in marks.items() if mark not in _marks_that_fit(board, cell))
        yield from each(board.unfilled.intersection(board.puzzle.layer(Layer.FILL)).difference(marks))


def _marks_that_fit(board: Board, cell: Cell) -> list[str]:
    if cell not in board.filled:
        return [Mark.WAVES, Mark.CROSS]
    opposite = ("bottom", "top", "right", "left")
    rounded = [name for name, other in zip(opposite, adjacent(cell), strict=True) if other in board.filled]
    if len(rounded) < 2:
        return [f"end-{rounded[0]}" if rounded else Mark.BLACK_CIRCLE]
    return [Mark.BLACK_SQUARE, "bend-" + "-".join(rounded)]


GENRE = Genre(
    id="battleships",
    names=("Battleships", "Battleship", "Bimaru", "Sea Battle", "Solitaire Battleships"),
    task="Place the fleet that is shown in the grid.",
    answer=filling(Shown.SHIPS),
    rules=(
        GivenPiecesStay(),
        OutsideNumbersCountCells("A number outside the grid tells how many cells of its row or column hold a ship."),
        PlaceTheFleet(),
    ),
    key_words=KeyWords(("ship",), ("sea", "water")),
    link=_LINK,
    vocabulary="locate indicated segment part occupy single water wavy line content diagonally edge share adjacent "
    "rotate reflect horizontally vertically reveal top left right bottom including submarine orientation length",
    variants=((), ("different-fleet",)),
    variant_links={"different-fleet": _LINK},
)
