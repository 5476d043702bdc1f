"""Sandwich."""

from itertools import combinations

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values, ways_to_add_up


class OutsideNumbersAddUpTheFilling(Rule):
    sentence = (
        "A number outside the grid is the sum of the numbers between the 1 and the highest number in its row or column."
    )
    reads = Expected(outside=Texts(highest=119))  # the filling of a line of 16
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        values, side = Values.of(model), model.grid.rows
        for spot, total in model.numbers(Layer.OUTSIDE).items():
            line = model.grid.seen_from(spot)
            crusts = [values.is_among(cell, (1, side)) for cell in line]
            for first, last in combinations(range(side), 2):
                filling, ends = line[first + 1 : last], (crusts[first], crusts[last])
                values.add_up(filling, total, ends)
                # Implied, but quicker said than found.
                if not any(ways_to_add_up(tuple(range(2, side)), len(filling), value) for value in total):
                    model.not_all(*ends)

    def check(self, board: Board) -> Faults:
        def filling(spot: Cell) -> int:
            numbers = board.numbers_in(board.grid.seen_from(spot))
            ends = [index for index, number in enumerate(numbers) if number in (1, board.grid.rows)]
            return sum(numbers[ends[0] + 1 : ends[-1]]) if ends else 0

        return board.wrong_numbers(filling, Layer.OUTSIDE)


VARIANT = latin_variant(
    "sandwich",
    ("Sandwich", "Between 1 and 9", "1 ~ 9"),
    OutsideNumbersAddUpTheFilling(),
    "clue total add sandwiched lie located placed smallest largest corresponding respective indicate equal "
    "exclusive excluding",
)
