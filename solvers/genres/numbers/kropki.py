"""Kropki."""

from solvers.answers import VALUES
from solvers.genre import Genre
from solvers.rules.edges import DotsJoinNeighboursAndDoubles
from solvers.rules.values import WRITE_1_TO_N, GivenNumbersStay, LatinSquare

GENRE = Genre(
    id="kropki",
    names=("Kropki", "Kropki Dots"),
    task=WRITE_1_TO_N,
    answer=VALUES,
    rules=(LatinSquare(), GivenNumbersStay(), DotsJoinNeighboursAndDoubles()),
    vocabulary="place enter fill digit range size appear repeat circle edge adjacent neighbouring consecutive absolute "
    "difference half twice ratio value separate marked absence neither either apply necessarily consistent",
    variants=((), ("toroidal",)),
)
