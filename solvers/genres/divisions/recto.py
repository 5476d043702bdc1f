"""Recto."""

from operator import add

from puzzle_model.expected import Expected
from solvers.answers import DIVISION
from solvers.genre import Genre
from solvers.rules.divisions import DIVISION_WORDS, RectanglesMatchTheirNumbers

_HALF_PERIMETERS = RectanglesMatchTheirNumbers(
    add, "Each holds exactly one number, which is the sum of its height and its width."
)

GENRE = Genre(
    id="recto",
    names=("Recto", "Rekuto"),
    task="Divide the grid into rectangles and squares.",
    answer=DIVISION,
    rules=(_HALF_PERIMETERS,),
    prints=Expected(any_outline=True),
    vocabulary=f"{DIVISION_WORDS} rectangular length plus equal half perimeter",
)
