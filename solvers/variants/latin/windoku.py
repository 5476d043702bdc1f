"""Windoku."""

from itertools import product
from math import isqrt

from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from solvers.rules.extra_regions import ExtraRegionsHoldEachNumber
from solvers.terms import MalformedPuzzleError
from solvers.variants.latin import latin_variant


class WindowsHoldEachNumber(ExtraRegionsHoldEachNumber):
    sentence = "Each shaded window also holds each number once."
    holds_unmarked = True

    def regions(self, puzzle: Puzzle) -> list[tuple[Cell, ...]]:
        """Where none is shaded, they stand in their usual places, one cell apart."""
        if shaded := super().regions(puzzle):
            return shaded
        side = isqrt(puzzle.grid.rows)
        if side * side != puzzle.grid.rows:
            raise MalformedPuzzleError("The windows should be shaded: a grid of this size has no usual ones.")
        spans = [range(start, start + side) for start in range(1, puzzle.grid.rows - side, side + 1)]
        return [tuple(product(rows, cols)) for rows in spans for cols in spans]


VARIANT = latin_variant(
    "windoku",
    ("Windoku", "Hyper", "Windows"),
    WindowsHoldEachNumber(),
    "four gray grey coloured marked extra additional region area square box contain repeat different additionally",
)
