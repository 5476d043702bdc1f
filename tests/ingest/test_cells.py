"""What stands in and around cells, in the styles of many designers, as printed and as scanned."""

from dataclasses import replace
from itertools import product

import pytest

from ingest.detect.cells.blobs import CELL
from ingest.detect.cells.classes import Spot
from ingest.detect.cells.network import MARGIN, Sight
from ingest.detect.cells.scene import scene_of
from ingest.detect.cells.unexplained import stray, without_smudges
from ingest.diagram import read_diagrams
from puzzle_model.diagram import Pointer, Ruling
from puzzle_model.expected import ANYTHING
from puzzle_model.grid import Side
from puzzle_model.place import PRESENT, Layer
from puzzle_model.puzzle import Rules
from solvers.catalogue import rule_set
from tests.ingest.sketch import Sketch

T, M, F, A, OUT = Layer.TEXT, Layer.MARK, Layer.FILL, Layer.ARROW, Layer.OUTSIDE


def arrows(place):
    def draw(sketch):
        clues = {}
        for col, side in enumerate(Side):
            place(sketch, 1.5, col + 0.5, str(col), side)
            clues |= {(T, 1, col): str(col), (A, 1, col): side.value}
        return clues

    return "yajilin", draw


def beside_or_above(sketch, row, col, number, side, **arrow):
    level = side in (Side.LEFT, Side.RIGHT)
    sketch.text(row + 0.12 * level, col - 0.14 * (not level), number, 0.6)
    sketch.arrow(row - 0.28 * level, col + 0.26 * (not level), side.step, **arrow)


def always_beside(sketch, row, col, number, side):
    sketch.text(row, col - 0.22, number, 0.55)
    sketch.arrow(row, col + 0.19, side.step, length=0.4)


def sums(fill, ink):
    def draw(sketch):
        for col, (down, across) in enumerate((("17", "4"), ("", "23"), ("6", ""))):
            sketch.fill(1, col, fill)
            sketch.line((1, col), (2, col + 1), width=0.03, gray=ink)
            for text, row, shift in ((down, 1.73, 0.29), (across, 1.28, 0.7)):
                sketch.text(row, col + shift, text or " ", 0.36, ink)
        found = {(Layer.DOWN, 1, 0): "17", (Layer.ACROSS, 1, 0): "4", (Layer.ACROSS, 1, 1): "23"}
        return found | {(Layer.DOWN, 1, 2): "6"}

    return "kakuro", draw


def numbers(genre, behind=lambda *_: None, ink=0.0, size=0.65, values=("3", "2", "1")):
    def draw(sketch):
        for index, value in enumerate(values):
            behind(sketch, index + 0.5, 2 * index + 0.5)
            sketch.text(index + 0.5, 2 * index + 0.5, value, size, ink)
        return {(T, index, 2 * index): value for index, value in enumerate(values)}

    return genre, draw


def several_numbers(sketch):
    for row, col, text in ((0.35, 0.3, "1"), (0.67, 0.7, "4"), (1.3, 2.5, "1"), (1.72, 2.28, "2"), (1.72, 2.72, "2")):
        sketch.text(row, col, text, 0.42)
    sketch.text(2.5, 4.5, "1 5", 0.5)
    sketch.text(3.5, 1.5, "7")
    return {(T, 0, 0): "1 4", (T, 1, 2): "1 2 2", (T, 2, 4): "1 5", (T, 3, 1): "7"}


def ships(gray):
    def draw(sketch):
        corners = {"end-left": [(-1, 1), (1, 1)], "end-top": [(1, -1), (1, 1)], "black-circle": []}
        for col, square in enumerate(corners.values()):
            sketch.ship(0.5, 2 * col + 0.5, square, gray=gray)
        sketch.square(2.5, 1.5, 0.76, gray)
        sketch.waves(2.5, 3.5)
        sketch.cross(3.5, 5.5)
        marks = {(M, 0, 2 * col): mark for col, mark in enumerate(corners)}
        return marks | {(M, 2, 1): "black-square", (M, 2, 3): "waves", (M, 3, 5): "cross"}

    return "battleships", draw


