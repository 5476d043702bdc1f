"""Polygraph numbers: in place of Slitherlink's, or added to a genre that places shapes."""

from dataclasses import replace

from puzzle_model.expected import Bank, Texts
from puzzle_model.solution import Look
from solvers.genre import Genre, Modifier
from solvers.outline_clues import POLYGRAPH_COUNTS, SIDE_COUNTS


def apply(genre: Genre) -> Genre | None:
    places_shapes = genre.look is Look.SHADING and genre.expects.bank is Bank.SHAPES and not genre.expects.texts
    if SIDE_COUNTS not in genre.clue_rules and not places_shapes:
        return None
    kept = (clue_rule for clue_rule in genre.clue_rules if clue_rule is not SIDE_COUNTS)
    return replace(genre, expects=replace(genre.expects, texts=Texts(highest=4)), clue_rules=(*kept, POLYGRAPH_COUNTS))


MODIFIER = Modifier(
    id="polygraph",
    names=("Polygraph",),
    summary="A number inside a shape or loop tells how many of its cell's sides lie on an outline; a number outside "
    "tells how many do not.",
    apply=apply,
    vocabulary="edge part indicate",
)
