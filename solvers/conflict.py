"""For a puzzle with no solution: a small set of clues that cannot all hold."""

import time
from collections.abc import Callable
from dataclasses import replace

from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle
from solvers.genre import Genre
from solvers.search import is_satisfiable
from solvers.solve import DEFAULT_TIMEOUT, build
from solvers.terms import MalformedPuzzleError
from solvers.validation import validated_genre

_SHARE_OF_TIME_FOR_ONE_TRY = 0.125


def find_conflict(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> tuple[Place, ...]:
    """Clues that admit no solution, whatever the other numbers say and with the other givens taken away.

    What sets the stage (regions, walls, banks, the places of numbers) stays as it is. The set is always proved to
    conflict, and given enough time no clue can be left out of it. It is empty if the puzzle has a solution, if the
    stage alone has none, or if time ran out before any proof. For a malformed puzzle it holds the offending clue.
    """
    deadline = time.monotonic() + timeout
    try:
        genre = validated_genre(puzzle)
        clues = sorted(place for place in puzzle.clues if place.layer in genre.loose_layers)
        if _has_solution(puzzle, genre, set(), deadline):
            return ()
    except MalformedPuzzleError as error:
        return error.places
    except TimeoutError:
        return ()

    def conflict(kept: list[Place]) -> bool:
        soon = min(deadline, time.monotonic() + timeout * _SHARE_OF_TIME_FOR_ONE_TRY)
        try:
            return time.monotonic() < soon and not _has_solution(puzzle, genre, set(clues) - set(kept), soon)
        except TimeoutError:
            return False

    return tuple(_shrink(sorted(clues, key=lambda place: place.cell), conflict))


def _shrink(clues: list[Place], conflict: Callable[[list[Place]], bool]) -> list[Place]:
    """Drops ever shorter runs of clues, each only once the rest is proved still to conflict."""
    run = len(clues)
    while run:
        start = 0
        while start < len(clues):
            rest = clues[:start] + clues[start + run :]
            if conflict(rest):
                clues = rest
            else:
                start += run
        run = min(run, len(clues) + 1) // 2
    return clues


def without(puzzle: Puzzle, genre: Genre, dropped: set[Place]) -> tuple[Puzzle, Genre]:
    """A number stays in place with any value, since its presence may matter: an island in Nurikabe, a wall in Akari."""
    waived = frozenset(place for place in dropped if place.layer in genre.number_layers)
    relaxed = puzzle.changed(dict.fromkeys(dropped - waived, ""))
    return relaxed, replace(genre, terms=replace(genre.terms, waived=waived))


def _has_solution(puzzle: Puzzle, genre: Genre, dropped: set[Place], deadline: float) -> bool:
    model, unknowns = build(*without(puzzle, genre, dropped), deadline)
    return is_satisfiable(model, unknowns.variables, model.guide)
