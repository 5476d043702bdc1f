import math
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from puzzle_model.grid import Grid, groups
from puzzle_model.notation import puzzle_from_data
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Status
from puzzle_model.solution import Solution
from solvers.catalogue import genres, rule_set, usual_rule_sets
from solvers.checking import check
from solvers.conflict import find_conflict
from solvers.formula import Formula
from solvers.search import assignments
from solvers.solve import solutions, solve
from solvers.variant import Remark
from solvers.vocabulary.connectivity import reach_anchor
from tests.solvers.tiny_boards import fixture


def made(name, rows, cols, **layers):
    genre, *variants = name.split()
    return puzzle_from_data(Rules(genre, tuple(variants)), {"rows": rows, "cols": cols, **layers})


def picture(puzzle, solution):
    return ["".join(row) for row in solution.rows(puzzle.grid)]


def test_multiple_holds_two_different_solutions():
    outcome = solve(made("masyu", 3, 3))
    assert outcome.status is Status.MULTIPLE
    assert len(outcome.solutions) == 2
    assert outcome.solutions[0].tokens != outcome.solutions[1].tokens


@pytest.mark.parametrize(
    ("puzzle", "count"),
    [
        (made("masyu", 4, 4), 213),
        (made("maxi-loop", 4, 4), 6),
        (made("skyscrapers", 3, 3), 12),
        (made("fillomino", 2, 2), 5),
    ],
)
def test_known_numbers_of_solutions(puzzle, count):
    assert len(list(solutions(puzzle))) == count


def test_running_out_of_time_is_unknown():
    assert solve(fixture(Rules("nurikabe")), timeout=0).status is Status.UNKNOWN
    with pytest.raises(TimeoutError):
        list(solutions(made("masyu", 9, 9), timeout=0.2))


def test_the_time_limit_stops_the_building_too():
    gray = ["g " * 32 + ". " * 32] * 64
    assert solve(made("double-choco", 64, 64, fill=gray), timeout=0.2).status is Status.UNKNOWN


@pytest.mark.parametrize("impostor", [False, True, 3, np.int64(3), np.True_, None])
def test_nothing_but_a_literal_passes_for_one(impostor):
    model = Formula(math.inf)
    for state in (
        model.any_of,
        model.both,
        lambda lit: model.count([lit], 1, 1),
        lambda lit: model.linear([(lit, 1)], 0, 1),
    ):
        with pytest.raises(AttributeError):
            state(impostor)
    with pytest.raises(TypeError):
        bool(model.new_bool())


def test_a_model_that_the_solver_cannot_read_is_an_error_and_not_a_shorter_model():
    model = Formula(math.inf)
    lit = model.new_bool()
    model.linear([(lit, np.int64(2))], 0, 2)
    model.any_of(lit)
    with pytest.raises(RuntimeError, match="could not read"):
        list(assignments(model, [lit]))


def test_a_solution_that_the_checker_refuses_is_not_given(monkeypatch):
    class Never(Remark):
        def check(self, board):
            return [[(0, 0)]]

    strict = replace(genres()["masyu"], rules=(*genres()["masyu"].rules, Never("This is refused.")))
    monkeypatch.setattr("solvers.solve.validated_genre", lambda puzzle: strict)
    outcome = solve(fixture(Rules("masyu")))
    assert (outcome.status, outcome.solutions) == (Status.UNKNOWN, ())
    assert "“This is refused” does not hold at r1c1." in outcome.problem


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (made("battleships", 3, 3), "set of shapes"),
        (made("statue-park", 3, 3, shape=["#.#"]), "not in one piece"),
        (made("star-battle", 8, 8), "how many stars"),
        (made("skyscrapers", 3, 4), "square"),
        (made("sudoku", 4, 4), "boxes of 4"),
        (made("easy-as-abc", 4, 4), "which digits or letters"),
        (made("numberlink", 1, 3, text=["1 . 2"]), "1 should stand in the grid twice"),
        (made("slitherlink", 1, 2, text=["7 ."]), "row 1, column 1 ('7')"),
        (made("slitherlink", 1, 2, mark=["o ."]), "no use for"),
        (made("slitherlink", 2, 2, absent="r1c1"), "whole rectangle"),
        (made("yajilin", 1, 2, text=["1 ."]), "no arrow"),
        (made("word-search", 1, 2, text=["A B"], word=["AC"]), "AC cannot be found"),
        (made("criss-cross ambiguous", 1, 2, word=["AC"]), "no alternative"),
        (made("double-choco", 1, 2), "as many gray"),
        (made("crossword", 1, 2), "not known"),
    ],
)
def test_a_malformed_puzzle_has_no_solution_and_says_why(puzzle, words):
    outcome = solve(puzzle)
    assert outcome.status is Status.NONE
    assert words in outcome.problem


@pytest.mark.parametrize("rules", usual_rule_sets(), ids=str)
def test_blank_and_narrow_grids_get_a_status(rules):
    for grid in (Grid(1, 1), Grid(1, 4), Grid(2, 2), Grid(3, 1)):
        assert solve(Puzzle(rules, grid)).status is not Status.UNKNOWN


def test_double_choco_has_no_cap_on_the_size_of_a_group():
    puzzle = made("double-choco", 5, 8, fill=["g g g g . . . ."] * 5, text=["20" + " ." * 7] + [". " * 8] * 4)
    outcome = solve(puzzle)
    assert outcome.status is Status.UNIQUE
    assert set(outcome.solutions[0].numbers.values()) == {20}


