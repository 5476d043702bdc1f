"""Checks of numbers written in, and of divisions."""

from collections.abc import Iterable, Sequence

from puzzle_model.grid import Cell, Grid
from solvers.checks.board import Board, Faults, each, lines, rule
from solvers.terms import UNKNOWN


@rule("A given number is not kept")
def given_numbers_are_kept(board: Board) -> Faults:
    kept = (
        cell for cell in board.texts if cell in board.written and board.means(board.texts[cell], board.written[cell])
    )
    return each(board.texts.keys() - kept)


@rule("A given letter is not kept")
def given_letters_are_kept(board: Board) -> Faults:
    return each(cell for cell, text in board.texts.items() if text not in (board.tokens[cell], UNKNOWN))


@rule("A row or column does not hold each number once")
def latin_square(board: Board) -> Faults:
    return lacking_a_number(board, lines(board.grid))


@rule("A cell lies in no part")
def every_cell_is_in_a_part(board: Board) -> Faults:
    return each(set(board.grid.cells).difference(*board.parts))


@rule("A part crosses a given border")
def given_borders_are_kept(board: Board) -> Faults:
    return (pair for pair in sorted(board.puzzle.borders) if any(part.issuperset(pair) for part in board.parts))


def lacking_a_number(board: Board, houses: Iterable[Iterable[Cell]]) -> Faults:
    wanted = list(range(1, board.grid.rows + 1))
    return (house for house in houses if sorted(board.written.get(cell, 0) for cell in house) != wanted)


def touching_parts(board: Board) -> list[tuple[frozenset[Cell], frozenset[Cell]]]:
    part_of = {cell: part for part in board.parts for cell in part}
    pairs = ((part_of[a], part_of[b]) for a, b in board.grid.edges if a in part_of and b in part_of)
    return [(first, second) for first, second in dict.fromkeys(pairs) if first is not second]


def unbroken_lines(grid: Grid, cells: frozenset[Cell]) -> list[Sequence[Cell]]:
    """Runs of the cells, across and then down; a lone cell is a run in both directions."""
    found: list[list[Cell]] = []
    for line in lines(Grid(grid.rows, grid.cols)):
        for index, cell in enumerate(line):
            if cell in cells:
                if index == 0 or line[index - 1] not in cells:
                    found.append([])
                found[-1].append(cell)
    return list(found)
