"""Kropki."""

from solvers.rules.edges import DotsJoinNeighboursAndDoubles
from solvers.variants.latin import latin_variant

VARIANT = latin_variant(
    "kropki",
    ("Kropki", "Dots"),
    DotsJoinNeighboursAndDoubles(),
    "circle consecutive adjacent neighbouring orthogonally between separated marked half twice ratio difference "
    "absolute value exactly other any colour edge side share absence",
)
