"""Meandering Numbers."""

from itertools import pairwise

from puzzle_model.grid import adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.numbered_regions import WRITE_A_NUMBER, EqualNumbersNeverTouch, RegionsHoldOneToTheirSize
from solvers.rules.values import GivenNumbersStay
from solvers.vocabulary.values import Values


class NumbersMeanderThroughTheirRegion(Rule):
    sentence = "Within a region, each number shares a side with the next."
    claims = (Claim(Topic.CONSECUTIVE_NUMBERS),)

    def model(self, model: Model) -> None:
        for region in model.puzzle.regions:
            Values.of(model).count_along({cell: sorted(region.intersection(adjacent(cell))) for cell in sorted(region)})

    def check(self, board: Board) -> Faults:
        for region in board.puzzle.regions:
            in_order = sorted(region & board.written.keys(), key=board.written.__getitem__)
            yield from ((a, b) for a, b in pairwise(in_order) if b not in adjacent(a))


GENRE = Genre(
    id="meandering-numbers",
    names=("Meandering Numbers", "Count Number", "Worms", "Worm Farm", "Meander", "Maeanderzahlen"),
    task=WRITE_A_NUMBER,
    answer=VALUES,
    rules=(
        RegionsHoldOneToTheirSize(),
        GivenNumbersStay(),
        EqualNumbersNeverTouch(),
        NumbersMeanderThroughTheirRegion(),
    ),
    link=LinkLayout(("meander",), (parts.BORDERS, parts.NUMBERS, parts.CUT_CELLS), frozenset({parts.CUT_CELLS})),
    vocabulary="place enter fill digit contain size area bold consecutive orthogonally adjacent edge path chain "
    "sequence order connect identical same diagonally horizontal vertical neighbouring",
)
