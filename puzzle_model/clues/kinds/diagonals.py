"""The lines that mark a grid's two main diagonals."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from puzzle_model.clues.addresses import Single
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import GRAY_LINE, Point, segment
from puzzle_model.clues.sketching import Found, Job, Sketching
from puzzle_model.drawing.primitives import Paint, Path, Primitive
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

DIAGONALS = Layer.named("diagonals")
BOTH = "BOTH"


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    right, bottom = puzzle.grid.cols, puzzle.grid.rows
    yield Path((((0, 0), (right, bottom)), ((right, 0), (0, bottom))), Paint(style.gray, 0.07))


def _corners(grid: Grid) -> list[list[Point]]:
    """Those along each diagonal, in half cells."""
    steps = range(0, 2 * grid.rows + 1, 2)
    return [[(step, step) for step in steps], [(step, 2 * grid.cols - step) for step in steps]]


class _AsLines(Sketching):
    """Authors draw each in one stroke, or from corner to corner."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        job.sketch.segments["lineE"] |= {segment(line[0], line[-1]): GRAY_LINE for line in _corners(job.sketch.grid)}

    def take(self, job: Job) -> Found:
        drawn, lines = job.sketch.segments["lineE"], _corners(job.sketch.grid)
        for strokes in ([(line[0], line[-1]) for line in lines], [pair for line in lines for pair in pairwise(line)]):
            if all(stroke in drawn for stroke in strokes):
                for stroke in strokes:
                    del drawn[stroke]
                return {(0, 0): BOTH}
        return {}


KIND = ClueKind(
    DIAGONALS, "Drawn diagonals", "the drawn diagonals", Single(), one_of([BOTH]), Level.BANDS, _draw, penpa=_AsLines()
)
