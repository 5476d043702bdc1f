"""Checks of filled cells."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from puzzle_model.grid import Cell, adjacent, diagonal, groups
from puzzle_model.place import Layer, Mark, Option
from puzzle_model.shape import Shape
from puzzle_model.solution import EMPTY
from solvers.checks.board import Board, Faults, each, rule, shape_of, strays
from solvers.terms import BankUse


@rule("A cell with a cross is used")
def crosses_stay_empty(board: Board) -> Faults:
    return each(cell for cell in board.puzzle.marked(Mark.CROSS) if board.tokens[cell] != EMPTY)


@rule("A cell that is given as shaded is not")
def given_shading_is_kept(board: Board) -> Faults:
    return each(board.unfilled.intersection(board.puzzle.layer(Layer.FILL)))


@rule("A cell with a clue is filled")
def clue_cells_stay_empty(board: Board) -> Faults:
    return each(board.filled.intersection(board.texts))


@rule("A given circle is not respected")
def circles_are_kept(board: Board) -> Faults:
    yield from each(board.unfilled.intersection(board.puzzle.marked(Mark.BLACK_CIRCLE)))
    yield from each(board.filled.intersection(board.puzzle.marked(Mark.WHITE_CIRCLE)))


@rule("Filled cells are cut off from the others")
def filled_cells_connect(board: Board) -> Faults:
    return strays(board.filled)


@rule("Unfilled cells are cut off from the others")
def unfilled_cells_connect(board: Board) -> Faults:
    return strays(board.unfilled)


@rule("Unfilled cells are cut off from the edge of the grid")
def unfilled_cells_reach_the_edge(board: Board) -> Faults:
    return enclosed(board, board.unfilled)


@rule("A 2x2 block is wholly filled")
def no_filled_2x2(board: Board) -> Faults:
    return filter(board.filled.issuperset, board.grid.blocks)


@rule("Two filled cells share a side")
def no_filled_neighbours(board: Board) -> Faults:
    return filter(board.filled.issuperset, board.grid.edges)


@rule("A row or column has the wrong number of filled cells")
def outside_counts(board: Board) -> Faults:
    return board.wrong_numbers(lambda spot: board.count(board.grid.seen_from(spot)), Layer.OUTSIDE)


@rule("The shapes are not those of the set")
def groups_match_the_bank(board: Board) -> Faults:
    return unlike_the_bank(board, groups(board.filled), [shape for shape, _ in board.puzzle.bank])


@rule("Two shapes touch at a corner")
def shapes_do_not_touch(board: Board) -> Faults:
    return corner_contacts(board)


def corner_contacts(board: Board) -> list[tuple[Cell, Cell]]:
    """Diagonal neighbours that lie in different groups of filled cells."""
    group_of = {cell: group for group in groups(board.filled) for cell in group}
    return [(a, b) for a in group_of for b in diagonal(a) if a < b and b in group_of and b not in group_of[a]]


def enclosed(board: Board, cells: Iterable[Cell]) -> Faults:
    return (group for group in groups(cells) if all(other in board.grid for cell in group for other in adjacent(cell)))


def kind_of(board: Board, cells: Iterable[Cell]) -> Shape:
    """The same for shapes that this puzzle counts as equal."""
    shape = shape_of(cells)
    return shape.rotations[0] if board.puzzle.has(Option.NO_REFLECTIONS) else shape.canonical


def unlike_the_bank(board: Board, parts: Iterable[frozenset[Cell]], bank: Iterable[Shape]) -> Faults:
    """Parts for which no shape is left; and a fault without cells if shapes are left over that should not be."""
    left = Counter(kind_of(board, shape.cells) for shape in bank)
    for part in parts:
        kind = kind_of(board, part)
        left[kind] -= 1
        if left[kind] < 0:
            yield part
    if board.terms.bank is not BankUse.SOME and +left:
        yield ()


def block_lengths(board: Board, line: Iterable[Cell]) -> list[int]:
    return [len(list(run)) for is_filled, run in groupby(line, board.filled.__contains__) if is_filled]


def lengths_match(board: Board, printed: Sequence[str], lengths: Sequence[int]) -> bool:
    """In any order. A lone 0 stands for no block at all."""
    if not lengths:
        return len(printed) == 1 and board.means(printed[0], 0)
    return len(printed) == len(lengths) and _can_pair(board, list(printed), sorted(lengths))


def _can_pair(board: Board, printed: list[str], lengths: list[int]) -> bool:
    return not lengths or any(
        _can_pair(board, printed[: printed.index(item)] + printed[printed.index(item) + 1 :], lengths[1:])
        for item in set(printed)
        if board.means(item, lengths[0])
    )
