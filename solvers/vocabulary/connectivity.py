"""Connectivity: by a walk round the outline; by forests, in which a cell has at most one parent, of lower rank; or by
distances from one cell."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from puzzle_model.grid import Cell, Edge, Grid, Torus, adjacent
from solvers.formula import Formula
from solvers.literals import FALSE, TRUE, Lit

_MOST_DISTANCES = 10_000  # cells times steps; beyond this, building costs more than ranks lose in the search


def connected(model: Formula, grid: Grid, members: Mapping[Cell, Lit]) -> None:
    """The members form at most one group. That is so exactly when one can walk all round them, along their outline
    and through a cut into each hole.

    A hole is cut open above its first cell. That leaves few cuts to choose from, which keeps proofs short.
    """
    if isinstance(grid, Torus):  # where no cell of a hole is the first
        reach_roots(model, members, firsts(model, members), dict.fromkeys(grid.edges, TRUE))
        return
    possible = {cell: lit for cell, lit in members.items() if not lit.opposite.is_known}
    joined = {}
    for (row, col), lit in possible.items():
        if (below := possible.get((row + 1, col))) is not None:
            joined[(row, col), (row + 1, col)] = model.both(lit, below)
        if (row, col + 1) in possible:
            joined[(row, col), (row, col + 1)] = _joined_unless_cut(model, possible, row, col)
    joined |= {(b, a): lit for (a, b), lit in joined.items()}
    arcs = []
    for cell, lit in possible.items():
        up, down, left, right = adjacent(cell)
        for corner, other in enumerate((up, right, down, left)):  # clockwise, from the top left
            if not lit.is_known:
                arcs.append(((cell, corner), (cell, corner), ~lit))
            passes = joined.get((cell, other), FALSE)
            arcs.append(((cell, corner), (other, (corner - 1) % 4), passes))
            along = lit if passes is FALSE else ~passes if lit.is_known else model.new_bool()
            arcs.append(((cell, corner), (cell, (corner + 1) % 4), along))
    if arcs:
        model.circuit(arcs)


def _joined_unless_cut(model: Formula, members: Mapping[Cell, Lit], row: int, col: int) -> Lit:
    """For a member and the one to its right. A 2x2 block is a hole too, of no cells."""
    a, b, c, d, beyond = (
        members.get((row + down, col + across), FALSE) for down, across in ((0, 0), (0, 1), (1, 0), (1, 1), (0, 2))
    )
    joined = model.new_bool()
    model.any_of(joined, ~a, ~b, c)
    model.any_of(joined, ~a, ~b, d, beyond)
    model.not_all(joined, c, d)
    return joined


def forest(model: Formula, links: Iterable[tuple[Cell, Cell, Lit]], nodes: Collection[Cell]) -> None:
    """The links that hold close no ring. All ends that are not among the nodes count as one node."""
    rank = {node: model.new_int(0, len(nodes)) for node in sorted(nodes)}
    parents = defaultdict(list)
    for one, other, linked in links:
        ways = [(child, parent) for child, parent in ((one, other), (other, one)) if child in nodes]
        for (child, parent), lit in model.choice(ways, linked).items():
            parents[child].append(lit)
            if parent in nodes:
                model.less(rank[parent], rank[child], (lit,))
    for lits in parents.values():
        model.at_most_one(lits)


def firsts(model: Formula, members: Mapping[Cell, Lit]) -> dict[Cell, Lit]:
    """For each cell, whether it is the first member."""
    first, none_before = {}, TRUE
    for cell, lit in members.items():
        first[cell], none_before = model.both(none_before, lit), model.both(none_before, ~lit)
    return first


def attached(model: Formula, anchor: Cell, cells: Mapping[Cell, Lit], most: int) -> list[Lit]:
    """For the cells within reach, whether a way through cells that hold leads to the anchor. At most so many may."""
    possible = {cell for cell, lit in cells.items() if not lit.opposite.is_known}
    members = {cell: TRUE if cell == anchor else model.new_bool() for cell in within_reach(anchor, possible, most)}
    for cell, member in members.items():
        model.any_of(~member, TRUE if cell == anchor else cells[cell])
        for other in filter(possible.__contains__, adjacent(cell)):
            model.any_of(~member, ~cells[other], members.get(other, FALSE))
    if not reach_anchor(model, anchor, members, most + 1):
        reach_roots(model, members, {anchor: TRUE})
    return [member for cell, member in members.items() if cell != anchor]


def reach_roots(
    model: Formula, members: Mapping[Cell, Lit], roots: Mapping[Cell, Lit], joined: Mapping[Edge, Lit] | None = None
) -> None:
    """Every member has a way to a root, through members: from neighbour to neighbour, or else along what is joined."""
    ways = defaultdict(list)
    for (a, b), lit in joined.items() if joined is not None else ():
        ways[a].append((b, lit))
        ways[b].append((a, lit))
    possible = {cell: lit for cell, lit in members.items() if not lit.opposite.is_known}
    rank = {cell: model.new_int(0, len(possible)) for cell in possible}
    parents: dict[tuple[Cell, Cell], Lit] = {}
    for cell, member in possible.items():
        root = roots.get(cell, FALSE)
        if root.is_known:
            continue
        options = []
        for other, passable in [(other, TRUE) for other in adjacent(cell)] if joined is None else ways[cell]:
            if other in possible and not passable.opposite.is_known:
                parent = parents[cell, other] = model.new_bool()
                model.all_of((possible[other], passable, ~parents.get((other, cell), FALSE)), (parent,))
                model.less(rank[other], rank[cell], (parent,))
                options.append(parent)
        model.exactly_one([*options, root, ~member])


def reach_anchor(model: Formula, anchor: Cell, members: Mapping[Cell, Lit], largest: int) -> bool:
    """The members, of which the rules allow `largest` at most, each have a way to the anchor through members.

    With a literal for each cell and distance, the solver sees at once which cells are out of reach. Where those
    would be too many, this states nothing and returns False.
    """
    steps = min(largest, len(members)) - 1
    if (steps + 1) * len(members) > _MOST_DISTANCES:
        return False
    near = {anchor: members[anchor]}
    for step in range(1, steps + 1):
        model.seconds_left()
        ways = defaultdict(list)
        for cell, lit in near.items():
            if (sum(cell) - sum(anchor) + step) % 2:  # each step changes the chessboard colour
                for other in adjacent(cell):
                    if other in members and other != anchor:
                        ways[other].append(lit)
        for cell, lits in ways.items():
            near[cell] = members[cell] if step >= steps - 1 else model.new_bool()
            model.any_of(~near[cell], *lits)
            model.any_of(~near[cell], members[cell])
    model.all_of([~lit for cell, lit in members.items() if cell not in near])
    return True


def within_reach(start: Cell, room: Iterable[Cell], steps: int | None = None) -> list[Cell]:
    """The cells of the room that can be reached from the start in so many steps, nearest first."""
    return list(distances_from(start, room, steps))


def distances_from(start: Cell, room: Iterable[Cell], steps: int | None = None) -> dict[Cell, int]:
    allowed = room if isinstance(room, set | frozenset | dict) else set(room)
    distance = {start: 0}
    reached = [start]
    for cell in reached:
        if distance[cell] != steps:
            for other in adjacent(cell):
                if other in allowed and other not in distance:
                    distance[other] = distance[cell] + 1
                    reached.append(other)
    return distance
