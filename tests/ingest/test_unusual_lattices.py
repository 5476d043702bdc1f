"""Grids that no plain lines show, grids with bands of clues, grids that touch, and figures that are no lattice."""

import cv2
import numpy as np
import pytest

from ingest.detect.lattice import find_drawings, find_lattices
from ingest.detect.lattice.crossings import on_crossings
from ingest.detect.lattice.edges import spaced_between_lines
from ingest.detect.lattice.sheet import Sheet
from ingest.page import Page, window_of
from puzzle_model.diagram import Ruling
from puzzle_model.grid import Grid
from tests.ingest.grid_drawing import Drawing, box_edges, shaped

ISLANDS = [(0, 0), (0, 3), (0, 5), (1, 1), (2, 3), (2, 5), (3, 0), (3, 2), (4, 4), (5, 0), (5, 2), (5, 5)]
RING = [(row, col) for row in range(-1, 7) for col in range(-1, 7) if not (0 <= row < 6 and 0 <= col < 6)]
SIDES = [(row, col) for row, col in RING if 0 <= row < 6 or 0 <= col < 6]


def boxes(side=4):
    drawing = Drawing(side, side, 34)
    for row, col in drawing.grid.cells:
        drawing.square(row + 0.5, col + 0.5, 0.6, None, 0)
    for row, col in np.ndindex(side, side - 1):
        drawing.text(row + 0.5, col + 1, "<", 0.4)
        drawing.text(col + 1, row + 0.5, "+", 0.4)
    return drawing.letters([(1, 1)], "3", 0.45)


def arrows_as_cells():
    drawing = Drawing(4, 4, 30)
    outline = np.array([-0.4 - 0.2j, -0.2j, -0.4j, 0.4, 0.4j, 0.2j, -0.4 + 0.2j, -0.4 - 0.2j])
    for row, col in drawing.grid.cells:
        points = outline * 1j ** (row + 3 * col) + complex(col + 0.5, row + 0.5)
        drawing.line(*zip(points.imag, points.real, strict=True), width=0.025)
    return drawing


def islands(drawing=None, left=0, bridges=()):
    drawing = drawing or Drawing(6, 6)
    for ends in bridges:
        drawing.line(*((row + 0.5, left + col + 0.5) for row, col in ends))
    cells = [(row, left + col) for row, col in ISLANDS]
    return drawing.discs(cells, 0.42, 1).letters(cells, "1234", 0.55)


def stones():
    drawing = Drawing(6, 6)
    for line in np.arange(6) + 0.5:
        drawing.line((line, 0), (line, 6), width=0.02)
        drawing.line((0, line), (6, line), width=0.02)
    return drawing.discs(ISLANDS, 0.36, 1)


def numbers_on_crossings():
    drawing = Drawing(5, 5, 36).inner(0.02, 0.6, "[5 5] 0").outline(0.02, 0.6, "[5 5] 0")
    cells = [(row - 0.5, col - 0.5) for row, col in ISLANDS]
    return drawing.discs(cells, 0.33, 1).letters(cells, "0123", 0.45)


def circles_among_dots():
    drawing = Drawing(7, 7)
    for row, col in drawing.grid.cells:
        drawing.circle(row + 0.5, col + 0.5, 0.06, 0, None)
    return drawing.discs(ISLANDS[3:9], 0.36)


def no_frame(side, box):
    drawing = Drawing(side, side).inner()
    return drawing.edges(box_edges(drawing.grid, *box), 0.06).letters(drawing.some(0.3), "123456")


def boxes_apart():
    drawing = Drawing(9, 9)
    drawing.grid = Grid(3, 3)
    for row, col in np.ndindex(3, 3):
        drawing.ruled(at=(3.25 * row, 3.25 * col))
    return drawing


def tiles():
    drawing = Drawing(6, 6)
    for row, col in drawing.grid.cells:
        drawing.square(row + 0.5, col + 0.5, 0.92, 0.8, radius=0.1)
    return drawing


def in_bands(cells, written=(), tint=None, frame=0.02):
    drawing = Drawing(6, 6)
    for row, col in cells:
        drawing.square(row + 0.5, col + 0.5, 1, tint, 0)
    return drawing.inner().outline(frame).letters(written, "123456")


