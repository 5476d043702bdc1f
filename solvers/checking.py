"""The second opinion: tests a solution against the rules, with no solver."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from puzzle_model.cell_names import cell_name
from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution
from solvers.board import Board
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
    """Every broken rule."""
    try:
        return list(violations(puzzle, validated_genre(puzzle), solution))
    except MalformedPuzzleError as error:
        return [Violation("well_formed", str(error))]


def violations(puzzle: Puzzle, genre: Genre, solution: Solution) -> Iterator[Violation]:
    """The same, one at a time, for a puzzle that has been validated."""
    # Only the places of the tokens matter here, and those of lines are slow to spell.
    drawn = replace(solution, lines=None) if solution.lines else solution
    misfits = set(drawn.tokens).union(*solution.lines or ()).symmetric_difference(puzzle.grid.cells)
    if misfits:
        yield _violation("fits_the_grid", "The solution fits the grid.", misfits)
        return
    board = Board(puzzle, solution, genre.terms)
    for rule in genre.rules:
        for cells in rule.check(board):
            yield _violation(rule.name, rule.sentence, cells)


def _violation(name: str, sentence: str, at: Iterable[Cell]) -> Violation:
    cells = tuple(sorted(at))
    where = f" at {' to '.join(map(cell_name, dict.fromkeys(cells[:1] + cells[-1:])))}" if cells else ""
    return Violation(name, f"“{sentence.rstrip('.')}” does not hold{where}.", cells)
