"""Gaps: Skyscrapers with a park in each line."""

from dataclasses import replace

from solvers.genres.numbers.skyscrapers import OutsideNumbersCountBuildings
from solvers.rules.ranges import LinesHoldNumbersAndGaps
from solvers.rules.values import CrossesHoldNoValue, GivenNumbersStay, LatinSquare
from solvers.variant import Variant
from solvers.variants.latin.diagonal import DiagonalsHoldEachNumber

_CLEAR_WITH_GAPS = (LatinSquare, GivenNumbersStay, OutsideNumbersCountBuildings, DiagonalsHoldEachNumber)
_ONE_GAP = LinesHoldNumbersAndGaps(
    1,
    "Each row and column has one empty cell, a park, which is not seen and hides nothing, and holds the heights from 1 "
    "to one less than its length once.",
)

VARIANT = Variant(
    id="gaps",
    names=("Gaps", "Gappy", "Parks", "Park", "With Parks", "With Gaps", "Blanks"),
    fits=lambda genre: genre.id == "skyscrapers" and all(isinstance(rule, _CLEAR_WITH_GAPS) for rule in genre.rules),
    change=lambda genre: replace(genre, task="Write heights into some cells."),
    swaps={LatinSquare: [_ONE_GAP, CrossesHoldNoValue()]},
    vocabulary="blank remain leave gap space ignore",
)
