"""Thick edges, judged against the grid's own lines."""

from random import Random

import pytest

from ingest.detect.ground.borders import read_borders
from ingest.detect.lattice import find_lattices
from puzzle_model.expected import Expected, Use
from puzzle_model.place import PRESENT, Place
from tests.ingest.grid_drawing import Drawing, box_edges, sudoku

DASHES = "[2.4 2.4] 0"


def region_edges(grid, seed=2):
    centres = Random(seed).sample(grid.cells, 6)
    region = {(r, c): min(centres, key=lambda centre: abs(centre[0] - r) + abs(centre[1] - c)) for r, c in grid.cells}
    return [(a, b) for a, b in grid.edges if region[a] != region[b]]


def read(page, use=Use.CLUE):
    (lattice,) = find_lattices(page)
    return read_borders(page, lattice, Expected(borders=use))


def assert_sure_of(detection, edges):
    assert {finding.place: finding.value for finding in detection.findings} == {
        Place.of_border(edge): PRESENT for edge in edges
    }
    assert all(finding.confidence >= 0.999 and not finding.runners_up for finding in detection.findings)
    assert detection.strays == []


@pytest.mark.parametrize(
    ("thin", "thick"),
    [
        ({"width": 0.02}, 0.08),
        ({"width": 0.03}, 0.055),
        ({"width": 0.03, "gray": 0.6}, 0.03),
        ({"width": 0.035, "dashes": DASHES}, 0.035),
        ({"width": 0.01, "gray": 0.7}, 0.16),
    ],
)
def test_weight_darkness_and_dashes_each_tell_borders(thin, thick):
    drawing = Drawing(7, 7).inner(**thin).outline()
    edges = region_edges(drawing.grid)
    assert_sure_of(read(drawing.edges(edges, thick).printed()), edges)


@pytest.mark.parametrize("quality", [None, "office", "poor"])
def test_circles_and_fills_beside_edges_do_not_count(quality):
    drawing = Drawing(7, 7)
    cells, edges = drawing.some(0.7), region_edges(drawing.grid)
    drawing.fills(cells[:8], 0.75).ruled().edges(edges, 0.08).discs(cells[8:], 0.44)
    assert_sure_of(read(drawing.scanned(quality) if quality else drawing.printed()), edges)


def test_a_black_cell_shows_half_of_each_line():
    drawing = Drawing(7, 7)
    edges = region_edges(drawing.grid)
    assert_sure_of(read(drawing.fills([edges[0][0], edges[-1][1]], 0).ruled().edges(edges, 0.09).printed()), edges)


@pytest.mark.parametrize("count", [0, 1])
def test_none_or_one_border_among_the_uneven_lines_of_a_scan(count):
    drawing = Drawing(9, 9).inner(0.02, 0.3).outline()
    edges = drawing.grid.edges[40 : 40 + count]
    assert_sure_of(read((drawing.edges(edges, 0.08) if edges else drawing).scanned("poor")), edges)


def test_an_edge_of_middle_weight_has_a_runner_up():
    drawing = Drawing(7, 7).ruled()
    edges = region_edges(drawing.grid)
    between = next(edge for edge in drawing.grid.edges if edge not in edges)
    findings = read(drawing.edges(edges, 0.08).edges([between], 0.05).printed()).findings
    (doubted,) = (finding for finding in findings if finding.confidence < 0.999)
    assert doubted.place == Place.of_border(between)
    assert {doubted.value, doubted.runners_up[0][0]} == {"", PRESENT}


def test_lines_that_snap_to_a_pictures_pixels():
    drawing = Drawing(9, 9).outline(0.09)
    edges = region_edges(drawing.grid)
    for first, second in drawing.grid.edges:
        thin, thick = (0.06, 0.105) if second[first[0] == second[0]] % 2 else (0.04, 0.13)
        drawing.edges([(first, second)], thick if (first, second) in edges else thin)
    findings = read(drawing.printed()).findings
    assert {found.place for found in findings if found.value and found.confidence > 0.97} == set(
        map(Place.of_border, edges)
    )


def test_weak_box_lines_in_a_blurred_photo():
    drawing = sudoku(thick=0.028, thin=0.02)
    assert_sure_of(read(drawing.snapped(blur=6)[0]), box_edges(drawing.grid, 3, 3))


def test_regions_that_are_nearly_boxes_stay_as_drawn():
    drawing = Drawing(9, 9).ruled()
    region = {(r, c): (r // 3, c // 3) for r, c in drawing.grid.cells} | {(0, 3): (0, 0), (2, 2): (0, 1)}
    edges = [(a, b) for a, b in drawing.grid.edges if region[a] != region[b]]
    assert_sure_of(read(drawing.edges(edges, 0.08).scanned("office")), edges)


def test_a_thick_line_is_a_stray_only_where_the_genre_has_none():
    page = Drawing(6, 6).ruled().edges([((2, 2), (2, 3))], 0.08).printed()
    assert [(stray.what, stray.cell) for stray in read(page, Use.NONE).strays] == [("a thick line", (2, 2))]
    assert read(page, Use.DECORATION).strays == read(page, Use.DECORATION).findings == []


@pytest.mark.parametrize("use", Use)
def test_a_missing_line_is_always_a_stray(use):
    page = Drawing(6, 6).inner(without=[((2, 2), (3, 2))]).outline().printed()
    assert [(stray.what, stray.cell) for stray in read(page, use).strays] == [("a missing grid line", (2, 2))]


def test_a_line_that_faded_in_a_scan_is_not_missing():
    assert read(Drawing(8, 8).inner(0.012, 0.55).outline().scanned("poor"), Use.NONE).strays == []
