"""Pentomino Placement."""

from puzzle_model.expected import Expected
from solvers.answers import SHADING
from solvers.genre import Genre, KeyWords
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.rules.filled import BlockedCellsStayEmpty, CrossesStayEmpty
from solvers.rules.shapes import PlaceTheSetOrPentominoesApart

GENRE = Genre(
    id="pentomino-placement",
    names=("Pentomino Placement", "Pentominoes", "Pentomino Search", "Tetromino Search", "Pentomino", "Tetrominoes"),
    task="Shade cells to place shapes.",
    answer=SHADING,
    rules=(BlockedCellsStayEmpty(), CrossesStayEmpty(), OutsideNumbersCountCells(), PlaceTheSetOrPentominoesApart()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("shape", "pentomino", "tetromino"), ("white",)),
    vocabulary="tetromino piece locate rotate reflect rotation reflection cover occupy diagonally part",
)
