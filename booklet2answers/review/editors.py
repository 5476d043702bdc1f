"""What the page needs to know of each kind of clue to build its editor."""

from typing import Any

from puzzle_model.diagram import Box
from puzzle_model.drawing import Picture, Style, to_svg
from puzzle_model.drawing.marks import draw_mark
from puzzle_model.drawing.primitives import BLACK
from puzzle_model.expected import Bank, Expected, Use
from puzzle_model.grid import Side
from puzzle_model.place import Fill, Layer, Mark, Option
from puzzle_model.puzzle import Puzzle
from solvers import catalogue

_RECTANGLES = "2:5 puts the word's fifth letter in the second rectangle"
_KINDS: dict[Layer, dict[str, Any]] = {
    Layer.TEXT: {"name": "Clue", "address": "cell", "form": "text"},
    Layer.MARK: {"name": "Mark", "address": "cell", "choices": Mark, "key": " "},
    Layer.FILL: {"name": "Fill", "address": "cell", "choices": Fill, "key": "#"},
    Layer.ARROW: {"name": "Arrow", "address": "cell", "choices": Side},
    Layer.ACROSS: {"name": "Across", "address": "cell", "form": "text"},
    Layer.DOWN: {"name": "Down", "address": "cell", "form": "text"},
    Layer.BORDER_RIGHT: {"name": "Border", "address": "edge", "form": "flag", "below": Layer.BORDER_BELOW},
    Layer.OUTSIDE: {"name": "Clue", "address": "outside", "form": "text"},
    Layer.DOT: {"name": "Dot", "address": "point", "choices": ("black", "white")},
    Layer.SHAPE: {"name": "Shape", "address": "list", "form": "shape"},
    Layer.SHAPE_LETTER: {"name": "Letter", "address": "list", "form": "text", "goesWith": Layer.SHAPE},
    Layer.DOMINO: {"name": "Domino", "address": "list", "form": "text", "hint": "two values such as 1 3"},
    Layer.WORD: {"name": "Word", "address": "table", "form": "text"},
    Layer.SYMBOLS: {"name": "Word", "address": "single", "form": "text"},
    Layer.RANGE: {"name": "Letters", "address": "single", "form": "text"},
    Layer.COUNT: {"name": "Number", "address": "single", "form": "text"},
    Layer.OPTION: {"name": "Rule option", "address": "list", "choices": Option},
    Layer.KEY_ROW: {"name": "Key row", "address": "row", "form": "flag", "key": ">"},
    Layer.KEY_COLUMN: {"name": "Key column", "address": "column", "form": "flag", "key": "|"},
    Layer.KEY_DOT: {"name": "Key dot", "address": "cell", "form": "flag", "key": "."},
    Layer.KEY_RECTANGLES: {"name": "Rectangles", "address": "single", "form": "text"},
    Layer.KEY_LETTERS: {
        "name": "Key letters",
        "address": "table",
        "form": "text",
        "goesWith": Layer.WORD,
        "hint": _RECTANGLES,
    },
}


def descriptions() -> list[dict[str, Any]]:
    return [
        {"layer": layer, "form": "choices", **kind, "choices": [_choice(value) for value in kind.get("choices", ())]}
        for layer, kind in _KINDS.items()
    ]


def in_use(puzzle: Puzzle) -> dict[str, Any]:
    """The kinds and choices whose controls stand in front; the rest are a click away."""
    genre = catalogue.rule_set(puzzle.rules)
    expected = genre.expects if genre else Expected()
    used = {
        Layer.TEXT: True,
        Layer.OUTSIDE: True,
        Layer.MARK: expected.marks,
        Layer.FILL: expected.fills is Use.CLUE,
        Layer.BORDER_RIGHT: expected.borders is Use.CLUE,
        Layer.ARROW: expected.arrows,
        Layer.ACROSS: expected.sums,
        Layer.DOWN: expected.sums,
        Layer.DOT: expected.dots,
        Layer.SHAPE: expected.bank in (Bank.SHAPES, Bank.FLEET),
        Layer.DOMINO: expected.bank is Bank.DOMINOES,
        Layer.WORD: expected.words,
        Layer.KEY_RECTANGLES: expected.words,
        Layer.OPTION: expected.options,
        **dict.fromkeys((Layer.KEY_ROW, Layer.KEY_COLUMN, Layer.KEY_DOT, *expected.captions), True),
    }
    return {
        "layers": sorted({*(layer for layer in used if used[layer]), *(place.layer for place in puzzle.clues)}),
        "choices": {Layer.MARK: [mark for mark in Mark if mark in expected.marks]},
        "figures": [],
    }


def _choice(value: str) -> dict[str, str | None]:
    icon = Picture([draw_mark(value, (0.5, 0.5), Style().mark_size, BLACK)]) if isinstance(value, Mark) else None
    return {"value": value, "icon": icon and to_svg(icon, value, Box(0, 0, 1, 1), paper=None)}
