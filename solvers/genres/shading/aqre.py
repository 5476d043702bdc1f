"""Aqre."""

from itertools import product

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import RegionNumbersCountCells
from solvers.rules.filled import FilledCellsConnect
from solvers.vocabulary.shading import Shading

_TOO_LONG = 4


class NoFourInALine(Rule):
    sentence = "No four cells in a line, across or down, are all shaded or all unshaded."
    claims = (Claim(Topic.FOUR_IN_A_LINE, False),)

    def model(self, model: Model) -> None:
        for cell, step in product(model.grid.cells, ((0, 1), (1, 0))):
            if len(line := [cell, *model.grid.ray(cell, step)][:_TOO_LONG]) == _TOO_LONG:
                model.count(Shading.of(model).at(line), 1, _TOO_LONG - 1)

    def check(self, board: Board) -> Faults:
        return (
            line for cells in (board.filled, board.unfilled) for line in board.unbroken_lines(cells) if len(line) > 3
        )


GENRE = Genre(
    id="aqre",
    names=("Aqre",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(RegionNumbersCountCells(), NoFourInALine(), FilledCellsConnect()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("aqre",), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary="run consecutive three horizontally vertically anywhere area group single bold room row column exist",
)
