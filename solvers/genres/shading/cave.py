"""Cave. The filled cells are the wall."""

from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import NumbersCountWhiteCellsInSight
from solvers.rules.filled import ClueCellsStayEmpty, CrossesStayEmpty
from solvers.vocabulary.shading import Shading


class OneCaveWithinItsWalls(Rule):
    sentence = (
        "The other cells form one cave, connected by their sides, and every wall is connected to the edge of the grid."
    )
    claims = (Claim(Topic.UNFILLED_CELLS_CONNECT),)

    def model(self, model: Model) -> None:
        Shading.of(model).inverse().has_one_outline()

    def check(self, board: Board) -> Faults:
        yield from board.cut_off(board.unfilled) if board.unfilled else [()]
        yield from board.enclosed(board.filled)


GENRE = Genre(
    id="cave",
    names=("Cave", "Corral", "Bag", "Caves"),
    task="Shade some cells as wall.",
    answer=SHADING,
    rules=(ClueCellsStayEmpty(), CrossesStayEmpty(), NumbersCountWhiteCellsInSight(), OneCaveWithinItsWalls()),
    key_words=KeyWords(("wall", "outside", "black"), ("cave", "inside", "white")),
    link=LinkLayout(("cave", "bag", "corral"), (parts.NUMBERS,)),
    vocabulary="leave behind single group enclosed loop closed line inside outside visible horizontally vertically "
    "total count including border boundary remaining word part sight",
)
