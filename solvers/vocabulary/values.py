"""Grids into whose cells numbers or letters are written."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise, product
from typing import TypeVar

from puzzle_model.grid import Cell, Grid
from puzzle_model.solution import EMPTY, Solution, Value
from solvers.literals import FALSE, TRUE, IntVar, Lit, Truth
from solvers.model import Model, Number, Shared
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.automata import follows

_State = TypeVar("_State", bound=Hashable)
OFF_THE_GRID = (-1, -1)
"""An empty cell to end a line with."""


class Candidates(Shared):
    """What each cell may hold, as the rules narrow it before there are variables. EMPTY is a cell that stays empty."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._offered: dict[Cell, list[Value]] = {}
        self._limits: dict[Cell, set[Value]] = {}
        self._houses: list[Collection[Cell]] = []

    def offer(self, cells: Iterable[Cell], values: Iterable[Value]) -> None:
        """Only a cell that is offered values holds one."""
        offered = list(values)
        self._offered |= dict.fromkeys(cells, offered)

    def limit(self, cell: Cell, values: Iterable[Value]) -> None:
        self._limits[cell] = self._limits[cell].intersection(values) if cell in self._limits else set(values)

    def differ(self, houses: Iterable[Collection[Cell]]) -> None:
        """Drops a cell's only value from its houses' other cells. A rule must still say that they differ."""
        self._houses += houses

    def left(self) -> dict[Cell, list[Value]]:
        left = {
            cell: values if (limit := self._limits.get(cell)) is None else [value for value in values if value in limit]
            for cell, values in sorted(self._offered.items())
        }
        only = {cell: values[0] for cell, values in left.items() if len(values) == 1 and values[0] != EMPTY}
        taken: dict[Cell, set[Value]] = {cell: set() for cell, values in left.items() if len(values) > 1}
        for house in self._houses:
            if settled := {only[cell] for cell in house if cell in only}:
                for cell in taken.keys() & house:
                    taken[cell] |= settled
        return left | {cell: [value for value in left[cell] if value not in gone] for cell, gone in taken.items()}


