"""Tests a rule set's model against its checks. A model that is too strict would call a puzzle unique that is not."""

import time
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain, combinations, islice
from random import Random

from puzzle_model.clues.form import aligned
from puzzle_model.grid import Cell, Edge, Grid
from puzzle_model.notation import puzzle_to_data
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Shown, Solution
from puzzle_model.tokens import from_tokens
from solvers.answers import LOOP, SHADING
from solvers.checking import violations
from solvers.genre import Genre
from solvers.search import assignments
from solvers.solve import build, read, unchecked_solutions
from solvers.terms import MalformedPuzzleError
from solvers.validation import validated_genre

_MOST_SOLUTIONS = 36
_TRIES_WITHOUT_A_RULE = 10
_MOST_FREE_CHOICES = 12  # cells or faces, for trying every board
_SECONDS = 120.0


def assert_agreement(puzzle: Puzzle, seed: int = 0) -> None:
    """Raises AssertionError unless model and checks accept the same boards, here and with some clues taken away.

    Give a small puzzle that has a solution. Every solution of the model must pass the checks. And no other board may:
    tried are those one step from a solution, the solutions of the model without each rule in turn, and on a tiny grid
    every shading or set of loops.
    """
    genre, rng = validated_genre(puzzle), Random(seed)
    puzzle, found = _loosened(puzzle, genre, rng)
    assert found, "the puzzle should have a solution, and at most a few dozen"
    for solution in found:
        for violation in violations(puzzle, genre, solution):
            raise AssertionError(
                f"the model accepts what a check refuses: {violation.text}\n{_shown(puzzle, solution)}"
            )
    known = set(map(_identity, found))
    assert len(known) == len(found), "the model gives one solution twice: its answer has too many variables"
    near = (board for solution in rng.sample(found, min(len(found), 3)) for board in _one_step_from(solution, found))
    for board in chain(near, _without_a_rule(puzzle, genre, rng), _every_board(puzzle.grid, genre.answer.blank)):
        is_missed = _identity(board) not in known and not any(violations(puzzle, genre, board))
        assert not is_missed, f"the checks accept what the model refuses:\n{_shown(puzzle, board)}"


def _identity(solution: Solution) -> Hashable:
    return solution.words_used if solution.shown_as is Shown.WORDS else frozenset(solution.in_each_cell.items())


def _shown(puzzle: Puzzle, solution: Solution) -> str:
    return "\n".join([*aligned(solution.rows(puzzle.grid)), str(puzzle_to_data(puzzle))])


def _loosened(puzzle: Puzzle, genre: Genre, rng: Random) -> tuple[Puzzle, list[Solution]]:
    """With fewer clues there are more solutions to miss."""

    def all_solutions(puzzle: Puzzle) -> list[Solution]:
        found = list(islice(unchecked_solutions(puzzle, validated_genre(puzzle), _SECONDS), _MOST_SOLUTIONS))
        return found if len(found) < _MOST_SOLUTIONS else []

    found = all_solutions(puzzle)
    clues = [place for place in sorted(puzzle.clues) if place.layer in genre.loose_layers]
    for place in rng.sample(clues, min(len(clues), 4)):
        try:
            looser = puzzle.changed({place: ""})
            more = all_solutions(looser)
        except MalformedPuzzleError:
            continue
        puzzle, found = (looser, more) if len(more) >= len(found) else (puzzle, found)
    return puzzle, found


def _one_step_from(solution: Solution, found: list[Solution]) -> Iterator[Solution]:
    if solution.paths or solution.bridges:
        return
    tokens = sorted({token for each in found for token in each.tokens.values()})
    for cell in solution.cells if solution.lines is None else ():
        yield from (from_tokens(solution, {**solution.tokens, cell: token}) for token in tokens)
    for block in Grid(*(max(axis) + 1 for axis in zip(*solution.cells, strict=True))).blocks:
        if solution.lines is not None:
            yield replace(solution, lines=solution.lines ^ _round_face(block[0]))


def _without_a_rule(puzzle: Puzzle, genre: Genre, rng: Random) -> Iterator[Solution]:
    for rule in genre.rules:
        fewer = replace(genre, rules=tuple(other for other in genre.rules if other is not rule))
        try:
            model, unknowns = build(puzzle, fewer, time.monotonic() + _SECONDS)
        except (MalformedPuzzleError, LookupError):
            continue  # the others need its variables
        if not model.guide:
            truths = islice(assignments(model, unknowns.variables, seed=rng.randrange(10**6)), _TRIES_WITHOUT_A_RULE)
            yield from (read(fewer, model, unknowns, truth) for truth in truths)


def _every_board(grid: Grid, blank: Solution) -> Iterator[Solution]:
    faces = Grid(grid.rows - 1, grid.cols - 1).cells
    if replace(blank, shown_as=Shown.SHADE) == SHADING.blank and blank.shown_as is not Shown.WORDS:
        yield from (replace(blank, cells=grid.cells, shaded=frozenset(cells)) for cells in _subsets(grid.cells))
    elif blank == LOOP.blank:
        for inside in _subsets(faces):
            yield Solution(grid.cells, lines=reduce(frozenset.__xor__, map(_round_face, inside), frozenset[Edge]()))


def _subsets(cells: Sequence[Cell]) -> Iterator[tuple[Cell, ...]]:
    sizes = range(len(cells) + 1) if len(cells) <= _MOST_FREE_CHOICES else ()
    return (subset for size in sizes for subset in combinations(cells, size))


def _round_face(corner: Cell) -> frozenset[Edge]:
    a, b, c, d = ((corner[0] + down, corner[1] + across) for down in (0, 1) for across in (0, 1))
    return frozenset({(a, b), (c, d), (a, c), (b, d)})
