"""One address for everything that a page prints about a puzzle.

A puzzle is a map from places to short strings. So a finding, a repair, a correction, a conflict and a difference
between two readings are all the same thing: a place and a value. The empty string means that nothing is there.
"""

from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from puzzle_model.grid import Cell, Edge


class Layer(StrEnum):
    """What a place holds: the name of a kind of clue. Several items in one value are parted by spaces.

    The members are those of format 1. A later kind's layer is `Layer.named("cage")`, so that it needs no line here.
    """

    TEXT = "text"  # in a cell: "12", "A", "?", or several items, "1 2" and "T U"
    MARK = "mark"  # in a cell: a Mark
    FILL = "fill"  # of a cell: a Fill
    ARROW = "arrow"  # in a cell, with its number in TEXT: the Side that it points to
    ACROSS = "across"  # a split cell's sum for the cells on its right
    DOWN = "down"  # a split cell's sum for the cells below it
    BORDER_RIGHT = "border-right"  # of a cell, inside the grid: PRESENT
    BORDER_BELOW = "border-below"
    OUTSIDE = "outside"  # at a spot of Grid.outside: "3", "A", or a list, "1 1 2"
    DOT = "dot"  # in half cells, so (2r + 1, 2c + 1) is a centre and (2r, 2c) a corner: "black" or "white"
    SHAPE = "shape"  # row counts the bank's shapes: str(Shape)
    SHAPE_LETTER = "shape-letter"  # the letter printed on that shape
    DOMINO = "domino"  # row counts the set's dominoes: "1 3"
    WORD = "word"  # row of the word list; col counts the alternatives that slashes separate
    SYMBOLS = "symbols"  # the word under a grid: "WORLD"
    RANGE = "range"  # the letters or digits to write in, all spelled out: "ABC", "1 2 5 10"
    COUNT = "count"  # stars in a row, a snake's length, a total of mines
    OPTION = "option"  # row counts the switches that the rules' text sets: an Option
    KEY_ROW = "key-row"  # a designated row, col 0: PRESENT
    KEY_COLUMN = "key-column"  # a designated column, row 0: PRESENT
    KEY_DOT = "key-dot"  # a cell whose dot is only for the key: PRESENT
    KEY_RECTANGLES = "key-rectangles"  # how many rectangles a word list has, also those over no letter
    KEY_LETTERS = "key-letters"  # at a WORD's place, rectangle:letter for each letter in one, from 1: "2:5 2:6"

    @staticmethod
    @cache
    def named(name: str) -> "Layer":
        for member in Layer:
            if member == name:
                return member
        layer = str.__new__(Layer, name)
        layer._name_, layer._value_ = name.upper().replace("-", "_"), name
        return layer

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return Layer.named, (self.value,)

    @property
    def is_for_key(self) -> bool:
        """Whether the solver ignores it, and so cannot check its reading."""
        return self.startswith("key-") or self is Layer.SHAPE_LETTER


PRESENT = "yes"


class Mark(StrEnum):
    WHITE_CIRCLE = "white-circle"
    BLACK_CIRCLE = "black-circle"  # also a one-cell ship
    BLACK_SQUARE = "black-square"  # also the middle of a ship
    ROUNDED_SQUARE = "rounded-square"
    CROSS = "cross"
    PLUS = "plus"
    STAR = "star"
    WAVES = "waves"
    END_TOP = "end-top"  # a ship's end, by the side that is rounded
    END_BOTTOM = "end-bottom"
    END_LEFT = "end-left"
    END_RIGHT = "end-right"
    BEND_TOP_LEFT = "bend-top-left"  # a ship's bend, by the corner that is rounded
    BEND_TOP_RIGHT = "bend-top-right"
    BEND_BOTTOM_LEFT = "bend-bottom-left"
    BEND_BOTTOM_RIGHT = "bend-bottom-right"


class Fill(StrEnum):
    GRAY = "gray"
    BLACK = "black"


class Option(StrEnum):
    ALL_CELLS_USED = "all-cells-used"
    NO_REFLECTIONS = "no-reflections"
    LEFT_TO_RIGHT = "left-to-right"  # operators are taken as they come
    MULTIPLY_FIRST = "multiply-first"
    ALL_MARKS_GIVEN = "all-marks-given"  # so that a bare edge is a clue too; it is also taken so where neither is set
    MARKS_MAY_BE_MISSING = "marks-may-be-missing"
    GRAY_IS_ODD = "gray-is-odd"
    GRAY_IS_EVEN = "gray-is-even"
    WHITE_IS_THE_OPPOSITE = "white-is-the-opposite"  # of the parity of gray cells
    EVERY_SHIP_IS_SEEN = "every-ship-is-seen"
    ALL_COPIES_GIVEN = "all-copies-given"  # of each letter that is given
    CROSSINGS_MARKED = "crossings-marked"
    ONE_GIVEN_IN_EACH_WORD = "one-given-in-each-word"


class Place(NamedTuple):
    layer: Layer
    row: int = 0
    col: int = 0

    @property
    def cell(self) -> Cell:
        return self.row, self.col

    @classmethod
    def of_border(cls, between: Edge) -> "Place":
        first, second = between
        return cls(Layer.BORDER_RIGHT if first[0] == second[0] else Layer.BORDER_BELOW, *first)
