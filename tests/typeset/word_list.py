"""The rectangles of a word list, and their tags."""

from dataclasses import replace
from string import ascii_lowercase

from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import BLACK, Face, Paint, Text, rounded_box
from puzzle_model.grid import Side
from puzzle_model.place import Layer, Place
from tests.typeset.tags import draw_pointer

_BANDS = {"band": "#ffeeb0", "gray band": "#d2d2d2", "outlined band": "#d8e8ff"}
_LINES = {"band": None, "gray band": None, "coloured": "#d0342c"}
_TAG_GAPS = {"above": 0.2, "close": 0.02, "below": 0.12}
_PROPORTIONAL_SIZE = 0.42
"""At which a W still fits the pitch of the list."""


def finish_word_list(picture, puzzle, design, label):
    """The picture holds the list with no rectangle."""
    looks, words = design.looks, puzzle.layer(Layer.WORD)
    whole = Box.union(picture.spots[Place(Layer.WORD, *cell)] for cell in words)
    if looks.list_type != "mono":
        type_ = {"face": Face(looks.list_type), "size": _PROPORTIONAL_SIZE}
        picture.items = [
            replace(item, **type_) if isinstance(item, Text) and whole.holds(item.at) else item
            for item in picture.items
        ]
    boxes = _rectangles(picture, puzzle)
    look = looks.rectangles
    paint = Paint(_LINES.get(look, BLACK), design.style.thin, _BANDS.get(look), dash=0.08 * (look == "dashed"))
    drawn = [rounded_box(box, 0.12 * (look == "rounded"), paint) for box in boxes]
    picture.items = drawn + picture.items if paint.fill else picture.items + drawn
    if looks.list_tags != "none":
        gap, below = _TAG_GAPS[looks.list_tags], looks.list_tags == "below"
        for box, letter in zip(boxes, ascii_lowercase, strict=False):
            tip = box.centre[0], whole.bottom + gap if below else whole.top - gap
            text = label and (label + letter if len(boxes) > 1 else label)
            picture.items += draw_pointer(text, tip, Side.TOP if below else Side.BOTTOM, design.tag)


def _rectangles(picture, puzzle):
    letters = {}
    for cell, pairs in puzzle.layer(Layer.KEY_LETTERS).items():
        word = picture.spots[Place(Layer.WORD, *cell)]
        pitch = word.width / len(puzzle.layer(Layer.WORD)[cell])
        for rectangle, position in (map(int, pair.split(":")) for pair in pairs.split()):
            right = word.left + position * pitch
            letters.setdefault(rectangle, []).append(word._replace(left=right - pitch, right=right))
    return [Box.union(letters[rectangle]) for rectangle in sorted(letters)]
