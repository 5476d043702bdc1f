"""A solution laid on its puzzle, as the rules' checks see it. Nothing here knows of CP-SAT or of the models."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby

from puzzle_model.expected import UNKNOWN
from puzzle_model.figure import label_of
from puzzle_model.grid import Cell, Grid, adjacent, groups
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape
from puzzle_model.solution import Solution, Symbol, Value
from solvers.terms import Terms

Faults = Iterable[Iterable[Cell]]
"""For each breach of a rule, the cells that show it."""


@dataclass(frozen=True)
class Board:
    puzzle: Puzzle
    solution: Solution
    terms: Terms
    halves: list["Board"] = field(default_factory=list, init=False, compare=False)
    """Where two puzzles share the grid, the first check that needs their boards leaves them here for the others."""

    @cached_property
    def grid(self) -> Grid:
        return self.terms.playing_field(self.puzzle.grid)

    @property
    def texts(self) -> Mapping[Cell, str]:
        return self.puzzle.layer(Layer.TEXT)

    @cached_property
    def filled(self) -> frozenset[Cell]:
        """The shaded cells; in a genre that shades none, those with a value or a symbol."""
        solution = self.solution
        drawn = (solution.values or solution.symbols or ()) if solution.shaded is None else solution.shaded
        return frozenset(self.grid.cells).intersection(drawn)

    @cached_property
    def unfilled(self) -> frozenset[Cell]:
        return frozenset(self.grid.cells) - self.filled

    @cached_property
    def values(self) -> dict[Cell, Value]:
        return {cell: value for cell, value in (self.solution.values or {}).items() if cell in self.grid}

    @property
    def symbols(self) -> Mapping[Cell, Symbol]:
        return self.solution.symbols or {}

    @cached_property
    def written(self) -> dict[Cell, int]:
        """The values that are numbers."""
        return {cell: value for cell, value in self.values.items() if isinstance(value, int)}

    @cached_property
    def parts(self) -> list[frozenset[Cell]]:
        return [piece for part in (self.solution.division or {}).values() for piece in groups(part)]

    @cached_property
    def part_of(self) -> dict[Cell, frozenset[Cell]]:
        return {cell: part for part in self.parts for cell in part}

    @cached_property
    def links(self) -> dict[Cell, list[Cell]]:
        """For each cell with a piece of loop, the cells that the piece leads to."""
        links: dict[Cell, list[Cell]] = {}
        for a, b in sorted(self.solution.lines or ()):
            links.setdefault(a, []).append(b)
            links.setdefault(b, []).append(a)
        return {cell: others for cell, others in links.items() if cell in self.grid}

    def count(self, cells: Iterable[Cell]) -> int:
        """How many of the cells are filled."""
        return sum(cell in self.filled for cell in map(self.grid.wrapped, set(cells)))

    def numbers_in(self, cells: Iterable[Cell]) -> list[int]:
        """In the cells' order, leaving out those that have none."""
        return [self.written[cell] for cell in cells if cell in self.written]

    def is_straight(self, cell: Cell) -> bool:
        ends = self.links.get(cell, ())
        return len(ends) == 2 and (ends[0][0] == ends[1][0] or ends[0][1] == ends[1][1])

    def is_turn(self, cell: Cell) -> bool:
        return len(self.links.get(cell, ())) == 2 and not self.is_straight(cell)

    def arm_lengths(self, cell: Cell) -> list[int]:
        """For each way in which the loop leaves a cell, the steps up to its next turn."""
        lengths = []
        for row, col in self.links.get(cell, ()):
            down, across, steps = row - cell[0], col - cell[1], 1
            while (row + down, col + across) in self.links.get((row, col), ()):
                row, col, steps = row + down, col + across, steps + 1
            lengths.append(steps)
        return lengths

    def stretches(self, cells: Iterable[Cell]) -> list[frozenset[Cell]]:
        """The unbroken pieces of loop among the cells."""
        return groups(self.links.keys() & cells, lambda a, b: b in self.links[a])

    def touching_parts(self) -> list[tuple[frozenset[Cell], frozenset[Cell]]]:
        part_of = self.part_of
        pairs = ((part_of[a], part_of[b]) for a, b in self.grid.edges if a in part_of and b in part_of)
        return [(first, second) for first, second in dict.fromkeys(pairs) if first is not second]

    def cut_off(self, cells: Collection[Cell]) -> Faults:
        """All groups of the cells but the largest, also where the grid wraps round."""
        return sorted(groups(cells, neighbours=self.grid.neighbours), key=len)[:-1]

    def enclosed(self, cells: Iterable[Cell]) -> Faults:
        """The groups of the cells that do not reach the edge of the grid."""
        grid = self.grid
        return (group for group in groups(cells) if all(other in grid for cell in group for other in adjacent(cell)))

    def unbroken_lines(self, cells: Collection[Cell]) -> list[list[Cell]]:
        """Runs of the cells, across and then down; a lone cell is a run in both directions."""
        lines = Grid(self.grid.rows, self.grid.cols).lines
        return [list(run) for line in lines for is_in, run in groupby(line, cells.__contains__) if is_in]

    def block_lengths(self, line: Iterable[Cell]) -> list[int]:
        return [len(list(run)) for is_filled, run in groupby(line, self.filled.__contains__) if is_filled]

    def means(self, printed: str, value: int) -> bool:
        """Whether a printed number can stand for this value."""
        if printed.isalpha():
            return self.solution.code.get(printed) == value
        return printed in (UNKNOWN, "") or value - int(printed) in self.terms.offsets

    def means_in_any_order(self, printed: Sequence[str], lengths: Sequence[int]) -> bool:
        """A lone 0 stands for no length at all."""
        if not lengths:
            return len(printed) == 1 and self.means(printed[0], 0)
        return len(printed) == len(lengths) and self._can_pair(list(printed), sorted(lengths))

    def wrong_numbers(self, measure: Callable[[Cell], int], layer: Layer = Layer.TEXT) -> Iterator[list[Cell]]:
        """The clues that differ from what is measured at their place. An outside clue is shown by its line."""
        for cell, printed in self.puzzle.layer(layer).items():
            if not self.means(label_of(printed), measure(cell)):
                yield self.grid.seen_from(cell) if layer is Layer.OUTSIDE else [cell]

    def _can_pair(self, printed: list[str], lengths: list[int]) -> bool:
        return not lengths or any(
            self._can_pair(printed[: printed.index(item)] + printed[printed.index(item) + 1 :], lengths[1:])
            for item in set(printed)
            if self.means(item, lengths[0])
        )


def each(cells: Iterable[Cell]) -> Faults:
    """One fault for each cell."""
    return [[cell] for cell in sorted(cells)]


def unless(holds: bool) -> Faults:
    """A fault of the whole grid."""
    return [] if holds else [()]


def shape_of(cells: Iterable[Cell]) -> Shape:
    return _first_of_its_kind(Shape.of(cells))


@lru_cache(maxsize=4096)
def _first_of_its_kind(shape: Shape) -> Shape:
    """A shape keeps its orientations once it has worked them out, so equal shapes share one object."""
    return shape
