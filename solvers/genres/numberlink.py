"""Numberlink."""

from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell, Edge, Grid, adjacent, edge
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look, Solution
from solvers.checks.board import Board, Faults, each, rule
from solvers.formula import FALSE, TRUE, Lit, Truth
from solvers.genre import Genre
from solvers.model import CustomAnswer, Model
from solvers.terms import MalformedPuzzleError


class _Links:
    """Paths, chained end to start into one circuit so that no stray loop can form."""

    def __init__(self, model: Model, pairs: list[list[Cell]], room: Grid) -> None:
        self.model, self.room = model, room
        ends = {cell: index for index, pair in enumerate(pairs) for cell in pair}
        full = model.puzzle.has(Option.ALL_CELLS_USED)
        self.used = {cell: TRUE if full or cell in ends else model.new_bool() for cell in room.cells}
        self.colour = {
            cell: model.choice([ends[cell]] if cell in ends else range(len(pairs)), self.used[cell])
            for cell in room.cells
        }
        self.steps: dict[tuple[Cell, Cell], Lit] = {}
        self.joined: dict[Edge, Lit] = {}
        for a, b in room.edges:
            self.steps[a, b], self.steps[b, a] = model.new_bool(), model.new_bool()
            joined = self.joined[a, b] = model.one_of((self.steps[a, b], self.steps[b, a]))
            for index in sorted(self.colour[a].keys() | self.colour[b].keys()):
                model.same(self.has(a, index), self.has(b, index), (joined,))
        for cell in room.cells:
            exits = [self.joins(cell, other) for other in adjacent(cell)]
            model.count_is(exits, {1: TRUE} if cell in ends else {2: self.used[cell], 0: ~self.used[cell]})
        chain = [(pairs[index - 1][1], start, TRUE) for index, (start, _) in enumerate(pairs)]
        skips = [(cell, cell, ~lit) for cell, lit in self.used.items()]
        model.circuit([*chain, *skips, *((a, b, lit) for (a, b), lit in self.steps.items())])

    def has(self, cell: Cell, index: int) -> Lit:
        return self.colour[cell].get(index, FALSE)

    def joins(self, a: Cell, b: Cell) -> Lit:
        return self.joined.get(edge(a, b), FALSE)

    def path(self, start: Cell, truth: Truth) -> tuple[Cell, ...]:
        cells = [start]
        for cell in cells:
            cells += (other for other in self.room.neighbours(cell) if self.steps[cell, other] in truth)
        return tuple(cells)

    def are_taut(self) -> Lit:
        """A literal under which no path can be made shorter, or moved up at a corner, by a small change."""
        model, taut = self.model, self.model.new_bool()
        for a, b in self.room.edges:
            for index in sorted(self.colour[a].keys() & self.colour[b].keys()):
                model.any_of(~taut, ~self.has(a, index), ~self.has(b, index), self.joined[a, b])
        for left, right, below_left, below_right in self.room.blocks:
            bottom = self.joined[below_left, below_right]
            model.any_of(~taut, ~bottom, ~self.joined[left, below_left], self.used[right])
            model.any_of(~taut, ~bottom, ~self.joined[right, below_right], self.used[left])
        for cell, used in self.used.items():
            up, down, left, right = adjacent(cell)
            for a, b in ((up, down), (left, right)):
                if a in self.room and b in self.room:
                    for index in sorted(self.colour[a].keys() & self.colour[b].keys()):
                        model.any_of(~taut, used, ~self.has(a, index), ~self.has(b, index))
        return taut

    def differ_in_one_path(self, truth: Truth) -> Lit:
        """A literal under which at most one path is not as in this solution."""
        model, close = self.model, self.model.new_bool()
        edges = defaultdict(list)
        for (a, _), lit in self.joined.items():
            if lit in truth:
                edges[next(index for index, has in self.colour[a].items() if has in truth)].append(lit)
        for index, may_change in model.choice(edges, close).items():
            model.all_of(edges[index], (close, ~may_change))
        return close


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    pairs = _pairs(puzzle)
    links = _Links(
        model, list(pairs.values()), Grid(puzzle.grid.rows, puzzle.grid.cols, puzzle.grid.absent | _walls(puzzle))
    )

    def read(truth: Truth) -> Solution:
        paths = {label: links.path(start, truth) for label, (start, _) in pairs.items()}
        labels = {cell: label for label, path in paths.items() for cell in path}
        numbers = {cell: int(label) for cell, label in labels.items() if label.isdecimal()}
        letters = {cell: label for cell, label in labels.items() if label.isalpha()}
        return Solution(
            Look.PATHS, dict.fromkeys(puzzle.grid.cells, EMPTY) | labels, letters, numbers, tuple(paths.values())
        )

    if puzzle.has(Option.ALL_CELLS_USED):
        return CustomAnswer(list(links.joined.values()), read)
    # Small changes, each to one path, lead from any solution to a taut one. So if a solution is still to be found,
    # one such is taut or is a single change away from one that has been found.
    taut, close_to = links.are_taut(), cache(links.differ_in_one_path)
    return CustomAnswer(list(links.joined.values()), read, focus=lambda found: [taut, *map(close_to, found)])


