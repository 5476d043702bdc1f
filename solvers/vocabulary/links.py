"""Paths that join pairs of cells and keep apart.

Proving that no other paths exist is very slow, because paths can wander. But small changes, each to one path, lead from
any solution to a taut one, in which no path can be shortened or moved up at a corner. So it is enough to search the
taut solutions, and then those that differ in one path from a solution already found.
"""

from collections.abc import Iterator
from itertools import pairwise

from puzzle_model.grid import Cell, Grid, adjacent, edge
from solvers.formula import Formula
from solvers.literals import FALSE, TRUE, Lit, Truth


class Links:
    def __init__(self, model: Formula, room: Grid, pairs: list[list[Cell]]) -> None:
        self._model, self._room, self._pairs = model, room, pairs
        self.must_fill = False
        self._found: list[Truth] = []
        self._is_exact = False
        self._may_have_loops = True
        self._taut = model.new_bool()
        ends = {cell: index for index, pair in enumerate(pairs) for cell in pair}
        self._used = {cell: TRUE if cell in ends else model.new_bool() for cell in room.cells}
        self._colours = {
            cell: model.choice([ends[cell]] if cell in ends else range(len(pairs)), self._used[cell])
            for cell in room.cells
        }
        self.joined = {pair: model.new_bool() for pair in room.edges}
        for (a, b), joined in self.joined.items():
            for index in sorted(self._colours[a].keys() | self._colours[b].keys()):
                model.same(self._colours[a].get(index, FALSE), self._colours[b].get(index, FALSE), (joined,))
        for cell, used in self._used.items():
            exits = [self._joins(cell, other) for other in adjacent(cell)]
            model.count(exits, 0, 2)
            model.count_is(exits, {1: TRUE} if cell in ends else {2: used, 0: ~used})
        self._define_taut()

    def paths(self, truth: Truth) -> list[tuple[Cell, ...]]:
        found = []
        for start, end in self._pairs:
            path = [start]
            while path[-1] != end:
                path += (
                    other
                    for other in adjacent(path[-1])
                    if self._joins(path[-1], other) in truth and other not in path[-2:-1]
                )
            found.append(tuple(path))
        return found

    def focuses(self) -> Iterator[Lit]:
        yield self._taut
        for truth in self._found:  # grows meanwhile
            if not self._is_exact:
                yield self._differs_in_one_path(truth)
        if self._is_exact:
            yield TRUE

    def accept(self, truth: Truth) -> bool:
        on_paths = {cell for path in self.paths(truth) for cell in path}
        if any(lit in truth and cell not in on_paths for cell, lit in self._used.items()):
            if self._may_have_loops:
                self._forbid_loops()
        elif self.must_fill and len(on_paths) < len(self._used):
            # Solutions that leave cells out may be legion, so the way through them is given up.
            self._model.all_of(self._used.values())
            self._is_exact = True
        else:
            self._found.append(truth)
            return True
        return False

    def _forbid_loops(self) -> None:
        """Chains the paths, end to start, into one circuit. It slows the search, and is seldom needed."""
        self._may_have_loops = False
        arcs = [(self._pairs[index - 1][1], start, TRUE) for index, (start, _) in enumerate(self._pairs)]
        arcs += [(cell, cell, ~used) for cell, used in self._used.items()]
        for (a, b), joined in self.joined.items():
            arcs += [(*step, lit) for step, lit in self._model.choice(((a, b), (b, a)), joined).items()]
        self._model.circuit(arcs)

    def _joins(self, a: Cell, b: Cell) -> Lit:
        return self.joined.get(edge(a, b), FALSE)

    def _define_taut(self) -> None:
        model, taut, used = self._model, self._taut, self._used
        for (a, b), joined in self.joined.items():
            self._differ_unless(a, b, joined)
        for cell in self._room.cells:
            up, down, left, right = adjacent(cell)
            self._differ_unless(up, down, used[cell])
            self._differ_unless(left, right, used[cell])
        for a, b, c, d in self._room.blocks:
            top, bottom, left_side, right_side = (self.joined[pair] for pair in ((a, b), (c, d), (a, c), (b, d)))
            model.count((top, bottom, left_side, right_side), 0, 2, (taut,))
            model.any_of(~taut, ~bottom, ~left_side, used[b])
            model.any_of(~taut, ~bottom, ~right_side, used[a])

    def _differ_unless(self, a: Cell, b: Cell, excuse: Lit) -> None:
        for index, lit in self._colours.get(a, {}).items():
            self._model.any_of(~self._taut, ~lit, ~self._colours.get(b, {}).get(index, FALSE), excuse)

    def _differs_in_one_path(self, truth: Truth) -> Lit:
        close = self._model.new_bool()
        for path, may_change in self._model.choice(self.paths(truth), close).items():
            self._model.all_of([self._joins(*step) for step in pairwise(path)], (close, ~may_change))
        return close
