"""Every rule set's fixture has one solution, and every named rule fails some wrong board made from it."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from puzzle_model.place import Layer
from puzzle_model.result import Status
from puzzle_model.solution import LOOP_EXITS, Shown
from puzzle_model.tokens import from_tokens
from solvers.catalogue import rule_set, usual_rule_sets
from solvers.checking import check
from solvers.conflict import find_conflict
from solvers.solve import solve, unchecked_solutions
from solvers.variant import Remark
from tests.solvers.tiny_boards import fixture, random_clue

MOST_WRONG_BOARDS = 3000
each_rule_set = pytest.mark.parametrize("rules", usual_rule_sets(), ids=str)


@cache
def solved(rules):
    return solve(fixture(rules))


def spoiled(puzzle, solution, rng):
    """The solution with a few cells, paths or words changed."""
    loops = list(LOOP_EXITS) if solution.lines is not None else []
    tokens = dict(solution.tokens)
    token = rng.choice([".", "#", *loops, *sorted(set(tokens.values()))])
    cell = rng.choice(puzzle.grid.cells)
    line = puzzle.grid.row(cell[0])
    tokens.update(dict.fromkeys(rng.choice(([cell], [cell, *puzzle.grid.neighbours(cell)], line, tokens)), token))
    paths = solution.paths[rng.randint(0, 1) :] + solution.paths[1 : rng.randint(1, 2)]
    words = frozenset(sorted(solution.words_used)[rng.randint(0, 1) :])
    changed = replace(from_tokens(solution, tokens), paths=paths, words_used=words)
    if changed.code and rng.random() < 0.5:
        changed = replace(changed, code=dict.fromkeys(changed.code, 1))
    if changed.lines:
        changed = replace(changed, lines=changed.lines.intersection(puzzle.grid.edges))
    return changed


@each_rule_set
def test_the_fixture_has_one_solution(rules):
    outcome = solved(rules)
    assert (outcome.status, outcome.problem) == (Status.UNIQUE, None)
    assert check(fixture(rules), outcome.solutions[0]) == []


@each_rule_set
def test_each_named_rule_fails_a_wrong_board(rules):
    rng, puzzle, solution = Random(0), fixture(rules), solved(rules).solutions[0]
    names = [rule.name for rule in rule_set(rules).rules if not isinstance(rule, Remark)]
    unbroken = set(names)
    assert len(unbroken) == len(names)
    for _ in range(MOST_WRONG_BOARDS):
        for violation in check(puzzle.changed(random_clue(puzzle, rng)), spoiled(puzzle, solution, rng)):
            assert violation.text.endswith(".")
            assert all(cell in puzzle.grid for cell in violation.cells)
            unbroken.discard(violation.rule)
        if not unbroken:
            break
    assert not unbroken


@each_rule_set
def test_a_garbled_puzzle_gets_a_status_and_a_true_conflict(rules):
    rng = Random(1)
    garbage = ["", "", "0", "99", "9999", "?", "1 2", "Q", "#.#", "cross", "black", "top", "yes", "²"]
    for _ in range(2):
        puzzle = fixture(rules)
        place = rng.choice(sorted(puzzle.clues))
        place = rng.choice((place, place, place._replace(layer=rng.choice(list(Layer))), place._replace(row=-3)))
        puzzle = puzzle.changed(rng.choice(({place: rng.choice(garbage)}, random_clue(puzzle, rng))))
        outcome = solve(puzzle)
        assert outcome.status is not Status.UNKNOWN, (outcome.problem, puzzle)
        if outcome.status is not Status.NONE:
            assert find_conflict(puzzle) == ()
        elif not outcome.problem:
            assert_true_conflict(puzzle, find_conflict(puzzle))


def assert_true_conflict(puzzle, conflict):
    """With all other clues waived there is still no solution. So it is empty only if the stage alone has none."""
    genre = rule_set(puzzle.rules)
    assert set(conflict) <= set(puzzle.clues)
    others = {place for place in puzzle.clues if place.layer in genre.loose_layers} - set(conflict)
    waived = frozenset(place for place in others if place.layer in genre.number_layers)
    relaxed = replace(genre, terms=replace(genre.terms, waived=waived))
    assert not any(unchecked_solutions(puzzle.changed(dict.fromkeys(others - waived, "")), relaxed, 60)), puzzle


@each_rule_set
def test_the_solution_has_all_that_a_key_needs(rules):
    solution, genre = solved(rules).solutions[0], rule_set(rules)
    blank = genre.answer.blank
    for part in ("shaded", "lines", "division", "values", "symbols", "bridges"):
        assert (getattr(solution, part) is None) == (getattr(blank, part) is None)
    assert (solution.shown_as, solution.follows_paths) == (blank.shown_as, blank.follows_paths)
    used = set(solution.shaded or ()).union(*(solution.division or {}).values())
    if genre.id in ("lits", "lits+putteria", "blokus", "statue-park", "pentominous", "area-division"):
        assert set(solution.letters) == used
    if solution.division:
        assert set(solution.numbers) == used
    if blank.follows_paths or blank.shown_as is Shown.WORDS:
        assert solution.paths
    assert bool(solution.words_used) == genre.expects.words
    assert bool(solution.true_clues) == bool({"off-by-one", "encoded"}.intersection(rules.variants))
