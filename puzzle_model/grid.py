"""The vocabulary of geometry: cells, edges, sides and grids. Rows and columns count from 0."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]
"""Two cells that share a side, the upper or left one first."""

MAX_SIDE = 64
"""The most rows or columns of a grid; the largest championship puzzles have about half as many."""


class Side(StrEnum):
    """A side of a grid or cell, and the direction towards it."""

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> Cell:
        return _STEPS[self]

    def beyond(self, cell: Cell) -> Cell:
        """The cell's neighbour on this side, on the grid or not."""
        down, across = _STEPS[self]
        return cell[0] + down, cell[1] + across


_STEPS = {Side.TOP: (-1, 0), Side.BOTTOM: (1, 0), Side.LEFT: (0, -1), Side.RIGHT: (0, 1)}
HEADINGS: Mapping[str, Cell] = {
    "top": (-1, 0),
    "top-right": (-1, 1),
    "right": (0, 1),
    "bottom-right": (1, 1),
    "bottom": (1, 0),
    "bottom-left": (1, -1),
    "left": (0, -1),
    "top-left": (-1, -1),
}
"""The eight directions, clockwise, each with its step."""


def edge(a: Cell, b: Cell) -> Edge:
    return (a, b) if a < b else (b, a)


def adjacent(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Above, below, left and right, on the grid or not."""
    row, col = cell
    return (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)


def diagonal(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    row, col = cell
    return (row - 1, col - 1), (row - 1, col + 1), (row + 1, col - 1), (row + 1, col + 1)


def touching(cell: Cell) -> tuple[Cell, ...]:
    """By a side or a corner."""
    return adjacent(cell) + diagonal(cell)


def groups(
    cells: Iterable[Cell],
    joined: Callable[[Cell, Cell], bool] | None = None,
    neighbours: Callable[[Cell], Iterable[Cell]] = adjacent,
) -> list[frozenset[Cell]]:
    """Orthogonally connected groups, in the reading order of their first cells."""
    left = set(cells)
    found = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        group = [start]
        for cell in group:
            for other in neighbours(cell):
                if other in left and (joined is None or joined(cell, other)):
                    left.remove(other)
                    group.append(other)
        found.append(frozenset(group))
    return found


@dataclass(frozen=True)
class Grid:
    """A rectangle of square cells, less those that are cut out of it."""

    rows: int
    cols: int
    absent: frozenset[Cell] = frozenset()

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols and cell not in self.absent

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple((r, c) for r in range(self.rows) for c in range(self.cols) if (r, c) not in self.absent)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """Every pair of cells that share a side."""
        return tuple(((r, c), other) for r, c in self.cells for other in ((r, c + 1), (r + 1, c)) if other in self)

    @cached_property
    def blocks(self) -> tuple[tuple[Cell, ...], ...]:
        """Every whole 2x2 block, its cells in reading order."""
        blocks = (((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)) for r, c in self.cells)
        return tuple(block for block in blocks if all(cell in self for cell in block))

    @property
    def centre(self) -> tuple[float, float]:
        """x and y, in cells."""
        return self.cols / 2, self.rows / 2

    @property
    def lines(self) -> list[list[Cell]]:
        """Every row, then every column."""
        return [*map(self.row, range(self.rows)), *map(self.column, range(self.cols))]

    def wrapped(self, cell: Cell) -> Cell:
        """Where a step beyond the edge leads: on a flat grid, off it."""
        return cell

    def without(self, cells: Iterable[Cell]) -> "Grid":
        return Grid(self.rows, self.cols, self.absent.union(cells))

    def ray(self, start: Cell, step: Cell) -> list[Cell]:
        """The cells in one direction, up to the edge of the grid or a gap in it."""
        cells = []
        while (start := (start[0] + step[0], start[1] + step[1])) in self:
            cells.append(start)
        return cells

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in adjacent(cell) if other in self]

    def row(self, index: int) -> list[Cell]:
        return [(index, col) for col in range(self.cols) if (index, col) not in self.absent]

    def column(self, index: int) -> list[Cell]:
        return [(row, index) for row in range(self.rows) if (row, index) not in self.absent]

    def outside(self, side: Side) -> list[Cell]:
        """Where outside clues stand on one side: row -1, row `rows`, column -1 or column `cols`."""
        if side in (Side.TOP, Side.BOTTOM):
            return [(-1 if side is Side.TOP else self.rows, col) for col in range(self.cols)]
        return [(row, -1 if side is Side.LEFT else self.cols) for row in range(self.rows)]

    def seen_from(self, spot: Cell) -> list[Cell]:
        """The row or column of an outside clue, nearest cell first."""
        row, col = spot
        line = self.row(row) if 0 <= row < self.rows else self.column(col)
        return line if row < 0 or col < 0 else line[::-1]


class Torus(Grid):
    """A grid whose first and last rows are neighbours, as are its first and last columns."""

    def wrapped(self, cell: Cell) -> Cell:
        return cell[0] % self.rows, cell[1] % self.cols

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """The upper or left cell comes first, also across the rim."""
        pairs = (((r, c), self.wrapped(other)) for r, c in self.cells for other in ((r, c + 1), (r + 1, c)))
        return tuple((a, b) for a, b in pairs if b in self)

    @cached_property
    def blocks(self) -> tuple[tuple[Cell, ...], ...]:
        blocks = (
            tuple(self.wrapped((r + down, c + across)) for down in (0, 1) for across in (0, 1)) for r, c in self.cells
        )
        return tuple(block for block in blocks if all(cell in self for cell in block))

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in map(self.wrapped, adjacent(cell)) if other in self]


def cells_at(half: Cell) -> list[Cell]:
    """The cells, on the grid or not, that meet at a place in half cells: (2r, 2c) is the top left corner of (r, c)."""
    row, col = half
    return sorted({(r, c) for r in ((row - 1) // 2, row // 2) for c in ((col - 1) // 2, col // 2)})
