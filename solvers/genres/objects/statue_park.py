"""Statue Park."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.genre import Genre, KeyWords
from solvers.rules.filled import CirclesShowTheColour, CrossesStayEmpty, UnfilledCellsConnect
from solvers.rules.shapes import PlaceTheShapes

GENRE = Genre(
    id="statue-park",
    names=("Statue Park",),
    task="Place the shapes in the grid.",
    answer=SHADING,
    rules=(
        CirclesShowTheColour("They cover every black circle and no white one."),
        CrossesStayEmpty(),
        PlaceTheShapes(),
        UnfilledCellsConnect("All cells that they leave free are connected by their sides."),
    ),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("shape", "statue", "pentomino", "black"), ("white",)),
    link=LinkLayout(("statuepark",), (parts.CIRCLES, parts.SHAPES)),
    vocabulary="bank statue piece polyomino pentomino tetromino rotation reflection rotate reflect overlap edge "
    "adjacent diagonally space occupied unoccupied remaining single group area contained represent shade",
)
