"""Chocona."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.genre import Genre, KeyWords
from solvers.rules.counts import RegionNumbersCountCells
from solvers.rules.filled_groups import FilledGroupsAreRectangles

GENRE = Genre(
    id="chocona",
    names=("Chocona",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(RegionNumbersCountCells(), FilledGroupsAreRectangles()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("chocona",), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary="rectangular shape area block cross border bold room touch diagonally edge",
)