def galaxies(radius, fill):
    def draw(sketch):
        sketch.rule()
        points = [(1, 1), (2, 4), (5, 8), (6, 3), (3, 11)]
        for row, col in points:
            sketch.circle(row / 2, col / 2, radius, fill)
        sketch.rule = lambda: sketch
        return {(Layer.DOT, *point): "white" if fill > 0.5 else "black" for point in points}

    return "spiral-galaxies", draw


def outside_lists(sketch):
    for row, col, text in ((0.5, -0.4, "2"), (0.5, -1, "1"), (2.5, -0.4, "4"), (-0.4, 1.5, "1"), (-1.1, 1.5, "2")):
        sketch.text(row, col, text, 0.6)
    return {(OUT, 0, -1): "1 2", (OUT, 2, -1): "4", (OUT, -1, 1): "2 1"}


def bold_letters(sketch):
    sketch.font = "hebo"
    letters = {(T, row, col): "OWL"[(row + col) % 3] for row in range(sketch.rows) for col in range(sketch.cols)}
    for (_, row, col), letter in letters.items():
        sketch.text(row + 0.5, col + 0.5, letter, 0.9)
    return letters


def triangle_beside(sketch, row, col, number, side):
    (down, across), col = side.step, col + 0.22
    sketch.text(row, col - 0.4, number, 0.55)
    base = [(row - 0.08 * down + sign * 0.16 * across, col - 0.08 * across + sign * 0.16 * down) for sign in (-1, 1)]
    sketch.polygon([*base, (row + 0.1 * down, col + 0.1 * across)])


def letter_pairs(sketch):
    sketch.text(0.5, 0.5, "T/U", 0.45)
    sketch.line((2.85, 2.15), (2.15, 2.85), width=0.025)
    sketch.text(2.3, 2.3, "T", 0.42)
    sketch.text(2.7, 2.7, "W", 0.42)
    return {(T, 0, 0): "T U", (T, 2, 2): "T W"}


def corner_squares(sketch):
    for row, col in ((0, 0), (0, 1), (1, 1), (2, 2), (3, 4), (3, 5)):
        sketch.fill(row, col, 0.8)
        sketch.square(row + 0.2, col + 0.2, 0.18, 0.35)
    sketch.text(1.5, 1.5, "2", 0.6)
    return {(T, 1, 1): "2"}


def in_corners(sketch):
    sketch.line((2, 0), (2, 2), (0, 2), width=0.09)
    sketch.line((0, 2), (0, 6), width=0.09)
    for row, col, number in ((0, 0, "9"), (0, 2, "6"), (2, 0, "8")):
        sketch.text(row + 0.2, col + 0.15, number, 0.32)
    borders = [(Layer.BORDER_BELOW, 1, 0), (Layer.BORDER_BELOW, 1, 1), (Layer.BORDER_RIGHT, 0, 1)]
    found = dict.fromkeys([*borders, (Layer.BORDER_RIGHT, 1, 1)], PRESENT)
    return found | {(T, 0, 0): "9", (T, 0, 2): "6", (T, 2, 0): "8"}


def unknown_sums(sketch):
    sketch.font = "helv"
    for row, col, text in ((0.5, -0.5, "??"), (0.5, -1.5, "21"), (2.5, -0.5, "?"), (-0.5, 1.5, "7")):
        sketch.text(row, col, text, 0.55)
    return {(OUT, 0, -1): "21 ?", (OUT, 2, -1): "?", (OUT, -1, 1): "7"}


def small_open_arrow(sketch, row, col, number, side):
    sketch.text(row, col - 0.2, number, 0.55)
    sketch.arrow(row, col + 0.2, side.step, length=0.32, width=0.035, head=0.075, is_open=True)