class Values(Shared):
    """Each cell holds exactly one of its candidates."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.cells = {cell: model.choice(values) for cell, values in Candidates.of(model).left().items()}
        self._integers: dict[Cell, IntVar] = {}

    def options(self, cell: Cell) -> Mapping[Value, Lit]:
        return self.cells.get(cell, {EMPTY: TRUE})

    def holds(self, cell: Cell, value: Value) -> Lit:
        return self.options(cell).get(value, FALSE)

    def is_among(self, cell: Cell, values: Iterable[Value]) -> Lit:
        return self.model.either(*(self.holds(cell, value) for value in values))

    def numbers(self, cell: Cell) -> Number:
        """The cell's candidates that are numbers."""
        return {value: lit for value, lit in self.cells.get(cell, {}).items() if isinstance(value, int)}

    def places(self, cells: Iterable[Cell]) -> defaultdict[Value, list[Lit]]:
        """For each value, whether each of the cells that can hold it does."""
        places = defaultdict(list)
        for cell in cells:
            for value, lit in self.cells.get(cell, {}).items():
                if value != EMPTY:
                    places[value].append(lit)
        return places

    def has_each_once(self, values: Sequence[Value], houses: Iterable[Iterable[Cell]]) -> None:
        for places in map(self.places, houses):
            for value in values:
                if places[value] != [TRUE]:  # as it is for each given value
                    self.model.exactly_one(places[value])

    def has_each_equally_often(self, values: Sequence[Value], houses: Iterable[Sequence[Cell]]) -> None:
        for house in houses:
            share, rest = divmod(len(house), len(values))
            if rest:
                raise MalformedPuzzleError(f"The length of each row and column should be a multiple of {len(values)}.")
            for value in values:
                self.model.count([self.holds(cell, value) for cell in house], share, share)

    def all_differ(self, cells: Iterable[Cell]) -> None:
        for lits in self.places(cells).values():
            self.model.at_most_one(lits)

    def relate(self, a: Cell, b: Cell, allowed: Callable[[int, int], bool], when: Sequence[Lit] = ()) -> None:
        """Where both cells hold a number, the two are an allowed pair."""
        unless = [~lit for lit in when]
        first, second = self.numbers(a), self.numbers(b)
        for x, lit in first.items():
            self.model.any_of(~lit, self.holds(b, EMPTY), *(second[y] for y in second if allowed(x, y)), *unless)
        for y, lit in second.items():
            self.model.any_of(~lit, self.holds(a, EMPTY), *(first[x] for x in first if allowed(x, y)), *unless)

    def rise(self, cells: Iterable[Cell]) -> None:
        for a, b in pairwise(cells):
            self.relate(a, b, lambda x, y: x < y)

    def count_along(self, neighbours: Mapping[Cell, Sequence[Cell]]) -> None:
        """For cells that hold the numbers from 1 on, once each: consecutive numbers are in neighbours."""
        for cell, others in neighbours.items():
            for (number, lit), step in product(self.numbers(cell).items(), (-1, 1)):
                if 1 <= number + step <= len(neighbours):
                    self.model.any_of(~lit, *(self.holds(other, number + step) for other in others))

    def read_along(
        self,
        cells: Iterable[Cell],
        start: _State,
        moves: Callable[[_State, int | None], Iterable[_State]],
        accepts: Callable[[_State], bool],
        when: Lit = TRUE,
    ) -> None:
        """Like `follows`, over the cells' numbers. None is an empty cell."""
        line = [dict([*self.numbers(cell).items(), (None, self.holds(cell, EMPTY))]) for cell in cells]
        follows(self.model, line, start, moves, accepts, when)

    def integer(self, cell: Cell) -> IntVar:
        """The cell's number, or 0 if it has none."""
        if cell not in self._integers:
            numbers, is_empty = self.numbers(cell), self.holds(cell, EMPTY)
            options = (
                numbers if is_empty is FALSE else {**numbers, 0: self.model.either(is_empty, numbers.get(0, FALSE))}
            )
            variable = self._integers[cell] = self.model.new_int(min(options, default=0), max(options, default=0))
            for value, lit in options.items():
                self.model.linear([(variable, 1)], value, value, (lit,))
                self.model.avoids(variable, value, (~lit,))
        return self._integers[cell]

    def add_up(self, cells: Iterable[Cell], total: Number, when: Sequence[Lit] = ()) -> None:
        self.model.sum_is([(self.integer(cell), 1) for cell in cells], total, when)

    def differ_and_add_up(self, cells: Sequence[Cell], total: Number) -> None:
        """For cells that are never empty. Choosing the set of numbers first shows at once which cannot occur."""
        places = self.places(cells)
        numbers = tuple(sorted(value for value in places if isinstance(value, int)))
        ways: dict[tuple[int, ...], Lit] = {}
        for value, chosen in total.items():
            ways |= self.model.choice(ways_to_add_up(numbers, len(cells), value), chosen)
        for number, lits in places.items():
            self.model.exactly_one([*lits, *(lit for way, lit in ways.items() if number not in way)])

    def fold(self, cells: Iterable[Cell], start: int, step: Callable[[int, int], int | None]) -> Number:
        """The result of taking the cells' numbers in turn, such as their product. None rules a step out."""
        results: Number = {start: TRUE}
        for cell in cells:
            moves = [(so_far, lit, self.holds(cell, EMPTY)) for so_far, lit in results.items()]
            steps = product(results.items(), self.numbers(cell).items())
            tried = [*moves, *((step(so_far, number), before, lit) for (so_far, before), (number, lit) in steps)]
            tried = [move for move in tried if move[2] is not FALSE]
            results = self.model.choice(sorted({result for result, _, _ in tried if result is not None}))
            for result, before, lit in tried:
                self.model.any_of(~before, ~lit, FALSE if result is None else results[result])
        return results

    def multiply_to(self, cells: Iterable[Cell], total: Number, when: Sequence[Lit] = ()) -> None:
        """For numbers above 0. All products that divide no wanted one are taken together, as 0."""
        products = self.fold(cells, 1, lambda a, b: a * b if a and any(value % (a * b) == 0 for value in total) else 0)
        for value, chosen in total.items():
            self.model.all_of([products.get(value, FALSE) if value else FALSE], (chosen, *when))

    @property
    def variables(self) -> list[Lit]:
        return [lit for options in self.cells.values() for lit in options.values()]

    def read(self, truth: Truth) -> Solution:
        held = ((cell, value) for cell, options in self.cells.items() for value, lit in options.items() if lit in truth)
        return Solution(values={cell: value for cell, value in held if value != EMPTY})


@cache
def ways_to_add_up(numbers: tuple[int, ...], count: int, total: int) -> list[tuple[int, ...]]:
    """The sets of so many of the numbers that have this total."""
    return [way for way in combinations(numbers, count) if sum(way) == total]


def side_of_square(grid: Grid) -> int:
    if grid.rows != grid.cols:
        raise MalformedPuzzleError(f"The grid should be square, but has {grid.rows} rows and {grid.cols} columns.")
    return grid.rows


def runs(cells: Iterable[Cell], step: Cell) -> list[list[Cell]]:
    """The longest unbroken lines of the cells in one direction."""
    present = set(cells)
    found = []
    for row, col in sorted(present):
        if (row - step[0], col - step[1]) not in present:
            run = [(row, col)]
            while (following := (run[-1][0] + step[0], run[-1][1] + step[1])) in present:
                run.append(following)
            found.append(run)
    return found
