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


def _as_range(letters: str) -> str:
    in_a_run = len(letters) > 2 and all(ord(char) == ord(letters[0]) + i for i, char in enumerate(letters))
    return f"({letters[0]}-{letters[-1]})" if in_a_run else f"({', '.join(letters)})"


_ALL_LETTERS = Form(r"[A-Z0-9]{1,36}", "all the letters, such as ABC")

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
