"""Solving, with the proof of uniqueness."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Status
from puzzle_model.solution import Solution
from solvers.checking import violations
from solvers.genre import Genre
from solvers.model import Answer, Model
from solvers.search import assignments
from solvers.terms import MalformedPuzzleError
from solvers.validation import validated_genre
from solvers.vocabulary.shading import Shading

DEFAULT_TIMEOUT = 60.0


@dataclass(frozen=True)
class Outcome:
    status: Status
    solutions: tuple[Solution, ...] = ()
    """One if unique and two if multiple. If unknown, the one that was found before the time ran out, if any."""
    problem: str | None = None
    """A sentence, where the puzzle is malformed (none) or the checker refused a solution (unknown)."""


class DisagreementError(Exception):
    """The checker refused what the model found. One of the two has a fault."""


def solve(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Outcome:
    """Never raises for a bad puzzle. The time limit includes building the model."""
    found: list[Solution] = []
    try:
        for solution in islice(_checked_solutions(puzzle, timeout), 2):
            found.append(solution)
    except MalformedPuzzleError as error:
        return Outcome(Status.NONE, problem=str(error))
    except DisagreementError as error:
        return Outcome(Status.UNKNOWN, problem=str(error))
    except TimeoutError:
        return Outcome(Status.UNKNOWN, tuple(found))
    return Outcome((Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)], tuple(found))


def solutions(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT) -> Iterator[Solution]:
    """Every distinct solution, each passed by the checker; none if the puzzle is malformed.

    Raises TimeoutError once `timeout` seconds have passed since the first was asked for, or DisagreementError.
    """
    try:
        yield from _checked_solutions(puzzle, timeout)
    except MalformedPuzzleError:
        return


def build(puzzle: Puzzle, genre: Genre, deadline: float) -> tuple[Model, Answer]:
    model = Model(puzzle, genre.terms, deadline)
    answer = genre.model(puzzle, model)
    for rule in genre.clue_rules:
        assert isinstance(answer, Shading)
        rule.model(answer)
    return model, answer


def _checked_solutions(puzzle: Puzzle, timeout: float) -> Iterator[Solution]:
    deadline = time.monotonic() + timeout
    genre = validated_genre(puzzle)
    model, answer = build(puzzle, genre, deadline)
    for truth in assignments(model, answer):
        solution = answer.read(truth)
        solution = replace(solution, look=genre.look, true_clues={**solution.true_clues, **model.true_clues(truth)})
        for violation in violations(puzzle, genre, solution):
            raise DisagreementError(f"The checker refused the solver's solution. {violation.text}")
        yield solution
