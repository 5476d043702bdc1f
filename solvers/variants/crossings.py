"""Crossings: Numberlink whose paths cross at marked cells."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, product

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Mark, Option
from puzzle_model.solution import Solution
from solvers.answers import Answer
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genres.lines.numberlink import AllCellsMayHaveToBeUsed, PathsJoinThePairs, linked, pairs_of
from solvers.literals import Truth
from solvers.model import Model, Shared
from solvers.variant import Variant, only
from solvers.vocabulary.routes import Routes
from solvers.vocabulary.values import runs


class _CrossingPaths(Shared):
    """A step jumps over the crossings that lie in its way."""

    def __init__(self, model: Model) -> None:
        puzzle, self._pairs = model.puzzle, pairs_of(model.puzzle)
        crossings = puzzle.marked(Mark.PLUS)
        room = model.grid.without(puzzle.layer(Layer.FILL).keys() - puzzle.layer(Layer.TEXT).keys())
        lines = runs(room.cells, (0, 1)) + runs(room.cells, (1, 0))
        ways = [pair for line in lines for pair in pairwise(cell for cell in line if cell not in crossings)]
        self.free = puzzle.cells_without(Layer.FILL, Layer.TEXT, Layer.MARK)
        rooms = {start: [*self.free, end] for start, end in self._pairs.values()}
        self.routes = Routes(model, ways, rooms, [end for _, end in self._pairs.values()])
        self.variables = list(self.routes.steps.values())

    def read(self, truth: Truth) -> Solution:
        paths = (
            (path[0], *(cell for step in pairwise(path) for cell in _passed(*step)))
            for path in self.routes.paths(truth)
        )
        return linked(dict(zip(self._pairs, paths, strict=True)))


def _passed(a: Cell, b: Cell) -> list[Cell]:
    """The cells after the first, up to the second."""
    (top, left), (bottom, right) = sorted((a, b))
    return sorted(product(range(top, bottom + 1), range(left, right + 1)), reverse=b < a)[1:]


class PathsCrossAtTheMarks(PathsJoinThePairs):
    sentence = (
        "Two lines cross, both going straight, in each cell that shows a crossing. No other cell is used twice, and "
        "no black cell at all."
    )
    reads = PathsJoinThePairs.reads | Expected(marks=frozenset({Mark.PLUS}))
    claims = (Claim(Topic.CROSSING),)

    def model(self, model: Model) -> None:
        jumps = defaultdict(list)
        for (a, b), step in _CrossingPaths.of(model).routes.steps.items():
            for cell in _passed(a, b)[:-1]:
                jumps[cell, a[0] == b[0]].append(step)
        for way in product(model.puzzle.marked(Mark.PLUS), (False, True)):
            model.exactly_one(jumps[way])

    def check(self, board: Board) -> Faults:
        crossings = board.puzzle.marked(Mark.PLUS)
        yield from (
            cells for cells in map(list, super().check(board)) if not (len(cells) == 1 and cells[0] in crossings)
        )
        passes = [
            (b, a[0] == b[0] == c[0], a[1] == b[1] == c[1])
            for path in board.solution.paths
            for a, b, c in zip(path, path[1:], path[2:], strict=False)
        ]
        yield from each(
            at
            for at in crossings
            if sorted(way[1:] for way in passes if way[0] == at) != [(False, True), (True, False)]
        )


class AllMayHaveToBeUsed(AllCellsMayHaveToBeUsed):
    def model(self, model: Model) -> None:
        if model.puzzle.has(Option.ALL_CELLS_USED):
            paths = _CrossingPaths.of(model)
            model.all_of([paths.routes.is_used[cell] for cell in paths.free])


VARIANT = Variant(
    id="crossings",
    names=("Crossings", "with Crossings"),
    fits=only("numberlink"),
    swaps={PathsJoinThePairs: [PathsCrossAtTheMarks()], AllCellsMayHaveToBeUsed: [AllMayHaveToBeUsed()]},
    change=lambda genre: replace(genre, answer=Answer(genre.answer.blank, _CrossingPaths.of), givens=frozenset()),
    vocabulary="plus marked",
)
