"""Tetrominous."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Fill, Layer
from puzzle_model.shape import TETROMINOES
from solvers.answers import DIVISION
from solvers.genre import Genre
from solvers.genres.divisions import pentominous
from solvers.rules.divisions import EqualShapesDoNotTouch, GivenBordersStay, PartsAreShapes

_TETROMINOES = PartsAreShapes(
    TETROMINOES,
    "Black cells are left out. A letter names the shape of the tetromino that it lies in; a tetromino may hold any "
    "number of letters.",
)
_LETTERS = parts.numbers(
    parts.all_cells, {**parts.lettered(Layer.TEXT, list(TETROMINOES), 0), 12: (Layer.FILL, Fill.BLACK)}
)

GENRE = Genre(
    id="tetrominous",
    names=("Tetrominous", "Tetroid"),
    task="Divide the grid into tetrominoes.",
    answer=DIVISION,
    rules=(_TETROMINOES, EqualShapesDoNotTouch(), GivenBordersStay()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("tetrominous",), (_LETTERS, parts.BORDERS), optional=frozenset({parts.BORDERS})),
    vocabulary=f"{pentominous.GENRE.vocabulary} four",
    givens=frozenset({Layer.TEXT}),
)
