"""Hitori."""

from collections import defaultdict

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import NoFilledNeighbours, UnfilledCellsConnect
from solvers.rules.values import has_repeats
from solvers.vocabulary.shading import Shading


class NoUnshadedRepeats(Rule):
    sentence = "No number stands twice unshaded in a row or column."
    reads = Expected(texts=Texts(DIGITS + LETTERS))
    claims = (Claim(Topic.REPEATS, False), Claim(Topic.FILLED_CLUE_CELLS))
    wraps = True

    def model(self, model: Model) -> None:
        for line in model.grid.lines:
            unshaded = defaultdict(list)
            for cell in line:
                unshaded[model.puzzle.layer(Layer.TEXT).get(cell, cell)].append(~Shading.of(model)[cell])
            for lits in unshaded.values():
                model.at_most_one(lits)

    def check(self, board: Board) -> Faults:
        left = board.unfilled.intersection(board.texts)
        return (line for line in board.grid.lines if has_repeats([board.texts[cell] for cell in line if cell in left]))


GENRE = Genre(
    id="hitori",
    names=("Hitori", "All Alone", "Singles"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(NoUnshadedRepeats(), NoFilledNeighbours(), UnfilledCellsConnect()),
    key_words=KeyWords(("black", "removed"), ("white",)),
    link=LinkLayout(("hitori",), (genre_parts.BASE_36_CELLS,)),
    vocabulary="black out blacken remove eliminate duplicate repeat appear once digit letter remaining adjacent edge "
    "touch different distinct same area single",
    numbers_are_labels=True,
)
