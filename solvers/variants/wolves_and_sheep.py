"""Wolves and Sheep, for loops along the edges."""

from puzzle_model.clues.kinds.pictures import PICTURE, SHEEP, WOLF, pictured, with_pictures
from solvers.answers import OUTLINE
from solvers.board import Board, Faults, each
from solvers.model import Model
from solvers.rule import Rule
from solvers.variant import Variant
from solvers.vocabulary.shading import Shading


class SheepInsideAndWolvesOutside(Rule):
    sentence = "Every sheep is inside the loop, and every wolf outside."
    reads = with_pictures(SHEEP, WOLF)
    givens = (PICTURE,)

    def model(self, model: Model) -> None:
        Shading.of(model).covers(pictured(model.puzzle, SHEEP))
        Shading.of(model).leaves(pictured(model.puzzle, WOLF))

    def check(self, board: Board) -> Faults:
        return each(
            cell for cell, animal in board.puzzle.layer(PICTURE).items() if (animal == SHEEP) != (cell in board.filled)
        )


VARIANT = Variant(
    id="wolves-and-sheep",
    names=("Wolves and Sheep", "Sheep and Wolves", "Wolves & Sheep", "Sheep & Wolves"),
    fits=lambda genre: genre.answer is OUTLINE,
    adds=(SheepInsideAndWolvesOutside(),),
    vocabulary="wolves",
)
