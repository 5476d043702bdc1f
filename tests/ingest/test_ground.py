"""Fills and borders together: regions, holes, and what is only style."""

import numpy as np
import pymupdf
import pytest

from ingest.diagram import read_diagrams
from ingest.page import Page
from ingest.pixels.chroma import chroma_of
from puzzle_model.place import PRESENT, Layer, Place
from puzzle_model.puzzle import Rules
from solvers.catalogue import rule_set
from tests.ingest.grid_drawing import Drawing, box_edges
from tests.ingest.sketch import ZOOM


def read(drawing, genre):
    _, survey = drawing.seen()
    pixmap = drawing.sheet.get_pixmap(matrix=pymupdf.Matrix(ZOOM, ZOOM))
    rgb = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, -1, 3)
    page = Page(1, drawing.seen()[0].gray, chroma=chroma_of(rgb))
    return read_diagrams(page, survey, {0: rule_set(Rules(genre)).expects})[0]


def clues(diagram):
    return {finding.place: finding.value for finding in diagram.findings if finding.value}


def test_a_border_that_lost_an_edge_is_a_stray_with_a_repair():
    drawing, lost = Drawing(6, 6).ruled(), ((1, 2), (1, 3))
    diagram = read(drawing.edges(set(box_edges(drawing.grid, 3, 3)) - {lost}, 0.08), "lits")
    assert {stray.what for stray in diagram.strays} == {"a border that ends inside a region"}
    likeliest = max((finding for finding in diagram.findings if not finding.value), key=lambda f: f.runners_up[0][1])
    assert (likeliest.place, likeliest.runners_up[0][0]) == (Place.of_border(lost), PRESENT)


def test_given_pieces_of_border_may_end_anywhere():
    edge = (1, 2), (1, 3)
    diagram = read(Drawing(6, 6).ruled().edges([edge], 0.08), "fillomino")
    assert (clues(diagram), diagram.strays) == ({Place.of_border(edge): PRESENT}, ())


@pytest.mark.parametrize("thick", [False, True])
def test_colours_of_one_lightness_show_regions(thick):
    drawing = Drawing(6, 6)
    for (row, col), colour in zip(
        np.ndindex(2, 2), [(1, 0.7, 0.7), (0.6, 0.9, 0.6), (0.75, 0.77, 1), (0.8,) * 3], strict=True
    ):
        box = pymupdf.Rect(drawing.point(3 * row, 3 * col), drawing.point(3 * row + 3, 3 * col + 3))
        drawing.sheet.draw_rect(box, color=None, fill=colour)
    edges = box_edges(drawing.grid, 3, 3)
    diagram = read(drawing.ruled().edges(edges, 0.08 if thick else 0.02), "lits")
    assert (clues(diagram), diagram.strays) == ({Place.of_border(edge): PRESENT for edge in edges}, ())


@pytest.mark.parametrize(
    ("genre", "gray", "are_holes"),
    [
        ("criss-cross", 0, True),
        ("criss-cross", 0.7, True),
        ("masyu", 0, True),
        ("masyu", 0.8, False),
        ("tapa", 0, False),
    ],
)
def test_filled_cells_are_holes_where_they_can_mean_nothing_else(genre, gray, are_holes):
    cells = {(1, 1), (1, 2), (3, 4)}
    diagram = read(Drawing(5, 6).fills(cells, gray).ruled(), genre)
    strays = {stray.cell for stray in diagram.strays if stray.cell}
    assert (diagram.lattice.grid.absent, strays) == ((cells, set()) if are_holes else (set(), cells))


def test_a_tint_and_a_box_on_every_clue_are_only_style():
    drawing, cells = Drawing(5, 6), [(1, 1), (3, 4), (0, 3)]
    drawing.fills(cells, 0.75).ruled().edges([edge for edge in drawing.grid.edges if set(edge) & set(cells)], 0.08)
    diagram = read(drawing.letters(cells, "3", 0.6), "nurikabe")
    assert (clues(diagram), diagram.strays) == ({Place(Layer.TEXT, *cell): "3" for cell in cells}, ())
