"""Finding grids of every kind, and nothing else."""

import cv2
import numpy as np
import pymupdf
import pytest

from ingest.detect.lattice import find_lattices
from ingest.detect.lattice.sheet import Blobs
from ingest.page import Page
from puzzle_model.diagram import Ruling
from puzzle_model.grid import Grid
from tests.ingest.grid_drawing import LOOP, SKELETON, Drawing, box_edges, shaped, side_between, sudoku

DASHES, DOTTED = "[2.4 2.4] 0", "[0.6 2] 0"
PROSE = "Shade some cells, so that each row and column holds the given number of them. " * 6


def full_of_circles(cell=24):
    drawing = Drawing(6, 6, cell).ruled()
    return drawing.discs(drawing.grid.cells)


def sums():
    drawing = Drawing(7, 7)
    black = [cell for cell in drawing.grid.cells if 0 in cell or sum(cell) % 5 == 0]
    drawing.fills(black, 0).ruled()
    for row, col in black[::2]:
        drawing.line((row, col), (row + 1, col + 1), gray=1, width=0.025)
        drawing.text(row + 0.27, col + 0.72, "17", 0.4, gray=1)
        drawing.text(row + 0.73, col + 0.28, "23", 0.4, gray=1)
    return drawing


def white_on_black():
    drawing = Drawing(7, 7)
    return drawing.fills(drawing.some(0.6), 0).inner(0.03, gray=0.8).outline()


def squares_in_gray_cells():
    drawing = Drawing(6, 6)
    for row, col in drawing.some(0.5):
        drawing.fill(row, col, 0.8)
        drawing.square(row + 0.5, col + 0.5, 0.62, None, 0.55)
    return drawing.inner(dashes=DASHES).outline()


def hollow_arrows():
    drawing = Drawing(4, 4, 40).ruled()
    half = np.array([0.4, 0.4j, 0.2j, 0.2j - 0.4])
    for row, col in drawing.grid.cells:
        points = np.concatenate([half, half[::-1].conj()]) * 1j ** (row + 3 * col + row * col)
        drawing.line(*zip(row + 0.5 + points.imag, col + 0.5 + points.real, strict=True), width=0.02)
    return drawing


def loop_through_cells():
    drawing = Drawing(5, 7, 12).inner(0.025, 0.5, DASHES).outline()
    drawing.line(*((row + 0.5, col + 0.5) for row, col in LOOP), width=0.14)
    return drawing


def loop_over_dots(dashes=False):
    drawing = Drawing(5, 6, 13)
    if dashes:
        drawing.inner(0.03, 0.5, "[1 1] 0").outline(0.03, 0.5, "[1 1] 0")
    drawing.dots().line(*LOOP, width=0.14)
    return drawing


def dots_under_a_rule():
    drawing = Drawing(5, 5, 14).dots()
    drawing.line((-1, -3), (-1, 8), width=0.1)
    return drawing


def dots_under_a_caption():
    drawing = Drawing(5, 5).dots()
    drawing.text(-1, 2.5, "Puzzle B.3.7 (2 points)", 0.6)
    return drawing


def all_letters(framed, alphabet="ABCDEFGHIKLMNOPRSTUW"):
    drawing = Drawing(8, 9)
    drawing.letters(drawing.grid.cells, alphabet)
    return drawing.outline() if framed else drawing


def touched_by_arrows():
    drawing = Drawing(6, 6).ruled()
    for row in (1.5, 4.5):
        drawing.square(row, -1.5, 0.9)
        drawing.line((row, -1.5), (row, 0), width=0.08)
        drawing.polygon([(row, 0.02), (row - 0.2, -0.4), (row + 0.2, -0.4)])
    return drawing


def clues_outside():
    drawing = Drawing(5, 5).ruled()
    return drawing.letters([(-1, col) for col in range(5)] + [(row, -1) for row in range(5)], "12345", 0.8)


def clues_in_boxes():
    drawing = Drawing(6, 6).ruled()
    drawing.grid = Grid(8, 8, frozenset(np.ndindex(2, 2)))
    drawing.inner(at=(-2, -2)).outline(0.02, at=(-2, -2))
    drawing.grid = Grid(6, 6)
    return drawing


def tinted_skeleton():
    drawing = shaped(SKELETON)
    return drawing.fills(drawing.grid.cells, 0.93).inner().outline(0.02)


