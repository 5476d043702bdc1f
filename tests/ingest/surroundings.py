"""Small pages with grids at known places, and arrows, tags and banks of many styles around them. Lengths are points."""

from dataclasses import dataclass
from math import cos, pi, sin

import cv2
import numpy as np
import pymupdf

from ingest.detect.pointers import find_pointers
from ingest.page import Page
from ingest.straighten.halftone import descreened
from puzzle_model.diagram import Box, Lattice, Survey
from puzzle_model.grid import Grid, Side, adjacent
from tests.scanning import scan_page

SCALE = 300 / 72
ARROWS = ("solid", "thin", "open", "swept", "block", "hollow", "triangle", "hollow triangle")
TAGS = ("black box", "black pill", "black circle", "black pentagon", "gray box", "box", "circle", "bare", "bare above")
TAGGED_ARROWS = ("hollow", "black", "gray", "pointed", "hollow pointed", "joined")
SHAPE_STYLES = ("outline", "ruled", "dashed", "gray", "tint", "flat gray", "black", "white lines", "squares", "boxes")
FLEET_STYLES = ("gaps", "slits", "joined", "slim", "gray", "outlined")


@dataclass(frozen=True)
class Placed:
    left: float
    top: float
    rows: int
    cols: int
    cell: float

    def at(self, row, col):
        return self.left + col * self.cell, self.top + row * self.cell

    @property
    def lattice(self):
        corners = [[self.at(row, col) for col in range(self.cols + 1)] for row in range(self.rows + 1)]
        return Lattice(Grid(self.rows, self.cols), tuple(tuple((x * SCALE, y * SCALE) for x, y in r) for r in corners))


