"""Quadruples."""

from collections import Counter
from itertools import product

from puzzle_model.clues.kinds.quadruples import QUADRUPLE
from puzzle_model.expected import Expected, Texts, Wanted
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class PointsListTheirCells(Rule):
    sentence = "The small numbers on a grid point stand in the four cells round it, in any order."
    reads = Expected(others=(Wanted(QUADRUPLE, Texts(lowest=1, above_side=0, most_items=4)),))
    givens = (QUADRUPLE,)

    def model(self, model: Model) -> None:
        for (down, across), listed in model.puzzle.layer(QUADRUPLE).items():
            places = Values.of(model).places(product((down // 2 - 1, down // 2), (across // 2 - 1, across // 2)))
            for number, times in Counter(map(int, listed.split())).items():
                model.count(places[number], times, 4)

    def check(self, board: Board) -> Faults:
        for block in board.grid.blocks:
            row, col = block[-1]
            listed = board.puzzle.layer(QUADRUPLE).get((2 * row, 2 * col), "").split()
            held = [str(number) for number in board.numbers_in(block)]
            if any(listed.count(item) > held.count(item) for item in listed):
                yield block


VARIANT = latin_variant(
    "quadruples",
    ("Quadruples", "Quadruple", "Quad"),
    PointsListTheirCells(),
    "set clue circle intersection corner crossing line two adjacent surrounding touching neighbouring around "
    "given placed appear indicate",
)
