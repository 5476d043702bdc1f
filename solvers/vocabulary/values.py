"""Grids into whose cells numbers or letters are written."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from puzzle_model.grid import Cell, Grid
from puzzle_model.solution import EMPTY, Look, Solution
from solvers.formula import FALSE, Lit, Truth
from solvers.model import Model, Number
from solvers.terms import MalformedPuzzleError

Value = TypeVar("Value", int, str)


class Values(Generic[Value]):
    """Each of the cells holds exactly one of its options; the grid's other cells stay empty."""

    def __init__(self, model: Model, options: Mapping[Cell, Iterable[Value]]) -> None:
        self.model = model
        self.cells: dict[Cell, dict[Value, Lit]] = {cell: model.choice(values) for cell, values in options.items()}

    def holds(self, cell: Cell, value: Value) -> Lit:
        return self.cells[cell].get(value, FALSE)

    def has_each_once(self, values: Sequence[Value], houses: Iterable[Iterable[Cell]]) -> None:
        for house in houses:
            places = defaultdict(list)
            for cell in house:
                for value, lit in self.cells[cell].items():
                    places[value].append(lit)
            for value in values:
                self.model.exactly_one(places[value])

    @property
    def variables(self) -> list[Lit]:
        return [lit for options in self.cells.values() for lit in options.values()]

    def read(self, truth: Truth) -> Solution:
        tokens = dict.fromkeys(self.model.grid.cells, EMPTY)
        for cell, options in self.cells.items():
            tokens[cell] = next(str(value) for value, lit in options.items() if lit in truth)
        return Solution(Look.VALUES, tokens)


def numbers_with_givens(model: Model, options: Mapping[Cell, Sequence[int]]) -> Values[int]:
    """A printed number is its cell's value."""
    givens: Mapping[Cell, Number] = model.numbers()
    narrowed = {cell: [n for n in values if n in givens.get(cell, values)] for cell, values in options.items()}
    numbers = Values(model, narrowed)
    for cell, number in givens.items():
        for value, lit in number.items():
            model.same(lit, numbers.holds(cell, value))
    return numbers


def rows_and_columns(grid: Grid) -> list[list[Cell]]:
    return [*map(grid.row, range(grid.rows)), *map(grid.column, range(grid.cols))]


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