def _pairs(puzzle: Puzzle) -> dict[str, list[Cell]]:
    pairs = defaultdict(list)
    for cell, label in puzzle.layer(Layer.TEXT).items():
        pairs[label].append(cell)
    if not pairs:
        raise MalformedPuzzleError("The grid holds nothing to connect.")
    for label, cells in pairs.items():
        if len(cells) != 2:
            times = "only once" if len(cells) == 1 else f"{len(cells)} times"
            raise MalformedPuzzleError(
                f"{label} should stand in the grid twice, but does so {times}.",
                *(Place(Layer.TEXT, *cell) for cell in cells),
            )
    return pairs


def _walls(puzzle: Puzzle) -> set[Cell]:
    return puzzle.layer(Layer.FILL).keys() - puzzle.layer(Layer.TEXT).keys()


@rule("The paths do not join each pair of equal clues")
def paths_join_the_pairs(board: Board) -> Faults:
    ends = Counter(frozenset(path[:1] + path[-1:]) for path in board.solution.paths)
    ends.subtract(map(frozenset, _pairs(board.puzzle).values()))
    yield from (pair for pair, surplus in ends.items() if surplus)
    yield from ((a, b) for path in board.solution.paths for a, b in pairwise(path) if b not in board.grid.neighbours(a))


@rule("A cell is used twice, or a black cell is used")
def paths_keep_apart(board: Board) -> Faults:
    uses = Counter([*_walls(board.puzzle), *(cell for path in board.solution.paths for cell in path)])
    return each(cell for cell, times in uses.items() if times > 1)


@rule("A cell is left unused")
def all_cells_are_used(board: Board) -> Faults:
    unused = set(board.grid.cells).difference(_walls(board.puzzle), *board.solution.paths)
    return each(unused) if board.puzzle.has(Option.ALL_CELLS_USED) else []


GENRE = Genre(
    id="numberlink",
    names=("Numberlink", "Arukone", "Number Link", "ABC Connection", "Number Connection"),
    summary="Join each pair of equal numbers or letters by a path that steps between the centres of neighbouring "
    "cells. No cell is used twice, and no black cell at all. Cells may stay unused unless the page says otherwise.",
    expects=Expected(
        texts=Texts(DIGITS + LETTERS), fills=Use.CLUE, options=frozenset({Option.ALL_CELLS_USED}), any_outline=True
    ),
    look=Look.PATHS,
    model=rules,
    checks=(paths_join_the_pairs, paths_keep_apart, all_cells_are_used),
    link=LinkLayout(("numlin", "numberlink"), (Part.NUMBERS,)),
    vocabulary="connect link line identical same matching cross intersect overlap branch touch pass visit horizontal "
    "vertical segment continuous end most necessarily",
    numbers_are_labels=True,
)
