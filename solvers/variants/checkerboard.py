"""Checkerboard: a Fillomino whose parts can be given two colours."""

from puzzle_model.grid import Cell
from solvers.board import Board, Faults
from solvers.literals import TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.variant import Variant, only
from solvers.vocabulary.division import Division


class PartsTakeTwoColours(Rule):
    sentence = "The parts can be coloured black and white so that any two that share a side differ."

    def model(self, model: Model) -> None:
        cells = model.grid.cells
        is_black = {cell: TRUE if cell == cells[0] else model.new_bool() for cell in cells}
        for (a, b), joined in Division.of(model).joined.items():
            model.same(model.differ(is_black[a], is_black[b]), ~joined)

    def check(self, board: Board) -> Faults:
        pairs, colour = board.touching_parts(), dict[frozenset[Cell], bool]()
        for start in board.parts:
            queue = [] if start in colour else [start]
            colour.setdefault(start, True)
            for part in queue:
                fresh = {other for pair in pairs if part in pair for other in pair if other not in colour}
                colour |= dict.fromkeys(fresh, not colour[part])
                queue += fresh
        return (a | b for a, b in pairs if colour[a] == colour[b])


VARIANT = Variant(
    id="checkerboard",
    names=("Checkerboard", "Checkered", "Chequered"),
    fits=only("fillomino"),
    adds=(PartsTakeTwoColours(),),
    vocabulary="shade shaded unshaded two color possible additionally",
)
