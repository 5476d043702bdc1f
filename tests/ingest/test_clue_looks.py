"""Cages, lines, shades and slanted arrows, in other looks than our own pictures give them."""

import numpy as np
import pytest

from puzzle_model.figure import Figure
from tests.ingest.sketch import Sketch
from tests.ingest.test_signs import read

DASHES = "[2 1.5] 0"


def centres(path):
    return [(row + 0.5, col + 0.5) for row, col in Figure.parse(path).cells]


def outline(sketch, top, left, bottom, right):
    sketch.line((top, left), (top, right), (bottom, right), (bottom, left), (top, left), width=0.02, dashes=DASHES)


def tube(sketch, path, width, bulb, gray):
    points = centres(path)
    sketch.line(*points, width=width, gray=gray)
    sketch.circle(*points[0], bulb, gray, None)
    sketch.circle(*points[-1], width / 2, gray, None)


def read_square(sketch, variant, quality="office"):
    return read(sketch, f"sudoku {variant}", quality)


@pytest.mark.parametrize(
    ("head", "distance", "is_circled"),
    [(0.06, 0.62, False), (0.06, 0.48, False), (0, 0.55, True)],
    ids=["arrows that touch the frame", "arrows that touch their numbers", "strokes from circles"],
)
def test_sums_of_diagonals(head, distance, is_circled):
    sketch = Sketch(4, 4).rule()
    sums = {("falling-sum", 0, 2): ((1, 1), "7"), ("rising-sum", 2, 8): ((1, -1), "11")}
    for (_, row, col), (step, total) in sums.items():
        point, step = np.array([row, col]) / 2, np.array(step)
        sketch.arrow(*(point - 0.15 * step), step / 2**0.5, length=0.42, width=0.03, head=head)
        if is_circled:
            sketch.circle(*(point - distance * step), 0.36, width=0.025)
        sketch.text(*(point - distance * step), total, size=0.45)
    assert read_square(sketch, "little-killer") == ({place: total for place, (_, total) in sums.items()}, [])


def test_a_sum_that_has_lost_its_arrow_is_not_passed_over():
    sketch = Sketch(4, 4).rule()
    sketch.text(-0.6, 0.4, "9", size=0.5)
    assert read_square(sketch, "little-killer", None) == ({}, ["a number with no slanted arrow"])


def test_a_cage_may_hug_the_lines_of_the_grid():
    sketch = Sketch(4, 4).rule()
    outline(sketch, 1.04, 1.04, 1.96, 2.96)
    outline(sketch, 2.1, 1.1, 2.9, 2.96)
    sketch.text(1.22, 1.22, "7", size=0.26)
    sketch.text(2.28, 1.28, "5", size=0.26)
    assert read_square(sketch, "killer") == ({("cage", 1, 1): "7: r2c2 r2c3", ("cage", 2, 1): "5: r3c2 r3c3"}, [])


def test_a_leading_1_may_stand_in_the_course_of_the_outline():
    sketch = Sketch(4, 4).rule()
    outline(sketch, 1.1, 0.1, 1.9, 3.9)
    sketch.square(1.19, 0.19, 0.3, fill=1.0)
    sketch.text(1.15, 0.18, "10", size=0.24)
    assert read_square(sketch, "killer", None) == ({("cage", 1, 0): "10: r2c1 r2c2 r2c3 r2c4"}, [])


@pytest.mark.parametrize("gray", [0.8, 1.0], ids=["gray", "hollow"])
def test_a_thermometer_may_have_an_outline(gray):
    sketch, path = Sketch(4, 4), "r1c1 r2c1 r3c2 r3c3"
    tube(sketch, path, 0.35, 0.405, 0.0)
    tube(sketch, path, 0.3, 0.38, gray)
    sketch.rule().text(0.5, 0.5, "1", size=0.6)
    assert read_square(sketch, "thermo") == ({("thermometer", 0, 0): path, ("text", 0, 0): "1"}, [])