STYLES = {
    "numbers in corners": ("country-road", in_corners),
    "a question mark for each digit": ("japanese-sums", unknown_sums),
    "arrows as small as type": arrows(small_open_arrow),
    "tight circles": numbers("araf", lambda sketch, *at: sketch.circle(*at, 0.38), size=0.68, values=("11", "15", "8")),
    "triangles for arrows": arrows(triangle_beside),
    "letter pairs": ("pentominous ambiguous", letter_pairs),
    "corner squares in gray cells": ("double-choco", corner_squares),
    "arrows beside or above": arrows(beside_or_above),
    "open arrows": arrows(lambda *at: beside_or_above(*at, is_open=True)),
    "arrows always beside": arrows(always_beside),
    "sums on black": sums(0.0, 1.0),
    "sums on gray": sums(0.8, 0.0),
    "sums on white": sums(1.0, 0.0),
    "white on black": numbers("akari", lambda sketch, *at: sketch.square(*at, 1), 1.0),
    "black on gray": numbers("akari", lambda sketch, *at: sketch.square(*at, 1, 0.7)),
    "circled numbers": numbers("cave", lambda sketch, *at: sketch.circle(*at, 0.4), size=0.5, values=("3", "12", "8")),
    "white in black circles": numbers("four-winds", lambda sketch, *at: sketch.circle(*at, 0.42, 0.0), 1.0, 0.55),
    "numbers in gray circles": numbers("numberlink", lambda sketch, *at: sketch.circle(*at, 0.4, 0.8), size=0.55),
    "numbers in squares": numbers("four-winds", lambda sketch, *at: sketch.square(*at, 0.8, 1.0, 0.0), size=0.55),
    "several numbers": ("tapa", several_numbers),
    "black ships": ships(0.0),
    "gray ships": ships(0.55),
    "small black dots": galaxies(0.13, 0.0),
    "white dots": galaxies(0.22, 1.0),
    "large gray dots": galaxies(0.3, 0.6),
    "lists outside": ("coral", outside_lists),
    "a bold O is no circle": ("yin-yang-area-division", bold_letters),
}


def read(sketch, genre, quality=None):
    page, survey = sketch.rule().seen(quality)
    genre, *variants = genre.split()
    return read_diagrams(page, survey, {0: rule_set(Rules(genre, tuple(variants))).expects})[0]


@pytest.mark.parametrize(("quality", "font", "lines"), [(None, "helv", "dashed"), ("office", "tiro", "solid")])
@pytest.mark.parametrize("style", STYLES)
def test_clues_are_read_and_nothing_is_left_over(style, quality, font, lines):
    (genre, draw), sketch = STYLES[style], Sketch(font=font, lines=lines)
    drawn = draw(sketch)
    diagram = read(sketch, genre, quality)
    assert {tuple(f.place): f.value for f in diagram.findings if f.value and f.place.layer is not F} == drawn
    assert [each.what for each in diagram.strays] == []


@pytest.mark.parametrize(
    "extra",
    [
        lambda sketch: sketch.star(3.5, 1.5),
        lambda sketch: sketch.circle(3.5, 1.5, 0.35),
        lambda sketch: sketch.circle(3, 2, 0.15, 0.0),
        lambda sketch: sketch.fill(3, 1, 0.7),
        lambda sketch: sketch.line((3, 1), (3, 2), width=0.1),
        lambda sketch: [sketch.text(row + 0.5, -0.5, "2") for row in (0, 3)],
    ],
    ids=["star", "circle", "dot", "gray cell", "thick line", "outside clues"],
)
def test_a_mark_that_the_genre_lacks_is_a_stray(extra):
    sketch = Sketch()
    genre, draw = numbers("nurikabe")
    draw(sketch)
    extra(sketch)
    assert read(sketch, genre).strays


@pytest.mark.parametrize("quality", [None, "poor"])
def test_a_key_dot_on_the_arm_of_a_cross_is_read_or_doubted(quality):
    sketch = Sketch()
    for row, col in ((0.5, 0.5), (1.5, 2.5), (3.5, 4.5), (2.78, 1.78)):
        sketch.circle(row, col, 0.085, 0.0, None)
    sketch.cross(2.5, 1.5)
    page, survey = sketch.rule().seen(quality)
    diagram = read_diagrams(page, survey, {0: replace(rule_set(Rules("aquarium")).expects, key_dots=True)})[0]
    assert (Layer.KEY_DOT, 2, 1) in [tuple(finding.place) for finding in diagram.findings]


