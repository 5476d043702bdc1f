"""Connectivity: by forests, in which a cell has at most one parent, of lower rank; or by distances from one cell."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import product

from puzzle_model.grid import Cell, Edge, Grid, Torus, adjacent
from solvers.formula import Formula
from solvers.literals import FALSE, TRUE, Lit

_MOST_DISTANCES = 10_000  # cells times steps; beyond this, building costs more than ranks lose in the search


def connected(model: Formula, grid: Grid, members: Mapping[Cell, Lit]) -> None:
    """The members form at most one group. That is so exactly when the other cells, with a frame round the grid and
    joined at corners too, close no further ring.

    Saying it of the other cells keeps proofs short: a ring is refuted at once, whereas a group without a root is
    refuted only by trying its every spanning tree.
    """
    first, links = firsts(model, members), []
    if isinstance(grid, Torus):  # where a ring need not cut anything off
        reach_roots(model, members, first, dict.fromkeys(grid.edges, TRUE))
        return
    for row, col in product(range(-1, grid.rows), range(-1, grid.cols)):
        a, b, c, d = (row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)
        in_a, in_b, in_c, in_d = (members.get(cell, FALSE) for cell in (a, b, c, d))
        # A 2x2 block is no ring, so it loses its top; so does the one ring that may go round the members.
        links.append((a, b, model.both(~in_a, ~in_b, model.either(in_c, in_d), ~first.get(d, FALSE))))
        if col >= 0:
            links.append((a, c, model.both(~in_a, ~in_c)))
        links += [(a, d, model.both(~in_a, in_b, in_c, ~in_d)), (b, c, model.both(in_a, ~in_b, ~in_c, in_d))]
    links = [link for link in links if not link[2].opposite.is_known]
    inner = {cell for link in links for cell in link[:2] if cell[0] < grid.rows and 0 <= cell[1] < grid.cols}
    forest(model, links, inner)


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
