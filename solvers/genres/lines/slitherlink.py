"""Slitherlink."""

from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import OUTLINE
from solvers.genre import Genre, KeyWords
from solvers.rules.outlines import NumbersCountSidesOnTheLoop, OneOutline

GENRE = Genre(
    id="slitherlink",
    names=("Slitherlink", "Fences", "Slither Link", "Fence", "Loop the Loop", "Rundweg"),
    task="Draw a loop along the sides of the cells.",
    answer=OUTLINE,
    rules=(OneOutline(), NumbersCountSidesOnTheLoop()),
    key_words=KeyWords(("inside",), ("outside",)),
    link=LinkLayout(("slither", "slitherlink"), (parts.SMALL_NUMBERS,)),
    vocabulary="dot point vertex dashed dotted line segment edge connect adjacent intersect cross touch branch "
    "surround around fence border part",
    variants=((), ("given-set",), ("wolves-and-sheep",)),
)