def sums_in_a_heavy_frame():
    drawing = Drawing(6, 6)
    for row, col in drawing.grid.cells:
        if 0 in (row, col):
            drawing.fill(row, col, 0.8)
            drawing.line((row, col), (row + 1, col + 1), width=0.02)
            drawing.text(row + 0.27, col + 0.72, "17", 0.4)
    drawing.inner().outline(0.02).line((1, 1), (1, 6), (6, 6), (6, 1), (1, 1), width=0.09)
    return drawing


def dominoes():
    drawing = Drawing(4, 4)
    upright = [((row, col), (row + 1, col)) for row, col in ((0, 0), (2, 0), (0, 3), (2, 3), (1, 1), (1, 2))]
    return drawing.inner(without=[*upright, ((0, 1), (0, 2)), ((3, 1), (3, 2))]).outline()


def ring_region():
    drawing = Drawing(6, 7).inner(0.02, 0.7).outline()
    drawing.line((1, 1), (1, 6), (5, 6), (5, 1), (1, 1), width=0.08)
    return drawing


def shapes_in_boxes():
    drawing = Drawing(9, 9).outline(0.06)
    for row, col in (squares := drawing.some(0.4)):
        drawing.square(row + 0.5, col + 0.5, 0.78, None, 0)
    return drawing.edges(box_edges(drawing.grid, 3, 3), 0.06).discs({*drawing.grid.cells} - {*squares}, 0.41, 1)


