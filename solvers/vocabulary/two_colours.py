"""Two colours that are each connected."""

from collections import defaultdict

from puzzle_model.grid import Cell, Torus, groups
from solvers.literals import Lit
from solvers.vocabulary.shading import Shading

_BEYOND = "beyond"


def both_colours_connect(black: Shading) -> None:
    """On a grid without holes, that is so exactly when the colours meet along a single curve."""
    grid, model = black.grid, black.model
    if isinstance(grid, Torus):
        black.is_connected()
        black.inverse().is_connected()
        return
    corners = {block[0] for block in grid.blocks}
    arcs: list[tuple[Cell | str, Cell | str, Lit]] = []
    for a, b in grid.edges:
        before = (a[0] - 1, a[1]) if a[0] == b[0] else (a[0], a[1] - 1)
        start, end = (
            corner if corner in corners else _BEYOND for corner in ((before, a) if a[0] == b[0] else (a, before))
        )
        arcs += [(start, end, model.both(black[a], ~black[b])), (end, start, model.both(~black[a], black[b]))]
    has_no_hole = len(grid.cells) - len(grid.edges) + len(grid.blocks) == 1 == len(groups(grid.cells))
    if has_no_hole and all(start != end for start, end, _ in arcs):
        leaving = defaultdict(list)
        for start, _, lit in arcs:
            leaving[start].append(lit)
        model.circuit(arcs + [(node, node, ~model.one_of(lits)) for node, lits in leaving.items()])
    else:
        black.is_connected()
        black.inverse().is_connected()
    for p, q, r, s in map(black.at, grid.blocks):
        # Implied: two colours that cross at a corner cannot both be connected.
        model.not_all(p, ~q, ~r, s)
        model.not_all(~p, q, r, ~s)
