"""Marks that say "look here": doubted places, and the cells in which two solutions differ."""

from collections.abc import Mapping

from puzzle_model.clues.catalogue import kinds
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import Paint, Path, Primitive, area, outline, rounded_box
from puzzle_model.drawing.style import ORANGE, RED
from puzzle_model.grid import Grid
from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Result
from puzzle_model.solution import Solution, differing_cells


def place_box(puzzle: Puzzle, place: Place) -> Box | None:
    """Where a place lies, if the grid alone tells; banks, words and captions may stand anywhere."""
    return kinds()[place.layer].address.box(puzzle.grid, place.cell, puzzle.clues.get(place, ""))


def ring(box: Box, unit: float = 1.0, tinted: bool = True) -> list[Primitive]:
    """Dashed, so that it is not taken for part of a solution in gray print. The unit is a cell's size."""
    radius = min(0.18 * unit, box.width / 2, box.height / 2)
    tint = [rounded_box(box, radius, Paint(fill="#ffd43b", opacity=0.35))] if tinted else []
    return [*tint, rounded_box(box, radius, Paint(RED, (0.07 if tinted else 0.045) * unit, dash=0.16 * unit))]


def draw_doubts(result: Result, spots: Mapping[Place, Box]) -> list[Primitive]:
    """A likely misread stands out from the clues that conflict because of it. Differences have their own outline."""
    puzzle = result.reading.puzzle
    if puzzle is None:
        return []
    misread = {place for doubt in result.reading.doubts for place in doubt.places}
    others = set() if result.second_solution else {place for doubt in result.doubts for place in doubt.places}
    tinted = {
        spots[place].grown(0.08) if place in spots else place_box(puzzle, place): place in misread or not misread
        for place in (*sorted(others - misread), *sorted(misread))
    }
    return [item for box in tinted if box for item in ring(box, tinted=tinted[box])]


def draw_differences(grid: Grid, first: Solution, second: Solution) -> list[Primitive]:
    cells = differing_cells(grid, first, second)
    return [area(cells, Paint(fill=ORANGE, opacity=0.16)), Path(outline(cells), Paint(ORANGE, 0.09, dash=0.2))]
