"""Single loops.

A loop is the outline of the faces inside it, and runs clockwise. So the solver reasons about inside and outside for
free, and a loop has no second direction to try.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import accumulate, compress, pairwise, product

from puzzle_model.grid import Cell, Edge, Grid, Side, adjacent, edge
from puzzle_model.solution import Solution
from solvers.literals import FALSE, Lit, Truth
from solvers.model import Model, Shared


class Loop(Shared):
    """One loop through the points of a grid. The face (r, c) lies below and to the right of the point (r, c)."""

    def __init__(self, model: Model, points: Grid | None = None, inside: Mapping[Cell, Lit] | None = None) -> None:
        super().__init__(model)
        self.grid = points = points or model.grid
        if inside is None:
            inside = {(r, c): model.new_bool() for r in range(points.rows - 1) for c in range(points.cols - 1)}
        self.inside = inside
        self._sides: dict[Edge, tuple[Lit, Lit]] = {}
        """The faces to the right and to the left of each edge."""
        absent, face = points.absent, inside.get
        for row, col in product(range(points.rows), range(points.cols)):
            point, below = (row, col), face((row, col), FALSE)
            if col + 1 < points.cols:
                self._sides[point, (row, col + 1)] = below, face((row - 1, col), FALSE)
            if row + 1 < points.rows:
                self._sides[point, (row + 1, col)] = face((row, col - 1), FALSE), below
        for point in sorted(absent):
            for other in adjacent(point):
                if sides := self._sides.pop(edge(point, other), None):
                    model.same(*sides)
        self.visits = {point: model.new_bool() for point in points.cells}
        self._arcs: list[tuple[Cell, Cell, Lit]] = []
        for (a, b), (forth, back) in zip(self._sides, model.each_alone(self._sides.values()), strict=True):
            self._arcs += (a, b, forth), (b, a, back)
        model.any_of(*inside.values())
        model.circuit([(point, point, visit.opposite) for point, visit in self.visits.items()] + self._arcs)

    @cached_property
    def steps(self) -> dict[tuple[Cell, Cell], Lit]:
        """Whether the loop, going clockwise, steps from one point to the other."""
        return {(a, b): step for a, b, step in self._arcs}

    def joins(self, a: Cell, b: Cell) -> Lit:
        sides = self._sides.get((a, b) if a < b else (b, a))
        return self.model.differ(*sides) if sides else FALSE

    def exits(self, cell: Cell) -> list[Lit]:
        """Up, down, left and right."""
        return [self.joins(cell, other) for other in adjacent(cell)]

    def passes(self, cells: Iterable[Cell]) -> None:
        self.model.all_of([self.visits[cell] for cell in cells])

    def avoids(self, cells: Iterable[Cell]) -> None:
        self.model.all_of([~self.visits[cell] for cell in cells])

    def is_balanced(self) -> None:
        """Implied, but hard to find where a loop must fill an area: it alternates between chessboard colours."""
        self.model.linear([(visit, 1 if sum(cell) % 2 else -1) for cell, visit in self.visits.items()], 0, 0)

    def goes_straight(self, cell: Cell, when: tuple[Lit, ...] = ()) -> None:
        """If it visits the cell."""
        up, down, left, right = self.exits(cell)
        self.model.same(up, down, when)
        self.model.same(left, right, when)
        self.model.same(up, ~left, (self.visits[cell], *when))

    def turns(self, cell: Cell, when: tuple[Lit, ...] = ()) -> None:
        up, down, left, right = self.exits(cell)
        self.model.same(up, ~down, when)
        self.model.same(left, ~right, when)

    def arms(self, cell: Cell, most: int | None = None) -> list[list[Lit]]:
        """Up, down, left and right: whether it runs straight from the cell for one step, for two, and so on."""
        lines = ([cell, *self.grid.ray(cell, side.step)[:most]] for side in Side)
        return [list(accumulate((self.joins(a, b) for a, b in pairwise(line)), self.model.both)) for line in lines]

    def is_turn(self, cell: Cell) -> Lit:
        up, down, _, _ = self.exits(cell)
        return self.model.differ(up, down)

    def entries(self, region: Collection[Cell]) -> list[Lit]:
        """The steps into a region."""
        pairs = ((other, cell) for cell in sorted(region) for other in adjacent(cell) if other not in region)
        return [self.steps[pair] for pair in pairs if pair in self.steps]

    @property
    def variables(self) -> list[Lit]:
        return list(self.inside.values())

    def read(self, truth: Truth) -> Solution:
        taken = compress(self._arcs, truth.of([step for _, _, step in self._arcs]))
        return Solution(lines=frozenset([edge(a, b) for a, b, _ in taken]))
