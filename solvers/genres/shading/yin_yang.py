"""Yin Yang."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CirclesShowTheColour, NoFilled2x2, NoUnfilled2x2
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.two_colours import both_colours_connect


class BothColoursConnect(Rule):
    sentence = "All black circles are connected by the sides of their cells, and so are all white ones."
    claims = (Claim(Topic.FILLED_CELLS_CONNECT), Claim(Topic.UNFILLED_CELLS_CONNECT), Claim(Topic.EVERY_CELL_IS_USED))
    wraps = True

    def model(self, model: Model) -> None:
        both_colours_connect(Shading.of(model))

    def check(self, board: Board) -> Faults:
        return (*board.cut_off(board.filled), *board.cut_off(board.unfilled))


GENRE = Genre(
    id="yin-yang",
    names=("Yin Yang", "Yin-Yang", "Yin & Yang", "Yin and Yang", "Yinyang", "Shiromaru-Kuromaru"),
    task="Put a black or a white circle into every cell.",
    answer=filling(Shown.CIRCLES),
    rules=(
        CirclesShowTheColour("Some are given."),
        NoFilled2x2("No 2x2 block has circles of only one colour."),
        NoUnfilled2x2("No 2x2 block has circles of only one colour."),
        BothColoursConnect(),
    ),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("yinyang",), (parts.CIRCLES,)),
    vocabulary="place fill already group region area single color same contain least stone divide square entirely",
)
