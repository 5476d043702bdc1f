"""The lines that mark a grid's two main diagonals."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import Single
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.drawing.primitives import Paint, Path, Primitive
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

DIAGONALS = Layer.named("diagonals")
BOTH = "BOTH"


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    right, bottom = puzzle.grid.cols, puzzle.grid.rows
    yield Path((((0, 0), (right, bottom)), ((right, 0), (0, bottom))), Paint(style.gray, 0.07))


KIND = ClueKind(DIAGONALS, "Drawn diagonals", "the drawn diagonals", Single(), one_of([BOTH]), Level.BANDS, _draw)
