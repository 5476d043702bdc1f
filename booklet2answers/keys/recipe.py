"""What an Answer paragraph asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class NoKeyError(Exception):
    """No key can be formed without guessing. The message is a clause that says why."""


class Scope(Enum):
    """Which cells go into the key."""

    MARKED_LINES = auto()
    DOTS = auto()
    EACH_ROW = auto()
    EACH_COLUMN = auto()
    DOTS_OF_EACH_COLUMN = auto()
    RECTANGLES = auto()


class Content(Enum):
    """What is written for them."""

    CELLS = auto()  # a symbol or value for each
    SHAPE_LETTERS = auto()  # the same, with a shape's letter for its cells
    NUMBERS = auto()  # the number that belongs to each: its group's area, its path's clue
    AREAS = auto()  # the area of each one's part
    PARTNERS = auto()  # what stands in the other half of each one's domino
    FIRST = auto()  # the position of the first that has the target state
    COUNT = auto()  # how many have the target state
    RUNS = auto()  # the lengths of the runs that have the target state; with no target, of all runs
    SEGMENTS = auto()  # the lengths of the loop's straight pieces, from centre to centre


class State(Enum):
    """What a paragraph can say of a cell. Where several hold, the earliest that it names counts."""

    CROSSING = auto()
    STRAIGHT = auto()
    TURN = auto()
    HORIZONTAL = auto()
    VERTICAL = auto()
    BLOCK = auto()  # printed black
    FILLED = auto()
    CLUE = auto()
    EMPTY = auto()


@dataclass(frozen=True)
class Recipe:
    scope: Scope
    content: Content = Content.CELLS
    symbols: Mapping[State, str] = field(default_factory=dict)
    target: State | None = None
    longest_only: bool = False
    last_digit: bool = False
    skipped: State | None = None
    when_none: str | None = None
    """What to write for a line or rectangle that has nothing to report."""
    rows_only: bool = False
    """Whether the paragraph speaks of marked rows, and of no marked columns."""
    any_symbols: bool = False
    """Whether a contestant may use other symbols, as long as they are distinct."""
    doubts: tuple[str, ...] = ()

    @property
    def leaves_long_numbers_open(self) -> bool:
        """Booklets nearly always ask for the last digit of a count, so we may have lost those words."""
        return not self.last_digit and self.content not in (Content.CELLS, Content.SHAPE_LETTERS)
