"""Fuzuli."""

from puzzle_model.place import Layer
from solvers.answers import SOME_VALUES
from solvers.genre import Genre
from solvers.rules.filled import CrossesStayEmpty, NoFilled2x2
from solvers.rules.ranges import LinesHoldEachNumber
from solvers.rules.values import GivenNumbersStay

GENRE = Genre(
    id="fuzuli",
    names=("Fuzuli", "Fuzzuli"),
    task="Write the numbers of the given range into some cells.",
    answer=SOME_VALUES,
    rules=(
        LinesHoldEachNumber(),
        GivenNumbersStay(),
        CrossesStayEmpty(),
        NoFilled2x2("No 2x2 block is full of numbers."),
    ),
    vocabulary="place enter fill digit indicated specified outside appear contain remain blank square area region "
    "entirely completely least form group",
    givens=frozenset({Layer.TEXT, Layer.MARK}),
    numbers_are_labels=True,
)
