"""Fuzuli."""

from puzzle_model.place import Layer
from solvers.answers import SOME_VALUES
from solvers.genre import Genre
from solvers.rules.filled import CrossesStayEmpty, NoFilled2x2
from solvers.rules.ranges import LinesHoldEachSymbol
from solvers.rules.values import GivenLettersStay

GENRE = Genre(
    id="fuzuli",
    names=("Fuzuli", "Fuzzuli"),
    task="Write the digits or letters of the given range into some cells.",
    answer=SOME_VALUES,
    rules=(
        LinesHoldEachSymbol(),
        GivenLettersStay("Some may be given."),
        CrossesStayEmpty(),
        NoFilled2x2("No 2x2 block is wholly filled."),
    ),
    vocabulary="place enter fill number indicated specified outside appear contain remain blank square area region "
    "entirely completely least form group",
    givens=frozenset({Layer.TEXT, Layer.MARK}),
    numbers_are_labels=True,
)
