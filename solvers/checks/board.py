"""A solution laid on its puzzle, as the checks see it, and the form of a check."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from puzzle_model.grid import Cell, Grid, adjacent, diagonal, groups
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape
from puzzle_model.solution import EMPTY, FILLED, LOOP_EXITS, Solution
from solvers.terms import UNKNOWN, Terms

Faults = Iterable[Iterable[Cell]]
"""For each breach of a rule, the cells that show it."""


@dataclass(frozen=True)
class Board:
    puzzle: Puzzle
    solution: Solution
    terms: Terms
    halves: list["Board"] = field(default_factory=list, init=False, compare=False)
    """Where two puzzles share the grid, the first check that needs their boards leaves them here for the others."""

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @property
    def tokens(self) -> Mapping[Cell, str]:
        return self.solution.tokens

    @property
    def texts(self) -> Mapping[Cell, str]:
        return self.puzzle.layer(Layer.TEXT)

    @cached_property
    def filled(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self.grid.cells if self.tokens[cell] == FILLED)

    @cached_property
    def unfilled(self) -> frozenset[Cell]:
        return frozenset(self.grid.cells) - self.filled

    @cached_property
    def written(self) -> dict[Cell, int]:
        """The numbers written in."""
        return {cell: int(self.tokens[cell]) for cell in self.grid.cells if self.tokens[cell].isdecimal()}

    @cached_property
    def parts(self) -> list[frozenset[Cell]]:
        named = (cell for cell in self.grid.cells if self.tokens[cell] != EMPTY)
        return groups(named, lambda a, b: self.tokens[a] == self.tokens[b])

    @cached_property
    def links(self) -> dict[Cell, list[Cell]]:
        """For each cell with a piece of loop, the cells that the piece leads to."""
        return {
            (row, col): sorted((row + side.step[0], col + side.step[1]) for side in LOOP_EXITS[token])
            for row, col in self.grid.cells
            if (token := self.tokens[row, col]) in LOOP_EXITS
        }

    def count(self, cells: Iterable[Cell]) -> int:
        """How many of the cells are filled."""
        return len(self.filled.intersection(cells))

    def means(self, printed: str, value: int) -> bool:
        """Whether a printed number can stand for this value."""
        return printed == UNKNOWN or value - int(printed) in self.terms.offsets

    def wrong_numbers(self, measure: Callable[[Cell], int], layer: Layer = Layer.TEXT) -> Iterator[list[Cell]]:
        """The clues that differ from what is measured at their place. An outside clue is shown by its line."""
        for cell, printed in self.puzzle.layer(layer).items():
            if not self.means(printed, measure(cell)):
                yield self.grid.seen_from(cell) if layer is Layer.OUTSIDE else [cell]


@dataclass(frozen=True)
class Check:
    name: str
    fault: str
    """What is wrong when the rule is broken: a sentence without its full stop."""
    find: Callable[[Board], Faults]


def rule(fault: str) -> Callable[[Callable[[Board], Faults]], Check]:
    """Makes a check of a function, named after it."""
    return lambda find: Check(find.__name__, fault, find)


def each(cells: Iterable[Cell]) -> Faults:
    """One fault for each cell."""
    return [[cell] for cell in sorted(cells)]


def strays(cells: Iterable[Cell]) -> Faults:
    """All groups but the largest."""
    return sorted(groups(cells), key=len)[:-1]


def shape_of(cells: Iterable[Cell]) -> Shape:
    return _first_of_its_kind(Shape.of(cells))


@lru_cache(maxsize=4096)
def _first_of_its_kind(shape: Shape) -> Shape:
    """A shape keeps its orientations once it has worked them out, so equal shapes share one object."""
    return shape


def touching(cell: Cell) -> tuple[Cell, ...]:
    return adjacent(cell) + diagonal(cell)


def lines(grid: Grid) -> list[list[Cell]]:
    return [grid.row(index) for index in range(grid.rows)] + [grid.column(index) for index in range(grid.cols)]
