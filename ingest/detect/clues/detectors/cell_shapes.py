"""Shaded cells, and pale squares, circles and triangles, filled or outlined, that numbers may stand on."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import box_round, chances_of_ink, finding, likely, usual_ink
from ingest.detect.clues.shades import Shades
from ingest.detect.clues.strokes import disc, rub_out
from ingest.detect.lattice.sheet import Floats
from ingest.detection import Detection
from puzzle_model.clues.kinds.cell_shapes import CELL_SHAPE, CellShape
from puzzle_model.diagram import Stray
from puzzle_model.grid import Cell
from puzzle_model.place import Place

_POINTS = 48  # on an outline
_GAPS = 6  # the percentage of them that may be faint
_FITS = 0.55  # of the usual ink, what an outline needs all the way round
_HALF_SIZES = np.arange(0.29, 0.42, 0.04)  # in cells
_SHIFTS = (-0.05, 0, 0.05)  # of its centre
_OUTLINE_WIDTH = 3  # pixels
_RIM = 5  # pixels inside a cell that its lines may cover


def _read(canvas: Canvas) -> Detection:
    shades = Shades(canvas)
    chances, seen, level = _shapes(canvas, shades)
    marked = {cell: seen[cell] for cell in sorted(likely(chances))}
    shaded = sorted((cell for cell in marked if marked[cell] is CellShape.SHADE), key=shades.levels.__getitem__)
    darker = [cell for cell in shaded if not shades.are_alike(cell, shaded[-1], leeway=2)]
    paler = [cell for cell in shaded if cell not in darker]
    marked |= dict.fromkeys(darker, CellShape.DARK_SHADE)
    commonest = Counter(marked.values()).most_common(1)
    found = Detection()
    for cell, chance in chances.items():
        others = {"": 1 - chance} if cell in marked else {shape.value: chance for shape, _ in commonest}
        found.findings.append(
            finding(Place(CELL_SHAPE, *cell), marked.get(cell, ""), others, box_round(canvas, [cell]))
        )
    for cell in darker:
        if not shades.are_alike(cell, darker[0], leeway=2) or any(shades.are_alike(cell, other) for other in paler):
            found.strays.append(Stray("a shade between two others", box_round(canvas, [cell]), cell))
    _erase(canvas, shades, marked, level)
    return found


def _shapes(canvas: Canvas, shades: Shades) -> tuple[dict[Cell, float], dict[Cell, CellShape], float]:
    """The chance that each cell has a shape, which that would be, and the level of their ink."""
    ink = np.zeros_like(canvas.gray)
    inner = np.s_[..., _RIM:-_RIM, _RIM:-_RIM]
    canvas.cells_of(ink)[inner] = np.maximum(shades.paper - canvas.cells_of(canvas.gray)[inner], 0)
    spread = canvas.cells_of(np.asarray(cv2.dilate(cv2.blur(ink, (2, 2)), disc(7))))
    shapes, areas, points = _outlines()
    along = spread[:, :, points[..., 1], points[..., 0]]
    amounts = np.sort(along, axis=-1)[..., _POINTS * _GAPS // 100].astype(np.float32)
    best = amounts.max(axis=-1)
    usual = usual_ink(best)
    # A filled shape holds smaller ones of every kind, so the largest that fits is the one.
    largest = ((amounts >= _FITS * np.minimum(best[..., None], usual)) * areas).argmax(axis=-1)
    presence = chances_of_ink(best, usual)
    chances = {cell: float(presence[cell]) for cell in canvas.grid.cells}
    seen = {cell: shapes[largest[cell]] for cell in chances}
    squares = [cell for cell in likely(chances) if seen[cell] is CellShape.SQUARE]
    if squares and np.median([canvas.cells_of(ink)[cell][_RIM, _RIM:-_RIM] for cell in squares]) > usual / 2:
        seen = {cell: CellShape.SHADE if shape is CellShape.SQUARE else shape for cell, shape in seen.items()}
    peaks = canvas.cells_of(np.asarray(cv2.dilate(ink, disc(7))))
    levels = [np.median(peaks[cell][tuple(points[largest[cell]].T[::-1])]) for cell in likely(chances)]
    return chances, seen, float(np.median(levels)) if levels else 0


@cache
def _outlines() -> tuple[list[CellShape], Floats, NDArray[np.intp]]:
    """The shapes in many sizes: for each its kind, its area, and the pixels of a cell that its outline passes."""
    shapes, polygons = zip(*_polygons(), strict=True)
    areas = np.array([cv2.contourArea(np.array(polygon, np.float32)) for polygon in polygons])
    points = []
    for polygon in polygons:
        closed = np.vstack([polygon, polygon[:1]])
        steps = np.linspace(0, len(polygon), _POINTS, endpoint=False)
        points.append([np.interp(steps, range(len(closed)), closed[:, axis]) for axis in (0, 1)])
    return list(shapes), areas, np.clip(CELL * (np.array(points).swapaxes(1, 2) + 0.5), 0, CELL - 1).astype(np.intp)


def _polygons() -> Iterator[tuple[CellShape, Floats]]:
    angles = np.linspace(0, 2 * np.pi, _POINTS, endpoint=False)
    for across, down, x, y in product(_HALF_SIZES, _HALF_SIZES, _SHIFTS, _SHIFTS):
        units = {
            CellShape.SQUARE: np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]),
            CellShape.CIRCLE: 1.05 * np.stack([np.cos(angles), np.sin(angles)], axis=1),
            CellShape.TRIANGLE: np.array([(0, -1.1), (1.1, 1), (-1.1, 1)]),
        }
        yield from ((shape, unit * (across, down) + (x, y)) for shape, unit in units.items())


def _erase(canvas: Canvas, shades: Shades, marked: Mapping[Cell, CellShape], level: float) -> None:
    zone = np.zeros_like(canvas.gray)
    for cell in marked:
        if shades.levels[cell] < shades.paper - level / 2:
            shades.lift(cell)
        else:
            canvas.cells_of(zone)[cell] = 1
    rub_out(canvas, zone > 0, level, _OUTLINE_WIDTH)


DETECTOR = Detector((CELL_SHAPE,), _read, Turn.SHADES)
