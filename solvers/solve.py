"""Solving, with the proof of uniqueness."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Status
from puzzle_model.solution import Solution
from solvers.answers import Unknowns
from solvers.checking import violations
from solvers.genre import Genre
from solvers.literals import Truth
from solvers.model import Model
from solvers.search import assignments
from solvers.terms import MalformedPuzzleError
from solvers.validation import validated_genre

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


def build(puzzle: Puzzle, genre: Genre, deadline: float) -> tuple[Model, Unknowns]:
    model = Model(puzzle, genre.terms, deadline)
    for rule in genre.rules:
        rule.narrow(model)
    unknowns = genre.answer.unknowns(model)
    for rule in genre.rules:
        rule.model(model)
    return model, unknowns


def read(genre: Genre, model: Model, unknowns: Unknowns, truth: Truth) -> Solution:
    drawn = unknowns.read(truth)
    true_clues = {**drawn.true_clues, **model.true_clues(truth)}
    code = {letter: value for letter, number in model.code.items() for value in number if number[value] in truth}
    return replace(
        drawn, cells=model.grid.cells, shown_as=genre.answer.blank.shown_as, true_clues=true_clues, code=code
    )


def unchecked_solutions(puzzle: Puzzle, genre: Genre, timeout: float) -> Iterator[Solution]:
    """The model's opinion alone."""
    model, unknowns = build(puzzle, genre, time.monotonic() + timeout)
    for truth in assignments(model, unknowns.variables, model.guide):
        yield read(genre, model, unknowns, truth)


def _checked_solutions(puzzle: Puzzle, timeout: float) -> Iterator[Solution]:
    genre = validated_genre(puzzle)
    for solution in unchecked_solutions(puzzle, genre, timeout):
        for violation in violations(puzzle, genre, solution):
            raise DisagreementError(f"The checker refused the solver's solution. {violation.text}")
        yield solution
