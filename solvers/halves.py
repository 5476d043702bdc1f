"""Permaculture: two puzzles share a grid, each region belonging to one of them. Both are present."""

from collections.abc import Callable, Mapping

from puzzle_model.grid import Cell, Grid
from puzzle_model.puzzle import Puzzle
from solvers.checks.board import Board, Check, Faults, rule
from solvers.formula import TRUE, Lit
from solvers.genre import Genre
from solvers.model import Model

Regions = Mapping[frozenset[Cell], Lit]
"""For each region, whether it belongs to a puzzle."""


def whole_grid(puzzle: Puzzle) -> Regions:
    return dict.fromkeys(puzzle.regions, TRUE)


def share_regions(model: Model) -> tuple[Regions, Regions]:
    first = {region: model.new_bool() for region in model.puzzle.regions}
    model.any_of(*first.values())
    model.not_all(*first.values())
    return first, {region: ~lit for region, lit in first.items()}


def half_board(board: Board, cells: frozenset[Cell]) -> Board:
    """The board with all other cells cut out."""
    grid = board.grid
    kept = Grid(grid.rows, grid.cols, grid.absent | (frozenset(grid.cells) - cells))
    clues = {place: value for place, value in board.puzzle.clues.items() if place.cell in cells}
    return Board(Puzzle(board.puzzle.rules, kept, clues), board.solution, board.terms)


def checks_of_halves(first: Genre, second: Genre, split: Callable[[Board], frozenset[Cell]]) -> tuple[Check, ...]:
    """Each genre's own checks on its own half. `split` finds the cells of the first half on a board."""

    def halves(board: Board) -> list[Board]:
        if not board.halves:
            cells = split(board)
            board.halves.extend(half_board(board, half) for half in (cells, frozenset(board.grid.cells) - cells))
        return board.halves

    def on_half(index: int, genre: Genre, check: Check) -> Check:
        def find(board: Board) -> Faults:
            return check.find(halves(board)[index])

        return Check(f"{genre.id}:{check.name}", f"{genre.names[0]}: {check.fault}", find)

    @rule("One of the two puzzles has no region")
    def both_are_present(board: Board) -> Faults:
        return [] if all(half.grid.cells for half in halves(board)) else [()]

    pair = enumerate((first, second))
    return (both_are_present, *(on_half(index, genre, check) for index, genre in pair for check in genre.checks))
