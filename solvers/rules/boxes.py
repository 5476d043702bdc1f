"""The geometry of a Sudoku's boxes, for the rules that speak of it."""

from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape

_USUAL_DEPTH = 3


def has_equal_boxes(puzzle: Puzzle) -> bool:
    return len(set(map(Shape.of, puzzle.regions))) == 1


def nearest_cells(puzzle: Puzzle, spot: Cell) -> list[Cell]:
    """Those of an outside clue's line that lie in its first box; among irregular boxes, the first three."""
    line = puzzle.grid.seen_from(spot)
    if has_equal_boxes(puzzle):
        return [cell for cell in line if cell in puzzle.region_of[line[0]]]
    return line[:_USUAL_DEPTH]
