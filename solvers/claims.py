"""What a rule says, as data, so that a page's sentences can be compared with it."""

from enum import Enum, auto
from typing import NamedTuple


class Topic(Enum):
    """Something that rules allow or demand, or else forbid. "Filled" cells are shaded, or hold an object or a value."""

    FILLED_2X2 = auto()
    UNFILLED_2X2 = auto()
    FILLED_CELLS_CONNECT = auto()
    UNFILLED_CELLS_CONNECT = auto()
    TOUCHING_BY_SIDES = auto()
    TOUCHING_AT_CORNERS = auto()
    FILLED_CLUE_CELLS = auto()
    EVERY_CELL_IS_USED = auto()
    LOOPS = auto()  # how many
    CROSSING = auto()
    REFLECTION = auto()
    COUNTS_ITS_OWN_CELL = auto()
    COUNTS_CELLS_OF_A_LINE = auto()
    COUNTS_USED_SIDES = auto()
    CLUES_IN_A_PART = auto()  # how many
    OFFSET = auto()  # by how much a printed number is wrong
    SUMS = auto()
    REPEATS = auto()
    ENCODED = auto()
    WRAPPING = auto()
    EVERY_CELL_HOLDS_A_VALUE = auto()
    INSIDE_CLUES_COUNT_USED_SIDES = auto()  # and those outside the loop the others
    CLUES_IN_ORDER = auto()
    ALL_MARKS_GIVEN = auto()  # so that a bare place tells something too
    CONSECUTIVE_NUMBERS = auto()  # whether they have a rule
    CELLS_FROM_THE_SIDE = auto()  # how many an outside clue speaks of
    MAIN_DIAGONALS = auto()  # whether they have a rule
    FOUR_IN_A_LINE = auto()  # of like cells
    TURNS_ON_BLACK = auto()  # circles, and not on white ones


class Claim(NamedTuple):
    topic: Topic
    value: bool | int = True


class Parameter(Enum):
    """Something that a page gives for each puzzle, in a caption or in the rules' text."""

    NUMBER_IN_EACH_LINE = auto()  # as Layer.COUNT
    TOTAL = auto()  # as Layer.COUNT
    LENGTH = auto()  # as Layer.COUNT
    SYMBOLS = auto()  # as Layer.RANGE
    WORD = auto()  # as Layer.SYMBOLS
