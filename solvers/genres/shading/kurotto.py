"""Kurotto."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import adjacent, groups
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CirclesStayEmpty, ClueCellsStayEmpty
from solvers.vocabulary.connectivity import attached
from solvers.vocabulary.shading import Shading


class NumbersTotalTheGroupsBeside(Rule):
    sentence = "A number is the total size of the groups of shaded cells that share a side with its cell."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN))
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is(attached(model, cell, Shading.of(model).cells, max(number)), number)

    def check(self, board: Board) -> Faults:
        shaded = groups(board.filled)
        return board.wrong_numbers(
            lambda cell: sum(len(group) for group in shaded if not group.isdisjoint(adjacent(cell)))
        )


GENRE = Genre(
    id="kurotto",
    names=("Kurotto",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(ClueCellsStayEmpty(), CirclesStayEmpty(), NumbersTotalTheGroupsBeside()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("kurotto",), (parts.CIRCLED_NUMBERS,)),
    vocabulary="black circled sum area block connected adjacent edge count empty neighbouring orthogonally question",
)
