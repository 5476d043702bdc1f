"""Numbers that count filled cells."""

from puzzle_model.clues.kinds.point_numbers import POINT_NUMBER
from puzzle_model.expected import Expected, Texts, Use, Wanted
from puzzle_model.grid import touching
from puzzle_model.place import Layer
from solvers.board import Board, Faults, unless
from solvers.claims import Claim, Parameter, Topic
from solvers.literals import TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.shading import Shading


class OutsideNumbersCountCells(Rule):
    sentence = "A number outside the grid tells how many cells of its row or column are shaded."
    reads = Expected(outside=Texts(above_side=0))
    claims = (Claim(Topic.COUNTS_CELLS_OF_A_LINE),)
    wraps = True

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            model.count_is(Shading.of(model).at(model.grid.seen_from(spot)), number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda spot: board.count(board.grid.seen_from(spot)), Layer.OUTSIDE)


class NumbersCountCellsAround(Rule):
    sentence = "A number tells how many of the eight cells round it are shaded."
    reads = Expected(texts=Texts(highest=8))
    wraps = True

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is(Shading.of(model).around(cell), number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: board.count(touching(cell)))


class NumbersCountWhiteCellsInSight(Rule):
    sentence = (
        "A number tells how many unshaded cells are seen from its cell in the four straight directions, the cell "
        "itself included; shaded cells block the view."
    )
    reads = Expected(texts=Texts(lowest=1))
    claims = (Claim(Topic.COUNTS_ITS_OWN_CELL),)

    def model(self, model: Model) -> None:
        white = Shading.of(model).inverse()
        for cell, number in model.numbers().items():
            model.count_is([TRUE, *white.seen_from(cell, max(number))], number)

    def check(self, board: Board) -> Faults:
        straight = board.unbroken_lines(board.unfilled)
        return board.wrong_numbers(lambda cell: len({seen for line in straight if cell in line for seen in line}))


class TotalIsAsGiven(Rule):
    sentence = "The total of shaded cells may be given."
    reads = Expected(captions=frozenset({Layer.COUNT}))
    parameters = (Parameter.TOTAL,)
    givens = (Layer.COUNT,)
    wraps = True
    is_incidental = True

    def model(self, model: Model) -> None:
        if total := model.puzzle.value(Layer.COUNT):
            model.count(Shading.of(model).variables, int(total), int(total))

    def check(self, board: Board) -> Faults:
        total = board.puzzle.value(Layer.COUNT)
        return unless(not total or int(total) == len(board.filled))


class RegionNumbersCountCells(Rule):
    sentence = "A number tells how many cells of its outlined region are shaded; its own cell may be one of them."
    reads = Expected(texts=Texts(in_corner=True), borders=Use.CLUE)
    claims = (Claim(Topic.FILLED_CLUE_CELLS),)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is(Shading.of(model).at(sorted(model.puzzle.region_of[cell])), number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: board.count(board.puzzle.region_of[cell]))


POINT_NUMBERS = Expected(others=(Wanted(POINT_NUMBER, Texts(highest=4)),))
