"""A solved grid, with all that keys and pictures need to know of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.place import Place

FILLED = "#"
EMPTY = "."
LOOP_TOKENS = {
    frozenset({Side.LEFT, Side.RIGHT}): "─",
    frozenset({Side.TOP, Side.BOTTOM}): "│",
    frozenset({Side.BOTTOM, Side.RIGHT}): "┌",
    frozenset({Side.BOTTOM, Side.LEFT}): "┐",
    frozenset({Side.TOP, Side.RIGHT}): "└",
    frozenset({Side.TOP, Side.LEFT}): "┘",
    frozenset(Side): "┼",
}
LOOP_EXITS = {token: sides for sides, token in LOOP_TOKENS.items()}


class Look(StrEnum):
    """How a solution's tokens are drawn."""

    SHADING = "shading"  # FILLED is a shaded cell; loop tokens and values may stand beside it
    CIRCLES = "circles"  # FILLED is a black circle and EMPTY a white one
    SHIPS = "ships"
    STARS = "stars"
    BULBS = "bulbs"
    MINES = "mines"
    OUTLINE = "outline"  # loops along the edges, round the FILLED cells
    LOOP = "loop"  # loop tokens; FILLED is a shaded cell
    VALUES = "values"  # numbers or letters written in
    PARTS = "parts"  # each token names a part, and borders are drawn between parts
    PATHS = "paths"  # each token names a part, and `paths` are drawn
    WORDS = "words"  # FILLED is a letter of a found word, and `paths` are drawn


@dataclass(frozen=True)
class Solution:
    look: Look
    tokens: Mapping[Cell, str]
    """One for each cell of the grid."""
    letters: Mapping[Cell, str] = field(default_factory=dict)
    """The letter of the shape that covers a cell."""
    numbers: Mapping[Cell, int] = field(default_factory=dict)
    """What a key means by a cell's number or area, where its token does not say: a group's size, a path's clue."""
    paths: tuple[tuple[Cell, ...], ...] = ()
    """Lines through cell centres: links, rays from their clue, found words."""
    words_used: frozenset[Cell] = frozenset()
    """The row and column, in the word list, of each word that is used."""
    true_clues: Mapping[Place, str] = field(default_factory=dict)
    """What printed clues turned out to mean, where a variant leaves that open."""

    def rows(self, grid: Grid) -> list[list[str]]:
        return [[self.tokens.get((r, c), "") for c in range(grid.cols)] for r in range(grid.rows)]
