"""Norinori."""

from puzzle_model.expected import Expected, Use
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled_groups import FilledCellsFormDominoes
from solvers.vocabulary.shading import Shading


class TwoInEachRegion(Rule):
    sentence = "Every outlined region has exactly two shaded cells; a domino may cross a border."
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        for region in model.puzzle.regions:
            model.count(Shading.of(model).at(sorted(region)), 2, 2)

    def check(self, board: Board) -> Faults:
        return (region for region in board.puzzle.regions if board.count(region) != 2)


GENRE = Genre(
    id="norinori",
    names=("Norinori", "Nori Nori"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(FilledCellsFormDominoes(), TwoInEachRegion()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black", "domino"), ("white",)),
    link=LinkLayout(("norinori",), (parts.BORDERS,)),
    vocabulary="black blacken adjacent edge touch diagonally corner bold area room pair block part",
)
