"""Given pieces of a loop, each from one cell's centre to the next, at the edge that it crosses."""

from collections.abc import Iterator

from puzzle_model.clues.addresses.on_grid import Between
from puzzle_model.clues.form import PRESENCE
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import centre, segment
from puzzle_model.clues.sketching import AsSegments
from puzzle_model.drawing.primitives import BLACK, Paint, Path, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import cells_at
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

GIVEN_LINE = Layer.named("given-line")


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    steps = (tuple(map(centre_of, cells_at(edge))) for edge in puzzle.layer(GIVEN_LINE))
    yield Path(tuple(steps), Paint(BLACK, 1.4 * style.thick, rounded=True))


KIND = ClueKind(
    GIVEN_LINE,
    "Piece of loop",
    "the piece of loop {at}",
    Between("edge"),
    PRESENCE,
    Level.MARKS,
    _draw,
    penpa=AsSegments("line", lambda at: segment(*map(centre, cells_at(at)))),
)
