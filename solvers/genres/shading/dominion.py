"""Dominion."""

from itertools import product

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts
from puzzle_model.grid import groups
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.literals import FALSE, TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import ClueCellsStayEmpty
from solvers.rules.filled_groups import FilledCellsFormDominoes
from solvers.vocabulary.connectivity import reach_roots
from solvers.vocabulary.shading import Shading


class EachLetterHasOneArea(Rule):
    sentence = (
        "They cut the unshaded cells into areas. Every area holds a letter, and only one kind; all copies of a letter "
        "lie in one area."
    )
    reads = Expected(texts=Texts(LETTERS + DIGITS))

    def model(self, model: Model) -> None:
        white, given = Shading.of(model).inverse(), model.puzzle.layer(Layer.TEXT)
        roots = {letter: cell for cell, letter in given.items()}
        owner = {cell: model.choice([given[cell]] if cell in given else roots, white[cell]) for cell in white.cells}
        for (a, b), letter in product(model.grid.edges, roots):
            model.same(owner[a].get(letter, FALSE), owner[b].get(letter, FALSE), (white[a], white[b]))
        reach_roots(model, white.cells, dict.fromkeys(roots.values(), TRUE))

    def check(self, board: Board) -> Faults:
        for area in groups(board.unfilled):
            letters = {board.texts[cell] for cell in area if cell in board.texts}
            if len(letters) != 1 or any(cell not in area for cell, letter in board.texts.items() if letter in letters):
                yield area


GENRE = Genre(
    id="dominion",
    names=("Dominion",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(ClueCellsStayEmpty(), FilledCellsFormDominoes(), EachLetterHasOneArea()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("domino", "black"), ("white",)),
    link=LinkLayout(("dominion",), (parts.LETTERS,)),
    vocabulary="place black divide region same different identical touch edge adjacent diagonally corner overlap "
    "connected group pair belong least",
    numbers_are_labels=True,
)
