"""A gap in the frame, through which a corridor is entered."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import Outside
from puzzle_model.clues.form import PRESENCE
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketching import InRules
from puzzle_model.drawing.primitives import Paint, Path, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

ENTRANCE = Layer.named("entrance")


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for spot in puzzle.layer(ENTRANCE):
        (x, y), (inner_x, inner_y) = centre_of(spot), centre_of(puzzle.grid.seen_from(spot)[0])
        middle_x, middle_y, reach = (x + inner_x) / 2, (y + inner_y) / 2, (1 - style.thick) / 2
        gap = tuple((middle_x + way * (y - inner_y), middle_y + way * (x - inner_x)) for way in (-reach, reach))
        yield Path((gap,), Paint(style.paper, 1.3 * style.thick))
        yield Path((gap,), Paint(style.line_colour, style.thin))


KIND = ClueKind(ENTRANCE, "Entrance", "the entrance {at}", Outside(), PRESENCE, Level.MARKS, _draw, penpa=InRules())