KINDS = {
    "dominoes with no line inside": (dominoes, Ruling.LINES),
    "a region that runs all round": (ring_region, Ruling.LINES),
    "boxes": (boxes, Ruling.BOXES),
    "four boxes with signs": (lambda: boxes(2), Ruling.BOXES),
    "arrows as cells": (arrows_as_cells, Ruling.BOXES),
    "islands": (islands, Ruling.CIRCLES),
    "stones": (stones, Ruling.CIRCLES),
    "numbers on crossings": (numbers_on_crossings, Ruling.LINES),
    "circles among dots": (circles_among_dots, Ruling.POINTS),
    "a few marks in a frame": (lambda: Drawing(7, 8).outline().discs(ISLANDS[3:], 0.38), Ruling.LETTERS),
    "nine by nine with no frame": (lambda: no_frame(9, (3, 3)), Ruling.LINES),
    "six by six with no frame": (lambda: no_frame(6, (2, 3)), Ruling.LINES),
    "tiles": (tiles, Ruling.LINES),
    "shaded ring": (lambda: in_bands(RING, SIDES[::2], tint=0.8), Ruling.LINES),
    "ruled totals": (lambda: in_bands(*[[cell for cell in SIDES if -1 in cell]] * 2), Ruling.LINES),
    "cells for arrows": (lambda: in_bands(SIDES, Grid(6, 6).cells), Ruling.LINES),
    "sums in a heavy frame": (sums_in_a_heavy_frame, Ruling.LINES),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_found_exactly(kind):
    draw, ruling = KINDS[kind]
    drawing = draw()
    (lattice,), figures = find_drawings(drawing.printed())
    assert (lattice.grid, lattice.ruling, figures) == (drawing.grid, ruling, ())
    assert lattice.confidence > 0.99
    assert np.abs(np.array(lattice.corners) - drawing.corners()).max() < 0.07 * lattice.cell_size


@pytest.mark.parametrize("kind", ["boxes", "islands", "six by six with no frame", "shaded ring"])
def test_scans(kind):
    drawing = KINDS[kind][0]()
    assert [lattice.grid for lattice in find_lattices(drawing.scanned("office"))] == [drawing.grid]


@pytest.mark.parametrize("seed", [3, 6, 7])
def test_a_scan_of_islands_alone_is_not_turned_onto_its_diagonal(seed):
    assert [lattice.grid for lattice in find_lattices(islands().scanned("office", seed))] == [Grid(6, 6)]


def test_a_scanned_giant_with_fine_dashes_is_found_by_its_lines():
    drawing = Drawing(45, 31, 15.5).inner(0.02, 0.3, "[1] 0").outline()
    [lattice] = find_lattices(drawing.discs(drawing.some(0.2)).scanned("office"))
    assert (lattice.grid, lattice.ruling) == (drawing.grid, Ruling.LINES)


def test_a_sudoku_whose_boxes_stand_apart_is_one_grid():
    assert [lattice.grid for lattice in find_lattices(boxes_apart().printed())] == [Grid(9, 9)]


def test_a_title_bar_joined_to_a_screenshot_is_no_row():
    drawing = Drawing(5, 5, 40).inner(0.01).outline(0.01)
    drawing.line((0, 0), (-1, 0), (-1, 5), (0, 5), width=0.01)
    drawing.text(-0.5, 2.5, "Level 1", 0.3)
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [drawing.grid]


def test_boxes_tell_their_size():
    assert find_lattices(boxes().printed())[0].shape_size == pytest.approx(0.62, abs=0.03)


def test_islands_in_step_with_their_solved_copy_stay_apart():
    drawing = islands(islands(Drawing(6, 14)), left=8, bridges=[ISLANDS[:2], ISLANDS[1:3], [(0, 0), (3, 0)]])
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [Grid(6, 6)] * 2


def islands_on_lines(overhang, dashes=None):
    drawing = Drawing(6, 6)
    for line in np.arange(6) + 0.5:
        for way in (1, -1):
            ends = (line, 0.5 - overhang)[::way], (line, 5.5 + overhang)[::way]
            drawing.line(*ends, width=0.02, gray=0.4, dashes=dashes)
    return drawing


@pytest.mark.parametrize(("overhang", "dashes"), [(0, None), (0, "[2 2] 0"), (0.5, None)])
def test_islands_on_ruled_lines_get_cells_and_lose_the_lines(overhang, dashes):
    drawing = islands(islands_on_lines(overhang, dashes))
    page, lattice = on_crossings(drawing.printed(), *find_lattices(drawing.printed()))
    assert np.abs(np.array(lattice.corners) - drawing.corners()).max() < 0.07 * lattice.cell_size
    inked = [cell for cell in lattice.grid.cells if page.gray[window_of(lattice.cell_box(cell).grown(-9))].min() < 200]
    assert inked == ISLANDS


def test_a_bridge_over_a_ruled_line_stays():
    drawing = islands_on_lines(0)
    drawing.line((0.5, 0.5), (0.5, 3.5), width=0.12)
    page, lattice = on_crossings(islands(drawing).printed(), *find_lattices(drawing.printed()))
    assert page.gray[window_of(lattice.cell_box((0, 1)).grown(-9))].min() < 100


def test_islands_in_ruled_cells_keep_them():
    page = islands(Drawing(6, 6).ruled()).printed()
    (lattice,) = find_lattices(page)
    assert on_crossings(page, lattice) == (page, lattice)


def test_lines_that_were_drawn_onto_shapes_are_spaced_between_the_boxes():
    drawing = shapes_in_boxes()
    sheet = Sheet.of(drawing.printed())
    true = drawing.corners() / sheet.shrink
    mesh = true.copy()
    mesh[:, 1::3, 0] += 0.11 * (true[0, 1, 0] - true[0, 0, 0])
    assert np.abs(spaced_between_lines(sheet, mesh) - true).max() < 0.5


def test_a_grid_between_the_bars_of_a_window():
    window = np.full((1400, 1000), 255, np.uint8)
    window[:50] = window[1260:1264] = window[-3:] = window[:, :2] = window[:, -2:] = 0
    window[400:1201:200] = window[200:1200, 200::200] = 200
    cv2.putText(window, "Level 12", (40, 160), cv2.FONT_HERSHEY_SIMPLEX, 3, (0,), 5)
    window[200] = 200
    (lattice,) = find_lattices(Page(1, np.pad(window, 16, constant_values=255)))
    assert lattice.grid == Grid(5, 5)
    assert lattice.box == pytest.approx((16, 216, 1016, 1216), abs=6)


def test_an_outline_with_clues_all_over_keeps_its_rim():
    drawing = shaped([".####.", *["######"] * 4, ".####."]).inner().outline(0.02)
    assert find_lattices(drawing.letters(drawing.some(0.7), "1234").printed())[0].grid == drawing.grid


@pytest.mark.parametrize("gap", [0.08, 0.14])
def test_grids_whose_frames_touch_stay_apart(gap):
    drawing = Drawing(5, 5).ruled(at=(0, -3)).ruled(at=(0, 2 + gap))
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [drawing.grid] * 2


def test_box_lines_twice_as_heavy_as_the_frame_part_nothing():
    drawing = Drawing(6, 6).inner().outline(0.05)
    drawing.edges(box_edges(drawing.grid, 2, 3), 0.11)
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [drawing.grid]


def test_a_solved_copy_has_the_cells_of_its_twin():
    drawing = Drawing(4, 4).ruled(at=(0, -3)).ruled(at=(0, 3))
    path = [(0, 0), (0, 3), (3, 3), (3, 2), (1, 2), (1, 1), (3, 1), (3, 0), (0, 0)]
    drawing.line(*((row + 0.5, col + 3.5) for row, col in path), width=0.02)
    for row, col in drawing.grid.cells[::3]:
        drawing.plus(row + 0.5, col + 3.5, 0.42, 0.02)
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [drawing.grid] * 2


def test_a_frame_round_several_grids_is_no_grid():
    drawing = Drawing(12, 12)
    drawing.grid = Grid(4, 4)
    for place in np.ndindex(3, 3):
        drawing.ruled(at=(5 * place[0], 5 * place[1] - 3))
    drawing.line((-0.3, -3.3), (-0.3, 11.3), (14.3, 11.3), (14.3, -3.3), (-0.3, -3.3))
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [drawing.grid] * 9


def test_cells_widened_for_two_digits():
    drawing = Drawing(3, 5)
    for line in range(4):
        drawing.line((line, 0), (line, 4.5))
        drawing.line((0, 1.5 * line), (3, 1.5 * line))
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [Grid(3, 3)]


@pytest.mark.parametrize("text", ["1a", "4b", "17"])
def test_a_black_tag_is_no_grid(text):
    drawing = Drawing(3, 3, 36)
    drawing.polygon([(0, 0), (0, 1), (0.8, 1), (0.8, 0)])
    drawing.text(0.4, 0.5, text, 0.6, gray=1)
    assert find_drawings(drawing.printed()) == ((), ())


@pytest.mark.parametrize("dashes", [None, "[2 2] 0"])
def test_hexagons_are_a_figure(dashes):
    drawing = Drawing(5, 6, 36)
    angles = np.arange(7) * np.pi / 3
    for row, col in np.ndindex(4, 4):
        down, across = 0.866 * row + 0.577 * np.cos(angles), col + row % 2 / 2 + 0.577 * np.sin(angles)
        drawing.line(*zip(down, across, strict=True), dashes=dashes)
    lattices, (figure,) = find_drawings(drawing.printed())
    assert not lattices
    assert figure.holds(tuple(drawing.corners()[1, 2]))
    assert figure.width / np.ptp(drawing.corners()[0, :2, 0]) == pytest.approx(4.5, abs=0.2)


def test_a_border_that_runs_right_across_parts_nothing():
    drawing = Drawing(6, 6).inner().outline(0.05)
    drawing.line((3, 0), (3, 6), width=0.11)
    drawing.line((0, 2), (2, 2), (2, 5), (3, 5), width=0.11)
    drawing.line((3, 1), (5, 1), (5, 4), (6, 4), width=0.11)
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [drawing.grid]


def test_dots_on_the_edges_of_a_small_grid_are_no_islands():
    drawing = Drawing(4, 4, 36).ruled()
    for first, second in drawing.grid.edges[::2]:
        drawing.circle(*(np.add(first, second) / 2 + 0.5), 0.16)
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [drawing.grid]


def test_dashes_that_vanish_on_gray_cells():
    drawing = Drawing(8, 8)
    drawing.fills([(row, col) for row, col in drawing.grid.cells if (row // 2 + col // 4) % 2], 0.7)
    (lattice,) = find_lattices(drawing.inner(0.02, 0.7, "[2 2] 0").outline().printed())
    assert (lattice.grid, lattice.confidence > 0.99) == (drawing.grid, True)
