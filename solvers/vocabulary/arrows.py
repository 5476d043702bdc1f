"""Numbers that point."""

from puzzle_model.cell_names import cell_name
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from solvers.terms import MalformedPuzzleError


def arrow_of_number(puzzle: Puzzle, cell: Cell) -> Side:
    if cell not in puzzle.layer(Layer.ARROW):
        raise MalformedPuzzleError(f"The number at {cell_name(cell)} has no arrow.", Place(Layer.TEXT, *cell))
    return Side(puzzle.layer(Layer.ARROW)[cell])
