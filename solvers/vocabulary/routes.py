"""Routes that start at given places and keep apart."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain

from puzzle_model.grid import Cell, Edge
from solvers.formula import Formula
from solvers.literals import FALSE, TRUE, Lit, Truth


class Routes:
    """Each runs from its start to a goal. Chained, goal to next start, they are one circuit: so no ring forms."""

    def __init__(
        self, model: Formula, ways: Iterable[Edge], rooms: Mapping[Cell, Iterable[Cell]], goals: Collection[Cell]
    ) -> None:
        """`rooms` has for each start the cells that its route may use. Every goal ends one route."""
        self._starts = starts = list(rooms)
        self.uses = {
            start: {start: TRUE} | {cell: model.new_bool() for cell in room if cell not in rooms}
            for start, room in rooms.items()
        }
        cells = dict.fromkeys(chain(goals, *self.uses.values()))
        self.is_used = {
            cell: model.one_of([uses[cell] for uses in self.uses.values() if cell in uses]) for cell in cells
        }
        model.all_of([self.is_used[goal] for goal in goals])
        self.steps: dict[Edge, Lit] = {}
        for pair in (pair for pair in ways if pair[0] in cells and pair[1] in cells):
            for a, b in (step for step in (pair, pair[::-1]) if step[0] not in goals and step[1] not in rooms):
                step = self.steps[a, b] = model.new_bool()
                for uses in self.uses.values():
                    model.same(uses.get(a, FALSE), uses.get(b, FALSE), (step,))
        following = dict(zip(starts, starts[1:] + starts[:1], strict=True))
        arcs = [
            (goal, following[start], uses[goal]) for start, uses in self.uses.items() for goal in goals if goal in uses
        ]
        arcs += [(cell, cell, ~used) for cell, used in self.is_used.items()]
        model.circuit([*arcs, *((a, b, step) for (a, b), step in self.steps.items())])

    def paths(self, truth: Truth) -> list[tuple[Cell, ...]]:
        following = {a: b for (a, b), step in self.steps.items() if step in truth}
        paths = [[start] for start in self._starts]
        for path in paths:
            while path[-1] in following:
                path.append(following[path[-1]])
        return list(map(tuple, paths))