LINED = {
    "solid": lambda: Drawing(6, 8).ruled(),
    "one weight": lambda: Drawing(5, 5).inner().outline(0.02),
    "dashed": lambda: Drawing(7, 6).inner(dashes=DASHES).outline(),
    "dashed with no frame": lambda: Drawing(6, 6).inner(0.03, dashes=DASHES).outline(0.03, dashes=DASHES),
    "dotted": lambda: Drawing(6, 6).inner(0.025, dashes=DOTTED).outline(),
    "dotted with no frame": lambda: Drawing(6, 6).inner(0.025, dashes=DOTTED).outline(0.025, dashes=DOTTED),
    "faint": lambda: Drawing(8, 8).inner(0.012, 0.8).outline(),
    "faint inside boxes": lambda: sudoku(thin=0.012, gray=0.85),
    "smallest": lambda: Drawing(3, 3).ruled(),
    "long": lambda: Drawing(3, 18).ruled(),
    "large": lambda: Drawing(36, 32, 14).ruled(),
    "small cells": lambda: Drawing(5, 5, 9).ruled(),
    "large cells": lambda: Drawing(4, 4, 65).ruled(),
    "full of circles": full_of_circles,
    "small and full of circles": lambda: full_of_circles(12),
    "sums": sums,
    "white on black": white_on_black,
    "squares in gray cells": squares_in_gray_cells,
    "hollow arrows": hollow_arrows,
    "loop through cells": loop_through_cells,
    "touched by arrows": touched_by_arrows,
    "clues outside": clues_outside,
    "clues in boxes": clues_in_boxes,
    "missing corners": lambda: shaped([".####.", *["######"] * 3, ".####."]).ruled(),
    "one cell sticks out": lambda: shaped(["#####.", "######", "#####.", "#####."]).ruled(),
    "hole": lambda: shaped(["######", "######", "##..##", "##..##", "######", "######"]).ruled(),
    "hole of one cell": lambda: shaped(["####", "####", "#.##", "####"]).ruled(),
    "skeleton": lambda: shaped(SKELETON).ruled(),
    "tinted skeleton of one weight": tinted_skeleton,
}
DOTS = {
    "dots": lambda: Drawing(6, 7).dots(),
    "small gray dots": lambda: Drawing(5, 5).dots(0.05, 0.6),
    "dots on dashes": lambda: Drawing(6, 6).inner(0.03, dashes=DASHES).outline(0.03, dashes=DASHES).dots(),
    "dots on lines": lambda: Drawing(6, 6).inner(0.015, 0.4).outline(0.015, 0.4).dots(0.09),
    "loop over dots": loop_over_dots,
    "loop over dots on dashes": lambda: loop_over_dots(dashes=True),
    "dots under a rule": dots_under_a_rule,
    "dots under a caption": dots_under_a_caption,
}
LETTERS = {
    "letters in a frame": lambda: all_letters(True),
    "letters alone": lambda: all_letters(False),
    "digits alone": lambda: all_letters(False, "0123456"),
}
KINDS = LINED | DOTS | LETTERS


def only(page):
    (lattice,) = find_lattices(page)
    return lattice


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_found_exactly(kind):
    drawing = KINDS[kind]()
    lattice = only(drawing.printed())
    assert lattice.grid == drawing.grid
    assert lattice.ruling is (Ruling.LINES if kind in LINED else Ruling.DOTS if kind in DOTS else Ruling.LETTERS)
    assert lattice.confidence > 0.99
    hidden_or_unmarked = kind in LETTERS or kind in ("sums", "white on black", "loop over dots on dashes")
    assert np.abs(np.array(lattice.corners) - drawing.corners()).max() < (5 if hidden_or_unmarked else 2)


@pytest.mark.parametrize(
    ("kind", "quality"),
    [
        *((kind, "poor") for kind in ("dashed", "squares in gray cells", "skeleton", "dots", "letters in a frame")),
        *((kind, "office") for kind in ("sums", "dashed with no frame")),
    ],
)
def test_scans(kind, quality):
    drawing = KINDS[kind]()
    lattice = only(drawing.scanned(quality))
    assert lattice.grid == drawing.grid
    assert lattice.confidence > 0.99


@pytest.mark.parametrize("kind", ["solid", "dashed", "dots"])
def test_coarse_pictures(kind):
    drawing = KINDS[kind]()
    assert only(drawing.printed(dpi=60)).grid == drawing.grid


