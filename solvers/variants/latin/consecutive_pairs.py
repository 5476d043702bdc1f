"""Consecutive Pairs."""

from puzzle_model.clues.kinds.edge_marks import EDGE_MARK, EdgeMark
from solvers.rules.edges import MarksJoinConsecutiveNumbers, on_edges
from solvers.variants.latin import latin_variant


class SomeMarksJoinConsecutiveNumbers(MarksJoinConsecutiveNumbers):
    sentence = "A bar or dot between two cells joins consecutive numbers, which differ by 1. Not all marks are given."
    reads = on_edges(EdgeMark.WHITE_DOT, EdgeMark.BAR)
    all_are_given = False
    givens = (EDGE_MARK,)


VARIANT = latin_variant(
    "consecutive-pairs",
    ("Consecutive Pairs",),
    SomeMarksJoinConsecutiveNumbers(),
    "white gray grey circle adjacent neighbouring orthogonally separated marked possible necessarily pair "
    "difference exactly edge side share border contain",
)
