"""Grids whose cells are each filled or not."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from puzzle_model.grid import Cell, Grid, Side, adjacent, touching
from puzzle_model.solution import Solution
from solvers.literals import FALSE, Lit, Truth
from solvers.model import Model, Shared
from solvers.vocabulary.connectivity import connected
from solvers.vocabulary.loops import Loop


class Shading(Shared):
    """`shading[cell]` is the literal for "filled". Cells off the grid are not."""

    def __init__(self, model: Model, cells: Mapping[Cell, Lit] | None = None) -> None:
        super().__init__(model)
        self.grid = model.grid
        self.cells = {cell: model.new_bool() for cell in self.grid.cells} if cells is None else cells
        self.lettered: list[tuple[Lit, Iterable[Cell], str]] = []
        """Shapes that may be placed, each with the letter that its cells then give to a key."""

    def __getitem__(self, cell: Cell) -> Lit:
        return self.cells.get(self.grid.wrapped(cell), FALSE)

    def at(self, cells: Iterable[Cell]) -> list[Lit]:
        return [self.cells.get(cell, FALSE) for cell in map(self.grid.wrapped, cells)]

    def inverse(self) -> "Shading":
        return Shading(self.model, {cell: ~lit for cell, lit in self.cells.items()})

    def outline(self, cell: Cell) -> list[Lit]:
        """For each side of the cell, whether it parts a filled cell from one that is not."""
        return [self.model.differ(self[cell], self[other]) for other in adjacent(cell)]

    def covers(self, cells: Iterable[Cell]) -> None:
        self.model.all_of(self.at(cells))

    def leaves(self, cells: Iterable[Cell]) -> None:
        self.model.none_of(self.at(cells))

    def is_connected(self) -> None:
        connected(self.model, self.grid, self.cells)

    def has_one_outline(self) -> None:
        """Some cells are filled, they are connected, and all the others are connected to the edge of the grid."""
        Loop(self.model, Grid(self.grid.rows + 1, self.grid.cols + 1), self.cells)

    def has_one_outline_or_is_empty(self) -> None:
        # When nothing is filled, a spare face away from the grid gives the loop something to go round.
        spare = {(self.grid.rows, self.grid.cols): ~self.model.either(*self.cells.values())}
        Loop(self.model, Grid(self.grid.rows + 2, self.grid.cols + 2), {**self.cells, **spare})

    def has_no_2x2(self) -> None:
        for block in self.grid.blocks:
            self.model.not_all(*self.at(block))

    def has_no_neighbours(self) -> None:
        for a, b in self.grid.edges:
            self.model.not_all(self[a], self[b])

    def has_no_corner_contacts(self) -> None:
        """Two filled cells that meet at a corner share a filled neighbour."""
        for a, b, c, d in map(self.at, self.grid.blocks):
            self.model.any_of(~a, b, c, ~d)
            self.model.any_of(a, ~b, ~c, d)

    def never_touches(self) -> None:
        """Not even at a corner."""
        for row, col in Grid(self.grid.rows, self.grid.cols).cells:
            self.model.at_most_one(self.at([(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)]))

    def seen_from(self, cell: Cell, most: int | None = None) -> list[Lit]:
        """For the cells in the four directions, whether each is filled and so are all that lie before it."""
        rays = (self.at(self.grid.ray(cell, side.step)[:most]) for side in Side)
        return [lit for ray in rays for lit in accumulate(ray, self.model.both)]

    def beside(self, cell: Cell) -> list[Lit]:
        return self.at(adjacent(cell))

    def around(self, cell: Cell) -> list[Lit]:
        return self.at(touching(cell))

    @property
    def variables(self) -> list[Lit]:
        return list(self.cells.values())

    def filled(self, truth: Truth) -> frozenset[Cell]:
        return frozenset(cell for cell, lit in self.cells.items() if lit in truth)

    def read(self, truth: Truth) -> Solution:
        letters = {cell: letter for lit, cells, letter in self.lettered if letter and lit in truth for cell in cells}
        return Solution(shaded=self.filled(truth), letters=letters)
