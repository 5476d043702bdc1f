"""Canal View."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import ClueCellsStayEmpty, FilledCellsConnect, NoFilled2x2
from solvers.vocabulary.shading import Shading


class NumbersCountShadedCellsInSight(Rule):
    sentence = "A number is the total length of the straight lines of shaded cells that start beside it."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN))
    claims = (Claim(Topic.COUNTS_ITS_OWN_CELL, False), Claim(Topic.SUMS))

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is(Shading.of(model).seen_from(cell, max(number) + 1), number)

    def check(self, board: Board) -> Faults:
        def seen(cell: Cell) -> int:
            return sum(len(line) - 1 for line in board.unbroken_lines(board.filled | {cell}) if cell in line)

        return board.wrong_numbers(seen)


GENRE = Genre(
    id="canal-view",
    names=("Canal View",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(ClueCellsStayEmpty(), NumbersCountShadedCellsInSight(), NoFilled2x2(), FilledCellsConnect()),
    key_words=KeyWords(("black", "canal", "water"), ("white",)),
    link=LinkLayout(("canal",), (parts.NUMBERS,)),
    vocabulary="canal water see visible straight horizontally vertically consecutive connected area entirely block",
)
