"""Double or Nothing."""

from collections import Counter

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Mark
from solvers.answers import LOOP, Answer, unnamed_loops
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import Lit
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.vocabulary.loops import Loop


class _Pair(Shared):
    def __init__(self, model: Model) -> None:
        self.loops = Loop(model), Loop(model)


class TwoLoops(Rule):
    sentence = "Both are closed, and neither meets itself."
    claims = (Claim(Topic.LOOPS, 2),)

    def model(self, model: Model) -> None:
        first, _ = _Pair.of(model).loops
        first.passes(model.puzzle.cells_without(Layer.MARK)[:1])  # the loops have no names

    def check(self, board: Board) -> Faults:
        yield from each(cell for cell, others in board.links.items() if len(others) % 2)
        loops, unwalked = [], {(cell, other) for cell, others in board.links.items() for other in others}
        while unwalked:
            walk, (cell, following) = [], min(unwalked)
            while (cell, following) in unwalked:
                unwalked -= {(cell, following), (following, cell)}
                walk.append(cell)
                ahead = (2 * following[0] - cell[0], 2 * following[1] - cell[1])
                ways = [other for other in board.links.get(following, ()) if other != cell]
                cell, following = following, ways[0] if len(ways) == 1 else ahead
            loops.append(walk)
        yield from each(cell for walk in loops for cell, visits in Counter(walk).items() if visits > 1)
        if len(loops) != 2:
            yield [cell for walk in sorted(loops, key=len)[:1] for cell in walk]


class CrossingsAreDoubleOrNothing(Rule):
    sentence = "A cell with a crossing mark is either passed straight through by both loops or used by neither."
    reads = Expected(marks=frozenset({Mark.PLUS, Mark.WHITE_CIRCLE}))
    claims = (Claim(Topic.CROSSING),)

    def model(self, model: Model) -> None:
        first, second = _Pair.of(model).loops
        for cell in model.puzzle.layer(Layer.MARK):
            up, down, left, right = first.exits(cell)
            first.goes_straight(cell)
            for across, other in zip((left, right, up, down), second.exits(cell), strict=True):
                model.same(across, other)

    def check(self, board: Board) -> Faults:
        return each(cell for cell in board.puzzle.layer(Layer.MARK) if len(board.links.get(cell, ())) not in (0, 4))


class OtherCellsAreUsedOnce(Rule):
    sentence = "Every other cell is used by exactly one loop."
    claims = (Claim(Topic.EVERY_CELL_IS_USED),)

    def model(self, model: Model) -> None:
        (first, second), plain = _Pair.of(model).loops, model.puzzle.cells_without(Layer.MARK)
        for cell in plain:
            model.same(first.visits[cell], ~second.visits[cell])
        _colours_balance(model, plain, {cell: first.visits[cell] for cell in model.puzzle.layer(Layer.MARK)})

    def check(self, board: Board) -> Faults:
        plain = set(board.grid.cells).difference(board.puzzle.layer(Layer.MARK))
        return each(cell for cell in plain if len(board.links.get(cell, ())) != 2)


def _colours_balance(model: Model, plain: list[Cell], used: dict[Cell, Lit]) -> None:
    """Implied, but slow to find: loops alternate between chessboard colours, and a used crossing counts twice."""
    sign = {cell: 1 if sum(cell) % 2 else -1 for cell in model.grid.cells}
    lacking = -sum(sign[cell] for cell in plain)
    model.linear([(lit, 2 * sign[cell]) for cell, lit in used.items()], lacking, lacking)
    if lacking % 4:  # two loops cross an even number of times
        model.any_of()


GENRE = Genre(
    id="double-or-nothing",
    names=("Double or Nothing",),
    task="Draw two loops that step between the centres of neighbouring cells.",
    answer=Answer(LOOP.blank, lambda model: unnamed_loops(*_Pair.of(model).loops)),
    rules=(TwoLoops(), CrossingsAreDoubleOrNothing(), OtherCellsAreUsedOnce()),
    prints=Expected(any_outline=True),
    vocabulary="intersect cross enter visit plus sign circle part same",
    givens=frozenset(),
)
