"""Creek."""

from itertools import product

from puzzle_model.clues.kinds.point_numbers import POINT_NUMBER
from puzzle_model.grid import cells_at
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import POINT_NUMBERS
from solvers.rules.filled import UnfilledCellsConnect
from solvers.vocabulary.shading import Shading


class PointNumbersCountCells(Rule):
    sentence = "A number on a grid point tells how many of the cells that meet there are shaded."
    reads = POINT_NUMBERS

    def model(self, model: Model) -> None:
        for point, number in model.numbers(POINT_NUMBER).items():
            model.count_is(Shading.of(model).at(cells_at(point)), number)

    def check(self, board: Board) -> Faults:
        for (row, col), printed in board.puzzle.layer(POINT_NUMBER).items():
            cells = [cell for cell in product((row // 2 - 1, row // 2), (col // 2 - 1, col // 2)) if cell in board.grid]
            if not board.means(printed, board.count(cells)):
                yield cells


GENRE = Genre(
    id="creek",
    names=("Creek",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(PointNumbersCountCells(), UnfilledCellsConnect()),
    key_words=KeyWords(("black",), ("white", "creek")),
    link=LinkLayout(("creek",), (genre_parts.POINT_NUMBERS,)),
    vocabulary="circle vertex intersection corner four surrounding touch overlap adjacent remaining area single",
)
