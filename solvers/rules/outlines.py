"""Rules on the outline of the filled cells, which is also how a loop along the edges is stated."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell, adjacent
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.shading import Shading


class OneOutline(Rule):
    sentence = "There is one closed loop, which never meets itself."
    claims: tuple[Claim, ...] = (Claim(Topic.LOOPS, 1), Claim(Topic.CROSSING, False))

    def model(self, model: Model) -> None:
        Shading.of(model).has_one_outline()

    def check(self, board: Board) -> Faults:
        yield from board.cut_off(board.filled) if board.filled else [()]
        yield from board.enclosed(board.unfilled)


class OneGroupWithoutHoles(OneOutline):
    sentence = "The shaded cells are connected by their sides, and enclose no other cell."
    claims = (Claim(Topic.FILLED_CELLS_CONNECT), Claim(Topic.TOUCHING_AT_CORNERS, False))


class NumbersCountSidesOnTheLoop(Rule):
    sentence = "A number tells how many of its cell's four sides the loop uses."
    reads = Expected(texts=Texts(highest=4))
    claims = (Claim(Topic.COUNTS_USED_SIDES),)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is(Shading.of(model).outline(cell), number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: _sides_on_outline(board, cell))


class PolygraphNumbers(Rule):
    sentence = (
        "A number inside a loop or shape tells how many of its cell's sides lie on an outline; a number outside tells "
        "how many do not."
    )
    reads = Expected(texts=Texts(highest=4))
    claims = (Claim(Topic.INSIDE_CLUES_COUNT_USED_SIDES),)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            # Either way, these are the sides beyond which no cell is filled.
            model.count_is([~lit for lit in Shading.of(model).beside(cell)], number)

    def check(self, board: Board) -> Faults:
        def measure(cell: Cell) -> int:
            used = _sides_on_outline(board, cell)
            return used if cell in board.filled else 4 - used

        return board.wrong_numbers(measure)


def _sides_on_outline(board: Board, cell: Cell) -> int:
    return sum((other in board.filled) != (cell in board.filled) for other in adjacent(cell))