def test_the_grain_of_gray_cells_is_no_key_dot():
    sketch, dots = Sketch(), [(0, 0), (1, 3), (3, 5)]
    for row, col in product(range(2, 4), range(5)):
        sketch.fill(row, col, 0.82)
        sketch.square(row + 0.5, col + 0.5, 0.6, None, 0.6, width=0.015)
    for row, col in dots:
        sketch.circle(row + 0.5, col + 0.5, 0.1, 0.0, None)
    page, survey = sketch.rule().seen("poor")
    diagram = read_diagrams(page, survey, {0: replace(rule_set(Rules("double-choco")).expects, key_dots=True)})[0]
    seen = [found for found in diagram.findings if found.place.layer is Layer.KEY_DOT]
    assert [found.place.cell for found in seen if found.value or found.confidence < 0.97] == dots


@pytest.mark.parametrize("radius", [0.07, 0.12])
def test_a_gray_key_dot_outlasts_the_dotted_lines_that_run_through_the_gray_cells(radius):
    sketch, dots = Sketch(), [(0, 0), (1, 1), (1, 2), (1, 3), (1, 4), (2, 5)]
    for row, col in product(range(1, 4), range(1, 6)):
        sketch.fill(row, col, 0.86)
        sketch.square(row + 0.5, col + 0.5, 0.72, None, 0.45, width=0.02)
    for row, col in dots:
        sketch.line((row + 0.5, col + 0.5), (4, col + 0.5), width=0.02, gray=0.6, dashes="[1 2] 0")
        sketch.circle(row + 0.5, col + 0.5, radius, 0.55, None)
    page, survey = sketch.rule().seen()
    diagram = read_diagrams(page, survey, {0: replace(rule_set(Rules("double-choco")).expects, key_dots=True)})[0]
    seen = [found for found in diagram.findings if found.place.layer is Layer.KEY_DOT and found.value]
    assert [found.place.cell for found in seen if found.confidence > 0.99] == dots
    assert not diagram.strays


def test_pale_key_dots_in_a_black_and_white_scan_bear_each_other_out():
    sketch, dots = Sketch(), [(row, col) for row, col in product(range(4), range(6)) if (row + col) % 3]
    for row, col in dots:
        sketch.circle(row + 0.5, col + 0.5, 0.22, 0.8, None)
    page, survey = sketch.rule().seen("poor")
    sights = scene_of(page, survey.lattices[0]).sights
    sights[0, 1] = Sight({**sights[0, 1].chances, "spot": {"": 0.6, Spot.GRAY_DISC: 0.4}}, sights[0, 1].text)
    diagram = read_diagrams(page, survey, {0: replace(rule_set(Rules("aquarium")).expects, key_dots=True)})[0]
    assert [found.place.cell for found in diagram.findings if found.value and found.confidence > 0.99] == dots


def test_a_speck_beside_a_cross_does_not_make_it_a_number():
    sketch = Sketch()
    sketch.cross(2.5, 1.5)
    sketch.circle(2.17, 1.83, 0.025, 0.0, None)
    page, survey = sketch.rule().seen()
    diagram = read_diagrams(page, survey, {0: rule_set(Rules("putteria")).expects})[0]
    assert [(finding.place, finding.value) for finding in diagram.findings if finding.value] == [((M, 2, 1), "cross")]


@pytest.mark.parametrize("spot", [(2, -1), (-1, 1)])
def test_a_clue_that_was_taken_for_an_upright_arrow_is_still_read(spot):
    sketch = Sketch()
    drawn = outside_lists(sketch)
    page, survey = sketch.rule().seen()
    box, below = map(survey.lattices[0].cell_box, (spot, (sketch.rows, -1)))
    pointers = Pointer(box, box.centre, Side.BOTTOM), Pointer(below, below.centre, Side.RIGHT, "7")
    survey = replace(survey, pointers=pointers)
    diagram = read_diagrams(page, survey, {0: rule_set(Rules("coral")).expects})[0]
    assert {tuple(finding.place): finding.value for finding in diagram.findings} == drawn


