"""Shape Minesweeper."""

from puzzle_model.expected import Expected
from solvers.answers import SHADING
from solvers.genre import Genre, KeyWords
from solvers.rules.counts import NumbersCountCellsAround
from solvers.rules.filled import ClueCellsStayEmpty, CrossesStayEmpty
from solvers.rules.shapes import PlaceTheShapesApart

GENRE = Genre(
    id="shape-minesweeper",
    names=("Shape Minesweeper", "Shapesweeper", "Pentomino Minesweeper", "Tetromino Minesweeper", "Pentosweeper"),
    task="Shade cells to place shapes.",
    answer=SHADING,
    rules=(ClueCellsStayEmpty(), CrossesStayEmpty(), NumbersCountCellsAround(), PlaceTheShapesApart()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("shape", "mine", "black"), ("white",)),
    vocabulary="mine pentomino tetromino rotate reflect rotation reflection cover occupy surrounding adjacent "
    "diagonally neighbouring piece",
)
