"""Gaps: Skyscrapers with a park in each line."""

from collections.abc import Sequence
from dataclasses import replace

from puzzle_model.expected import Expected
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Value
from solvers.genres.numbers.skyscrapers import OutsideNumbersCountBuildings
from solvers.rules.ranges import LinesHoldNumbersAndGaps, numbers_of
from solvers.rules.values import CrossesHoldNoValue, GivenNumbersStay, LatinSquare
from solvers.variant import Variant
from solvers.variants.latin.diagonal import DiagonalsHoldEachNumber

_CLEAR_WITH_GAPS = (LatinSquare, GivenNumbersStay, OutsideNumbersCountBuildings, DiagonalsHoldEachNumber)


class LinesHoldEachHeight(LinesHoldNumbersAndGaps):
    """One cell of a line stays empty, unless a range says that more do."""

    def __init__(self) -> None:
        super().__init__(
            1,
            "Each row and column holds each height once, and has an empty cell, a park, which is not seen and hides "
            "nothing.",
        )
        self.reads |= Expected(captions=frozenset({Layer.RANGE}))

    def symbols(self, puzzle: Puzzle) -> Sequence[Value]:
        usual = super().symbols(puzzle)
        return min(usual, numbers_of(puzzle), key=len) if puzzle.value(Layer.RANGE) else usual


VARIANT = Variant(
    id="gaps",
    names=("Gaps", "Gappy", "Parks", "Park", "With Parks", "With Gaps", "Blanks"),
    fits=lambda genre: genre.id == "skyscrapers" and all(isinstance(rule, _CLEAR_WITH_GAPS) for rule in genre.rules),
    change=lambda genre: replace(genre, task="Write heights from 1 on into some cells."),
    swaps={LatinSquare: [LinesHoldEachHeight(), CrossesHoldNoValue()]},
    vocabulary="blank remain leave gap space ignore",
)
