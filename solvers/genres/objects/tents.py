"""Tents."""

from collections import defaultdict

from puzzle_model.clues.kinds.pictures import PICTURE, TREE, pictured, with_pictures
from puzzle_model.grid import Cell, adjacent
from puzzle_model.links import genre_parts, parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.board import Board, Faults, each
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.rules.filled import CrossesStayEmpty, FilledCellsNeverTouch
from solvers.vocabulary.shading import Shading


class EachTreeHasItsTent(Rule):
    sentence = "Tents and trees can be paired off, so that each tent shares a side with its own tree."
    reads = with_pictures(TREE)

    def model(self, model: Model) -> None:
        tents, ties = Shading.of(model), defaultdict(list)
        tents.leaves(model.puzzle.layer(PICTURE))
        for tree in model.puzzle.layer(PICTURE):
            for cell, lit in model.choice(model.grid.neighbours(tree)).items():
                ties[cell].append(lit)
        for cell, has_tent in tents.cells.items():
            model.exactly_one([*ties[cell], ~has_tent])

    def check(self, board: Board) -> Faults:
        trees, owner = pictured(board.puzzle, TREE), dict[Cell, Cell]()

        def finds_a_tent(tree: Cell, tried: set[Cell]) -> bool:
            for tent in board.filled.intersection(adjacent(tree)) - tried:
                tried.add(tent)
                if tent not in owner or finds_a_tent(owner[tent], tried):
                    owner[tent] = tree
                    return True
            return False

        yield from each([tree for tree in trees if tree in board.filled or not finds_a_tent(tree, set())])
        yield from each(board.filled - owner.keys())


GENRE = Genre(
    id="tents",
    names=("Tents", "Tents and Trees", "Camping", "Tent"),
    task="Put tents into some empty cells.",
    answer=filling(Shown.TENTS),
    rules=(
        EachTreeHasItsTent(),
        CrossesStayEmpty(),
        FilledCellsNeverTouch("No two tents touch, not even at a corner."),
        OutsideNumbersCountCells("A number outside the grid tells how many cells of its row or column hold a tent."),
    ),
    key_words=KeyWords(("tent",), ("grass",)),
    link=LinkLayout(("tents",), (parts.OUTSIDE_TWO_SIDES, genre_parts.TREES)),
    vocabulary="place locate attach tie connect belong next adjacent horizontally vertically diagonally edge match "
    "correspondence",
)
