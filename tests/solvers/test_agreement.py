"""Model and checker accept the same boards. A model that is too strict would call a puzzle unique that is not."""

from itertools import product
from random import Random

import pytest

from benchmarks.generate_parts import parts_of
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from solvers import search
from solvers.agreement import assert_agreement
from solvers.board import Board
from solvers.catalogue import rule_set, usual_rule_sets
from solvers.checking import check
from solvers.solve import solutions
from solvers.terms import MalformedPuzzleError
from tests.solvers.tiny_boards import STAGED, candidates, fixture, random_clue, tiny_puzzle

UNUSUAL = [
    *(Rules(genre, ("off-by-one",)) for genre in STAGED),
    Rules("coral", ("first-seen", "off-by-one")),
    Rules("maxi-loop+country-road", ("permaculture", "off-by-one")),
    Rules("lits+putteria", ("permaculture", "off-by-one")),
    Rules("hydra", ("ambiguous", "off-by-one")),
    Rules("slitherlink", ("given-set", "polygraph")),
    Rules("statue-park", ("polygraph",)),
    Rules("area-division", ("given-superset",)),
    Rules("yin-yang-area-division", ("given-set",)),
]
_STAGED_VARIANTS = {
    "ambiguous", "different-fleet", "first-seen", "given-set", "given-superset", "off-by-one", "permaculture",
    "polygraph",
}  # fmt: skip
USUAL = [rules for rules in usual_rule_sets() if rules.genre in STAGED and _STAGED_VARIANTS.issuperset(rules.variants)]
RULE_SETS = list(dict.fromkeys(USUAL + [rules for rules in UNUSUAL if rule_set(rules)]))
MOST_STAGES = 60
CLUES_FOR_A_STAGE = 3


def identity(genre, solution):
    if genre.id == "numberlink":
        return frozenset(solution.paths)
    if genre.id == "word-search":
        return solution.words_used
    return frozenset(parts_of(solution) if solution.division else solution.tokens.items())


def passing(puzzle, boards):
    genre = rule_set(puzzle.rules)
    checks = list(genre.rules)
    for solution in boards:
        board = Board(puzzle, solution, genre.terms)
        failed = next((rule for rule in checks for _ in rule.check(board)), None)
        if failed is None:
            yield solution
        elif failed is not checks[0]:  # the next board is much like this one
            checks.sort(key=lambda rule: rule is not failed)


def compare(puzzle):
    """Returns the solutions."""
    genre = rule_set(puzzle.rules)
    try:
        accepted = list(passing(puzzle, candidates(puzzle)))
    except MalformedPuzzleError:
        accepted = []
    found = [identity(genre, solution) for solution in solutions(puzzle)]
    assert len(found) == len(set(found)), puzzle
    assert set(found) == {identity(genre, board) for board in accepted}, puzzle
    return accepted


def with_a_true_clue(puzzle, solution, rng):
    for _ in range(40):
        changed = puzzle.changed(random_clue(puzzle, rng))
        if changed != puzzle and not check(changed, solution):
            return changed
    return puzzle


def compare_many(rules, stages, seed=0):
    rng = Random(f"{rules} {seed}")
    solvable = 0
    for _ in range(MOST_STAGES):
        puzzle = tiny_puzzle(rules, rng)
        # A blank grid has too many solutions to list quickly, so the first clues come from a board picked at random.
        boards = candidates(puzzle)
        target = next(passing(puzzle, rng.sample(boards, len(boards))), None)
        if target is None:
            assert not list(solutions(puzzle)), puzzle
            continue
        for _ in range(CLUES_FOR_A_STAGE):
            puzzle = with_a_true_clue(puzzle, target, rng)
        assert compare(puzzle)
        compare(puzzle.changed(random_clue(puzzle, rng)))
        solvable += 1
        if solvable == stages:
            return
    pytest.fail("too few of the tiny puzzles have a solution")


@pytest.mark.parametrize("rules", usual_rule_sets(), ids=str)
def test_they_agree_round_each_fixture(rules):
    assert_agreement(fixture(rules))


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_model_and_checker_agree(rules):
    compare_many(rules, stages=1)


@pytest.mark.parametrize(
    ("genre", "by_ranks"), [*product(("nurikabe", "fillomino"), (False, True)), ("double-choco", True)]
)
@pytest.mark.parametrize("variants", [(), ("off-by-one",)])
def test_they_agree_where_parts_are_too_many_to_list(genre, variants, by_ranks, monkeypatch):
    if by_ranks:
        monkeypatch.setattr("solvers.vocabulary.connectivity._MOST_DISTANCES", 0)
    monkeypatch.setattr("solvers.vocabulary.islands._MOST_PIECES", 2)
    monkeypatch.setattr("solvers.vocabulary.sized_parts._MOST_PIECES", 2)
    monkeypatch.setattr("solvers.vocabulary.sized_parts._LISTED", 1)
    monkeypatch.setattr("solvers.vocabulary.twins._MOST_PIECES_FOR_A_MOTION", 2)
    monkeypatch.setattr("solvers.vocabulary.twins._ALWAYS_LISTED", 1)
    compare_many(Rules(genre, variants), stages=2, seed=1)


@pytest.mark.parametrize("rules", [Rules("putteria"), Rules("lits+putteria", ("permaculture",))], ids=str)
def test_they_agree_where_regions_are_counted_in_bands(rules, monkeypatch):
    monkeypatch.setattr("solvers.genres.numbers.putteria._FEWEST_TO_COUNT", 1)
    compare_many(rules, stages=6, seed=3)


@pytest.mark.parametrize("genre", ["nurikabe", "tapa", "lits", "numberlink", "masyu", "fillomino", "statue-park"])
def test_they_agree_under_the_settings_for_hard_puzzles(genre, monkeypatch):
    monkeypatch.setattr(search, "_QUICK", "max_deterministic_time:0 ")
    compare_many(Rules(genre), stages=2, seed=2)


@pytest.mark.parametrize("largest_held_near", [0, 99])
def test_they_agree_where_the_regions_of_an_araf_are_left_open(largest_held_near, monkeypatch):
    monkeypatch.setattr("solvers.genres.divisions.araf._MOST_PIECES", 3)
    monkeypatch.setattr("solvers.genres.divisions.araf._LARGEST_HELD_NEAR", largest_held_near)
    assert_agreement(fixture(Rules("araf")))


@pytest.mark.parametrize(("rows", "cols", "shaded"), [(4, 6, 17), (5, 5, 17), (5, 5, 18)])
def test_counting_an_aqre_region_by_lines_loses_no_solution(rows, cols, shaded, monkeypatch):
    puzzle = Puzzle(Rules("aqre"), Grid(rows, cols), {Place(Layer.TEXT): str(shaded)})
    by_lines = {solution.shaded for solution in solutions(puzzle)}
    monkeypatch.setattr("solvers.genres.shading.aqre._FEWEST_LINES", 99)
    assert by_lines and by_lines == {solution.shaded for solution in solutions(puzzle)}
