"""Polygraph numbers: in place of Slitherlink's, or added to a genre that places shapes."""

from puzzle_model.expected import Bank
from solvers.rules.outlines import NumbersCountSidesOnTheLoop, PolygraphNumbers
from solvers.rules.shapes import PlaceTheShapes
from solvers.variant import Variant

VARIANT = Variant(
    id="polygraph",
    names=("Polygraph",),
    fits=lambda genre: (
        genre.has(NumbersCountSidesOnTheLoop)
        or (genre.expects.bank is Bank.SHAPES and genre.has(PlaceTheShapes) and not genre.expects.texts)
    ),
    swaps={NumbersCountSidesOnTheLoop: ()},
    adds=(PolygraphNumbers(),),
    vocabulary="edge part indicate",
)
