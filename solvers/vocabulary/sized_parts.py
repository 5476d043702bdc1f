"""Divisions into parts of any size, where a number tells the size of its part.

Small parts are listed. A larger part is an open part round its first number. A larger part that holds no number may
have any size, so its cells are counted along a spanning tree.
"""

from collections import defaultdict
from itertools import islice

from puzzle_model.grid import Cell, Edge, adjacent, edge, groups
from solvers.literals import FALSE, IntVar, Lit
from solvers.model import Model, Shared
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.division import Division, connected_sets

_LISTED = 3  # parts up to this size are always pieces
_MOST_PIECES = 200  # round one number; beyond this its part is left open


class SizedParts(Shared):
    """Makes the model's division."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._division, self._clues = Division.of(model), model.numbers()
        self._ways: defaultdict[Cell, defaultdict[int, list[Lit]]] = defaultdict(lambda: defaultdict(list))
        cells, free = model.grid.cells, set(model.grid.cells)
        for clue, number in self._clues.items():
            for size in filter(None, number):
                self._add_parts_round(clue, size, free)
            free.remove(clue)
        areas = [sorted(area) for area in groups(free) if len(area) > _LISTED]
        self._hidden = {cell: model.new_bool() for area in areas for cell in area}
        for anchor in sorted(free):
            for piece in connected_sets(anchor, free, _LISTED):
                self._add_piece(piece)
            free.remove(anchor)
        self._division.covers({cell: ~self._hidden.get(cell, FALSE) for cell in cells})
        self._sizes = {cell: {size: model.one_of(lits) for size, lits in self._ways[cell].items()} for cell in cells}
        for cell, number in self._clues.items():
            for size, lit in number.items():
                model.same(lit, self._sizes[cell].get(size, FALSE))
        self._hidden_size: dict[Cell, IntVar] = {}
        self._division.covers_the_rest({pair: lit for area in areas for pair, lit in self._hide_parts(area).items()})

    def differ_from_their_neighbours(self) -> None:
        model, sizes, hidden = self.model, self._sizes, self._hidden
        for (a, b), joined in self._division.joined.items():
            for size in sorted(sizes[a].keys() & sizes[b].keys()):
                model.any_of(~sizes[a][size], ~sizes[b][size], joined)
            if a in hidden and b in hidden:
                model.unequal(self._hidden_size[a], self._hidden_size[b], (hidden[a], hidden[b], ~joined))
        for cell, is_hidden in hidden.items():
            for size, lit in (item for other in model.grid.neighbours(cell) for item in sizes[other].items()):
                if size > _LISTED:
                    model.avoids(self._hidden_size[cell], size, (is_hidden, lit))

    def _add_piece(self, cells: tuple[Cell, ...]) -> None:
        if self._division.admits(cells):
            lit = self._division.add_piece(cells)
            for cell in cells:
                self._ways[cell][len(cells)].append(lit)

    def _add_parts_round(self, clue: Cell, size: int, free: set[Cell]) -> None:
        room = within_reach(clue, {cell for cell in free if size in self._clues.get(cell, (size,))}, size - 1)
        pieces = list(islice(connected_sets(clue, set(room), size), _MOST_PIECES))
        if len(pieces) < _MOST_PIECES:
            for piece in pieces:
                if len(piece) == size:
                    self._add_piece(piece)
            return
        members = {cell: self.model.new_bool() for cell in room}
        self._division.add_open_part(clue, members, size)
        self.model.count(members.values(), size, size, (members[clue],))
        for cell, lit in members.items():
            self._ways[cell][size].append(lit)

    def _hide_parts(self, area: list[Cell]) -> dict[Edge, Lit]:
        """Large parts without a number, in one area between the numbers. Returns which neighbours they join."""
        model, size, hidden = self.model, self._hidden_size, {cell: self._hidden[cell] for cell in area}
        size |= {cell: model.new_int(_LISTED + 1, len(area)) for cell in area}
        first = {cell: model.new_int(0, index) for index, cell in enumerate(area)}  # names the part by its root
        roots = {cell: model.new_bool() for cell in area}
        joined = {(a, b): model.new_bool() for a in area for b in adjacent(a) if a < b and b in hidden}
        for (a, b), lit in joined.items():
            model.all_of((hidden[a], hidden[b]), (lit,))
            model.equal(size[a], size[b], (lit,))
            model.equal(first[a], first[b], (lit,))
        parents = {pair: model.new_bool() for a, b in joined for pair in ((a, b), (b, a))}
        handed_up = {pair: model.new_int(0, len(area) - 1) for pair in parents}  # the cells of a child's subtree
        for (child, parent), lit in parents.items():
            model.all_of((joined[edge(child, parent)], ~parents[parent, child]), (lit,))
            model.linear([(handed_up[child, parent], 1)], 0, 0, (~lit,))
        for index, (cell, is_hidden) in enumerate(hidden.items()):
            others = [other for other in adjacent(cell) if other in hidden]
            model.exactly_one([~is_hidden, roots[cell], *(parents[cell, other] for other in others)])
            model.any_of(~is_hidden, *(joined[edge(cell, other)] for other in others))
            model.linear([(first[cell], 1)], index, index, (roots[cell],))
            received = [(handed_up[other, cell], -1) for other in others]
            model.linear([(size[cell], 1), *received], 1, 1, (roots[cell],))
            sent = [(handed_up[cell, other], 1) for other in others]
            model.linear([*sent, *received], 1, 1, (is_hidden, ~roots[cell]))
        return joined
