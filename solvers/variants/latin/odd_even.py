"""Odd-Even."""

from collections.abc import Mapping
from itertools import product

from puzzle_model.clues.kinds.cell_shapes import CELL_SHAPE, CellShape
from puzzle_model.expected import Expected, Wanted
from puzzle_model.grid import Cell
from puzzle_model.place import Option
from puzzle_model.puzzle import Puzzle
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values

_STATED = {Option.GRAY_IS_ODD: 1, Option.GRAY_IS_EVEN: 0}
_SQUARE = (CellShape.SHADE, CellShape.SQUARE)
_SHADES = (CellShape.SHADE, CellShape.DARK_SHADE)


class MarkedCellsHaveTheirParity(Rule):
    sentence = (
        "Gray cells hold odd numbers or even ones, as the rules say. Of shapes, a square is even, and a triangle or "
        "else a circle is odd. Of two shades, one is odd and the other even."
    )
    reads = Expected(others=(Wanted(CELL_SHAPE),), options=frozenset({*_STATED, Option.WHITE_IS_THE_OPPOSITE}))

    def model(self, model: Model) -> None:
        values, shapes = Values.of(model), model.puzzle.layer(CELL_SHAPE)
        if set(shapes.values()) == set(_SHADES):
            # Colours have no names here. If only one way round has a solution, it is the one that the rules mean.
            is_dark_odd = model.new_bool()
            for cell, shade in shapes.items():
                is_odd = model.either(*(lit for number, lit in values.numbers(cell).items() if number % 2))
                model.same(is_odd, is_dark_odd if shade == CellShape.DARK_SHADE else ~is_dark_odd)
            return
        remainders = _remainders(model.puzzle)
        for cell in model.grid.cells:
            if (remainder := remainders.get(shapes.get(cell, ""))) is not None:
                model.none_of(lit for number, lit in values.numbers(cell).items() if number % 2 != remainder)

    def check(self, board: Board) -> Faults:
        puzzle, shapes = board.puzzle, board.puzzle.layer(CELL_SHAPE)
        drawn, odd_if_gray = set(shapes.values()), puzzle.has(Option.GRAY_IS_ODD)
        is_stated = len(drawn) == 1 and odd_if_gray != puzzle.has(Option.GRAY_IS_EVEN)
        odd_shape = CellShape.TRIANGLE if CellShape.TRIANGLE in drawn else CellShape.CIRCLE
        if drawn == set(_SHADES):
            yield from _unlike_the_first(board, shapes)
            return
        for cell, number in board.written.items():
            if cell not in shapes:
                is_wrong = is_stated and puzzle.has(Option.WHITE_IS_THE_OPPOSITE) and number % 2 == odd_if_gray
            elif is_stated:
                is_wrong = number % 2 != odd_if_gray
            else:
                is_wrong = shapes[cell] == odd_shape if number % 2 == 0 else shapes[cell] in _SQUARE
            if is_wrong:
                yield [cell]


def _unlike_the_first(board: Board, shades: Mapping[Cell, str]) -> Faults:
    """Two cells have the same parity exactly if they have the same shade."""
    cells = [cell for cell in shades if cell in board.written]
    for first, cell in product(cells[:1], cells[1:]):
        if (board.written[cell] % 2 == board.written[first] % 2) != (shades[cell] == shades[first]):
            yield [first, cell]


def _remainders(puzzle: Puzzle) -> dict[str, int]:
    """For each shape that says anything, and for the empty string, what its numbers leave when halved."""
    drawn = set(puzzle.layer(CELL_SHAPE).values())
    stated = [remainder for option, remainder in _STATED.items() if puzzle.has(option)]
    if len(drawn) == len(stated) == 1:
        return {drawn.pop(): stated[0]} | ({"": 1 - stated[0]} if puzzle.has(Option.WHITE_IS_THE_OPPOSITE) else {})
    if CellShape.DARK_SHADE in drawn or drawn == {CellShape.SHADE}:
        raise MalformedPuzzleError("The rules should say whether gray cells are odd or even: set that option.")
    return {CellShape.TRIANGLE if CellShape.TRIANGLE in drawn else CellShape.CIRCLE: 1} | dict.fromkeys(_SQUARE, 0)


VARIANT = latin_variant(
    "odd-even",
    ("Odd-Even", "Odd", "Even", "Odd/Even", "Even-Odd"),
    MarkedCellsHaveTheirParity(),
    "grey shaded marked coloured white unshaded contain only must either parity placed filled",
)
