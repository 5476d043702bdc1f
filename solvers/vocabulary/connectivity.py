"""Connectivity, as a forest: every cell but a root has a parent of lower rank."""

from collections.abc import Iterable, Mapping

from puzzle_model.grid import Cell, Edge, adjacent, groups
from solvers.formula import FALSE, TRUE, Formula, Lit


def connected(model: Formula, members: Mapping[Cell, Lit], meets: Iterable[Cell] | None = None) -> None:
    """The members form at most one group. `meets` names a few cells of which one is sure to be a member."""
    certain = [cell for cell, lit in members.items() if model.is_known(lit)]
    roots, none_before = {}, TRUE
    # The root is the first member, so the solver has no equivalent roots to try in turn.
    for cell in certain[len(certain) // 2 :][:1] or meets or members:
        roots[cell] = model.both(none_before, members[cell])
        none_before = model.both(none_before, ~members[cell])
    reach_roots(model, members, roots)


def reach_roots(
    model: Formula, members: Mapping[Cell, Lit], roots: Mapping[Cell, Lit], joined: Mapping[Edge, Lit] | None = None
) -> dict[tuple[Cell, Cell], Lit]:
    """Every member has a way to a root, through members and across joined edges. Returns (child, parent) literals."""
    possible = {cell: lit for cell, lit in members.items() if not model.is_known(~lit)}
    for group in groups(possible):
        if all(model.is_known(~roots.get(cell, FALSE)) for cell in group):
            model.all_of([~possible.pop(cell) for cell in sorted(group)])
    rank = {cell: model.new_int(0, len(possible)) for cell in possible}
    parents: dict[tuple[Cell, Cell], Lit] = {}
    for cell, member in possible.items():
        root = roots.get(cell, FALSE)
        if model.is_known(root):
            continue
        options = []
        for other in adjacent(cell):
            passable = TRUE if joined is None else joined.get((min(cell, other), max(cell, other)), FALSE)
            if other in possible and not model.is_known(~passable):
                parent = parents[cell, other] = model.new_bool()
                model.all_of((possible[other], passable, ~parents.get((other, cell), FALSE)), (parent,))
                model.less(rank[other], rank[cell], (parent,))
                options.append(parent)
        model.exactly_one([*options, root, ~member])
    return parents


def within_reach(start: Cell, room: Iterable[Cell], steps: int | None = None) -> list[Cell]:
    """The cells of the room that can be reached from the start in so many steps, nearest first."""
    allowed = room if isinstance(room, set | frozenset | dict) else set(room)
    distance = {start: 0}
    reached = [start]
    for cell in reached:
        if distance[cell] != steps:
            for other in adjacent(cell):
                if other in allowed and other not in distance:
                    distance[other] = distance[cell] + 1
                    reached.append(other)
    return reached