@pytest.mark.parametrize(("columns", "strays"), [((0, 1, 3, 4), 0), ((0, 1, 3, 3), 4)])
def test_dots_in_a_bare_grid_are_its_keys_if_no_column_has_two(columns, strays):
    sketch = Sketch()
    for row, col in enumerate(columns):
        sketch.circle(row + 0.5, col + 0.5, 0.1, 0.4, None)
    page, survey = sketch.rule().seen()
    diagram = read_diagrams(page, survey, {0: replace(rule_set(Rules("nurikabe")).expects, key_marks=False)})[0]
    assert (len(diagram.strays), [finding for finding in diagram.findings if finding.value]) == (strays, [])


def test_a_dot_in_every_cell_without_a_clue_is_style():
    sketch = Sketch(rows=3, cols=3)
    sketch.text(1.5, 1.5, "3")
    for row, col in set(product(range(3), repeat=2)) - {(1, 1)}:
        sketch.circle(row + 0.5, col + 0.5, 0.08, 0.0, None)
    assert not read(sketch, "numberlink").strays


def test_small_islands_are_read_though_lines_run_between_them():
    sketch, islands = Sketch(cell=36), {(0, 0): "3", (1, 2): "2", (3, 5): "4"}
    for row in range(sketch.rows):
        sketch.line((row + 0.5, 0.2), (row + 0.5, 5.8), width=0.01)
    for (row, col), number in islands.items():
        sketch.circle(row + 0.5, col + 0.5, 0.22, width=0.012)
        sketch.text(row + 0.5, col + 0.5, number, 0.26)
    page, survey = sketch.seen()
    survey = replace(survey, lattices=(replace(survey.lattices[0], ruling=Ruling.CIRCLES, shape_size=0.45),))
    diagram = read_diagrams(page, survey, {0: rule_set(Rules("hashi")).expects})[0]
    assert {f.place.cell: f.value for f in diagram.findings if f.place.layer is T and f.value} == islands
    assert not diagram.strays


def test_print_that_shows_through_the_paper_is_left_out():
    sketch = Sketch()
    genre, draw = numbers("nurikabe")
    drawn = draw(sketch)
    sketch.text(3.5, 1.5, "5", gray=0.85)
    diagram = read(sketch, genre, "office")
    assert ({tuple(f.place): f.value for f in diagram.findings if f.value}, diagram.strays) == (drawn, ())


@pytest.mark.parametrize(("shade", "strays"), [("crease", []), ("disc", ["a gray circle"])])
def test_the_shadow_of_a_crease_is_no_gray_circle(shade, strays):
    sketch = Sketch()
    if shade == "disc":
        sketch.circle(1.5, 1.5, 0.4, 0.7, None)
    else:
        sketch.polygon([(1, 1), (1, 2), (1.7, 2), (1.7, 1)], 0.7)
    for col in (1, 3, 5):
        sketch.text(1.5, col + 0.5, "8")
    page, survey = sketch.rule().seen("office")
    scene = scene_of(page, survey.lattices[0])
    assert [each.what for each in without_smudges(scene, [stray(scene, (1, 1), "a gray circle")])] == strays


def test_a_galaxy_may_cover_the_key_dot_of_its_column():
    sketch = Sketch()
    for col in range(sketch.cols):
        sketch.circle(col % 3 + 0.5, col + 0.5, 0.08, 0.0, None)
    sketch.circle(2.5, 2.5, 0.3)
    page, survey = sketch.rule().seen()
    diagram = read_diagrams(page, survey, {0: replace(rule_set(Rules("spiral-galaxies")).expects, key_dots=True)})[0]
    assert [(each.cell, each.on_key) for each in diagram.strays] == [((2, 2), True)]