class Sketch:
    def __init__(self, width=360, height=240, font="helv"):
        self.document = pymupdf.open()
        self.sheet = self.document.new_page(width=width, height=height)
        self.pen = self.sheet.new_shape()
        self.font = font
        self.grids = []

    def polygon(self, points, fill=None, line=None, width=0.8, closed=True, dashes=None):
        self.pen.draw_polyline([(float(x), float(y)) for x, y in points])
        shades = {"fill": None if fill is None else [fill], "color": None if line is None else [line]}
        self.pen.finish(**shades, width=width, closePath=closed, dashes=dashes, lineCap=2 * (not dashes))

    def text(self, centre, text, size, shade=0.0):
        x = centre[0] - pymupdf.get_text_length(text, self.font, size) / 2
        self.pen.insert_text((x, centre[1] + 0.35 * size), text, fontsize=size, fontname=self.font, color=[shade])

    def grid(self, left, top, rows, cols, cell=22):
        grid = Placed(left, top, rows, cols, cell)
        for row in range(rows):
            for col in range(cols):
                self.polygon(rounded(grid.at(row + 0.5, col + 0.5), cell, cell), line=0.3, width=0.4)
        self.polygon(Box(left, top, *grid.at(rows, cols)).corners, line=0, width=cell / 12)
        self.grids.append(grid)
        return grid

    def arrow(self, tip, towards, style="solid", length=15.0, head=7.0):
        """Returns where its tail is."""
        turn, half = turner(tip, towards), head / 2
        shaft = {"solid": 0.2, "thin": 0.09, "swept": 0.12, "block": 0.5, "hollow": 0.5}.get(style, 0) * half
        back = min(head, 0.6 * length)
        side = [(-back, half), (-back * (0.7 if style == "swept" else 1), shaft), (-length, shaft)]
        if style == "open":
            self.polygon(turn([(-half, half), (0, 0), (-half, -half)]), line=0, width=head / 8, closed=False)
            self.polygon(turn([(0, 0), (-length, 0)]), line=0, width=head / 8, closed=False)
        else:
            side, length = ([(-head, half)], head) if "triangle" in style else (side, length)
            self.polygon(turn(mirrored(side)), **({"line": 0, "width": 0.7} if "hollow" in style else {"fill": 0}))
        return turn([(-length, 0)])[0]

    def tag(self, tail, towards, text, style="black box", size=8.0, gap=3.0):
        """Stands behind an arrow's tail."""
        width, height = pymupdf.get_text_length(text, self.font, size), 1.5 * size
        width += 0 if "bare" in style else 0.8 * size
        width, height = (max(width, height),) * 2 if "circle" in style or "pentagon" in style else (width, height)
        depth = width if towards in (Side.LEFT, Side.RIGHT) else height
        centre = turner(tail, towards)([(-gap - depth / 2, 0)])[0]
        if style == "bare above":
            centre = centre[0] + towards.step[1] * (gap + depth / 2 + 4), centre[1] - size - 1
        if "pentagon" in style:
            turns = [2 * pi * corner / 5 for corner in range(5)]
            outline = [(centre[0] + 0.6 * width * sin(turn), centre[1] - 0.6 * width * cos(turn)) for turn in turns]
        else:
            outline = rounded(centre, width, height, [height / (2 if "circle" in style or "pill" in style else 6)] * 4)
        if "bare" not in style:
            shades = {"black": {"fill": 0.1}, "gray": {"fill": 0.75}}.get(style.split()[0], {"line": 0})
            self.polygon(outline, **shades)
        self.text(centre, text, size, float("black" in style))

    def tagged_arrow(self, tip, towards, text, style="hollow", size=8.0):
        """An arrow with its text inside, pointing along a row."""
        if style == "joined":
            self.tag(self.arrow(tip, towards), towards, text, size=size, gap=-0.5)
            return
        turn, point = turner(tip, towards), (0.7 if "pointed" in style else 1.1) * size
        length = point + pymupdf.get_text_length(text, self.font, size) + 0.4 * size
        side = [(-point, 1.2 * size)] * ("pointed" not in style) + [(-point, 0.7 * size), (-length, 0.7 * size)]
        fill = 1 if "hollow" in style else 0.8 if style == "gray" else 0
        self.polygon(turn(mirrored(side)), fill=fill, line=0)
        self.text(turn([(-(length + point) / 2 + 0.15 * size, 0)])[0], text, size, float(fill == 0))

    def shape(self, left, top, shape, cell, style="gray", letter=""):
        fill = {"gray": 0.78, "tint": 0.93, "flat gray": 0.65, "black": 0, "white lines": 0, "squares": 0.1}.get(style)
        side = cell * (0.85 if style in ("squares", "boxes") else 1)
        centres = {(row, col): (left + (col + 0.5) * cell, top + (row + 0.5) * cell) for row, col in shape.cells}
        line = {"ruled": 0, "gray": 0.3, "white lines": 1, "boxes": 0, "black": 0, "flat gray": 0.65}.get(style)
        for centre in centres.values():
            if style == "dashed":
                self.polygon(rounded(centre, side, side), line=0.3, width=0.4, dashes="[1 1] 0")
            elif fill is not None or line is not None:
                self.polygon(rounded(centre, side, side), fill, line, width=0.6 if style == "boxes" else 0.45)
        for place, (x, y) in centres.items() if style in ("outline", "ruled", "dashed", "gray", "tint") else ():
            for row, col in (other for other in adjacent(place) if other not in centres):
                down, across = (row - place[0]) * cell / 2, (col - place[1]) * cell / 2
                ends = [(x + across + sign * down, y + down + sign * across) for sign in (1, -1)]
                self.polygon(ends, line=0, width=cell / 11, closed=False)
        if letter:
            self.text(centres[shape.cells[len(shape) // 2]], letter, 0.7 * cell, float(fill is not None and fill < 0.3))

    def ship(self, left, top, shape, cell, style="gaps"):
        side = cell * {"slits": 0.94, "joined": 1, "outlined": 1}.get(style, 0.78)
        shades = {"gray": {"fill": 0.45}, "outlined": {"fill": 0.7, "line": 0, "width": 0.6}}.get(style, {"fill": 0})
        for row, col in shape.cells:
            x, y = left + (col + 0.5) * cell, top + (row + 0.5) * cell
            up, down, back, on = (other in shape.cells for other in adjacent((row, col)))
            corners = (up or back, up or on, down or on, down or back)
            self.polygon(rounded((x, y), side, side, [0 if square else side / 2 for square in corners]), **shades)
            for joins, centre in ((on, (x + cell / 2, y)), (down, (x, y + cell / 2))):
                if joins and style in ("slim", "joined"):
                    self.polygon(rounded(centre, side, side), **shades)

    def domino(self, left, top, numbers, cell, dark=False):
        centre = left + cell, top + cell / 2
        self.polygon(rounded(centre, 2 * cell, cell, [cell / 8] * 4), fill=float(not dark), line=0)
        self.polygon([(centre[0], top + 2), (centre[0], top + cell - 2)], line=float(dark), width=0.4, closed=False)
        for half, number in enumerate(numbers):
            self.text((left + (half + 0.5) * cell, centre[1]), number, 0.7 * cell, float(dark))

    def bank(self, left, top, width, shapes, cell, draw, gap=0.9):
        """Shapes in rows from left to right; `draw(left, top, shape)` draws one."""
        x, tallest = left, 0
        for shape in shapes:
            if x + shape.cols * cell > left + width:
                x, top, tallest = left, top + (tallest + gap) * cell, 0
            draw(x, top, shape)
            x, tallest = x + (shape.cols + gap) * cell, max(tallest, shape.rows)

    def page(self, quality=None, seed=0):
        """As printed, or scanned and then straightened."""
        self.pen.commit()
        pixmap = self.sheet.get_pixmap(dpi=300, colorspace=pymupdf.csGRAY)
        if quality is None:
            return Page(1, np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width))
        scan = scan_page(self.sheet, quality, seed)
        gray = descreened(scan.image) if quality == "poor" else cv2.convertScaleAbs(scan.image, alpha=1.2, beta=-30)
        back = scan.matrix @ np.diag([scan.dpi / 300, scan.dpi / 300, 1])
        size, flags = (pixmap.width, pixmap.height), cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        return Page(1, cv2.warpPerspective(gray, back, size, flags=flags, borderValue=255), True, quality == "poor")

    def surveyed(self, quality=None, seed=0, lines=()):
        page, lattices = self.page(quality, seed), tuple(grid.lattice for grid in self.grids)
        pointers = tuple(find_pointers(page, lattices, lines))
        return page, Survey(1, *page.gray.shape[::-1], tuple(lines), lattices, pointers)


def turner(tip, towards):
    """Places points that are drawn for an arrow whose tip is at the origin and which points right."""
    down, across = towards.step
    return lambda points: [(tip[0] + x * across - y * down, tip[1] + x * down + y * across) for x, y in points]


def mirrored(side):
    return [(0, 0), *side, *((x, -y) for x, y in reversed(side))]


def rounded(centre, width, height, radii=(0, 0, 0, 0)):
    """A rectangle's outline, with a radius for each corner, clockwise from the top left."""
    points = []
    for corner, ((across, down), radius) in enumerate(zip(((-1, -1), (1, -1), (1, 1), (-1, 1)), radii, strict=True)):
        x, y = centre[0] + across * (width / 2 - radius), centre[1] + down * (height / 2 - radius)
        turns = np.linspace(0, pi / 2, 9 if radius else 1) + (corner + 2) * pi / 2
        points += [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]
    return points
