"""What the fixtures of the Sudoku variants do not show: combinations, other squares, other sizes, and options."""

from itertools import product

import pytest

from benchmarks.generate_parts import at, borders
from puzzle_model.clues.kinds.cell_shapes import CELL_SHAPE
from puzzle_model.clues.kinds.shaded_sets import CLONE, EXTRA_REGION
from puzzle_model.grid import Grid
from puzzle_model.notation import puzzle_from_data
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Status
from solvers.agreement import assert_agreement
from solvers.catalogue import rule_set
from solvers.solve import solutions, solve
from tests.solvers.tiny_boards import fixture


def sudoku(*variants, box=(2, 2)):
    side = box[0] * box[1]
    corners = product(range(0, side, box[0]), range(0, side, box[1]))
    boxes = [list(product(range(row, row + box[0]), range(col, col + box[1]))) for row, col in corners]
    return Puzzle(Rules("sudoku", variants), Grid(side, side)).changed(borders(Grid(side, side), boxes))


@pytest.mark.parametrize(
    ("genre", "variants", "fits"),
    [
        ("sudoku", ("irregular", "killer", "diagonal"), True),
        ("sudoku", ("kropki", "xv"), True),
        ("skyscrapers", ("thermo",), True),
        ("futoshiki", ("nonconsecutive",), True),
        ("sudoku", ("frame", "sandwich"), False),  # an outside number could be either's
        ("sudoku", ("consecutive", "kropki"), False),
        ("skyscrapers", ("x-sums",), False),
        ("skyscrapers", ("gaps", "thermo"), False),
        ("futoshiki", ("disjoint-groups",), False),
        ("easy-as-abc", ("anti-knight",), False),
    ],
)
def test_a_variant_fits_only_where_its_meaning_is_clear(genre, variants, fits):
    assert (rule_set(Rules(genre, variants)) is not None) == fits


def test_variants_combine_on_another_latin_square():
    data = {"rows": 4, "cols": 4, "thermometer": ["r1c1 r2c2 r2c3; r1c1 r1c2"], "cage": ["5: r4c1 r4c2"]}
    assert_agreement(puzzle_from_data(Rules("skyscrapers", ("killer", "thermo")), data))


@pytest.mark.parametrize(
    ("shapes", "options", "remainders"),
    [
        (("shade", ""), [Option.GRAY_IS_ODD], ({1}, {0, 1})),
        (("circle", ""), [Option.GRAY_IS_EVEN], ({0}, {0, 1})),
        (("circle", "square"), [], ({1}, {0})),
        (("circle", "triangle"), [], ({0, 1}, {1})),
    ],
)
def test_the_rules_or_else_the_shapes_tell_odd_from_even(shapes, options, remainders):
    cells = (0, 0), (3, 3)
    puzzle = sudoku("odd-even").changed(at(CELL_SHAPE, dict(zip(cells, shapes, strict=True))))
    found = list(solutions(puzzle.changed({Place(Layer.OPTION): option for option in options})))
    assert tuple({each.values[cell] % 2 for each in found} for cell in cells) == remainders


def test_two_shades_have_opposite_parities_either_way_round():
    shades = {(0, 0): "shade", (1, 2): "shade", (3, 3): "dark-shade"}
    puzzle = sudoku("odd-even").changed(at(CELL_SHAPE, shades))
    assert_agreement(puzzle.changed({Place(Layer.TEXT, 0, 0): "1", Place(Layer.TEXT, 0, 1): "2"}))
    assert {tuple(each.values[cell] % 2 for cell in shades) for each in solutions(puzzle)} == {(0, 0, 1), (1, 1, 0)}


def test_white_cells_may_have_the_other_parity():
    gray = [(row, col) for row, col in Grid(4, 4).cells if (row + col) % 2]
    options = {Place(Layer.OPTION, 0): Option.GRAY_IS_ODD, Place(Layer.OPTION, 1): Option.WHITE_IS_THE_OPPOSITE}
    puzzle = sudoku("odd-even").changed(at(CELL_SHAPE, dict.fromkeys(gray, "shade")) | options)
    assert_agreement(puzzle)
    assert solve(puzzle.changed({Place(CELL_SHAPE, 0, 1): ""})).status is Status.NONE


def test_a_bare_edge_says_nothing_where_marks_may_be_missing():
    bare = sudoku("kropki")
    assert solve(bare).status is Status.NONE
    assert solve(bare.changed({Place(Layer.OPTION): Option.MARKS_MAY_BE_MISSING})).status is Status.MULTIPLE


@pytest.mark.parametrize(
    ("variant", "clues", "problem"),
    [
        ("odd-even", {Place(CELL_SHAPE): "shade"}, "whether gray cells are odd or even"),
        ("clone", {Place(CLONE): "r1c1 r1c2"}, "no copy"),
        ("extra-regions", {Place(EXTRA_REGION): "r1c1 r1c2"}, "should have 4 cells"),
    ],
)
def test_clues_with_no_clear_meaning_are_refused(variant, clues, problem):
    assert problem in solve(sudoku(variant).changed(clues)).problem


def test_windows_stand_in_their_usual_places_where_none_is_shaded():
    shaded = fixture(Rules("sudoku", ("windoku",)))
    bare = shaded.changed({Place(EXTRA_REGION, *cell): "" for cell in shaded.layer(EXTRA_REGION)})
    assert list(solutions(bare)) == list(solutions(shaded))


def test_a_frame_sum_covers_the_first_box_of_a_large_grid():
    givens = {(row, col): (4 * row + row // 4 + col) % 16 + 1 for row in range(16) for col in range(4, 16)}
    puzzle = sudoku("frame", box=(4, 4)).changed(at(Layer.TEXT, givens))
    statuses = [solve(puzzle.changed({Place(Layer.OUTSIDE, 0, -1): total})).status for total in ("10", "6")]
    assert statuses == [Status.MULTIPLE, Status.NONE]
