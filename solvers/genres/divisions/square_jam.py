"""Square Jam."""

from itertools import product
from math import isqrt

from puzzle_model.expected import Expected, Texts
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each, shape_of
from solvers.genre import Genre
from solvers.literals import FALSE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import DIVISION_WORDS, cells_in_no_part
from solvers.rules.filled_groups import is_rectangle
from solvers.vocabulary.division import Division


class NumbersTellTheSide(Rule):
    sentence = "A number is the side length of the square that it lies in; a square may hold any number of numbers."
    reads = Expected(texts=Texts(lowest=1, above_side=0))

    def model(self, model: Model) -> None:
        numbers, division = model.numbers(), Division.of(model)
        for (top, left), side in product(model.grid.cells, range(1, min(model.grid.rows, model.grid.cols) + 1)):
            cells = set(product(range(top, top + side), range(left, left + side)))
            needs = [numbers[cell].get(side, FALSE) for cell in sorted(cells.intersection(numbers))]
            if FALSE not in needs and all(cell in model.grid for cell in cells):
                model.all_of(needs, (division.add_piece(cells),))
        division.covers(model.grid.cells)

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board))
        yield from (
            part for part in board.parts if not is_rectangle(part) or shape_of(part).rows != shape_of(part).cols
        )
        yield from board.wrong_numbers(lambda cell: isqrt(len(board.part_of.get(cell, ()))))


class NoFourMeetAtAPoint(Rule):
    sentence = "Four squares never meet at one point."

    def model(self, model: Model) -> None:
        for a, b, c, d in model.grid.blocks:
            model.any_of(*(Division.of(model).joined[pair] for pair in ((a, b), (c, d), (a, c), (b, d))))

    def check(self, board: Board) -> Faults:
        return (block for block in board.grid.blocks if len(set(map(board.part_of.get, block))) == 4)


GENRE = Genre(
    id="square-jam",
    names=("Square Jam",),
    task="Divide the grid into squares.",
    answer=DIVISION,
    rules=(NumbersTellTheSide(), NoFourMeetAtAPoint()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("squarejam",), (parts.NUMBERS,)),
    vocabulary=f"{DIVISION_WORDS} way intersection corner vertex border form share",
)
