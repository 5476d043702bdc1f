"""What a caption or the rules' text says of the whole puzzle."""

from collections.abc import Callable

from puzzle_model.clues.addresses import InList, Single
from puzzle_model.clues.form import CAPITALS, NUMBER, Form, one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.drawing.primitives import BLACK, Picture, Text
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Side
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution


def caption(
    layer: Layer, name: str, wording: str, form: Form, side: Side, show: Callable[[str], str] = str
) -> ClueKind:
    def attach(picture: Picture, puzzle: Puzzle, style: Style, _: Solution | None) -> None:
        text = Picture([Text((0, 0), show(puzzle.value(layer)), 0.9 * style.text_size, BLACK, style.face, style.bold)])
        text.spots[Place(layer)] = text.box
        picture.attach(text, side, 0.35, puzzle.grid.centre)

    return ClueKind(
        layer,
        name,
        wording,
        Single(),
        form,
        Level.CAPTIONS,
        attach=attach,
        usual_in=lambda expected: layer in expected.captions,
        fits=lambda expected, _grid, place, _value: layer in expected.captions and place.cell == (0, 0),
    )


def items_of_range(value: str) -> list[str]:
    """They are run together, unless a number has two digits."""
    return value.split() if " " in value else list(value)


def _as_range(value: str) -> str:
    items = items_of_range(value)
    ranks = [int(item) if item.isdecimal() else ord(item[0]) for item in items]
    in_a_run = len(items) > 2 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return f"({items[0]}-{items[-1]})" if in_a_run else f"({', '.join(items)})"


_ALL_LETTERS = Form(r"[A-Z0-9]{1,36}|[0-9]{1,4}( [0-9]{1,4}){1,63}", "all the letters, such as ABC, or 1 2 5 10")

SYMBOLS = caption(Layer.SYMBOLS, "Word by the grid", "the word by the grid", CAPITALS, Side.BOTTOM)
RANGE = caption(Layer.RANGE, "Letters to write in", "the range of letters", _ALL_LETTERS, Side.TOP, _as_range)
COUNT = caption(Layer.COUNT, "Number by the grid", "the number by the grid", NUMBER, Side.BOTTOM)
OPTIONS = ClueKind(
    Layer.OPTION,
    "Options",
    "an option of the rules",
    InList(),
    one_of(Option),
    usual_in=lambda expected: expected.options,
    fits=lambda expected, _grid, _place, value: value in expected.options,
)
