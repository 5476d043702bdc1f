"""Numbers, letters or lists of them beside a row or column."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import Outside
from puzzle_model.clues.form import ITEMS
from puzzle_model.clues.kind import ClueKind
from puzzle_model.drawing.primitives import BLACK, Primitive, Text, outside_centres
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for spot, value in puzzle.layer(Layer.OUTSIDE).items():
        items = value.split()
        longest = max(map(len, items))
        size = style.text_size * min(0.8 if len(items) > 1 and longest > 1 else 1, 1.7 / longest)
        for at, item in zip(outside_centres(puzzle.grid, spot, len(items)), items, strict=True):
            yield Text(at, item, size, BLACK, style.face, style.bold)


OUTSIDE = ClueKind(
    Layer.OUTSIDE,
    "Outside clue",
    "the clue {at}",
    Outside(),
    ITEMS,
    draw=_draw,
    usual_in=lambda expected: expected.outside,
    fits=lambda expected, grid, _, value: bool(expected.outside and expected.outside.allows_all(value, grid)),
)
