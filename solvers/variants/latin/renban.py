"""Renban."""

from itertools import pairwise

from puzzle_model.clues.kinds.shaded_sets import GROUP
from puzzle_model.expected import Expected, Wanted
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class GroupsHoldARun(Rule):
    sentence = "Each shaded group holds a set of different, consecutive numbers, in any order."
    reads = Expected(others=(Wanted(GROUP),))
    givens = (GROUP,)
    claims = (Claim(Topic.CONSECUTIVE_NUMBERS),)

    def model(self, model: Model) -> None:
        side = model.grid.rows
        for group in model.puzzle.figures(GROUP).values():
            size, places = len(group.cells), Values.of(model).places(group.cells)
            runs = model.choice(range(lowest, lowest + size) for lowest in range(1, side - size + 2))
            for number in range(1, side + 1):
                model.exactly_one([*places[number], *(lit for run, lit in runs.items() if number not in run)])

    def check(self, board: Board) -> Faults:
        for group in board.puzzle.figures(GROUP).values():
            if any(b != a + 1 for a, b in pairwise(sorted(board.numbers_in(group.cells)))):
                yield group.cells


VARIANT = latin_variant(
    "renban",
    ("Renban", "Renban Groups", "Renban Group"),
    GroupsHoldARun(),
    "gray grey coloured marked connected region area line cage extra sequence form contain distinct repeat necessarily",
)
