"""What still holds when clues are taken away: the solution, or only the key."""

import time
from collections.abc import Iterator
from itertools import islice

from booklet2answers.keys import key_or_none
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution, differing_cells
from solvers.conflict import without
from solvers.solve import unchecked_solutions
from solvers.terms import MalformedPuzzleError
from solvers.validation import validated_genre

_MOST_SOLUTIONS = 64  # that are compared; with more, nothing is claimed


def needless_clues(puzzle: Puzzle, timeout: float) -> tuple[list[Place], bool]:
    """Those that can each go alone and leave one solution; and whether there was time to try all."""
    deadline, found = time.monotonic() + timeout, []
    try:
        for place in _loose(puzzle):
            if len(list(islice(_solutions(puzzle, {place}, deadline), 2))) == 1:
                found.append(place)
    except TimeoutError:
        return found, False
    return found, True


def cells_beside_the_key(puzzle: Puzzle, solution: Solution, paragraph: str, timeout: float) -> set[Cell]:
    """Cells that a solver may leave open and still be sure of the key: all solutions of fewer clues share it.

    Clues go one by one, the farthest from the key's marks first, for as long as the time lasts.
    """
    deadline, key = time.monotonic() + timeout, key_or_none(paragraph, puzzle, solution)
    dropped: set[Place] = set()
    open_cells: set[Cell] = set()
    try:
        for place in sorted(_loose(puzzle), key=lambda place: -_distance_to_key(puzzle, place)):
            others: list[Solution] = []
            for other in _solutions(puzzle, dropped | {place}, deadline):
                if len(others) == _MOST_SOLUTIONS or key_or_none(paragraph, puzzle, other) != key:
                    break
                others.append(other)
            else:
                if others:
                    dropped.add(place)
                    open_cells = {cell for other in others for cell in differing_cells(puzzle.grid, solution, other)}
    except TimeoutError:
        pass
    return open_cells


def _loose(puzzle: Puzzle) -> list[Place]:
    layers = validated_genre(puzzle).loose_layers
    return sorted(place for place in puzzle.clues if place.layer in layers)


def _solutions(puzzle: Puzzle, dropped: set[Place], deadline: float) -> Iterator[Solution]:
    """None, where the rest is no puzzle of the genre."""
    if time.monotonic() >= deadline:
        raise TimeoutError
    try:
        yield from unchecked_solutions(*without(puzzle, validated_genre(puzzle), dropped), deadline - time.monotonic())
    except MalformedPuzzleError:
        return


def _distance_to_key(puzzle: Puzzle, place: Place) -> int:
    gaps = [abs(row - place.row) for row, _ in puzzle.layer(Layer.KEY_ROW)]
    gaps += [abs(col - place.col) for _, col in puzzle.layer(Layer.KEY_COLUMN)]
    gaps += [abs(row - place.row) + abs(col - place.col) for row, col in puzzle.layer(Layer.KEY_DOT)]
    return min(gaps, default=0)
