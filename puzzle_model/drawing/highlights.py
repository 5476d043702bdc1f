"""Marks that say "look here": doubted places, and the cells in which two solutions differ."""

from collections.abc import Iterable, Mapping

from puzzle_model.diagram import Box
from puzzle_model.drawing.board import line_between, outside_centres
from puzzle_model.drawing.primitives import Paint, Path, Primitive, centre_of, outline, rounded_box, square
from puzzle_model.drawing.style import ORANGE, RED
from puzzle_model.grid import Cell, Grid, groups
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look, Solution

_IN_CELLS = (Layer.TEXT, Layer.MARK, Layer.FILL, Layer.ARROW, Layer.ACROSS, Layer.DOWN, Layer.KEY_DOT)


def place_box(puzzle: Puzzle, place: Place) -> Box | None:
    """Where a place lies, if the grid alone tells; banks, words and captions may stand anywhere."""
    row, col = place.cell
    match place.layer:
        case Layer.OUTSIDE:
            centres = outside_centres(puzzle.grid, place.cell, len(puzzle.clues.get(place, "?").split()))
            return Box.around(centres).grown(0.46)
        case Layer.BORDER_RIGHT:
            return Box.around(line_between((place.cell, (row, col + 1)))).grown(0.16)
        case Layer.BORDER_BELOW:
            return Box.around(line_between((place.cell, (row + 1, col)))).grown(0.16)
        case Layer.DOT:
            return square((col / 2, row / 2), 0.6)
        case Layer.KEY_ROW:
            return Box(0, row, puzzle.grid.cols, row + 1)
        case Layer.KEY_COLUMN:
            return Box(col, 0, col + 1, puzzle.grid.rows)
    return square(centre_of(place.cell), 1.04) if place.layer in _IN_CELLS else None


def ring(box: Box, unit: float = 1.0) -> list[Primitive]:
    """Dashed, so that it is not taken for part of a solution in gray print. The unit is a cell's size."""
    radius = min(0.18 * unit, box.width / 2, box.height / 2)
    return [
        rounded_box(box, radius, Paint(fill="#ffd43b", opacity=0.35)),
        rounded_box(box, radius, Paint(RED, 0.07 * unit, dash=0.16 * unit)),
    ]


def draw_doubted(puzzle: Puzzle, places: Iterable[Place], spots: Mapping[Place, Box]) -> list[Primitive]:
    boxes = (spots[place].grown(0.08) if place in spots else place_box(puzzle, place) for place in places)
    return [item for box in dict.fromkeys(boxes) if box for item in ring(box)]


def differing_cells(grid: Grid, first: Solution, second: Solution) -> list[Cell]:
    one, other = _contents(grid, first), _contents(grid, second)
    return [cell for cell in grid.cells if one.get(cell) != other.get(cell)]


def _contents(grid: Grid, solution: Solution) -> Mapping[Cell, object]:
    """Names of parts are arbitrary, so a part is known by its cells."""
    tokens = solution.tokens
    if solution.look not in (Look.PARTS, Look.PATHS):
        return tokens
    return {cell: part for part in groups(grid.cells, lambda a, b: tokens.get(a) == tokens.get(b)) for cell in part}


def draw_differences(grid: Grid, first: Solution, second: Solution) -> Primitive:
    return Path(outline(differing_cells(grid, first, second)), Paint(ORANGE, 0.11, dash=0.2))
