"""Measures all that a solver may have drawn into a grid: shading, objects, borders, lines and symbols."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Page, window_of
from ingest.pixels.rectify import PAPER, rectify
from puzzle_model.diagram import Lattice
from puzzle_model.drawn import Drawn
from puzzle_model.grid import Edge
from puzzle_model.solution import Symbol

Floats = NDArray[np.float32]

_CELL = 40  # pixels to a cell
_INSIDE = slice(5, -5)  # of a cell, clear of thick borders
_MIDDLE = slice(8, -8)
_CORNERS = [5, 6, 7, -8, -7, -6]
_BORDER_REACH = 5  # pixels on either side of an edge
_LINK_REACH = 4  # pixels into either cell: past a thick border, and short of a circle's inside
_LINK_WIDTH = slice(12, -12)  # where along an edge a line may cross it
_WIDEST_LINE = 0.22  # in cells
_FULL_BORDER = 4  # pixels of black
_FAINTEST = 0.15
_LEAST_SYMBOL = 0.25 * _CELL
_LIKENESS = 0.7  # the least correlation of a symbol with its pattern
_PATTERN = 15  # pixels


def measure_drawn(page: Page, lattice: Lattice) -> Drawn:
    grid = lattice.grid
    dark = (PAPER - rectify(page, lattice, _CELL).astype(np.float32)) / PAPER
    if page.bilevel:
        dark = np.asarray(cv2.GaussianBlur(dark, (0, 0), 1.0), np.float32)  # turns halftone into gray
    tiles = np.asarray(dark, np.float32).reshape(grid.rows, _CELL, grid.cols, _CELL).swapaxes(1, 2)
    grounds = np.median(tiles[:, :, _CORNERS][..., _CORNERS], axis=(2, 3))
    bodies = np.median(tiles[:, :, _INSIDE, _INSIDE], axis=(2, 3))
    objects = np.abs(tiles[:, :, _MIDDLE, _MIDDLE] - grounds[..., None, None]).mean(axis=(2, 3))
    paper = float(np.quantile(grounds, 0.1))
    borders, links, doubled = {}, {}, set()
    for edge in grid.edges:
        pair, (lighter, darker) = _pair(tiles, edge), sorted(grounds[cell] for cell in edge)
        borders[edge] = _border(pair, darker)
        crossing = pair[_LINK_WIDTH, _CELL - _LINK_REACH : _CELL + _LINK_REACH].min(axis=1) - lighter
        links[edge] = max(float(crossing.max()), 0)
        if np.count_nonzero(np.diff(crossing > links[edge] / 2, prepend=False, append=False)) > 2:
            doubled.add(edge)
    inks = {cell: tiles[cell][_INSIDE, _INSIDE] - paper for cell in grid.cells}
    return Drawn(
        grid,
        {cell: float(grounds[cell]) for cell in grid.cells},
        {cell: float(bodies[cell]) for cell in grid.cells},
        {cell: float(objects[cell]) for cell in grid.cells},
        borders,
        links,
        frozenset(doubled),
        {cell: _symbol(shape) for cell, ink in inks.items() if (shape := _shape(ink)) is not None},
    )


def without_lines(page: Page, lattice: Lattice, steps: Iterable[Edge]) -> Page:
    """The page with these lines between cell centres painted over, so that the clues under them can be read."""
    window = window_of(lattice.box)
    gray, corner = page.gray.copy(), (window[1].start, window[0].start)
    mask = np.zeros_like(gray[window])
    for step in steps:
        start, end = (np.rint(np.subtract(lattice.point(r + 0.5, c + 0.5), corner)).astype(int) for r, c in step)
        cv2.line(mask, start.tolist(), end.tolist(), (1,), round(_WIDEST_LINE * lattice.cell_size))
    gray[window] = cv2.inpaint(gray[window], mask, 2, cv2.INPAINT_NS)
    return replace(page, gray=gray)


def _pair(tiles: Floats, edge: Edge) -> Floats:
    """The edge's two cells, turned so that they stand side by side."""
    first, second = edge
    return np.hstack([tiles[cell] if first[0] == second[0] else tiles[cell].T for cell in edge])


def _border(pair: Floats, ground: float) -> float:
    """The weakest stretch decides, so dashes, crosses and circles that touch the edge count for nothing."""
    strip = np.clip(pair[_INSIDE, _CELL - _BORDER_REACH : _CELL + _BORDER_REACH] - ground, 0, None)
    thickness = np.sort(strip.sum(axis=1))[len(strip) // 5] / max(1 - ground, _FAINTEST)
    return min(float(thickness) / _FULL_BORDER, 1)


def _shape(ink: Floats) -> Floats | None:
    """A cell's ink in the square that just holds it. None for an empty cell, or one with a dot or an even tint."""
    if np.ptp(ink) < _FAINTEST:
        return None
    left, top, width, height = cv2.boundingRect((ink > (ink.min() + ink.max()) / 2).astype(np.uint8))
    side = max(width, height)
    if side < _LEAST_SYMBOL:
        return None
    square = cv2.getRectSubPix(ink, (side, side), (left + (width - 1) / 2, top + (height - 1) / 2))
    return np.asarray(cv2.resize(square, (_PATTERN, _PATTERN), interpolation=cv2.INTER_AREA), np.float32)


def _symbol(shape: Floats) -> Symbol | None:
    unit = _normalised(shape)
    scores = {symbol: float(unit @ own) for symbol, own in _patterns().items()}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _LIKENESS else None


def _normalised(shape: Floats) -> Floats:
    """The product of two such is their correlation."""
    centred = shape.ravel() - shape.mean()
    return np.asarray(centred / (np.linalg.norm(centred) or 1))


@cache
def _patterns() -> dict[Symbol, Floats]:
    """A minus is a short bar across, so one pattern serves both."""
    down, across = np.mgrid[:_PATTERN, :_PATTERN] - _PATTERN // 2
    masks = {
        Symbol.PLUS: (abs(down) <= 1) | (abs(across) <= 1),
        Symbol.BAR_ACROSS: abs(down) <= 1,
        Symbol.BAR_DOWN: abs(across) <= 1,
        Symbol.RISING: abs(down + across) <= 1,
        Symbol.FALLING: abs(down - across) <= 1,
        Symbol.LOWER_RIGHT: down + across > 0,
        Symbol.UPPER_LEFT: down + across < 0,
        Symbol.LOWER_LEFT: down > across,
        Symbol.UPPER_RIGHT: down < across,
    }
    return {symbol: _normalised(mask.astype(np.float32)) for symbol, mask in masks.items()}
