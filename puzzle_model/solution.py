"""A solved grid, with all that keys and pictures need to know of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from puzzle_model.grid import Cell, Grid, Side, groups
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

    @property
    def is_divided(self) -> bool:
        """Whether tokens only name parts. The names are arbitrary, so a part is known by its cells."""
        return self in (Look.PARTS, Look.PATHS)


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

    @cached_property
    def parts(self) -> dict[Cell, frozenset[Cell]]:
        """For each cell, the connected cells that have its token."""
        return {cell: part for part in groups(self.tokens, self.are_alike) for cell in part}

    def are_alike(self, a: Cell, b: Cell) -> bool:
        return self.tokens[a] == self.tokens[b]

    def rows(self, grid: Grid) -> list[list[str]]:
        return [[self.tokens.get((r, c), "") for c in range(grid.cols)] for r in range(grid.rows)]


def differing_cells(grid: Grid, first: Solution, second: Solution) -> list[Cell]:
    one, other = (each.parts if each.look.is_divided else each.tokens for each in (first, second))
    return [cell for cell in grid.cells if one.get(cell) != other.get(cell)]
