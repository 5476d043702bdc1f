"""What the cell network tells apart. Training and reading share this."""

from enum import StrEnum
from itertools import combinations

from puzzle_model.grid import Side
from puzzle_model.place import Mark

TILE_CELL = 32
TILE_MARGIN = 4
TILE = TILE_CELL + 2 * TILE_MARGIN
"""In pixels: the network sees one cell, with its lines and a little of its neighbours."""


class Figure(StrEnum):
    """What a cell may show besides a `Mark`."""

    SQUARE = "square"  # outlined or pale, as a frame or in a gray cell
    TRIANGLE = "triangle"  # it also counts as an arrow
    DIAMOND = "diamond"
    DASH = "dash"
    BAR = "bar"  # an upright dash
    FALLING = "falling"  # a diagonal from the top left, drawn as a line or as two shades
    RISING = "rising"  # also the slash between two letters
    QUARTERS = "quarters"  # both diagonals, from corner to corner
    SUN = "sun"
    MOON = "moon"
    PICTURE = "picture"  # a tree, fish, sheep, bulb, mine
    OTHER = "other"


class Spot(StrEnum):
    """What may stand beside or under a cell's figure."""

    DOT = "dot"
    SMALL_SQUARE = "small-square"
    GRAY_DISC = "gray-disc"


def _joined(fewest: int, most: int) -> list[str]:
    return [" ".join(sides) for count in range(fewest, most + 1) for sides in combinations(Side, count)]


LINE = "line "
LINES = tuple(LINE + sides for sides in _joined(1, 2))
"""A given piece of loop, by the sides that it joins to the centre: "line top left". A crossing is a `Mark.PLUS`."""
SLANTS = ("top-left", "top-right", "bottom-left", "bottom-right")
DARK, LIGHT = "dark", "light"
ON_LINES = ("", "black", "white", "sign")
"""A dot or another sign on the middle of an edge, or on a corner."""

HEADS: dict[str, tuple[str, ...]] = {
    "figure": ("", *Mark, *Figure, *LINES),
    "spot": ("", *Spot),
    "text": ("", DARK, LIGHT),
    "arrow": ("", *SLANTS, *_joined(1, 4)),  # "top", or several from the centre: "top left"
    "right": ON_LINES,
    "below": ON_LINES,
    "corner": ON_LINES,  # at the bottom right
}
"""Each is one question, and the empty string is "none"."""
