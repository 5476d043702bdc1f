"""Checks of loops through cell centres, and of loops along edges."""

from puzzle_model.grid import Cell, adjacent, groups
from solvers.checks.board import Board, Faults, each, rule, strays
from solvers.checks.shading import enclosed

CROSSING = "┼"


def is_straight(board: Board, cell: Cell) -> bool:
    return board.tokens.get(cell) in ("─", "│")


def is_turn(board: Board, cell: Cell) -> bool:
    return board.tokens.get(cell) in ("┌", "┐", "└", "┘")


def stretches(board: Board, cells: frozenset[Cell]) -> list[frozenset[Cell]]:
    """The unbroken pieces of line among the cells."""
    return groups(cells.intersection(board.links), lambda a, b: b in board.links[a] and a in board.links[b])


@rule("A line ends in the open")
def no_loose_ends(board: Board) -> Faults:
    links = board.links
    return each(cell for cell in links if any(cell not in links.get(other, ()) for other in links[cell]))


@rule("The lines do not form one loop that never meets itself")
def one_loop(board: Board) -> Faults:
    loops = stretches(board, frozenset(board.grid.cells))
    yield from sorted(loops, key=len)[:-1] if loops else [()]
    yield from each(cell for cell in board.links if board.tokens[cell] == CROSSING)


@rule("The outline of the inside cells is not one loop")
def outline_is_one_loop(board: Board) -> Faults:
    yield from strays(board.filled) if board.filled else [()]
    yield from enclosed(board, board.unfilled)


def sides_on_outline(board: Board, cell: Cell) -> int:
    return sum((other in board.filled) != (cell in board.filled) for other in adjacent(cell))
