"""Dividing a grid into parts.

A part is either a piece, whose cells are listed and which has one literal, or an open part, which has a literal for
each cell that it might take. Pieces solve faster; open parts stand in where pieces would be too many, so no part's
size is ever capped.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from puzzle_model.grid import Cell, Edge, adjacent, edge, groups
from puzzle_model.solution import Solution, numbered
from solvers.literals import FALSE, TRUE, Lit, Truth
from solvers.model import Model, Shared
from solvers.vocabulary.connectivity import connected, reach_anchor, reach_roots
from solvers.vocabulary.shapes import Placement


class Division(Shared):
    """One rule adds the possible parts, and then calls `covers`. Any rule may narrow them before, with `admit_only`."""

    def __init__(self, model: Model, number: Callable[[frozenset[Cell]], int] = len) -> None:
        """`number` tells what a key means by the number of a part."""
        super().__init__(model)
        self.placements: list[Placement] = []
        """The pieces that have a letter."""
        self._number = number
        self._tests: list[Callable[[Collection[Cell]], bool]] = []
        self._covered: Mapping[Cell, Lit] = {}
        self._in_piece: defaultdict[Cell, list[Lit]] = defaultdict(list)
        self._in_open: defaultdict[Cell, list[Lit]] = defaultdict(list)
        self._pieces: list[tuple[frozenset[Cell], Lit]] = []
        self._joined: dict[Edge, Lit] | None = None
        self._open_parts: list[tuple[Cell, Mapping[Cell, Lit]]] = []
        self._needs_ranks = False

    def admit_only(self, test: Callable[[Collection[Cell]], bool]) -> None:
        """Spares the variables of pieces that a rule forbids. An open part is never tested."""
        self._tests.append(test)

    def admits(self, cells: Collection[Cell]) -> bool:
        return all(test(cells) for test in self._tests)

    def add_piece(self, cells: Collection[Cell], lit: Lit | None = None) -> Lit:
        lit = self.model.new_bool() if lit is None else lit
        self._pieces.append((frozenset(cells), lit))
        for cell in cells:
            self._in_piece[cell].append(lit)
        return lit

    def add_placements(self, placements: Iterable[Placement]) -> None:
        for placement in placements:
            self.add_piece(placement.cells, placement.lit)
            self.placements.append(placement)

    def add_open_part(self, anchor: Cell, members: Mapping[Cell, Lit], largest: int | None = None) -> None:
        """The members are connected to the anchor, so there are none unless the anchor is one.

        `largest` is the bound on their number, where a clue gives one.
        """
        if not (largest and reach_anchor(self.model, anchor, members, largest)):
            self._needs_ranks = True
        self._add_members(anchor, members)

    def add_winding_part(self, anchor: Cell, members: Mapping[Cell, Lit]) -> None:
        """An open part that its clue does not hold near, so that distances would tell the solver little."""
        connected(self.model, self.model.grid, members)
        self._add_members(anchor, members)

    def _add_members(self, anchor: Cell, members: Mapping[Cell, Lit]) -> None:
        self._open_parts.append((anchor, members))
        self.model.all_of([~lit for cell, lit in members.items() if cell != anchor], (~members[anchor],))
        for cell, lit in members.items():
            self._in_open[cell].append(lit)

    def covers(self, cells: Iterable[Cell] | Mapping[Cell, Lit]) -> None:
        """Each of the cells lies in exactly one part; given literals, exactly those cells do for which they hold."""
        model = self.model
        self._covered = cells if isinstance(cells, Mapping) else dict.fromkeys(cells, TRUE)
        is_open = {cell: model.one_of(lits) for cell, lits in self._in_open.items()}
        for cell, covered in self._covered.items():
            model.exactly_one([*self._in_piece[cell], is_open.get(cell, FALSE), ~covered])
        are_distinct = len(dict(self._pieces)) == len(self._pieces) and self._in_piece.keys() == self._covered.keys()
        if self._open_parts or not are_distinct:
            self._joined = self._joins(self._connect_open_parts(is_open))

    @property
    def joined(self) -> Mapping[Edge, Lit]:
        """Whether two neighbours lie in the same part. Until a rule asks, distinct pieces tell divisions apart."""
        if self._joined is None:
            self._joined = self._joins({})
        return self._joined

    def covers_the_rest(self, joined: Mapping[Edge, Lit]) -> None:
        """The cells that `covers` left out lie in further parts, which join these neighbours."""
        self._covered = dict.fromkeys(self._covered, TRUE)
        self._joined = {pair: self.model.either(lit, joined.get(pair, FALSE)) for pair, lit in self.joined.items()}

    @property
    def variables(self) -> list[Lit]:
        if self._joined is None:
            return [lit for _, lit in self._pieces]
        return [*self._joined.values(), *self._covered.values()]

    def read(self, truth: Truth) -> Solution:
        if (joined := self._joined) is None:
            parts = sorted((cells for cells, lit in self._pieces if lit in truth), key=min)
        else:
            covered = [cell for cell, lit in self._covered.items() if lit in truth]
            parts = groups(covered, lambda a, b: joined[edge(a, b)] in truth)
        letters = {cell: letter for lit, cells, letter in self.placements if letter and lit in truth for cell in cells}
        numbers = {cell: self._number(part) for part in parts for cell in part}
        return Solution(division=numbered(parts), letters=letters, numbers=numbers)

    def _joins(self, in_open: Mapping[Edge, Lit]) -> dict[Edge, Lit]:
        joining = defaultdict(list)
        for cells, lit in self._pieces:
            for cell in cells:
                for other in ((cell[0], cell[1] + 1), (cell[0] + 1, cell[1])):
                    if other in cells:
                        joining[cell, other].append(lit)
        model = self.model
        return {pair: model.one_of([*joining[pair], in_open.get(pair, FALSE)]) for pair in model.grid.edges}

    def _connect_open_parts(self, is_open: Mapping[Cell, Lit]) -> dict[Edge, Lit]:
        model = self.model
        joined: dict[Edge, Lit] = {}
        for _, members in self._open_parts:
            for a in members:
                for b in ((a[0], a[1] + 1), (a[0] + 1, a[1])):
                    if b in members and (a, b) not in joined:
                        joined[a, b] = model.new_bool()
                        model.all_of((is_open[a], is_open[b]), (joined[a, b],))
        roots = defaultdict(list)
        for anchor, members in self._open_parts:
            roots[anchor].append(members[anchor])
            for a, lit in members.items():
                for b in adjacent(a):
                    if (link := joined.get((a, b) if a < b else (b, a))) is not None:
                        model.any_of(~lit, ~link, members.get(b, FALSE))
                        if a < b and b in members:
                            model.any_of(~lit, ~members[b], link)
        if self._needs_ranks:
            reach_roots(model, is_open, {cell: model.either(*lits) for cell, lits in roots.items()}, joined)
        return joined


def connected_sets(
    anchor: Cell, room: Collection[Cell], largest: int, viable: Callable[[tuple[Cell, ...]], bool] | None = None
) -> Iterator[tuple[Cell, ...]]:
    """Every connected set in the room that holds the anchor, once (Redelmeier's method).

    A set that is not `viable` is left out, with all that would grow from it.
    """

    def grow(cells: tuple[Cell, ...], untried: list[Cell], seen: frozenset[Cell]) -> Iterator[tuple[Cell, ...]]:
        while untried:
            grown = (*cells, untried.pop())
            if viable is None or viable(grown):
                yield grown
                if len(grown) < largest:
                    fresh = [other for other in adjacent(grown[-1]) if other in room and other not in seen]
                    yield from grow(grown, untried + fresh, seen.union(fresh))

    return grow((), [anchor], frozenset([anchor]))
