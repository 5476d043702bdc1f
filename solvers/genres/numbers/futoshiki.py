"""Futoshiki."""

from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import VALUES
from solvers.genre import Genre
from solvers.rules.edges import SignsOpenToTheLarger
from solvers.rules.values import WRITE_1_TO_N, GivenNumbersStay, LatinSquare

GENRE = Genre(
    id="futoshiki",
    names=("Futoshiki", "Hutoshiki", "Unequal", "More or Less", "Minarism"),
    task=WRITE_1_TO_N,
    answer=VALUES,
    rules=(LatinSquare(), GivenNumbersStay(), SignsOpenToTheLarger()),
    link=LinkLayout(("minarism",), (genre_parts.SIGNS,)),
    vocabulary="place enter fill digit range size appear repeat symbol relation greater less than bigger adjacent "
    "neighbouring satisfy obey respect correct true represent inside box",
)
