"""Battleships, with a fleet of any shapes."""

from puzzle_model.expected import Bank, Expected, Texts, Use
from puzzle_model.grid import Cell, Side, adjacent
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark, Option
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.shading import groups_match_the_bank, outside_counts, shapes_do_not_touch
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import forms_the_bank, printed_bank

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


def rules(puzzle: Puzzle, model: Model) -> Shading:
    ships = Shading(model)
    ships.leaves(puzzle.marked(*_SEA))
    ships.covers(puzzle.layer(Layer.FILL).keys() - puzzle.marked(*_SEA))
    for cell, mark in puzzle.layer(Layer.MARK).items():
        if mark == Mark.BLACK_SQUARE:
            ships.covers([cell])
            model.count(ships.beside(cell), 2, 4)
        elif mark in _CONTINUES_TO:
            ships.covers([cell])
            sides = zip(Side, ships.beside(cell), strict=True)
            model.all_of([lit if side in _CONTINUES_TO[mark] else ~lit for side, lit in sides])
    ships.lines_match_outside_counts()
    forms_the_bank(ships, printed_bank(puzzle), may_touch_at_corners=False)
    return ships


@rule("A given piece of ship or sea is not kept")
def givens_are_kept(board: Board) -> Faults:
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


_LINK = LinkLayout(("battleship",), (Part.OUTSIDE_TWO_SIDES, Part.SHIP_PARTS, Part.FLEET))

GENRE = Genre(
    id="battleships",
    names=("Battleships", "Battleship", "Bimaru", "Sea Battle", "Solitaire Battleships"),
    summary="Place the fleet that is shown in the grid; ships may be turned and mirrored. No two ships touch, not even "
    "at a corner. A number outside the grid tells how many cells of its row or column hold a ship. Waves are sea. A "
    "given circle is a ship of one cell, a rounded piece is an end, and a square has ship on two or more sides.",
    expects=Expected(
        outside=Texts(above_side=0),
        marks=frozenset({*map(Mark, _CONTINUES_TO), *_SEA, Mark.BLACK_SQUARE}),
        fills=Use.CLUE,
        bank=Bank.FLEET,
        options=frozenset({Option.NO_REFLECTIONS}),
    ),
    look=Look.SHIPS,
    model=rules,
    checks=(groups_match_the_bank, shapes_do_not_touch, outside_counts, givens_are_kept),
    key_words=KeyWords(("ship",), ("sea", "water")),
    link=_LINK,
    vocabulary="locate indicated segment part occupy single water wavy line content diagonally edge share adjacent "
    "rotate reflect horizontally vertically reveal top left right bottom including submarine orientation length",
    variants=((), ("different-fleet",)),
    variant_links={"different-fleet": _LINK},
)
