"""Single loops.

A loop is the outline of the faces inside it, and runs clockwise. So the solver reasons about inside and outside for
free, and a loop has no second direction to try.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate, pairwise

from puzzle_model.grid import Cell, Grid, Side, adjacent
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
        self.steps: dict[tuple[Cell, Cell], Lit] = {}
        """Whether the loop, going clockwise, steps from one point to the other."""
        self._edges: dict[tuple[Cell, Cell], Lit] = {}
        for a, b in Grid(points.rows, points.cols).edges:
            row, col = a
            right, left = ((row, col), (row - 1, col)) if row == b[0] else ((row, col - 1), (row, col))
            self._add_edge(a, b, inside.get(right, FALSE), inside.get(left, FALSE))
        self.visits = {point: model.none_or_two(self.exits(point)) for point in points.cells}
        model.any_of(*inside.values())
        skips = [(point, point, ~visit) for point, visit in self.visits.items()]
        model.circuit([*skips, *((a, b, step) for (a, b), step in self.steps.items())])

    def joins(self, a: Cell, b: Cell) -> Lit:
        return self._edges.get((a, b), FALSE)

    def exits(self, cell: Cell) -> list[Lit]:
        """Up, down, left and right."""
        return [self._edges.get((cell, other), FALSE) for other in adjacent(cell)]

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
        return [self._edges[pair] for pair in self.grid.edges]

    def read(self, truth: Truth) -> Solution:
        return Solution(lines=frozenset(pair for pair in self.grid.edges if self._edges[pair] in truth))

    def _add_edge(self, a: Cell, b: Cell, right: Lit, left: Lit) -> None:
        model = self.model
        if a in self.grid.absent or b in self.grid.absent:
            model.same(right, left)
            return
        self.steps[a, b], self.steps[b, a] = model.each_alone(right, left)
        self._edges[a, b] = self._edges[b, a] = model.differ(right, left)
