"""Dots on the corners and edges of cells."""

from collections import defaultdict
from collections.abc import Sequence
from math import dist

import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.circles import Circle, fit_circle
from ingest.detect.cells.ink import GridInk
from ingest.detect.confidence import SURE
from ingest.detection import Detection
from puzzle_model.diagram import Box, Finding, Point, Ruling, Stray
from puzzle_model.expected import Dots, Expected
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place

_HALF = CELL / 2
_LARGEST_RADIUS = 0.4 * CELL
_SMALLEST_RADIUS = 0.075 * CELL
_OFF_CENTRE = 0.08 * CELL  # from the corner, or the middle of the edge
_LEAST_COVER = 0.75  # the inked share of a dot's visible outline
_BLACK = 0.62  # a black dot's middle passes this share of the darkest ink near it
_OWN_SHARE = 0.6
"""Where this share of the corners has a dot, dots are how the lattice is drawn."""
_OWN_RADIUS = 1.35  # a dot more than this many times the size of the lattice's usual one is a clue
_OWN_REACH = 0.1 * CELL  # the radius of a lattice's own dots, where too few are seen to measure it
_FAINTEST = 0.3  # in a scan, as a share of the grid's usual print


def read_dots(grid: GridInk, expected: Expected) -> tuple[Detection, list[Blob]]:
    """The dots that lie on the lattice's lines, and all blobs that are not a part of one."""
    pieces = _pieces_by_point(grid)
    circles = {point: circle for point, blobs in pieces.items() if (circle := _circle(grid, point, blobs))}
    own = _own_dots(grid, pieces, circles, expected)
    found = Detection()
    for point, circle in circles.items():
        if point in own:
            continue
        if expected.dots is Dots.ANYWHERE or (expected.dots is Dots.CORNERS and _is_corner(point)):
            found.findings.append(dot_finding(grid, point, circle))
        else:
            cell = min(point[0] // 2, grid.lattice.grid.rows - 1), min(point[1] // 2, grid.lattice.grid.cols - 1)
            what = "a dot on a corner" if _is_corner(point) else "a dot on an edge"
            found.strays.append(Stray(what, _box(grid, circle), cell))
    used = {blob for point in {*circles, *own} for blob in pieces[point]}
    return found, [blob for blob in grid.blobs if blob not in used]


def dot_finding(grid: GridInk, point: Cell, circle: Circle) -> Finding:
    reach = max(round(0.45 * circle.radius), 1)
    x, y = round(circle.x), round(circle.y)
    around = grid.dark[max(y - CELL // 2, 0) : y + CELL // 2, max(x - CELL // 2, 0) : x + CELL // 2]
    darkness = np.quantile(grid.dark[y - reach : y + reach, x - reach : x + reach], 0.25) / max(around.max(), 1)
    colour = "black" if darkness > _BLACK else "white"
    return Finding(Place(Layer.DOT, *point), colour, SURE, _box(grid, circle))


def _is_corner(point: Cell) -> bool:
    return point[0] % 2 == point[1] % 2 == 0


def _position(grid: GridInk, point: Cell) -> Point:
    return grid.margin + point[1] * _HALF, grid.margin + point[0] * _HALF


def _box(grid: GridInk, circle: Circle) -> Box:
    return grid.on_page(Box(circle.x, circle.y, circle.x, circle.y).grown(circle.radius))


def _pieces_by_point(grid: GridInk) -> dict[Cell, list[Blob]]:
    """What the lines have left of whatever is drawn round each corner or middle of an edge, in half cells."""
    pieces = defaultdict(list)
    rows, cols = grid.lattice.grid.rows, grid.lattice.grid.cols
    for blob in grid.blobs:
        x, y = blob.box.centre
        point = round((y - grid.margin) / _HALF), round((x - grid.margin) / _HALF)
        on_line = 0 <= point[0] <= 2 * rows and 0 <= point[1] <= 2 * cols and not point[0] % 2 == point[1] % 2 == 1
        fits = on_line and blob.peak > _FAINTEST * grid.scanned
        if fits and blob.distances(*_position(grid, point)).max() < _LARGEST_RADIUS and grid.touches_line(blob):
            pieces[point].append(blob)
    return pieces


def _circle(grid: GridInk, point: Cell, blobs: Sequence[Blob]) -> Circle | None:
    if len(blobs) < 2:
        return None
    whole, (x, y) = Blob.union(blobs), _position(grid, point)
    quadrants = np.bincount(2 * (whole.xs >= x) + (whole.ys >= y), minlength=4)
    if quadrants.min() < max(0.2 * quadrants.max(), 3):
        return None
    circle = fit_circle(whole, grid.by_lines, _LEAST_COVER)
    if circle and circle.radius >= _SMALLEST_RADIUS and dist((circle.x, circle.y), (x, y)) < _OFF_CENTRE:
        return circle
    return None


def _own_dots(
    grid: GridInk, pieces: dict[Cell, list[Blob]], circles: dict[Cell, Circle], expected: Expected
) -> set[Cell]:
    """The corners whose dot, if they have one, only draws the lattice."""
    reaches = {
        point: float(Blob.union(blobs).distances(*_position(grid, point)).max())
        for point, blobs in pieces.items()
        if _is_corner(point)
    }
    corners = (grid.lattice.grid.rows + 1) * (grid.lattice.grid.cols + 1)
    if len(reaches) > _OWN_SHARE * corners and (grid.lattice.ruling is Ruling.DOTS or len(circles) > corners / 2):
        limit = _OWN_RADIUS * float(np.median(list(reaches.values())))
        return {point for point, reach in reaches.items() if reach <= limit}
    if grid.lattice.ruling is Ruling.DOTS and not expected.dots:
        return {point for point, reach in reaches.items() if reach <= _OWN_REACH}
    return set()
