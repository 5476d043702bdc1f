"""Myopia."""

from puzzle_model.clues.kinds.arrow_sets import ARROW_SET
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import OUTLINE
from solvers.genre import Genre
from solvers.genres.lines import slitherlink
from solvers.rules.nearest import ArrowsPointAtTheNearest
from solvers.rules.outlines import OneOutline

GENRE = Genre(
    id="myopia",
    names=("Myopia",),
    task=slitherlink.GENRE.task,
    answer=OUTLINE,
    rules=(OneOutline(), ArrowsPointAtTheNearest()),
    key_words=slitherlink.GENRE.key_words,
    link=LinkLayout(("myopia",), (genre_parts.ARROW_SETS,)),
    vocabulary=f"{slitherlink.GENRE.vocabulary} closest nearest look distance tied row column",
    givens=frozenset({ARROW_SET}),
)
