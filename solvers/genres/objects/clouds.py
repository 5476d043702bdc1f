"""Clouds."""

from puzzle_model.place import Layer
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.rules.filled import CrossesStayEmpty, GivenShadingStays
from solvers.rules.filled_groups import FilledGroupsAreRectangles
from solvers.rules.shapes import corner_contacts
from solvers.vocabulary.shading import Shading


class CloudsAreWideAndApart(Rule):
    sentence = "A cloud is at least two cells wide and two high. No two clouds touch, not even at a corner."
    claims = (Claim(Topic.TOUCHING_AT_CORNERS, False), Claim(Topic.FILLED_2X2))

    def model(self, model: Model) -> None:
        clouds = Shading.of(model)
        for cell, lit in clouds.cells.items():
            up, down, left, right = clouds.beside(cell)
            model.any_of(~lit, up, down)
            model.any_of(~lit, left, right)
        clouds.has_no_corner_contacts()

    def check(self, board: Board) -> Faults:
        return (*(line for line in board.unbroken_lines(board.filled) if len(line) < 2), *corner_contacts(board))


GENRE = Genre(
    id="clouds",
    names=("Clouds", "Rain Clouds", "Radar", "Rain Clouds (Radar)"),
    task="Shade some cells as clouds.",
    answer=SHADING,
    rules=(
        GivenShadingStays(),
        CrossesStayEmpty(),
        FilledGroupsAreRectangles(),
        CloudsAreWideAndApart(),
        OutsideNumbersCountCells(),
    ),
    key_words=KeyWords(("cloud", "black"), ("white",)),
    vocabulary="place locate mark rectangular area width height length size cover occupy diagonally edge",
    givens=frozenset({Layer.MARK, Layer.FILL}),
)
