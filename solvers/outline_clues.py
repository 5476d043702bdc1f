"""Numbers about the outline of a shading. Several genres and modifiers use them."""

from puzzle_model.grid import Cell
from solvers.checks.board import Board, Faults, rule
from solvers.checks.loops import sides_on_outline
from solvers.genre import ClueRule
from solvers.vocabulary.shading import Shading


def _count_sides_on_outline(shading: Shading) -> None:
    for cell, number in shading.model.numbers().items():
        shading.model.count_is(shading.outline(cell), number)


def _count_used_sides_inside_and_unused_outside(shading: Shading) -> None:
    for cell, number in shading.model.numbers().items():
        # Either way, these are the sides beyond which no cell is filled.
        shading.model.count_is([~lit for lit in shading.beside(cell)], number)


@rule("A number does not count its cell's sides on the loop")
def side_counts(board: Board) -> Faults:
    return board.wrong_numbers(lambda cell: sides_on_outline(board, cell))


@rule("A number does not count its cell's used sides (inside) or unused sides (outside)")
def polygraph_counts(board: Board) -> Faults:
    def measure(cell: Cell) -> int:
        used = sides_on_outline(board, cell)
        return used if cell in board.filled else 4 - used

    return board.wrong_numbers(measure)


SIDE_COUNTS = ClueRule(_count_sides_on_outline, side_counts)
POLYGRAPH_COUNTS = ClueRule(_count_used_sides_inside_and_unused_outside, polygraph_counts)
