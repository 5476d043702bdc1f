"""Nurikabe."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import groups
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import ClueCellsStayEmpty, FilledCellsConnect, NoFilled2x2
from solvers.vocabulary.islands import Islands


class OneNumberOnEachIsland(Rule):
    sentence = "The unshaded cells form islands, which touch only at corners; each holds exactly one number."
    claims = (Claim(Topic.CLUES_IN_A_PART, 1),)

    def model(self, model: Model) -> None:
        Islands.of(model).keep_apart()

    def check(self, board: Board) -> Faults:
        return (island for island in groups(board.unfilled) if len(island.intersection(board.texts)) != 1)


class IslandsMatchTheirNumbers(Rule):
    sentence = "An island has as many cells as its number says."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN, lowest=1))

    def model(self, model: Model) -> None:
        Islands.of(model)

    def check(self, board: Board) -> Faults:
        size = {cell: len(island) for island in groups(board.unfilled) for cell in island}
        return board.wrong_numbers(lambda cell: size.get(cell, 0))


GENRE = Genre(
    id="nurikabe",
    names=("Nurikabe", "Islands", "Islands in the Stream"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(
        ClueCellsStayEmpty(),
        OneNumberOnEachIsland(),
        IslandsMatchTheirNumbers(),
        NoFilled2x2(),
        FilledCellsConnect(),
    ),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("black", "sea", "ocean", "wall", "water"), ("white", "island")),
    link=LinkLayout(("nurikabe",), (parts.NUMBERS,)),
    vocabulary="black white empty region area size group sea ocean water stream river wall divide separate leave "
    "remain overlap colour color adjacent edge diagonally entirely completely square pool belong contain",
    variants=((), ("off-by-one",)),
)