def test_an_arrow_may_stop_short_of_the_centre():
    sketch = Sketch(4, 4).rule()
    sketch.arrow(1.5, 1.55, (0, 1), length=1.5, width=0.03, head=0.13)
    sketch.circle(1.5, 0.5, 0.4)
    assert read_square(sketch, "arrow") == ({("sum-arrow", 1, 0): "r2c1 r2c2 r2c3"}, [])


def test_a_number_on_a_tint_outlasts_the_black_line_through_it():
    sketch = Sketch(4, 4)
    sketch.fill(1, 1, 0.62)
    sketch.rule().line(*centres("r2c1 r2c2 r2c3"), width=0.025)
    sketch.text(1.5, 1.5, "4")
    clues, _ = read_square(sketch, "palindrome", None)
    assert clues == {("gray-line", 1, 0): "r2c1 r2c2 r2c3", ("text", 1, 1): "4"}


def test_a_thin_line_may_curve_wide_of_the_centres():
    sketch, steps = Sketch(4, 4).rule(), np.linspace(0, 1, 30)
    sketch.line(*zip(1.5 + 0.27 * np.sin(np.pi * steps), 0.5 + 3 * steps, strict=True), width=0.06, gray=0.6)
    assert read_square(sketch, "renban") == ({("group", 1, 0): "r2c1 r2c2 r2c3 r2c4"}, [])


def test_a_group_may_be_only_outlined():
    sketch = Sketch(4, 4).rule()
    outline(sketch, 1.1, 1.1, 1.9, 3.9)
    assert read_square(sketch, "renban") == ({("group", 1, 1): "r2c2 r2c3 r2c4"}, [])


def test_clones_may_be_loose_cells():
    sketch, copies = Sketch(4, 6), ("r1c1 r1c3 r3c2", "r2c4 r2c6 r4c5")
    for cell in (cell for copy in copies for cell in Figure.parse(copy).cells):
        sketch.fill(*cell, 0.8)
    assert read_square(sketch.rule(), "clone") == ({("clone", 0, 0): copies[0], ("clone", 1, 3): copies[1]}, [])


def test_odd_and_even_may_be_two_shades():
    sketch = Sketch(4, 4)
    sketch.fill(0, 1, 0.85)
    sketch.fill(2, 2, 0.6)
    shades = {("cell-shape", 0, 1): "shade", ("cell-shape", 2, 2): "dark-shade"}
    assert read_square(sketch.rule(), "odd-even") == (shades, [])


def test_a_shade_that_deepens_bit_by_bit_is_not_taken_for_two():
    sketch = Sketch(4, 4)
    for step, cell in enumerate(((0, 0), (0, 2), (1, 1), (2, 0), (2, 2))):
        sketch.fill(*cell, 0.8 - 0.022 * step)
    assert "a shade between two others" in read_square(sketch.rule(), "odd-even", None)[1]


def test_a_number_outlasts_the_black_circle_round_it():
    sketch = Sketch(4, 4).rule()
    sketch.circle(1.5, 1.5, 0.4, width=0.03)
    sketch.text(1.5, 1.5, "3", size=0.55)
    assert read_square(sketch, "odd-even") == ({("cell-shape", 1, 1): "circle", ("text", 1, 1): "3"}, [])


def test_numbers_on_a_point_may_stand_in_a_low_frame():
    sketch = Sketch(4, 4).rule()
    corners = (1.84, 1.66), (1.84, 2.34), (2.16, 2.34), (2.16, 1.66)
    sketch.polygon(corners, 1.0)
    sketch.line(*corners, corners[0], width=0.02)
    sketch.text(2, 2, "1234", size=0.25)
    assert read_square(sketch, "quadruples") == ({("quadruple", 4, 4): "1 2 3 4"}, [])


def test_a_letter_on_an_edge_may_stand_in_a_circle():
    sketch = Sketch(4, 4).rule()
    for row, col, letter in ((0.5, 1, "X"), (2, 2.5, "V")):
        sketch.circle(row, col, 0.2, width=0.02)
        sketch.text(row, col, letter, size=0.28)
    assert read_square(sketch, "xv") == ({("edge-mark", 1, 2): "X", ("edge-mark", 4, 5): "V"}, [])