def test_an_outline_round_shaded_cells_is_style():
    sketch = Sketch()
    for col in (2, 3):
        sketch.fill(1, col, 0.6)
    sketch.line((1, 2), (1, 4), (2, 4), (2, 2), (1, 2), width=0.09)
    assert not read(sketch, "anglers").strays


def test_dominoes_may_be_drawn_with_hairlines_and_nothing_inside():
    sketch = Sketch(rows=4, cols=4)
    for step in (1, 2, 3):
        sketch.line((step, 0), (step, 4), width=0.012, gray=0.5)
    sketch.line((0, 2), (4, 2), width=0.012, gray=0.5)
    sketch.line((0, 0), (0, 4), (4, 4), (4, 0), (0, 0), width=0.08)
    diagram = read_diagrams(*sketch.seen(), {0: rule_set(Rules("magnets")).expects})[0]
    assert (sum(bool(finding.value) for finding in diagram.findings), diagram.strays) == (16, ())


def test_the_light_gaps_between_gray_tiles_are_their_borders():
    sketch = Sketch(rows=4, cols=4)
    for row, col in product(range(4), (0, 2)):
        corners = (0.04, 0.04), (0.04, 1.96), (0.96, 1.96), (0.96, 0.04)
        sketch.polygon([(row + down, col + across) for down, across in corners], 0.7)
    diagram = read_diagrams(*sketch.seen(), {0: rule_set(Rules("magnets")).expects})[0]
    assert (sum(bool(finding.value) for finding in diagram.findings), diagram.strays) == (16, ())


def test_lines_that_are_all_heavier_one_way_are_no_borders():
    sketch = Sketch()
    for row in range(1, sketch.rows):
        sketch.line((row, 0), (row, sketch.cols), width=0.045)
    assert not [finding for finding in read(sketch, "fillomino").findings if finding.value]


def test_a_grid_is_read_with_no_genre():
    sketch = Sketch()
    sketch.circle(0.5, 0.5, 0.4)
    sketch.star(0.5, 2.5)
    sketch.text(1.5, 1.5, "12")
    sketch.text(1.5, 4.5, "K")
    sketch.fill(3, 0, 0.7)
    beside_or_above(sketch, 2.5, 3.5, "2", Side.LEFT)
    page, survey = sketch.rule().seen()
    diagram = read_diagrams(page, survey, {0: ANYTHING})[0]
    assert {tuple(finding.place): finding.value for finding in diagram.findings if finding.value} == {
        (M, 0, 0): "white-circle", (M, 0, 2): "star", (T, 1, 1): "12", (T, 1, 4): "K", (F, 3, 0): "gray",
        (T, 2, 3): "2", (A, 2, 3): "left",
    }  # fmt: skip


def test_a_1_that_the_network_takes_for_an_arrow_stays_a_digit_in_a_genre_with_no_arrows():
    sketch = Sketch()
    sketch.text(1.5, 1.5, "81")
    page, survey = sketch.rule().seen(None)
    sights = scene_of(page, survey.lattices[0]).sights
    left_half = sights[1, 1].text.copy()
    left_half[:, len(left_half) // 2 :] = 0
    sights[1, 1] = Sight({**sights[1, 1].chances, "arrow": {Side.TOP.value: 0.9, "": 0.1}}, left_half)
    diagram = read_diagrams(page, survey, {0: rule_set(Rules("hidato")).expects})[0]
    assert ([finding.value for finding in diagram.findings if finding.value], diagram.strays) == (["81"], ())


def test_a_sum_keeps_a_digit_that_the_network_overlooks():
    sketch = Sketch()
    sums(0.3, 1.0)[1](sketch)
    page, survey = sketch.rule().seen(None)
    sights = scene_of(page, survey.lattices[0]).sights
    without_the_1 = sights[1, 0].text.copy()
    without_the_1[:, : MARGIN + round(0.29 * CELL)] = 0
    sights[1, 0] = Sight(sights[1, 0].chances, without_the_1)
    diagram = read_diagrams(page, survey, {0: rule_set(Rules("kakuro")).expects})[0]
    assert [finding.value for finding in diagram.findings if finding.place == (Layer.DOWN, 1, 0)] == ["17"]
