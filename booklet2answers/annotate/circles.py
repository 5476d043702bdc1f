"""Writes a key into the row of answer circles that some booklets print under a grid."""

import numpy as np
import pymupdf

from booklet2answers.annotate.painter import rendered
from booklet2answers.annotate.room import paper_of
from ingest.detect.key_marks.circles import answer_circles
from ingest.page import Page
from puzzle_model.diagram import Lattice, Point
from puzzle_model.drawing.primitives import Primitive, Text
from puzzle_model.drawing.style import BLUE, RED
from puzzle_model.place import Layer
from puzzle_model.result import Result

_CELL_PIXELS = 48
_SURROUNDINGS = 3
"""In cells: how much is rendered round the grid."""
_TYPE_SIZE = 0.55
"""Of a circle's width."""


def filled_circles(page: pymupdf.Page, result: Result, lattice: Lattice) -> list[Primitive]:
    """In cells. Nothing, unless there is exactly one circle for each character of the key."""
    puzzle = result.reading.puzzle
    if puzzle is None or not puzzle.layer(Layer.KEY_DOT) or len(result.key_parts) != 1:
        return []
    zoom = _CELL_PIXELS / lattice.cell_size
    clip = pymupdf.Rect(lattice.box.grown(_SURROUNDINGS * lattice.cell_size)) & page.rect
    if clip.is_empty:
        return []
    gray, (left, top) = rendered(page, zoom, clip, gray=True)
    evenly_lit = (gray * (255 / paper_of(gray).clip(1))).astype(np.uint8)
    in_pixels = lattice.mapped(lambda row: [(x * zoom - left, y * zoom - top) for x, y in row])
    circles = answer_circles(Page(result.reading.page, evenly_lit), in_pixels)
    if len(circles) != len(result.key_parts[0]):
        return []
    size, colour = _TYPE_SIZE * circles[0].width / _CELL_PIXELS, BLUE if result.is_settled else RED
    centres = sorted(_under_grid(in_pixels, circle.centre) for circle in circles)
    return [Text(at, char, size, colour, bold=True) for at, char in zip(centres, result.key_parts[0], strict=True)]


def _under_grid(lattice: Lattice, point: Point) -> Point:
    """A point in cells, measured from the nearest corner of the last row, since the page may be bent."""
    rows = lattice.grid.rows
    col = int(np.linalg.norm(np.subtract(lattice.corners[-1], point), axis=1).argmin())
    here = np.array(lattice.point(rows, col))
    axes = np.column_stack([lattice.point(rows, col + 1) - here, lattice.point(rows + 1, col) - here])
    across, down = np.linalg.lstsq(axes, point - here)[0]
    return col + float(across), rows + float(down)
