"""Sudoku, with boxes of any shape."""

from puzzle_model.expected import Expected, Use
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import VALUES
from solvers.genre import Genre
from solvers.rules.values import WRITE_1_TO_N, BoxesHoldEachNumber, GivenNumbersStay, LatinSquare

_SIDES_ON_PUZZ_LINK = (4, 6, 9, 16, 25)
_VARIANTS = (
    "anti-knight", "arrow", "clone", "consecutive", "consecutive-pairs", "diagonal", "disjoint-groups", "extra-regions",
    "fortress", "frame", "greater-than", "irregular", "killer", "kropki", "little-killer", "no-touch", "nonconsecutive",
    "odd-even", "outside", "palindrome", "quadruples", "renban", "sandwich", "skyscrapers", "thermo", "windoku",
    "x-sums", "xv",
)  # fmt: skip


GENRE = Genre(
    id="sudoku",
    names=("Sudoku", "Classic Sudoku", "Number Place", "Standard Sudoku"),
    task=WRITE_1_TO_N,
    answer=VALUES,
    rules=(LatinSquare(), BoxesHoldEachNumber(), GivenNumbersStay()),
    prints=Expected(fills=Use.DECORATION),
    link=LinkLayout(
        ("sudoku",), (parts.NUMBERS, parts.BOXES), plays=lambda puzzle: puzzle.grid.cols in _SIDES_ON_PUZZ_LINK
    ),
    vocabulary="digit place fill empty region block bold thick repeat appear size range",
    variants=((), *((variant,) for variant in _VARIANTS)),
)
