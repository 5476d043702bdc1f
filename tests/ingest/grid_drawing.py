"""Grids, and things that only look like them, drawn on a small page with the pen of `Sketch`."""

from random import Random

import cv2
import numpy as np
import pymupdf

from ingest.page import Page
from ingest.picture import Picture
from ingest.straighten.frame import Frame
from ingest.straighten.straighten import straighten
from puzzle_model.grid import Grid, adjacent
from tests.ingest.sketch import MARGIN, ZOOM, Sketch
from tests.scanning import scan_page

SKELETON = ["#######..", "#.#...#..", "#########", "#.#.#.#.#", "#####.###", "..#......", "..####..."]
LOOP = [(0, 0), (0, 3), (2, 3), (2, 4), (0, 4), (0, 6), (4, 6), (4, 2), (1, 2), (1, 1), (3, 1), (3, 0), (0, 0)]


def grid_of(rows):
    absent = frozenset((r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == ".")
    return Grid(len(rows), len(rows[0]), absent)


def side_between(first, second):
    """The ends of the edge that two neighbouring cells share."""
    row, col = max(first, second)
    return (row, col), ((row + 1, col) if first[0] == second[0] else (row, col + 1))


class Drawing(Sketch):
    """The page is A4 in height, so that cells have their usual share of it, but only as wide as it need be."""

    def __post_init__(self):
        self.document = pymupdf.open()
        self.sheet = self.document.new_page(width=min((self.cols + 2 * MARGIN) * self.cell, 842), height=842)
        self.grid = Grid(self.rows, self.cols)

    def edges(self, pairs, width, gray=0.0, dashes=None, at=(0, 0)):
        shape = self.sheet.new_shape()
        for pair in pairs:
            shape.draw_line(*(self.point(row + at[0], col + at[1]) for row, col in side_between(*pair)))
        shape.finish(color=(gray,), width=width * self.cell, dashes=dashes, closePath=False, lineCap=0 if dashes else 2)
        shape.commit()
        return self

    def inner(self, width=0.02, gray=0.0, dashes=None, without=(), at=(0, 0)):
        return self.edges([pair for pair in self.grid.edges if pair not in without], width, gray, dashes, at)

    def outline(self, width=0.08, gray=0.0, dashes=None, at=(0, 0)):
        pairs = [(cell, other) for cell in self.grid.cells for other in adjacent(cell) if other not in self.grid]
        return self.edges(pairs, width, gray, dashes, at)

    def ruled(self, at=(0, 0)):
        return self.inner(at=at).outline(at=at)

    def dots(self, radius=0.07, gray=0.0):
        for row, col in np.ndindex(self.rows + 1, self.cols + 1):
            self.circle(row, col, radius, gray, None)
        return self

    def fills(self, cells, gray):
        for cell in cells:
            self.fill(*cell, gray)
        return self

    def discs(self, cells, radius=0.42, fill=None):
        for row, col in cells:
            self.circle(row + 0.5, col + 0.5, radius, (row + col) % 2 if fill is None else fill)
        return self

    def letters(self, cells, alphabet="ABCDEFGHIKLMNOPRSTUW", size=0.65, gray=0.0):
        rng = Random(1)
        for row, col in cells:
            position = self.point(row + 0.5 + 0.35 * size, col + 0.5)
            letter = rng.choice(alphabet)
            position.x -= pymupdf.get_text_length(letter, self.font, size * self.cell) / 2
            self.sheet.insert_text(position, letter, fontname=self.font, fontsize=size * self.cell, color=(gray,))
        return self

    def some(self, share, seed=1):
        return Random(seed).sample(self.grid.cells, round(share * len(self.grid.cells)))

    def corners(self):
        rows, cols = np.mgrid[: self.rows + 1, : self.cols + 1]
        return (np.dstack([cols, rows]) + MARGIN) * self.cell * ZOOM

    def printed(self, dpi=300):
        """At 300 dpi, enlarged from a coarser picture if a lower resolution is given."""
        pixmap = self.sheet.get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY)
        gray = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
        return Page(1, cv2.resize(gray, None, fx=300 / dpi, fy=300 / dpi, interpolation=cv2.INTER_LINEAR))

    def scanned(self, quality, seed=0):
        return straighten(Picture(scan_page(self.sheet, quality, seed).image, Frame()), 1)[0]

    def snapped(self, blur=4.0, curl=14, crease=0, seed=0):
        """A close, blurred, slanted photo of curled paper, not straightened; with where its corners went."""
        gray = self.printed().gray[: round((self.rows + 2 * MARGIN) * self.cell * ZOOM)]
        height, width = gray.shape

        def source_of(x, y):
            depth = 1 + 0.12 * y / height + 0.05 * x / width
            fold = crease * np.exp(-(((y - height / 2) / 70) ** 2))
            return (x + 0.07 * y) / depth + fold, (y - 0.05 * x + 80) / depth + curl * np.sin(4 * x / width)

        y, x = np.mgrid[:height, :width].astype(np.float32)
        seen = cv2.remap(gray, *source_of(x, y), cv2.INTER_LINEAR, borderValue=255)
        seen = cv2.GaussianBlur(seen, (0, 0), blur) + np.random.default_rng(seed).normal(0, 3, seen.shape)
        page = Page(1, seen.clip(0, 255).astype(np.uint8), scanned=True)
        return page, lambda points: np.dstack(source_of(points[..., 0], points[..., 1]))


def shaped(rows, **style):
    drawing = Drawing(len(rows), len(rows[0]), **style)
    drawing.grid = grid_of(rows)
    return drawing


def box_edges(grid, height, width):
    return [(a, b) for a, b in grid.edges if (a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)]


def sudoku(thick=0.06, thin=0.02, gray=0.0):
    drawing = Drawing(9, 9).inner(thin, gray).outline(thick)
    return drawing.edges(box_edges(drawing.grid, 3, 3), thick).letters(drawing.some(0.35), "123456789")
