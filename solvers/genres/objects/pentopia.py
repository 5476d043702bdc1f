"""Pentopia."""

from puzzle_model.clues.kinds.arrow_sets import ARROW_SET
from puzzle_model.links import genre_parts, parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.nearest import ArrowsPointAtTheNearest
from solvers.rules.shapes import PlaceTheSetOrPentominoesApart
from solvers.terms import BankUse, Terms
from solvers.vocabulary.shading import Shading


class ArrowCellsStayEmpty(Rule):
    sentence = "No shape covers a cell with arrows."
    claims = (Claim(Topic.FILLED_CLUE_CELLS, False),)

    def model(self, model: Model) -> None:
        Shading.of(model).leaves(model.puzzle.layer(ARROW_SET))

    def check(self, board: Board) -> Faults:
        return each(board.filled.intersection(board.puzzle.layer(ARROW_SET)))


GENRE = Genre(
    id="pentopia",
    names=("Pentopia", "Pentominoes (Myopia)"),
    task="Place some of the pentominoes, or of the shapes that are shown.",
    answer=SHADING,
    rules=(
        ArrowCellsStayEmpty(),
        CrossesStayEmpty(),
        PlaceTheSetOrPentominoesApart(
            "None is used twice, and they may be turned and mirrored. No two touch, not even at a corner."
        ),
        ArrowsPointAtTheNearest(
            "The arrows of a cell show all those of the four directions in which a shape is met soonest; in the "
            "others it is farther off, or not met at all."
        ),
    ),
    key_words=KeyWords(("shape", "pentomino", "black"), ("white",)),
    link=LinkLayout(("pentopia",), (genre_parts.ARROW_SETS, parts.SHAPES_OR_PENTOMINOES)),
    vocabulary="shade rotate reflect rotation reflection repeat closest nearest look row column diagonally distance "
    "tied horizontally vertically once",
    terms=Terms(bank=BankUse.SOME),
)
