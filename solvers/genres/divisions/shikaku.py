"""Shikaku."""

from operator import mul

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import DIVISION
from solvers.genre import Genre
from solvers.rules.divisions import DIVISION_WORDS, RectanglesMatchTheirNumbers

_AREAS = RectanglesMatchTheirNumbers(
    mul, "Each holds exactly one number, which tells how many cells it has. Black cells are left out."
)

GENRE = Genre(
    id="shikaku",
    names=("Shikaku", "Rectangles", "Sikaku", "Divide by Box"),
    task="Divide the grid into rectangles and squares.",
    answer=DIVISION,
    rules=(_AREAS,),
    prints=Expected(any_outline=True),
    link=LinkLayout(("shikaku",), (parts.NUMBERS,)),
    vocabulary=f"{DIVISION_WORDS} rectangular size equal circle",
)
