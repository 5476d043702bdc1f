"""Rules on the shapes of the groups of filled cells."""

from collections.abc import Collection

from puzzle_model.grid import Cell, Grid, groups
from solvers.board import Board, Faults, shape_of
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.shading import Shading


class FilledCellsFormDominoes(Rule):
    sentence = "The shaded cells form dominoes: each shares a side with exactly one other."
    claims = (Claim(Topic.TOUCHING_AT_CORNERS),)

    def model(self, model: Model) -> None:
        shading = Shading.of(model)
        for cell, filled in shading.cells.items():
            model.count(shading.beside(cell), 1, 1, (filled,))

    def check(self, board: Board) -> Faults:
        return (group for group in groups(board.filled) if len(group) != 2)


class FilledGroupsAreRectangles(Rule):
    sentence = "Every group of shaded cells that are connected by their sides is a filled rectangle or square."

    def model(self, model: Model) -> None:
        for block in map(Shading.of(model).at, Grid(model.grid.rows, model.grid.cols).blocks):
            for index, lit in enumerate(block):
                model.all_of([lit], when=block[:index] + block[index + 1 :])

    def check(self, board: Board) -> Faults:
        return (group for group in groups(board.filled) if not is_rectangle(group))


def is_rectangle(cells: Collection[Cell]) -> bool:
    return shape_of(cells).rows * shape_of(cells).cols == len(cells)
