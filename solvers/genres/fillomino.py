"""Fillomino.

Small parts are listed. A larger part is an open part round its first number. A larger part that holds no number may
have any size, so its cells are counted along a spanning tree.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, Edge, adjacent, edge, groups
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look, Solution
from solvers.checks.board import Board, Faults, rule
from solvers.checks.values import every_cell_is_in_a_part, given_borders_are_kept, touching_parts
from solvers.formula import FALSE, TRUE, Lit, Truth
from solvers.genre import Genre
from solvers.model import CustomAnswer, Model, Number
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.division import Division, connected_sets, part_tokens

_LISTED = 3  # parts up to this size are always pieces
_MOST_PIECES = 200  # round one number; beyond this its part is left open


class _Parts:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.division = Division(model)
        self.clues = model.numbers()
        self.sizes: defaultdict[Cell, defaultdict[int, list[Lit]]] = defaultdict(lambda: defaultdict(list))
        self._near: defaultdict[Cell, set[int]] = defaultdict(set)
        for clue, number in self.clues.items():
            for cell in adjacent(clue):
                self._near[cell].update(number)

    def add_piece(self, cells: tuple[Cell, ...]) -> None:
        size = len(cells)
        rim = {other for cell in cells if size in self._near[cell] for other in adjacent(cell)}.difference(cells)
        if not any(self.clues.get(other, {}).get(size) == TRUE for other in rim):
            lit = self.division.add_piece(cells)
            for cell in cells:
                self.sizes[cell][size].append(lit)

    def add_parts_round(self, clue: Cell, size: int, free: set[Cell]) -> None:
        allowed = {cell for cell in free if size in self.clues.get(cell, (size,))}
        room = within_reach(clue, allowed, size - 1)
        pieces = list(islice(connected_sets(clue, set(room), size), _MOST_PIECES))
        if len(pieces) < _MOST_PIECES:
            for piece in pieces:
                if len(piece) == size:
                    self.add_piece(piece)
            return
        members = {cell: self.model.new_bool() for cell in room}
        self.division.add_open_part(clue, members, size)
        self.model.count(members.values(), size, size, (members[clue],))
        for cell, lit in members.items():
            self.sizes[cell][size].append(lit)


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    grid, parts = puzzle.grid, _Parts(model)
    free = set(grid.cells)
    for clue, number in parts.clues.items():
        for size in filter(None, number):
            parts.add_parts_round(clue, size, free)
        free.remove(clue)
    areas = [area for area in groups(free) if len(area) > _LISTED]
    hidden = {cell: model.new_bool() for area in areas for cell in sorted(area)}
    for anchor in sorted(free):
        for piece in connected_sets(anchor, free, _LISTED):
            parts.add_piece(piece)
        free.remove(anchor)
    parts.division.covers({cell: ~hidden.get(cell, FALSE) for cell in grid.cells})
    sizes = {cell: {size: model.one_of(lits) for size, lits in parts.sizes[cell].items()} for cell in grid.cells}
    for cell, number in parts.clues.items():
        for size, lit in number.items():
            model.same(lit, sizes[cell].get(size, FALSE))
    for (a, b), lit in parts.division.joined.items():
        for size in sorted(sizes[a].keys() & sizes[b].keys()):
            model.any_of(~sizes[a][size], ~sizes[b][size], lit)
    joined = dict(parts.division.joined)
    for area in areas:
        for pair, lit in _hidden_parts(model, {cell: hidden[cell] for cell in sorted(area)}, sizes).items():
            joined[pair] = model.either(joined[pair], lit)
    model.all_of([~joined[pair] for pair in sorted(puzzle.borders)])

    def read(truth: Truth) -> Solution:
        found = groups(grid.cells, lambda a, b: joined[edge(a, b)] in truth)
        return Solution(
            Look.PARTS, part_tokens(grid.cells, found), numbers={cell: len(part) for part in found for cell in part}
        )

    return CustomAnswer(list(joined.values()), read)


def _hidden_parts(model: Model, hidden: dict[Cell, Lit], sizes: Mapping[Cell, Number]) -> dict[Edge, Lit]:
    """Large parts without a number, in one area between the numbers. Returns which neighbours they join."""
    largest = len(hidden)
    size = {cell: model.new_int(_LISTED + 1, largest) for cell in hidden}
    first = {cell: model.new_int(0, index) for index, cell in enumerate(hidden)}  # names the part by its root
    roots = {cell: model.new_bool() for cell in hidden}
    joined = {(a, b): model.new_bool() for a in hidden for b in adjacent(a) if a < b and b in hidden}
    for (a, b), lit in joined.items():
        model.all_of((hidden[a], hidden[b]), (lit,))
        model.equal(size[a], size[b], (lit,))
        model.equal(first[a], first[b], (lit,))
        model.unequal(size[a], size[b], (hidden[a], hidden[b], ~lit))
    parents = {pair: model.new_bool() for a, b in joined for pair in ((a, b), (b, a))}
    handed_up = {pair: model.new_int(0, largest - 1) for pair in parents}  # the cells of a child's subtree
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
        model.linear([*((handed_up[cell, other], 1) for other in others), *received], 1, 1, (is_hidden, ~roots[cell]))
        for value, lit in (item for other in model.grid.neighbours(cell) for item in sizes[other].items()):
            if _LISTED < value <= largest:
                model.avoids(size[cell], value, (is_hidden, lit))
    return joined


@rule("A part is not as large as a number in it")
def part_sizes(board: Board) -> Faults:
    size = {cell: len(part) for part in board.parts for cell in part}
    return board.wrong_numbers(lambda cell: size.get(cell, 0))


@rule("Two parts of the same size share a side")
def equal_sizes_do_not_touch(board: Board) -> Faults:
    return (a | b for a, b in touching_parts(board) if len(a) == len(b))


GENRE = Genre(
    id="fillomino",
    names=("Fillomino", "Polyominous", "Allied Occupation"),
    summary="Divide the grid into connected parts so that no two of the same size share a side. A number tells how "
    "many cells its part has; a part may hold any number of numbers, or none. Given borders are kept.",
    expects=Expected(texts=Texts(lowest=1), borders=Use.CLUE, any_outline=True),
    look=Look.PARTS,
    model=rules,
    checks=(every_cell_is_in_a_part, part_sizes, equal_sizes_do_not_touch, given_borders_are_kept),
    link=LinkLayout(("fillomino",), (Part.NUMBERS, Part.BORDERS), optional=frozenset({Part.BORDERS})),
    vocabulary="region polyomino block area dotted line edge touch adjacent equal represent belong contain zero "
    "hidden value possible starting diagonally corner fill write",
    givens=frozenset({Layer.BORDER_RIGHT, Layer.BORDER_BELOW}),
)
