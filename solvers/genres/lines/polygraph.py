"""Polygraph: Slitherlink whose numbers count the other way outside the loop."""

from solvers.answers import OUTLINE
from solvers.genre import Genre
from solvers.genres.lines import slitherlink
from solvers.rules.outlines import OneOutline, PolygraphNumbers

GENRE = Genre(
    id="polygraph",
    names=("Polygraph",),
    task=slitherlink.GENRE.task,
    answer=OUTLINE,
    rules=(OneOutline(), PolygraphNumbers()),
    key_words=slitherlink.GENRE.key_words,
    vocabulary=slitherlink.GENRE.vocabulary + " unused",
)
