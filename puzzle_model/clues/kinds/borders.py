"""Thick lines between cells."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import Border
from puzzle_model.clues.form import PRESENCE
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import side_between
from puzzle_model.clues.sketching import AsSegments
from puzzle_model.drawing.primitives import BLACK, Paint, Path, Primitive, side_of
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Use
from puzzle_model.grid import Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle


def _borders(layer: Layer, side: Side, words: str) -> ClueKind:
    def draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
        yield Path(tuple(side_of(cell, side) for cell in puzzle.layer(layer)), Paint(BLACK, style.thick))

    return ClueKind(
        layer,
        "Border",
        f"the border {words} {{at}}",
        Border(side),
        PRESENCE,
        Level.LINES,
        draw,
        usual_in=lambda expected: expected.borders is Use.CLUE,
        penpa=AsSegments("lineE", lambda cell: side_between(cell, side.beyond(cell))),
        fits=lambda expected, *_: expected.borders is not Use.NONE,
    )


BORDERS_RIGHT = _borders(Layer.BORDER_RIGHT, Side.RIGHT, "right of")
BORDERS_BELOW = _borders(Layer.BORDER_BELOW, Side.BOTTOM, "below")
