"""Heyawake."""

from itertools import groupby, pairwise

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import RegionNumbersCountCells
from solvers.rules.filled import NoFilledNeighbours, UnfilledCellsConnect
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import runs


class WhiteRunsCrossOneBorderAtMost(Rule):
    sentence = "No straight line of unshaded cells crosses two borders."

    def model(self, model: Model) -> None:
        region_of = model.puzzle.region_of
        for line in runs(model.grid.cells, (0, 1)) + runs(model.grid.cells, (1, 0)):
            crossings = [index for index, (a, b) in enumerate(pairwise(line)) if b not in region_of[a]]
            for first, second in pairwise(crossings):
                model.any_of(*Shading.of(model).at(line[first : second + 2]))

    def check(self, board: Board) -> Faults:
        lines = board.unbroken_lines(board.unfilled)
        return (line for line in lines if len(list(groupby(line, board.puzzle.region_of.__getitem__))) > 2)


GENRE = Genre(
    id="heyawake",
    names=("Heyawake", "Heyawacky", "Heyawacke"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(NoFilledNeighbours(), RegionNumbersCountCells(), WhiteRunsCrossOneBorderAtMost(), UnfilledCellsConnect()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black", "painted"), ("white",)),
    link=LinkLayout(("heyawake", "heyawacky"), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary="room black white paint blacken adjacent edge touch span extend pass three consecutive sequence "
    "horizontal vertical thick bold boundary area rectangle continuous",
)
