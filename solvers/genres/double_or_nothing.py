"""Double or Nothing."""

from collections import Counter

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell
from puzzle_model.place import Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.loops import CROSSING, is_straight, is_turn, no_loose_ends
from solvers.formula import Lit
from solvers.genre import Genre
from solvers.model import Model
from solvers.vocabulary.loops import Loop, Loops


def rules(puzzle: Puzzle, model: Model) -> Loops:
    first, second = Loop(model, puzzle.grid), Loop(model, puzzle.grid)
    crossings = set(puzzle.marked(Mark.PLUS))
    plain = [cell for cell in puzzle.grid.cells if cell not in crossings]
    first.passes(plain[:1])  # the loops have no names
    for cell in plain:
        model.same(first.visits[cell], ~second.visits[cell])
    for cell in sorted(crossings):
        up, down, left, right = first.exits(cell)
        first.goes_straight(cell)
        for across, other in zip((left, right, up, down), second.exits(cell), strict=True):
            model.same(across, other)
    _colours_balance(model, plain, {cell: first.visits[cell] for cell in sorted(crossings)})
    return Loops(first, second)


def _colours_balance(model: Model, plain: list[Cell], used: dict[Cell, Lit]) -> None:
    """Implied, but slow to find: loops alternate between chessboard colours, and a used crossing counts twice."""
    sign = {cell: 1 if sum(cell) % 2 else -1 for cell in model.grid.cells}
    lacking = -sum(sign[cell] for cell in plain)
    model.linear([(lit, 2 * sign[cell]) for cell, lit in used.items()], lacking, lacking)
    if lacking % 4:  # two loops cross an even number of times
        model.any_of()


@rule("A cell without a crossing is not used exactly once")
def plain_cells_are_used_once(board: Board) -> Faults:
    plain = set(board.grid.cells).difference(board.puzzle.marked(Mark.PLUS))
    return each(cell for cell in plain if not (is_straight(board, cell) or is_turn(board, cell)))


@rule("A crossing is used by one line only")
def crossings_are_double_or_nothing(board: Board) -> Faults:
    return each(cell for cell in board.puzzle.marked(Mark.PLUS) if board.tokens[cell] not in (CROSSING, EMPTY))


@rule("The lines do not form two loops, neither of which crosses itself")
def two_loops(board: Board) -> Faults:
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


GENRE = Genre(
    id="double-or-nothing",
    names=("Double or Nothing",),
    summary="Draw two closed loops that step between the centres of neighbouring cells; neither meets itself. A cell "
    "with a crossing mark is either passed straight through by both loops or used by neither. Every other cell is used "
    "by exactly one loop.",
    expects=Expected(marks=frozenset({Mark.PLUS}), any_outline=True),
    look=Look.LOOP,
    model=rules,
    checks=(no_loose_ends, plain_cells_are_used_once, crossings_are_double_or_nothing, two_loops),
    vocabulary="intersect cross enter visit plus sign part same",
    givens=frozenset(),
)
