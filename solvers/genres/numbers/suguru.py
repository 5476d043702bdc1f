"""Suguru."""

from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import VALUES
from solvers.genre import Genre
from solvers.rules.numbered_regions import WRITE_A_NUMBER, EqualNumbersNeverTouch, RegionsHoldOneToTheirSize
from solvers.rules.values import GivenNumbersStay

GENRE = Genre(
    id="suguru",
    names=("Suguru", "Capsules", "Tectonic", "Tectonics", "Number Blocks", "Nanba Burokku"),
    task=WRITE_A_NUMBER,
    answer=VALUES,
    rules=(RegionsHoldOneToTheirSize(), GivenNumbersStay(), EqualNumbersNeverTouch()),
    link=LinkLayout(("suguru",), (parts.BORDERS, parts.NUMBERS, parts.CUT_CELLS), frozenset({parts.CUT_CELLS})),
    vocabulary="place enter fill digit contain size area capsule block cage bold identical same adjacent neighbouring "
    "diagonally horizontal vertical appear repeat",
)