@pytest.mark.parametrize("cell_pixels", [20, 45, 160, 420])
def test_screenshot_cut_at_the_frame(cell_pixels):
    drawing = Drawing(6, 6).inner(0.03).outline()
    drawing.letters(drawing.some(0.5), "123456")
    clip = pymupdf.Rect(drawing.point(-0.04, -0.04), drawing.point(6.04, 6.04))
    zoom = cell_pixels / drawing.cell
    pixmap = drawing.sheet.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=clip, colorspace=pymupdf.csGRAY)
    gray = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
    assert only(Page(1, gray)).grid == drawing.grid


def test_lines_that_stop_short_for_a_sign_on_every_edge():
    drawing = Drawing(9, 9).outline()
    drawing.edges(box_edges(drawing.grid, 3, 3), 0.08)
    for a, b in set(drawing.grid.edges) - set(box_edges(drawing.grid, 3, 3)):
        start, end = np.array(side_between(a, b))
        drawing.line(start, start + 0.24 * (end - start))
        drawing.line(end, end + 0.24 * (start - end))
        drawing.text(*(start + end) / 2, "<" if a[0] == b[0] else "v", 0.4)
    assert only(drawing.printed()).grid == drawing.grid


def test_digits_beside_the_hairlines_of_large_dark_cells_do_not_tilt_the_grid():
    drawing = Drawing(5, 5, 110)
    dark = [(row, col) for row, col in drawing.grid.cells if 0 in (row, col) or abs(row - col) > 1]
    drawing.sheet.set_mediabox(pymupdf.Rect(0, 0, 1100, 1100))
    drawing.fills(dark, 0.33).inner(0.006).outline(0.006)
    for row, col in dark:
        drawing.line((row, col), (row + 1, col + 1), gray=1, width=0.008)
        drawing.text(*((row + 0.77, col + 0.22) if row < col else (row + 0.23, col + 0.78)), "16", 0.4, gray=1)
    corners = np.array(only(drawing.printed()).corners)
    assert max(np.ptp(corners[..., 0], axis=0).max(), np.ptp(corners[..., 1], axis=1).max()) < 8


@pytest.mark.parametrize("crease", [0, 16])
def test_corners_follow_a_slanted_curled_photo(crease):
    drawing = sudoku()
    page, back = drawing.snapped(crease=crease)
    lattice = only(page)
    assert lattice.grid == drawing.grid
    assert np.abs(back(np.array(lattice.corners)) - drawing.corners()).max() < 6


def test_a_frame_that_faded_on_one_side_cuts_out_no_cells():
    drawing = sudoku()
    drawing.line((0, 0), (4, 0), width=0.12, gray=0.92)
    assert only(drawing.snapped()[0]).grid == drawing.grid


def test_circles_do_not_draw_corners_from_faint_lines():
    drawing = Drawing(8, 8).inner(0.012, 0.6).outline()
    corners = np.array(only(drawing.discs(drawing.some(0.6), 0.44, 1).scanned("poor")).corners)
    assert np.abs(np.diff(corners, 2, axis=0)).max() < 5


def test_lines_that_have_mostly_faded():
    drawing = Drawing(7, 8)
    lost = [pair for index, pair in enumerate(drawing.grid.edges) if index % 7 > 1]
    page = drawing.inner(0.02, 0.5, without=lost).outline().printed()
    assert only(Page(1, page.gray, scanned=True)).grid == drawing.grid


def test_a_grid_that_is_cut_off_is_doubtful():
    drawing = Drawing(8, 8).ruled()
    drawing.polygon([(5.6, -1), (5.6, 9), (9, 9), (9, -1)], gray=1)
    assert only(drawing.printed()).confidence < 0.9


@pytest.mark.parametrize("gap", [0.3, 1])
def test_neighbours_stay_apart_and_come_in_reading_order(gap):
    drawing = Drawing(5, 5, 18)
    places = [(0, -3), (0, 2 + gap), (5 + gap, -3)]
    for place in places:
        drawing.ruled(at=place)
    drawing.fills([(1, 3 + gap)], 0)
    lattices = find_lattices(drawing.printed())
    assert [(lattice.grid, lattice.confidence > 0.99) for lattice in lattices] == [(drawing.grid, True)] * 3
    found = [
        np.subtract(lattice.corners[0][0], drawing.corners()[0, 0])[::-1] / lattice.cell_size for lattice in lattices
    ]
    assert np.allclose(found, places, atol=0.05)
    assert lattices[1].ink > lattices[0].ink + 0.02


