"""The second opinion: tests a solution against the rules, with no solver."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzle_model.grid import Cell
from puzzle_model.notation import cell_name
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution
from solvers.checks.board import Board
from solvers.genre import Genre
from solvers.terms import MalformedPuzzleError
from solvers.validation import validated_genre


@dataclass(frozen=True)
class Violation:
    rule: str
    text: str
    """A sentence that says what is wrong, and where."""
    cells: tuple[Cell, ...] = ()


def check(puzzle: Puzzle, solution: Solution) -> list[Violation]:
    """Every broken rule. Tokens are enough, but Numberlink also needs `paths`, and Word Search `words_used`."""
    try:
        return list(violations(puzzle, validated_genre(puzzle), solution))
    except MalformedPuzzleError as error:
        return [Violation("well_formed", str(error))]


def violations(puzzle: Puzzle, genre: Genre, solution: Solution) -> Iterator[Violation]:
    """The same, one at a time, for a puzzle that has been validated."""
    misfits = set(puzzle.grid.cells) ^ {cell for cell, token in solution.tokens.items() if token}
    if misfits:
        yield _violation("fits_the_grid", "The solution does not fit the grid", tuple(sorted(misfits)))
        return
    board = Board(puzzle, solution, genre.terms)
    for rule in genre.all_checks:
        for cells in rule.find(board):
            yield _violation(rule.name, rule.fault, tuple(sorted(cells)))


def _violation(rule: str, fault: str, cells: tuple[Cell, ...]) -> Violation:
    ends = dict.fromkeys(cells[:1] + cells[-1:])
    where = f" ({' to '.join(map(cell_name, ends))})" if cells else ""
    return Violation(rule, f"{fault}{where}.", cells)
