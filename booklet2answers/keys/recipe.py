"""What an Answer paragraph asks for."""

from dataclasses import dataclass
from enum import Enum, auto

from booklet2answers.keys.kinds import Kind


class NoKeyError(Exception):
    """No key can be formed without guessing. The message is a clause that says why."""


class Scope(Enum):
    """Which cells go into the key."""

    MARKED_LINES = auto()
    NUMBERED_LINES = auto()
    DOTS = auto()
    EACH_ROW = auto()
    EACH_COLUMN = auto()
    DOTS_OF_EACH_COLUMN = auto()
    RECTANGLES = auto()


class Content(Enum):
    """What is written for them."""

    CELLS = auto()  # a symbol or value for each
    SHAPE_LETTERS = auto()  # the same, with a shape's letter for its cells
    CLUES = auto()  # the number that each belongs to: that of its path or ray
    GROUP_AREAS = auto()  # the area of each one's group, which may be half of its part
    AREAS = auto()  # the area of each one's part
    UNSHADED_SIGNS = auto()  # what stands in each unshaded one, printed or written in
    PARTNERS = auto()  # what stands in the other half of each one's domino
    FIRST = auto()  # the position of the first that is of the target kind
    COUNT = auto()  # how many are of the target kind
    RUNS = auto()  # the lengths of the runs of the target kind; with no target, of the parts
    ALL_RUNS = auto()  # the lengths of the runs of the target kind, and of those between them
    SEGMENTS = auto()  # the lengths of the lines' straight pieces, from centre to centre
    UNUSED_LETTERS = auto()

    @property
    def is_for_each_cell(self) -> bool:
        return self.value <= Content.PARTNERS.value


class Axis(Enum):
    ROW = "row"
    COLUMN = "column"


@dataclass(frozen=True)
class Limit:
    """Only the start or the end of each part counts."""

    count: int
    from_end: bool
    in_cells: bool
    """Whether it counts the line's cells, and not the characters that are written."""


@dataclass(frozen=True)
class Recipe:
    scope: Scope
    content: Content = Content.CELLS
    symbols: tuple[tuple[Kind, str], ...] = ()
    otherwise: str | None = None
    """The symbol for a cell of no other kind."""
    target: Kind | None = None
    skipped: tuple[Kind, ...] = ()
    axes: frozenset[Axis] = frozenset()
    """Whether it asks for rows, for columns or for both. Dots are taken along these."""
    numbered: tuple[tuple[Axis, int], ...] = ()
    """The lines that it names by number, from 0."""
    marked_count: int | None = None
    """How many marked lines it says there are."""
    leftwards: bool = False
    upwards: bool = False
    dots_share_lines: bool = False
    """Whether it gives an order to several dots in one line."""
    limit: Limit | None = None
    longest_only: bool = False
    last_digit: bool = False
    when_none: str | None = None
    """What to write for a line or rectangle that has nothing to report."""
    none_of: Kind | None = None
    """The cells that such a line lacks, where it says so."""
    any_symbols: bool = False
    """Whether a contestant may use other symbols, as long as they are distinct."""
    doubts: tuple[str, ...] = ()

    @property
    def own_symbols(self) -> set[str]:
        return {symbol for _, symbol in self.symbols} | ({self.otherwise} if self.otherwise else set())

    @property
    def leaves_long_numbers_open(self) -> bool:
        """Booklets nearly always ask for the last digit of a count, so we may have lost those words."""
        return not self.last_digit and self.content not in (Content.CELLS, Content.SHAPE_LETTERS)