def test_black_dots_join_consecutive_numbers_only_where_no_dot_is_white():
    sketch = Sketch(4, 4).rule()
    sketch.circle(0.5, 1, 0.11, fill=0.0)
    assert read_square(sketch, "consecutive", None) == ({("edge-mark", 1, 2): "white"}, [])
    sketch.circle(2.5, 3, 0.11)
    assert "a mark on an edge" in read_square(sketch, "consecutive", None)[1]


def test_the_tail_of_an_arrow_is_no_second_arrow():
    sketch = Sketch(3, 3, cell=30).rule()
    sketch.arrow(1.47, 1.5, (-1, 0), length=0.7, width=0.03, head=0.12, is_open=True)
    sketch.arrow(1.53, 1.53, (0, 1), length=0.7, width=0.03, head=0.12, is_open=True)
    assert read(sketch, "myopia") == ({("arrow-set", 1, 1): "top right"}, [])


def test_an_operator_may_lead_its_number_or_touch_it():
    sketch = Sketch(2, 2).rule()
    sketch.text(0.2, 0.3, "+12", size=0.28)
    sketch.text(1.2, 0.2, "2/", size=0.28)
    results = {("cage-result", 0, 0): "12", ("cage-result", 1, 0): "2"}
    operators = {("cage-operator", 0, 0): "+", ("cage-operator", 1, 0): "/"}
    assert read(sketch, "tomtom", "office") == (results | operators, [])


def test_a_number_on_a_point_needs_no_circle():
    sketch = Sketch(3, 3).rule()
    sketch.circle(1, 2, 0.3, outline=None)
    sketch.text(1, 2, "3", size=0.45)
    assert read(sketch, "slant") == ({("point-number", 2, 4): "3"}, [])


def test_a_pole_may_stand_in_a_circle():
    sketch = Sketch(2, 2).rule()
    sketch.circle(0.5, 0.5, 0.35)
    sketch.plus(0.5, 0.5, reach=0.18, width=0.05)
    assert read(sketch, "magnets") == ({("pole", 0, 0): "+"}, [])


def test_wide_lists_on_points_are_not_taken_for_marks_on_edges():
    sketch = Sketch(4, 4).rule()
    for col, digits in ((1, "1234"), (2, "2334")):
        sketch.polygon([(1.8, col - 0.44), (1.8, col + 0.44), (2.2, col + 0.44), (2.2, col - 0.44)], 1.0)
        sketch.text(2, col, digits, size=0.36)
    lists = {("quadruple", 4, 2): "1 2 3 4", ("quadruple", 4, 4): "2 3 3 4"}
    assert read_square(sketch, "greater-than quadruples") == (lists, [])


def test_a_dot_beside_a_list_on_a_point_stays_hollow():
    sketch = Sketch(4, 4).rule()
    sketch.circle(2, 2, 0.3)
    sketch.text(2, 2, "13", size=0.3)
    sketch.circle(2, 2.5, 0.11)
    assert read_square(sketch, "kropki quadruples") == ({("quadruple", 4, 4): "1 3", ("edge-mark", 4, 5): "white"}, [])


@pytest.mark.parametrize("mark", ["white", "bar"])
def test_the_heavy_lines_of_boxes_are_no_bars(mark):
    sketch, width = Sketch(4, 4).rule(), 0.15 if mark == "white" else 0.08
    sketch.line((2, 0), (2, 4), width=width)
    sketch.line((0, 2), (4, 2), width=width)
    if mark == "white":
        sketch.circle(0.5, 2, 0.15, 1)
    else:
        sketch.line((0, 2), (1, 2), width=0.15)
        sketch.line((0.03, 2), (0.97, 2), width=0.09, gray=1)
    clues, _ = read_square(sketch, "consecutive", None)
    assert {place[1:]: mark for place, mark in clues.items() if place.layer == "edge-mark"} == {(1, 4): mark}
