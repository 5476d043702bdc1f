"""Gray lines through the centres of cells, with no mark at either end."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import AlongPath
from puzzle_model.clues.form import NO_LABEL
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.drawing.primitives import Paint, Path, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

GRAY_LINE = Layer.named("gray-line")


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    branches = (branch for line in puzzle.figures(GRAY_LINE).values() for branch in line.branches)
    yield Path(tuple(tuple(map(centre_of, branch)) for branch in branches), Paint(style.gray, 0.2, rounded=True))


KIND = ClueKind(GRAY_LINE, "Gray line", "the gray line from {at}", AlongPath(), NO_LABEL, Level.BANDS, _draw)
