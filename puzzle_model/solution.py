"""A solved grid, as typed parts. Its tokens are only its printed form."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from puzzle_model.grid import HEADINGS, Cell, Edge, Grid, Side, edge, groups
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

Value = int | str


class Shown(StrEnum):
    """What a solver draws for a shaded cell."""

    SHADE = "shading"
    CIRCLES = "circles"  # a black one, and a white one in every other cell
    SHIPS = "ships"
    STARS = "stars"
    BULBS = "bulbs"
    MINES = "mines"
    TENTS = "tents"
    OUTLINE = "outline"  # loops along the edges, round the shaded cells
    WORDS = "words"  # the cells of found words, which `paths` show


class Symbol(StrEnum):
    """Something that a solver draws into a cell, by its token."""

    PLUS = "+"
    MINUS = "-"
    RISING = "/"
    FALLING = "\\"
    BAR_ACROSS = "─"
    BAR_DOWN = "│"
    LOWER_RIGHT = "◢"
    LOWER_LEFT = "◣"
    UPPER_LEFT = "◤"
    UPPER_RIGHT = "◥"
    UP = "↑"
    UP_RIGHT = "↗"
    RIGHT = "→"
    DOWN_RIGHT = "↘"
    DOWN = "↓"
    DOWN_LEFT = "↙"
    LEFT = "←"
    UP_LEFT = "↖"


ARROW_STEPS: Mapping[Symbol, Cell] = dict(zip(map(Symbol, "↑↗→↘↓↙←↖"), HEADINGS.values(), strict=True))


class Look(StrEnum):
    """A solution's family in one word. Released programs read it; the parts tell more, so nothing here does."""

    SHADING = "shading"
    CIRCLES = "circles"
    SHIPS = "ships"
    STARS = "stars"
    BULBS = "bulbs"
    MINES = "mines"
    OUTLINE = "outline"
    LOOP = "loop"
    VALUES = "values"
    PARTS = "parts"
    PATHS = "paths"
    WORDS = "words"

    @property
    def is_divided(self) -> bool:
        return self in (Look.PARTS, Look.PATHS)


@dataclass(frozen=True)
class Solution:
    """A part is None where the genre has none, so a solution with no cells tells what a genre's solutions hold."""

    cells: tuple[Cell, ...] = ()
    shaded: frozenset[Cell] | None = None
    lines: frozenset[Edge] | None = None
    """The steps of loops between the centres of cells."""
    division: Mapping[str, frozenset[Cell]] | None = None
    """Each part under a name, which means nothing."""
    values: Mapping[Cell, Value] | None = None
    """Numbers and letters, given ones too."""
    symbols: Mapping[Cell, Symbol] | None = None
    bridges: Mapping[Edge, int] | None = None
    """How many join two islands, which need not be neighbours."""
    paths: tuple[tuple[Cell, ...], ...] = ()
    """Lines through cell centres that have ends: links, rays from their clue, found words."""
    shown_as: Shown = Shown.SHADE
    follows_paths: bool = False
    """Whether the division is only that into the paths' cells, so that the paths are drawn and no borders."""
    letters: Mapping[Cell, str] = field(default_factory=dict)
    """The letter of the shape that covers a cell."""
    numbers: Mapping[Cell, int] = field(default_factory=dict)
    """What a key means by a cell's number or area, where no value says: a group's size, a path's clue."""
    words_used: frozenset[Cell] = frozenset()
    """The row and column, in the word list, of each word that is used."""
    true_clues: Mapping[Place, str] = field(default_factory=dict)
    """What printed clues turned out to mean, where a variant leaves that open."""
    code: Mapping[str, int] = field(default_factory=dict)
    """The number that each letter stands for, where letters do."""

    @property
    def has_borders(self) -> bool:
        """Whether a solver draws borders between its parts."""
        return self.division is not None and not self.follows_paths

    def exits(self, cell: Cell) -> frozenset[Side]:
        """The sides through which a loop leaves a cell."""
        lines = self.lines or frozenset()
        return frozenset(side for side in Side if edge(cell, side.beyond(cell)) in lines)

    @cached_property
    def tokens(self) -> Mapping[Cell, str]:
        """One for each cell, as the JSON output gives them."""
        tokens = dict.fromkeys(self.cells, EMPTY)
        tokens |= {cell: name for name, part in (self.division or {}).items() for cell in part}
        tokens |= dict.fromkeys(self.shaded or (), FILLED)
        on_loops = {cell for step in self.lines or () for cell in step}
        tokens |= {cell: LOOP_TOKENS.get(self.exits(cell), "?") for cell in on_loops}
        tokens |= {cell: str(value) for part in (self.values, self.symbols) for cell, value in (part or {}).items()}
        return tokens | dict(self._bridge_tokens())

    @cached_property
    def parts(self) -> dict[Cell, frozenset[Cell]]:
        """For each cell, the connected cells that have its token."""
        return {cell: part for part in groups(self.tokens, self.are_alike) for cell in part}

    def are_alike(self, a: Cell, b: Cell) -> bool:
        return self.tokens[a] == self.tokens[b]

    def rows(self, grid: Grid) -> list[list[str]]:
        return [[self.tokens.get((r, c), "") for c in range(grid.cols)] for r in range(grid.rows)]

    @property
    def look(self) -> Look:
        if self.lines is not None or self.bridges is not None:
            return Look.LOOP
        if self.shaded is not None:
            return Look.SHADING if self.shown_as is Shown.TENTS else Look(self.shown_as.value)
        if self.division is not None:
            return Look.PATHS if self.follows_paths else Look.PARTS
        return Look.VALUES

    @cached_property
    def in_each_cell(self) -> Mapping[Cell, object]:
        """All that is drawn in a cell, without names. Two solutions are the same if these and `words_used` are."""
        part_of = {cell: part for part in (self.division or {}).values() for cell in part}
        steps: dict[Cell, set[object]] = {cell: set() for cell in self.cells}
        for path in self.paths if self.shown_as is not Shown.WORDS else ():
            for step in map(edge, path, path[1:]):
                for cell in step:
                    steps.setdefault(cell, set()).add(step)
        for islands, count in (self.bridges or {}).items():
            for cell in islands:
                steps.setdefault(cell, set()).add((islands, count))
        return {cell: (part_of.get(cell) or self.tokens[cell], frozenset(steps[cell])) for cell in self.cells}

    def _bridge_tokens(self) -> Iterator[tuple[Cell, str]]:
        for ((top, left), (bottom, right)), count in (self.bridges or {}).items():
            yield from (((top, col), "─═"[count - 1]) for col in range(left + 1, right))
            yield from (((row, left), "│║"[count - 1]) for row in range(top + 1, bottom))


def value_of(text: str) -> Value:
    return int(text) if text.isdecimal() else text


def numbered(parts: Iterable[Iterable[Cell]]) -> dict[str, frozenset[Cell]]:
    """Parts as a division, named 1, 2, 3 and so on."""
    return {str(index): frozenset(part) for index, part in enumerate(parts, 1)}


def differing_cells(grid: Grid, first: Solution, second: Solution) -> list[Cell]:
    return [cell for cell in grid.cells if first.in_each_cell.get(cell) != second.in_each_cell.get(cell)]
