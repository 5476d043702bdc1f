"""Signpost: Nanro whose numbers speak of their regions and not of their cells."""

from puzzle_model.expected import Expected, Texts
from solvers.board import Board, Faults
from solvers.genres.numbers.nanro import GivenCellsAreNumbered, RegionCounts
from solvers.model import Model
from solvers.rule import Rule
from solvers.variant import Variant, having


class SignpostsTellTheCount(Rule):
    sentence = "A small number tells how many cells of its region have a number; its own cell need not be one of them."
    reads = Expected(texts=Texts(lowest=1, in_corner=True))

    def model(self, model: Model) -> None:
        RegionCounts.of(model)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: board.count(board.puzzle.region_of[cell]))


VARIANT = Variant(
    id="signpost",
    names=("Signpost", "Signposts"),
    fits=having(GivenCellsAreNumbered),
    swaps={GivenCellsAreNumbered: [SignpostsTellTheCount()]},
    vocabulary="corner top left upper necessarily",
)