@pytest.mark.parametrize("size", range(1, 7))
def test_an_open_part_can_be_every_connected_set_of_its_size(size):
    grid, anchor = Grid(3, 4), (1, 0)
    model = Formula(math.inf)
    members = {cell: model.new_bool() for cell in grid.cells}
    assert reach_anchor(model, anchor, members, size)
    model.count(members.values(), size, size)
    found = assignments(model, list(members.values()))
    connected = (cells for cells in combinations(grid.cells, size) if anchor in cells and len(groups(cells)) == 1)
    assert {tuple(cell for cell in members if members[cell] in truth) for truth in found} == set(connected)


def test_more_equal_regions_than_rows_are_refuted_by_counting():
    assert solve(made("putteria", 14, 15, regions=[" ".join("abcdefghijklmno")] * 14)).status is Status.NONE


def test_more_words_than_slots_are_refuted_by_counting():
    words = [letter * 2 for letter in "ABCDEFGHIJKLMNO"]
    assert solve(made("criss-cross", 27, 2, fill=[". .", "# #"] * 13 + [". ."], word=words)).status is Status.NONE


def test_two_loops_cannot_cross_an_odd_number_of_times():
    marks = {Place(Layer.MARK, *cell): "plus" for cell in ((5, 8), (8, 9))}
    assert solve(Puzzle(Rules("double-or-nothing"), Grid(18, 18), marks)).status is Status.NONE


def test_off_by_one_gives_the_true_numbers_and_widens_what_may_be_printed():
    puzzle = made("slitherlink off-by-one", 1, 2, text=["5 0"])
    [solution] = solve(puzzle).solutions
    assert picture(puzzle, solution) == ["#."]
    assert solution.true_clues == {Place(Layer.TEXT, 0, 0): "4", Place(Layer.TEXT, 0, 1): "1"}


def test_a_domino_search_without_a_set_takes_the_complete_one():
    puzzle = made("domino-search", 2, 3, text=["1 1 1", "2 2 2"])
    assert sorted(picture(puzzle, solution) for solution in solutions(puzzle)) == [["112", "332"], ["122", "133"]]


def test_a_wall_that_is_cut_off_from_an_open_area_leaves_it_empty():
    puzzle = made("tapa", 12, 12, text=[" ." * 12] * 9 + [". " * 10 + "0 .", ". " * 9 + "0 . .", ". " * 10 + "1 ."])
    assert solve(puzzle, timeout=20).status is Status.UNIQUE


@pytest.mark.parametrize(
    "name",
    ["masyu off-by-one", "numberlink off-by-one", "hydra", "lits+putteria", "masyu permaculture", "tapa first-seen",
     "nurikabe given-set", "sudoku ambiguous", "masyu different-fleet", "area-division given-set given-superset",
     "nurikabe off-by-one off-by-one", "polygraph polygraph"],
)  # fmt: skip
def test_a_combination_without_a_clear_meaning_has_no_rule_set(name):
    genre, *variants = name.split()
    assert rule_set(Rules(genre, tuple(variants))) is None


def test_a_variant_has_a_link_only_where_the_site_plays_it():
    linked = {str(rules) for rules in usual_rule_sets() if rules.variants and rule_set(rules).link}
    assert linked >= {"battleships (different-fleet)", "blokus (given-set)"}
    assert not any("off-by-one" in name or "ambiguous" in name for name in linked)


def test_the_catalogue_and_the_checker_load_no_solver():
    code = "import solvers.checking, solvers.catalogue as c; c.genres(); c.variants()"
    code += "; import sys; print('ortools' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


def test_a_violation_names_its_rule_and_place():
    puzzle = made("nurikabe", 2, 3, text=["2 . .", ". . ."])
    board = Solution(puzzle.grid.cells, shaded=frozenset((r, c) for r, c in puzzle.grid.cells if c))
    [violation] = check(puzzle, board)
    assert violation.rule == "no_filled_2x2"
    assert violation.text == "“No 2x2 block is wholly shaded” does not hold at r1c2 to r2c3."
    assert violation.cells == ((0, 1), (0, 2), (1, 1), (1, 2))
    assert [violation.rule for violation in check(puzzle, Solution())] == ["fits_the_grid"]


def test_a_conflict_names_only_the_clues_that_clash():
    puzzle = made(
        "sudoku", 4, 4, regions=["a a b b"] * 2 + ["c c d d"] * 2, text=["1 . . 1", ". 2 . .", ". . 3 .", "4 . . ."]
    )
    conflict = find_conflict(puzzle)
    kept = {place: value for place, value in puzzle.clues.items() if place in conflict or place.layer is not Layer.TEXT}
    assert 2 <= len(conflict) < 5
    assert solve(replace(puzzle, clues=kept)).status is Status.NONE
    for place in conflict:
        assert solve(replace(puzzle, clues=kept).changed({place: ""})).status is not Status.NONE


def test_a_conflict_keeps_the_islands_of_the_numbers_that_it_leaves_out():
    # Without the 1 the 9 would have a solution, but with an island there, of whatever size, it has none.
    puzzle = made("nurikabe", 3, 3, text=["9 . .", ". . .", ". . 1"])
    assert find_conflict(puzzle) == (Place(Layer.TEXT, 0, 0),)


def test_a_malformed_puzzle_conflicts_at_the_offending_clue():
    assert find_conflict(made("slitherlink", 1, 2, text=[". 7"])) == (Place(Layer.TEXT, 0, 1),)
