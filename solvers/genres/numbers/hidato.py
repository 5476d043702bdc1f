"""Hidato."""

from itertools import pairwise

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import touching
from puzzle_model.place import Mark
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import EachNumberIsUsedOnce, GivenNumbersStay
from solvers.vocabulary.values import Candidates, Values


class EachNumberTouchesTheNext(Rule):
    sentence = "Each number touches the next, by a side or at a corner."
    claims = (Claim(Topic.CONSECUTIVE_NUMBERS),)

    def narrow(self, model: Model) -> None:
        # Implied: a number is no farther from a given one than the steps between them.
        givens = [(cell, min(number), max(number)) for cell, number in model.numbers().items()]
        for row, col in model.grid.cells:
            too_near: set[int] = set()
            for (given_row, given_col), low, high in givens:
                steps = max(abs(row - given_row), abs(col - given_col))
                too_near.update(range(high - steps + 1, low + steps))
            Candidates.of(model).limit((row, col), set(range(1, len(model.grid.cells) + 1)) - too_near)

    def model(self, model: Model) -> None:
        Values.of(model).count_along({cell: touching(cell) for cell in model.grid.cells})

    def check(self, board: Board) -> Faults:
        in_order = sorted(board.written, key=board.written.__getitem__)
        return ((a, b) for a, b in pairwise(in_order) if b not in touching(a))


GENRE = Genre(
    id="hidato",
    names=("Hidato", "Hidoku", "Number Snake", "Jadium"),
    task="Write the numbers from 1 to the number of cells into the grid.",
    answer=VALUES,
    rules=(EachNumberIsUsedOnce(), GivenNumbersStay(), EachNumberTouchesTheNext()),
    prints=Expected(
        marks=frozenset({Mark.WHITE_CIRCLE}), fills=Use.DECORATION, borders=Use.DECORATION, any_outline=True
    ),
    vocabulary="place enter fill empty consecutive adjacent neighbouring orthogonally diagonally horizontal vertical "
    "path chain sequence connect total appear contain edge order successive",
)
