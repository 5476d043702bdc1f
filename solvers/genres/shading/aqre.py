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
from solvers.vocabulary.packing import at_most_by_groups, packings
from solvers.vocabulary.shading import Shading

_TOO_LONG = 4
_FEWEST_LINES = 6  # in a region; with fewer, the solver can try all ways
_MOST_FOR_A_LINE = 1.5  # cells of the rarer colour, on average; beyond this, lines tell nothing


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


class RegionNumbersCountCellsByLines(RegionNumbersCountCells):
    """Every line of four holds both colours. Where a number leaves little more than that, the solver is shown why."""

    @property
    def name(self) -> str:
        return RegionNumbersCountCells().name

    def model(self, model: Model) -> None:
        super().model(model)
        shaded = Shading.of(model)
        for cell, number in model.numbers().items():
            region = model.puzzle.region_of[cell]
            for value, chosen in number.items() if len(region) >= _TOO_LONG * _FEWEST_LINES else ():
                rare, most = (shaded, value) if 2 * value < len(region) else (shaded.inverse(), len(region) - value)
                for lines in packings(region, _TOO_LONG):
                    if len(lines) >= _FEWEST_LINES and most <= _MOST_FOR_A_LINE * len(lines):
                        rest = rare.at(sorted(region.difference(*lines)))
                        at_most_by_groups(model, map(rare.at, lines), rest, most, chosen)


GENRE = Genre(
    id="aqre",
    names=("Aqre",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(RegionNumbersCountCellsByLines(), NoFourInALine(), FilledCellsConnect()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("aqre",), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary="run consecutive three horizontally vertically anywhere area group single bold room row column exist",
)
