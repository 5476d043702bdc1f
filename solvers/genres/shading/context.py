"""Context."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import adjacent, diagonal
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import NoFilledNeighbours, UnfilledCellsConnect
from solvers.vocabulary.shading import Shading


class NumbersCountByContext(Rule):
    sentence = (
        "A number in an unshaded cell counts the shaded cells that share a side with it; a number in a shaded cell "
        "counts those that touch it at a corner."
    )
    reads = Expected(texts=Texts(highest=4))
    claims = (Claim(Topic.FILLED_CLUE_CELLS),)
    wraps = True

    def model(self, model: Model) -> None:
        shading = Shading.of(model)
        for cell, number in model.numbers().items():
            model.count_is(shading.at(diagonal(cell)), number, when=(shading[cell],))
            model.count_is(shading.beside(cell), number, when=(~shading[cell],))

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: board.count(diagonal(cell) if cell in board.filled else adjacent(cell)))


GENRE = Genre(
    id="context",
    names=("Context",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(NoFilledNeighbours(), NumbersCountByContext(), UnfilledCellsConnect()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("context",), (parts.NUMBERS,)),
    vocabulary="edge diagonally adjacent numbered equal remaining area single top diagram",
)
