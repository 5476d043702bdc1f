"""What a page leaves unsaid, or says only of the puzzle to come, and what a grid shows by itself."""

from dataclasses import replace

import pytest

from booklet2answers.answering import answer
from booklet2answers.pipeline.readings import announced, expectation, from_slot
from booklet2answers.slot import Slot
from puzzle_model.diagram import Box, Diagram, Finding
from puzzle_model.files import lattice_between
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Status
from solvers.solve import solve
from tests.solvers.tiny_boards import fixture

RANGE = Place(Layer.RANGE)
BOX = Box(0, 0, 100, 100)


def answered(puzzle, stated=(), example=False):
    slot = Slot(0, puzzle.rules, 1, example=example, stated=dict(stated))
    findings = tuple(Finding(place, value, 1, BOX) for place, value in puzzle.clues.items())
    diagram = Diagram(lattice_between(puzzle.grid, BOX.corners), findings)
    return answer(from_slot(slot, diagram, expectation(announced(slot)), list))


def test_a_bare_grids_missing_range_that_no_other_could_replace_is_a_note():
    puzzle = fixture(Rules("easy-as-abc"))
    result = answered(puzzle.changed({RANGE: ""}))
    assert (result.status, result.reading.puzzle, result.doubts) == (Status.UNIQUE, puzzle, ())
    assert f"taken as {puzzle.clues[RANGE]}" in result.notes[0]
    assert answer(result.reading).notes == result.notes


def test_missing_amounts_are_a_doubt_where_nothing_shows_that_they_are_the_usual_ones():
    sums = {Place(Layer.OUTSIDE, row, -1): value for row, value in enumerate(("2", "100"))}
    result = answered(Puzzle(Rules("coins"), Grid(2, 2), sums))
    assert (result.status, result.notes) == (Status.UNIQUE, ())
    assert [doubt.places for doubt in result.doubts] == [(RANGE,)]


@pytest.mark.parametrize(("example", "status"), [(True, Status.UNIQUE), (False, Status.NONE)])
def test_only_an_example_may_have_another_range_than_the_rules_state(example, status):
    bare = fixture(Rules("easy-as-abc")).changed({RANGE: ""})
    result = answered(bare, {RANGE: "ABCDEF"}, example)
    assert result.status is status and result.doubts


def test_a_sudoku_is_called_irregular_if_its_boxes_are():
    plain, irregular = fixture(Rules("sudoku")), fixture(Rules("sudoku", ("irregular",)))
    assert answered(plain).reading.rules == plain.rules
    assert answered(replace(irregular, rules=plain.rules)).reading.rules == irregular.rules


def test_a_combination_is_doubted_where_one_variant_has_no_marks():
    both = Rules("sudoku", ("greater-than", "kropki"))
    doubts = answered(replace(fixture(Rules("sudoku", ("greater-than",))), rules=both)).reading.doubts
    assert ["no mark of the variant kropki" in doubt.text for doubt in doubts] == [True]


@pytest.mark.parametrize(("variant", "is_doubted"), [("odd-even", True), ("diagonal", False), ("windoku", False)])
def test_a_variant_that_works_by_marks_is_doubted_without_them(variant, is_doubted):
    doubts = answered(replace(fixture(Rules("sudoku")), rules=Rules("sudoku", (variant,)))).reading.doubts
    assert any(f"no mark of the variant {variant}" in doubt.text for doubt in doubts) == is_doubted


def test_a_star_battle_may_have_a_hole():
    puzzle = fixture(Rules("star-battle"))
    stars = solve(puzzle).solutions[0].shaded
    hole = next(cell for cell in puzzle.grid.cells[::-1] if cell not in stars)
    grid = puzzle.grid.without({hole})
    edges = {Layer.BORDER_RIGHT: (0, 1), Layer.BORDER_BELOW: (1, 0)}
    gone = {Place(layer, hole[0] - down, hole[1] - across) for layer, (down, across) in edges.items()}
    clues = {place: value for place, value in puzzle.clues.items() if place not in gone and place.cell != hole}
    assert expectation(answered(puzzle).reading).holes
    assert [each.shaded for each in solve(Puzzle(puzzle.rules, grid, clues)).solutions] == [stars]
