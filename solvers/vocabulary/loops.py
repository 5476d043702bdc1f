"""Single loops.

A loop is the outline of the faces inside it, and runs clockwise. So the solver reasons about inside and outside for
free, and a loop has no second direction to try.
"""

from collections.abc import Collection, Iterable, Mapping

from puzzle_model.grid import Cell, Grid, Side, adjacent
from puzzle_model.solution import EMPTY, LOOP_TOKENS, Look, Solution
from solvers.formula import FALSE, Formula, Lit, Truth


class Loop:
    """One loop through the points of a grid. The face (r, c) lies below and to the right of the point (r, c)."""

    def __init__(self, model: Formula, points: Grid, inside: Mapping[Cell, Lit] | None = None) -> None:
        self.model = model
        self.grid = points
        if inside is None:
            inside = {(r, c): model.new_bool() for r in range(points.rows - 1) for c in range(points.cols - 1)}
        self.steps: dict[tuple[Cell, Cell], Lit] = {}
        """Whether the loop, going clockwise, steps from one point to the other."""
        self._edges: dict[tuple[Cell, Cell], Lit] = {}
        for a, b in Grid(points.rows, points.cols).edges:
            row, col = a
            right, left = ((row, col), (row - 1, col)) if row == b[0] else ((row, col - 1), (row, col))
            self._add_edge(a, b, inside.get(right, FALSE), inside.get(left, FALSE))
        self.visits = {point: self._passes_once(point) for point in points.cells}
        model.any_of(*inside.values())
        skips = [(point, point, ~visit) for point, visit in self.visits.items()]
        model.circuit([*skips, *((a, b, step) for (a, b), step in self.steps.items())])

    def joins(self, a: Cell, b: Cell) -> Lit:
        return self._edges.get((a, b), FALSE)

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

    def entries(self, region: Collection[Cell]) -> list[Lit]:
        """The steps into a region."""
        pairs = ((other, cell) for cell in sorted(region) for other in adjacent(cell) if other not in region)
        return [self.steps[pair] for pair in pairs if pair in self.steps]

    @property
    def variables(self) -> list[Lit]:
        return [self._edges[pair] for pair in self.grid.edges]

    def read(self, truth: Truth) -> Solution:
        return Solution(Look.LOOP, loop_tokens([self], truth))

    def _add_edge(self, a: Cell, b: Cell, right: Lit, left: Lit) -> None:
        model = self.model
        if a not in self.grid or b not in self.grid:
            model.same(right, left)
            return
        used = self._edges[a, b] = self._edges[b, a] = model.differ(right, left)
        self.steps[a, b], self.steps[b, a] = model.both(right, ~left), model.both(left, ~right)
        if used not in (self.steps[a, b], self.steps[b, a]):
            model.exactly_one((self.steps[a, b], self.steps[b, a], ~used))

    def _passes_once(self, point: Cell) -> Lit:
        exits = self.exits(point)
        visit = self.model.either(*exits)
        self.model.count(exits, 0, 2)
        self.model.count(exits, 2, 4, (visit,))
        return visit


class Loops:
    """Several loops on one grid that have no names: only the edges that they use together make the answer."""

    def __init__(self, *loops: Loop) -> None:
        self._loops = loops
        model = loops[0].model
        self.variables = [model.either(*lits) for lits in zip(*(loop.variables for loop in loops), strict=True)]

    def read(self, truth: Truth) -> Solution:
        return Solution(Look.LOOP, loop_tokens(self._loops, truth))


def loop_tokens(loops: Collection[Loop], truth: Truth) -> dict[Cell, str]:
    sides: dict[Cell, set[Side]] = {}
    for loop in loops:
        for cell in loop.grid.cells:
            used = (side for side, lit in zip(Side, loop.exits(cell), strict=True) if lit in truth)
            sides.setdefault(cell, set()).update(used)
    return {cell: LOOP_TOKENS.get(frozenset(used), EMPTY) for cell, used in sides.items()}
