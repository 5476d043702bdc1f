"""Slitherlink."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.loops import outline_is_one_loop
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.outline_clues import SIDE_COUNTS
from solvers.vocabulary.shading import Shading


def rules(puzzle: Puzzle, model: Model) -> Shading:
    inside = Shading(model)
    inside.has_one_outline()
    return inside


GENRE = Genre(
    id="slitherlink",
    names=("Slitherlink", "Fences", "Slither Link", "Fence", "Loop the Loop", "Rundweg"),
    summary="Draw one closed loop along the sides of the cells that never meets itself. A number tells how many of "
    "its cell's four sides the loop uses.",
    expects=Expected(texts=Texts(highest=4)),
    look=Look.OUTLINE,
    model=rules,
    checks=(outline_is_one_loop,),
    clue_rules=(SIDE_COUNTS,),
    key_words=KeyWords(("inside",), ("outside",)),
    link=LinkLayout(("slither", "slitherlink"), (Part.SMALL_NUMBERS,)),
    vocabulary="dot point vertex dashed dotted line segment edge connect adjacent intersect cross touch branch "
    "surround around fence border part",
    variants=((), ("given-set",)),
)
