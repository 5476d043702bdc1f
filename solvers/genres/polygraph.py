"""Polygraph: Slitherlink whose numbers count the other way outside the loop."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.solution import Look
from solvers.checks.loops import outline_is_one_loop
from solvers.genre import Genre
from solvers.genres import slitherlink
from solvers.outline_clues import POLYGRAPH_COUNTS

GENRE = Genre(
    id="polygraph",
    names=("Polygraph",),
    summary="Draw one closed loop along the sides of the cells that never meets itself. A number inside the loop tells "
    "how many of its cell's sides the loop uses; a number outside tells how many it does not use.",
    expects=Expected(texts=Texts(highest=4)),
    look=Look.OUTLINE,
    model=slitherlink.rules,
    checks=(outline_is_one_loop,),
    clue_rules=(POLYGRAPH_COUNTS,),
    key_words=slitherlink.GENRE.key_words,
    vocabulary=slitherlink.GENRE.vocabulary + " unused",
)
