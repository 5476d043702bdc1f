"""Pentominous."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.shape import PENTOMINOES
from solvers.answers import DIVISION
from solvers.genre import Genre
from solvers.rules.divisions import EqualShapesDoNotTouch, GivenBordersStay, PartsAreShapes

_PENTOMINOES = PartsAreShapes(
    PENTOMINOES,
    "Black cells are left out. A letter names the shape of the pentomino that it lies in; a pentomino may hold any "
    "number of letters.",
)


GENRE = Genre(
    id="pentominous",
    names=("Pentominous", "Pentominoes"),
    task="Divide the grid into pentominoes.",
    answer=DIVISION,
    rules=(_PENTOMINOES, EqualShapesDoNotTouch(), GivenBordersStay()),
    prints=Expected(any_outline=True),
    givens=frozenset({Layer.TEXT}),
    link=LinkLayout(("pentominous",), (parts.PENTOMINO_LETTERS, parts.BORDERS), optional=frozenset({parts.BORDERS})),
    vocabulary="region five contiguous part rotation reflection rotate reflect congruent same touch edge diagonally "
    "permissible contain possible never appear correspondence supplied inventory",
    variants=((), ("ambiguous",), ("borders",)),
)
