"""One grid drawn in a chosen style, with its exact lattice, as printed or as scanned."""

from dataclasses import dataclass

import numpy as np
import pymupdf

from ingest.page import Page
from ingest.straighten.halftone import descreened
from puzzle_model.diagram import Lattice, Ruling, Survey
from puzzle_model.grid import Grid
from tests.scanning import scan_page

QUALITIES = (None, "office", "poor")
MARGIN = 4
ZOOM = 300 / 72


@dataclass
class Sketch:
    """Positions and lengths are in cells, a position being (row, column) from the grid's top left corner."""

    rows: int = 4
    cols: int = 6
    cell: float = 24
    font: str = "helv"
    lines: str = "solid"
    line_width: float = 0.02
    frame_width: float = 0.08

    def __post_init__(self):
        self.document = pymupdf.open()
        width, height = ((count + 2 * MARGIN) * self.cell for count in (self.cols, self.rows))
        self.sheet = self.document.new_page(width=width, height=height)

    def point(self, row, col):
        return pymupdf.Point((MARGIN + col) * self.cell, (MARGIN + row) * self.cell)

    def line(self, *points, width=0.04, gray=0.0, dashes=None):
        points = [self.point(*point) for point in points]
        self.sheet.draw_polyline(points, color=(gray,), width=width * self.cell, dashes=dashes, closePath=False)

    def polygon(self, points, gray=0.0):
        self.sheet.draw_polyline([self.point(*point) for point in points], color=None, fill=(gray,), closePath=True)

    def square(self, row, col, side, fill=0.0, outline=None, radius=None, width=0.02):
        box = pymupdf.Rect(self.point(row - side / 2, col - side / 2), self.point(row + side / 2, col + side / 2))
        self.sheet.draw_rect(box, color=colour(outline), fill=colour(fill), radius=radius, width=width * self.cell)

    def circle(self, row, col, radius, fill=1.0, outline=0.0, width=0.035):
        centre, radius, width = self.point(row, col), radius * self.cell, width * self.cell
        self.sheet.draw_circle(centre, radius, color=colour(outline), fill=colour(fill), width=width)

    def text(self, row, col, text, size=0.7, gray=0.0):
        font = pymupdf.Font(self.font) if len(self.font) == 4 else pymupdf.Font(fontfile=self.font)
        writer = pymupdf.TextWriter(self.sheet.rect)
        start = self.point(row + 0.35 * size, col - font.text_length(text, size) / 2)
        writer.append(start, text, font, size * self.cell)
        writer.write_text(self.sheet, color=(gray,) * 3)

    def fill(self, row, col, gray):
        self.square(row + 0.5, col + 0.5, 1, gray)

    def cross(self, row, col, reach=0.25, width=0.04, gray=0.0):
        for sign in (-1, 1):
            self.line((row - reach, col - sign * reach), (row + reach, col + sign * reach), width=width, gray=gray)

    def plus(self, row, col, reach=0.3, width=0.08, gray=0.0):
        self.line((row - reach, col), (row + reach, col), width=width, gray=gray)
        self.line((row, col - reach), (row, col + reach), width=width, gray=gray)

    def waves(self, row, col, count=3, width=0.03, gray=0.0):
        steps = np.linspace(-0.3, 0.3, 25)
        for down in (np.arange(count) - (count - 1) / 2) * 0.17:
            self.line(*zip(row + down + 0.045 * np.sin(steps * 21), col + steps, strict=True), width=width, gray=gray)

    def star(self, row, col, radius=0.4):
        angles, radii = np.arange(10) * np.pi / 5, np.tile([radius, 0.42 * radius], 5)
        self.polygon(zip(row - radii * np.cos(angles), col + radii * np.sin(angles), strict=True))

    def ship(self, row, col, square_corners, radius=0.38, gray=0.0):
        """A disc, filled out to the corners that are given as (down, across) signs."""
        self.circle(row, col, radius, gray, None)
        for down, across in square_corners:
            self.square(row + down * radius / 2.02, col + across * radius / 2.02, radius * 1.01, gray)

    def arrow(self, row, col, step, length=0.55, width=0.04, head=0.1, is_open=False):
        along, aside, centre = np.array(step), np.array(step[::-1]), np.array([row, col])
        tip = centre + along * length / 2
        barbs = [tip - along * 1.8 * head + sign * aside * head for sign in (-1, 1)]
        self.line(centre - along * length / 2, tip - along * (0 if is_open else head), width=width)
        if is_open:
            self.line(barbs[0], tip, barbs[1], width=width)
        else:
            self.polygon([barbs[0], tip, barbs[1]])

    def rule(self):
        """Draws the grid over what is there."""
        if self.lines == "dots":
            for row, col in np.ndindex(self.rows + 1, self.cols + 1):
                self.circle(row, col, 0.04 + 1.5 * self.line_width, 0, None)
            return self
        dashes = "[2 2] 0" if self.lines == "dashed" else None
        for row in range(1, self.rows):
            self.line((row, 0), (row, self.cols), width=self.line_width, dashes=dashes)
        for col in range(1, self.cols):
            self.line((0, col), (self.rows, col), width=self.line_width, dashes=dashes)
        box = pymupdf.Rect(self.point(0, 0), self.point(self.rows, self.cols))
        self.sheet.draw_rect(box, color=(0,), width=self.frame_width * self.cell)
        return self

    def seen(self, quality=None, seed=0):
        """The page, and a survey that holds only the lattice."""
        corners = np.array([[tuple(self.point(r, c)) for c in range(self.cols + 1)] for r in range(self.rows + 1)])
        if quality:
            scan = scan_page(self.sheet, quality, seed)
            gray = descreened(scan.image) if quality == "poor" else scan.image
            gray = np.interp(gray, [25, np.median(gray)], [0, 255]).astype(np.uint8)
            corners = scan.locate(corners).reshape(corners.shape)
        else:
            pixmap = self.sheet.get_pixmap(matrix=pymupdf.Matrix(ZOOM, ZOOM), colorspace=pymupdf.csGRAY)
            gray, corners = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, -1), corners * ZOOM
        ruling = Ruling.DOTS if self.lines == "dots" else Ruling.LINES
        lattice = Lattice(Grid(self.rows, self.cols), tuple(tuple(map(tuple, row)) for row in corners.tolist()), ruling)
        page = Page(1, gray, scanned=quality is not None, bilevel=quality == "poor")
        return page, Survey(1, gray.shape[1], gray.shape[0], (), (lattice,))


def colour(gray):
    return None if gray is None else (gray,)
