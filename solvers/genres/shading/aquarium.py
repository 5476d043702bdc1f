"""Aquarium."""

from itertools import pairwise

from puzzle_model.expected import Expected, Use
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.rules.filled import CrossesStayEmpty, GivenShadingStays
from solvers.vocabulary.shading import Shading


class WaterFindsItsLevel(Rule):
    sentence = (
        "Each outlined region is filled from its bottom up to one level, the same across the whole region; a region "
        "may stay empty."
    )
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        for region in model.puzzle.regions:
            for upper, lower in pairwise(sorted(region)):
                first, second = Shading.of(model).at((upper, lower))
                model.any_of(~first, second)
                if upper[0] == lower[0]:
                    model.any_of(first, ~second)

    def check(self, board: Board) -> Faults:
        for region in board.puzzle.regions:
            surface = min((row for row, _ in region & board.filled), default=board.grid.rows)
            if dry := [cell for cell in region - board.filled if cell[0] >= surface]:
                yield dry


GENRE = Genre(
    id="aquarium",
    names=("Aquarium", "Aquariums", "Water Fun"),
    task="Shade some cells as water.",
    answer=SHADING,
    rules=(WaterFindsItsLevel(), GivenShadingStays(), CrossesStayEmpty(), OutsideNumbersCountCells()),
    key_words=KeyWords(("water",), ("air", "dry")),
    link=LinkLayout(("aquarium",), (parts.BORDERS, parts.SLASH, parts.OUTSIDE_TWO_SIDES), flags="r"),
    vocabulary="tank container gravity obey seek own higher lower below above surface height thick line separate group "
    "top left edge different least represent corresponding",
    givens=frozenset({Layer.MARK, Layer.FILL}),
)
