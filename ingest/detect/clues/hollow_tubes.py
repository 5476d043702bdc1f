"""Thermometers that are drawn as outlines and fill a grid, so that the mercury can be shaded in."""

from collections import Counter

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas, Mask
from ingest.detect.clues.evidence import FAINTEST, figure_findings
from ingest.detect.clues.tracing import from_round_ends
from ingest.detection import Detection
from puzzle_model.clues.kinds.thermometers import THERMOMETER
from puzzle_model.diagram import Box
from puzzle_model.grid import Cell, Edge, groups

# In pixels of the canvas.
_ACROSS_THE_LINE = slice(CELL - 14, CELL + 14)
_WALLS = slice(8, CELL // 2 - 5), slice(CELL // 2 + 5, CELL - 8)
_BORE = slice(CELL // 2 - 3, CELL // 2 + 3)
_RIM = 5


def read_hollow_thermometers(canvas: Canvas) -> Detection | None:
    """None where the grid has no such tubes."""
    grid = canvas.grid
    inked = np.asarray(
        cv2.erode(canvas.gray, np.ones((3, 3), np.uint8)) < np.percentile(canvas.bare, 50) - 3 * FAINTEST
    )
    links = {edge for edge in grid.edges if _is_tube(_along(canvas, inked, edge))}
    if 3 * len(links) < len(grid.cells):
        return None
    degrees = Counter(cell for link in links for cell in link)
    widths = {
        cell: _width(_along(canvas, inked, link)[:, CELL * index :][:, :CELL])
        for link in links
        for index, cell in enumerate(link)
        if degrees[cell] == 1
    }
    tubes = groups(degrees, lambda a, b: (min(a, b), max(a, b)) in links)
    bulbs: set[Cell] = {max(ends, key=widths.__getitem__) for tube in tubes if (ends := widths.keys() & tube)}
    canvas.erase(Box(0, 0, grid.cols, grid.rows))
    return Detection(figure_findings(canvas, THERMOMETER, from_round_ends(links, bulbs), ()))


def _along(canvas: Canvas, inked: Mask, edge: Edge) -> Mask:
    """The two cells, turned so that they lie side by side."""
    (top, left), (bottom, right) = edge
    window = inked[canvas.window(Box(left, top, right + 1, bottom + 1))]
    return window if top == bottom else window.T


def _is_tube(pair: Mask) -> bool:
    unbroken = np.asarray(pair[:, _ACROSS_THE_LINE].all(axis=1))
    return all(unbroken[wall].any() for wall in _WALLS) and not unbroken[_BORE].any()


def _width(cell: Mask) -> int:
    return int(np.ptp(np.flatnonzero(cell[_RIM:-_RIM, 2 * _RIM : -2 * _RIM].any(axis=1))))
