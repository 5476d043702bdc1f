"""How a genre lies in a puzz.link URL, as data."""

from dataclasses import dataclass
from enum import Enum, auto


class Part(Enum):
    """A section of a URL's body, and where its values go in a puzzle."""

    NUMBERS = auto()  # TEXT
    SMALL_NUMBERS = auto()  # TEXT, 0 to 4
    WALLS = auto()  # small numbers: a black FILL for each, and TEXT where it is numbered
    NUMBERS_OR_CROSSES = auto()  # TEXT, with the question mark as a CROSS
    LETTERS = auto()  # TEXT, 1 being A
    PENTOMINO_LETTERS = auto()  # TEXT
    REGION_NUMBERS = auto()  # TEXT, in the first cell of each region
    TAPA_CLUES = auto()  # TEXT with several items
    ARROWS = auto()  # TEXT and ARROW
    SUMS = auto()  # black FILL, ACROSS and DOWN; the grid gains the clue row and column
    CIRCLES = auto()  # WHITE_CIRCLE and BLACK_CIRCLE
    CIRCLES_OR_SQUARES = auto()  # WHITE_CIRCLE and BLACK_SQUARE
    SHIP_PARTS = auto()  # MARK; a ship cell of any kind is a gray FILL
    GRAY_CELLS = auto()  # FILL
    CUT_CELLS = auto()  # Grid.absent
    BORDERS = auto()
    BOXES = auto()  # no characters: the borders of a Sudoku's usual boxes
    OUTSIDE_TWO_SIDES = auto()
    OUTSIDE_FOUR_SIDES = auto()
    OUTSIDE_LETTERS = auto()  # four sides, 1 being A
    OUTSIDE_LISTS = auto()
    GALAXY_DOTS = auto()  # DOT
    CORNER_DOTS = auto()  # DOT
    SHAPES = auto()  # SHAPE
    FLEET = auto()  # SHAPE
    COUNT = auto()  # COUNT, and a slash
    LETTER_COUNT = auto()  # RANGE, and a slash
    SLASH = auto()


@dataclass(frozen=True)
class LinkLayout:
    types: tuple[str, ...]
    """puzz.link's names for the genre; the first is the one that we write."""
    parts: tuple[Part, ...]
    optional: frozenset[Part] = frozenset()
    """Left out of the URL where the puzzle has none."""
    flags: str = ""
    """Flags without which puzz.link plays other rules than ours."""
    harmless_flags: str = ""
    """Flags that change only the looks."""
