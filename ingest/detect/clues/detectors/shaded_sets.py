"""Sets of cells that are shaded as one, joined by a gray line, or shaded within a dashed outline."""

from collections import Counter
from collections.abc import Callable, Iterator, Set
from itertools import combinations, product

import numpy as np

from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.copies import Sets, as_copies
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.evidence import figure_findings, likely, unsure
from ingest.detect.clues.links import Links
from ingest.detect.clues.outlines import Outlines
from ingest.detect.clues.shades import Shades
from ingest.detect.clues.tracing import as_sets
from ingest.detection import Detection
from ingest.pixels.geometry import linked_groups
from puzzle_model.clues.kinds.shaded_sets import CLONE, EXTRA_REGION, GROUP
from puzzle_model.figure import Figure
from puzzle_model.grid import Cell, Edge, edge, touching
from puzzle_model.place import Layer
from puzzle_model.shape import Shape

_LAYERS = (EXTRA_REGION, GROUP, CLONE)
_BY_THE_LINE = np.s_[2:11, 30:50]  # pixels inside a side, which a figure with a white rim tints only where it goes on
_CLOSED = 0.9  # the share of their sides along which outlined sets have their outline
_GRAINY = 2.5  # the leeway for cells of one tint that a halftone has made unlike
_OTHER_COPIES = 0.3  # the chance of a second way in which loose cells make copies


def _read(canvas: Canvas) -> Detection:
    layer = next(layer for layer in _LAYERS if canvas.expected.wanted(layer))
    shades = Shades(canvas)
    shaded = likely(shades.chances)
    if not shaded:
        return _unshaded(canvas, layer)
    parted = _parted(canvas, shades, shaded)

    def readings(cells: Set[Cell]) -> list[list[Figure]]:
        """The likeliest first."""
        ways = list(_groupings(sorted(cells), shades, parted))
        plain = [sets for sets in ways if _suits(layer, sets, canvas)][:1]
        chosen = plain or list(as_copies(cells) if layer is CLONE else ()) or ways[:1]
        return [list(map(Figure.of_cells, sets)) for sets in chosen]

    best, *rivals = readings(shaded)
    others = [(readings(shaded ^ {cell})[0], share) for cell, share in unsure(shades.chances)]
    others += [(rival, _OTHER_COPIES) for rival in rivals]
    for cell in shaded:
        shades.lift(cell)
    return Detection(figure_findings(canvas, layer, best, others))


def _unshaded(canvas: Canvas, layer: Layer) -> Detection:
    """Sets that are only outlined, or joined by a line."""
    outlines = Outlines(canvas)
    cages = outlines.cages()
    if not cages or np.mean([outlines.closure(cage) for cage in cages]) < _CLOSED:
        return Links(canvas, has_ends=False, may_curve=True).read(layer, as_sets)
    others = [(map(Figure.of_cells, outlines.cages(between)), share) for between, share in unsure(outlines.walls)]
    outlines.erase(cages)
    return Detection(figure_findings(canvas, layer, map(Figure.of_cells, cages), others))


def _parted(canvas: Canvas, shades: Shades, shaded: Set[Cell]) -> set[Edge]:
    """The edges where two figures of one tint meet: an outline or a white rim runs along them."""
    inner = [(a, b) for a, b in canvas.grid.edges if a in shaded and b in shaded]
    outlines = Outlines(canvas)
    if outlines.closure(shaded) > 0.5:
        outlines.erase(outlines.cages())
        return {between for between in inner if outlines.walls[between] > 0.5}
    squares = canvas.cells_of(canvas.gray)
    strips = {(a, b): (squares[b].T if a[0] == b[0] else squares[b])[_BY_THE_LINE] for a, b in inner}
    rims = {between: np.sort(strip.mean(axis=1))[-2] for between, strip in strips.items()}
    white = {(a, b) for a, b in inner if 2 * rims[a, b] > shades.paper + shades.levels[b]}
    # Where each cell has a square of its own, only thick lines hide the rim.
    return white if len(white) < len(inner) / 2 else set()


def _groupings(cells: list[Cell], shades: Shades, parted: Set[Edge]) -> Iterator[Sets]:
    """The ways in which cells of one tint may belong together, the plainest first."""
    ways: tuple[Callable[[Cell, Cell], bool], ...] = (
        lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1,
        lambda a, b: b in touching(a),
        lambda a, b: True,
    )
    for are_near, leeway in product(ways, (1, _GRAINY)):
        joined = np.zeros((len(cells), len(cells)), bool)
        for (i, a), (j, b) in combinations(enumerate(cells), 2):
            joined[i, j] = joined[j, i] = are_near(a, b) and edge(a, b) not in parted and shades.are_alike(a, b, leeway)
        yield [[cells[index] for index in group] for group in linked_groups(joined)]


def _suits(layer: Layer, sets: Sets, canvas: Canvas) -> bool:
    if layer is EXTRA_REGION:
        return all(len(cells) == canvas.grid.rows for cells in sets)
    if layer is CLONE:
        copies = Counter(map(Shape.of, sets))
        return all(count > 1 and len(shape) > 1 for shape, count in copies.items())
    return all(1 < len(cells) <= canvas.grid.rows for cells in sets)


DETECTOR = Detector(_LAYERS, _read, Turn.SHADES)