def test_a_grid_inside_a_page_frame_that_it_touches():
    drawing = Drawing(6, 6).ruled()
    drawing.line((-3, 0), (28, 0), (28, 9.5), (-3, 9.5), (-3, 0))
    assert only(drawing.printed()).grid == drawing.grid


def bank():
    drawing = Drawing(4, 16, 14)
    for index, rows in enumerate((["###", ".#.", ".#."], [".#.", "###", ".#."], ["###", "###"], ["#..", "###", "##."])):
        drawing.grid = shaped(rows).grid
        drawing.ruled(at=(0, 4 * index))
    return drawing


def dominoes():
    drawing = Drawing(1, 2, 14)
    for row, col in np.ndindex(5, 3):
        drawing.ruled(at=(1.4 * row, 2.4 * col - 2))
    return drawing


def fleet():
    drawing = Drawing(4, 6)
    return drawing.discs(drawing.grid.cells, 0.38, 0)


def rule_box():
    drawing = Drawing(4, 14).outline()
    drawing.sheet.insert_textbox(pymupdf.Rect(drawing.point(0.2, 0.2), drawing.point(4, 14)), PROSE, fontsize=9)
    return drawing


def word_list():
    drawing = Drawing(8, 10, 12, font="cour")
    lengths = (6, 9, 5, 7, 10, 4, 8, 6)
    drawing.letters([(row, col) for row, length in enumerate(lengths) for col in range(length)], size=0.9)
    drawing.line((0, 3), (8, 3), (8, 4), (0, 4), (0, 3))
    return drawing


def table():
    drawing = Drawing(6, 12)
    for row in range(7):
        drawing.line((row, 0), (row, 12))
    for col in (0, 4, 8, 12):
        drawing.line((0, col), (6, col))
    return drawing


def hexagons():
    drawing = Drawing(6, 7)
    angles = np.arange(7) * np.pi / 3
    for row, col in np.ndindex(6, 6):
        down, across = 0.866 * row + 0.577 * np.cos(angles), col + row % 2 / 2 + 0.577 * np.sin(angles)
        drawing.line(*zip(down, across, strict=True))
    return drawing


def leaders():
    drawing = Drawing(8, 12)
    drawing.sheet.insert_text(drawing.point(0, 0), ["Masyu " + ". " * 30 + "20 points"] * 12, fontsize=12)
    return drawing


@pytest.mark.parametrize("draw", [bank, dominoes, fleet, rule_box, word_list, table, hexagons, leaders])
def test_look_alikes_are_not_lattices(draw):
    assert find_lattices(draw().printed()) == []


@pytest.mark.parametrize("shape", [(1, 1), (2, 4000), (40, 40), (900, 700)])
@pytest.mark.parametrize("level", [0, 255, None])
def test_pages_with_no_drawing(shape, level):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    assert find_lattices(Page(1, noise if level is None else np.full(shape, level, np.uint8), scanned=True)) == []


def test_regions_do_not_hide_the_cells():
    drawing = Drawing(8, 8).inner(0.012, 0.7, DASHES).outline()
    assert only(drawing.edges(box_edges(drawing.grid, 2, 2), 0.1).printed()).grid == drawing.grid


def test_blobs_agree_with_opencv():
    mask = (np.random.default_rng(0).random((60, 80)) < 0.3).astype(np.uint8)
    stats = cv2.connectedComponentsWithStats(mask)[2][1:]
    blobs = Blobs.of(mask)
    assert np.array_equal(np.stack([blobs.widths, blobs.heights, blobs.areas], axis=1), stats[:, 2:])
    assert np.array_equal(blobs.middles, stats[:, :2] + stats[:, 2:4] / 2)


def test_two_grids_of_dots_one_cell_apart_stay_two():
    drawing = Drawing(4, 4).dots().letters([(0, 0), (3, 2)], "123")
    for row, col in np.ndindex(6, 7):
        drawing.circle(5 + row, col - 1, 0.07, 0, None)
    assert [lattice.grid for lattice in find_lattices(drawing.printed())] == [Grid(4, 4), Grid(5, 6)]


def test_the_edge_of_a_bar_is_no_row_of_dots():
    drawing = Drawing(6, 6).dots()
    drawing.polygon([(6.95, -3), (6.95, 9), (7.8, 9), (7.8, -3)], gray=0.15)
    assert only(drawing.scanned("poor")).grid == drawing.grid
