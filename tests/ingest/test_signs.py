"""Marks on edges, operators, results, pips and hollow arrows, in other looks than our own pictures give them."""

from dataclasses import replace

import pytest

from ingest.diagram import read_diagrams
from puzzle_model.diagram import Ruling
from puzzle_model.grid import Grid
from puzzle_model.puzzle import Rules
from solvers.catalogue import rule_set
from tests.ingest.grid_drawing import side_between
from tests.ingest.sketch import Sketch

each_quality = pytest.mark.parametrize("quality", [None, "poor"])


def read(sketch, rules, quality=None, **lattice):
    """The values by layer, row and column; and what is unexplained."""
    page, survey = sketch.seen(quality)
    survey = replace(survey, lattices=(replace(survey.lattices[0], **lattice),))
    genre, *variants = rules.split()
    expected = replace(rule_set(Rules(genre, tuple(variants))).expects, key_marks=False)
    diagram = read_diagrams(page, survey, {0: expected})[0]
    return {found.place: found.value for found in diagram.findings if found.value}, [
        each.what for each in diagram.strays
    ]


def boxes(size, side=0.55):
    sketch = Sketch(size, size, cell=40)
    for row, col in Grid(size, size).cells:
        sketch.square(row + 0.5, col + 0.5, side, None, 0.0)
    return sketch, {"ruling": Ruling.BOXES, "shape_size": side}


@each_quality
def test_dots_are_told_from_the_digits_beside_them(quality):
    sketch = Sketch(4, 4, cell=30).rule()
    sketch.circle(0.5, 1, 0.13)
    sketch.circle(2, 2.5, 0.13, fill=0.0)
    sketch.text(1.5, 2.5, "4", size=0.6)
    clues = {("edge-mark", 1, 2): "white", ("edge-mark", 4, 5): "black", ("text", 1, 2): "4"}
    assert read(sketch, "kropki", quality) == (clues, [])


def test_a_dot_on_both_rims_of_a_torus_is_one_clue():
    sketch = Sketch(4, 4, cell=30, frame_width=0.02).rule()
    for col in (0, 4):
        sketch.circle(1.5, col, 0.13)
    assert read(sketch, "kropki toroidal") == ({("edge-mark", 3, 8): "white"}, [])


def test_a_mark_that_the_rules_do_not_have_is_not_passed_over():
    sketch = Sketch(4, 4, cell=30).rule()
    sketch.square(1.5, 2, 0.4, fill=1.0)
    sketch.text(1.5, 2, "X", size=0.45)
    clues, strays = read(sketch, "kropki")
    assert not clues
    assert "a mark on an edge" in strays


@each_quality
def test_signs_between_boxes(quality):
    sketch, lattice = boxes(3)
    sketch.text(0.5, 1, "<", size=0.4)
    sketch.line((1.9, 1.4), (2.1, 1.5), (1.9, 1.6), width=0.025)
    assert read(sketch, "futoshiki", quality, **lattice) == ({("edge-mark", 1, 2): "<", ("edge-mark", 4, 3): ">"}, [])


@each_quality
def test_operators_and_results(quality):
    sketch, lattice = boxes(2)
    operators = {(1, 2): "+", (3, 2): "-", (2, 1): "x", (2, 3): "/"}
    for (row, col), sign in operators.items():
        sketch.text(row / 2, col / 2, sign.replace("/", "÷"), size=0.4)
    for row, col, text in (
        (0.5, 2, "="),
        (0.5, 2.5, "17"),
        (1.5, 2, ">"),
        (1.5, 2.5, "-3"),
        (2, 0.5, "="),
        (2.45, 0.5, "120"),
    ):
        sketch.text(row, col, text, size=0.4)
    clues = {("operator", *at): sign for at, sign in operators.items()} | {("operator", 3, 4): ">"}
    clues |= {("result", 0, 2): "17", ("result", 1, 2): "-3", ("result", 2, 0): "120"}
    assert read(sketch, "arithmetic-square", quality, **lattice) == (clues, [])


@each_quality
def test_small_results_are_parted_from_their_operators_and_from_given_digits(quality):
    sketch = Sketch(4, 4, cell=40).rule()
    for row, col, text in ((0, 0, "12+"), (0, 2, "3÷"), (1, 1, "2-"), (2, 0, "48×"), (3, 2, "7")):
        sketch.text(row + 0.24, col + 0.12 + 0.085 * len(text), text, size=0.3)
    sketch.text(2.5, 3.5, "3")
    results = {(0, 0): "12", (0, 2): "3", (1, 1): "2", (2, 0): "48", (3, 2): "7"}
    operators = {(0, 0): "+", (0, 2): "/", (1, 1): "-", (2, 0): "x"}
    clues = {("cage-result", *cell): result for cell, result in results.items()} | {("text", 2, 3): "3"}
    clues |= {("cage-operator", *cell): sign for cell, sign in operators.items()}
    assert read(sketch, "tomtom", quality) == (clues, [])


@pytest.mark.parametrize("quality", [None, "office"])
@pytest.mark.parametrize(("ground", "ink", "dot"), [(0.0, 1.0, 1.0), (0.7, 0.0, 1.0), (0.8, 0.0, 0.0)])
def test_pips_are_counted_whatever_their_colour(ground, ink, dot, quality):
    sketch = Sketch(4, 4, cell=30)
    sketch.fill(1, 1, ground)
    sketch.text(1.38, 1.5, "8", size=0.55, gray=ink)
    for col in (1.26, 1.5, 1.74):
        sketch.circle(1.8, col, 0.07, dot, ink, width=0.015)
    clues, strays = read(sketch.rule(), "slovak-sums", quality)
    assert (clues["pips", 1, 1], clues["text", 1, 1], len(clues), strays) == ("3", "8", 3, [])


def test_cells_are_merged_by_leaving_lines_out_and_a_number_may_stand_between_them():
    sketch, merged = Sketch(4, 4, cell=30), {((0, 0), (0, 1)), ((1, 2), (2, 2)), ((3, 0), (3, 1)), ((0, 3), (1, 3))}
    for edge in set(Grid(4, 4).edges) - merged:
        sketch.line(*side_between(*edge), width=0.012)
    sketch.square(2, 2, 4, None, 0.0, width=0.08)
    sketch.text(2, 2.5, "3")
    clues, strays = read(sketch, "different-neighbors")
    assert (clues.pop(("text", 1, 2)), len(clues), strays) == ("3", 24 - len(merged), [])
    assert not {("border-right", 0, 0), ("border-below", 1, 2)} & clues.keys()
