"""Gray and black cells, told from their backgrounds."""

import numpy as np
import pytest

from ingest.detect.ground.fills import background_levels, read_fills
from ingest.detect.lattice import find_lattices
from ingest.page import Page
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Fill
from tests.ingest.grid_drawing import Drawing


def read(page, use=Use.CLUE):
    (lattice,) = find_lattices(page)
    return read_fills(page, lattice, Expected(fills=use))


def sure_fills(detection):
    assert all(finding.confidence >= 0.999 and not finding.runners_up for finding in detection.findings)
    return {finding.place.cell: finding.value for finding in detection.findings}


@pytest.mark.parametrize("quality", [None, "office", "poor"])
def test_fills_are_read_behind_marks_and_text(quality):
    drawing = Drawing(7, 7)
    cells = drawing.some(0.8)
    gray, black, (square, *plain) = cells[:12], cells[12:22], cells[22:]
    radius = 0.38 if quality == "poor" else 0.45  # round a larger disc there is no room for a halftone's dots
    drawing.fills(gray, 0.75).fills(black, 0).ruled().discs(gray[:4] + plain[:8], radius)
    drawing.letters(gray[4:9] + plain[8:], "38BW", 0.85).square(square[0] + 0.5, square[1] + 0.5, 0.75)
    for row, col in black[:6]:
        drawing.line((row, col), (row + 1, col + 1), gray=1, width=0.04)
        drawing.text(row + 0.24, col + 0.74, "28", 0.42, gray=1)
        drawing.text(row + 0.76, col + 0.26, "30", 0.42, gray=1)
    found = sure_fills(read(drawing.scanned(quality) if quality else drawing.printed()))
    assert found == dict.fromkeys(gray, Fill.GRAY) | dict.fromkeys(black, Fill.BLACK)


def test_a_light_gray_counts_where_it_is_the_only_other_level():
    drawing = Drawing(6, 6)
    cells = drawing.some(0.5)
    page = drawing.fills(cells, 0.92).ruled().printed()
    assert sure_fills(read(page)) == dict.fromkeys(cells, Fill.GRAY)
    assert read(page, Use.NONE).strays == []


@pytest.mark.parametrize("tints", [(0.93,) * 6, (1, 0.98, 0.96, 0.94, 0.92, 0.9)])
def test_tints_are_not_gray(tints):
    drawing = Drawing(6, 6)
    for row, tint in enumerate(tints):
        drawing.fills(drawing.grid.row(row), tint)
    assert all(not found.value and found.confidence > 0.99 for found in read(drawing.ruled().printed()).findings)


def test_a_shade_between_gray_and_black_has_a_runner_up():
    (finding,) = read(Drawing(5, 5).fills([(2, 2)], 0.27).ruled().printed()).findings
    assert {finding.value, finding.runners_up[0][0]} == {Fill.GRAY, Fill.BLACK}
    assert finding.confidence < 0.99


def test_a_fill_is_a_stray_only_where_the_genre_has_none():
    page = Drawing(5, 5).fills([(1, 2)], 0.7).fills([(3, 3)], 0).ruled().printed()
    strays = [(stray.what, stray.cell) for stray in read(page, Use.NONE).strays]
    assert strays == [("a gray cell", (1, 2)), ("a black cell", (3, 3))]
    assert read(page, Use.DECORATION).strays == read(page, Use.DECORATION).findings == []


def test_background_levels():
    page = Drawing(4, 5).fills([(1, 2)], 0.6).ruled().discs([(1, 2), (1, 3)], 0.45, 0).printed()
    levels = background_levels(page, *find_lattices(page))
    assert levels.shape == (4, 5)
    assert levels[1, 1:4].tolist() == pytest.approx([255, 153, 255], abs=3)


def test_a_shadow_that_is_left_in_the_grid_is_no_fill():
    drawing = Drawing(8, 8)
    cells = drawing.some(0.5)
    gray = drawing.fills(cells, 0.8).ruled().printed().gray
    shadow = 1 - 0.2 * np.exp(-(((np.arange(gray.shape[1]) / gray.shape[1] - 0.45) / 0.12) ** 2))
    findings = read(Page(1, (gray * shadow).astype(np.uint8), scanned=True)).findings
    assert {finding.place.cell for finding in findings if finding.value} == set(cells)
