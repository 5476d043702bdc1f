"""Each cell's background, and which cells are gray or black."""

from collections.abc import Iterator
from functools import cache

import cv2
import numpy as np

from ingest.detect.lattice.sheet import Floats, Mask, box
from ingest.detect.lattice.two_classes import SURE, Classes, chance
from ingest.detection import Detection
from ingest.page import Image, Page
from ingest.pixels.quick import once_per_page
from ingest.pixels.rectify import PAPER, rectify
from puzzle_model.diagram import Finding, Lattice, Stray
from puzzle_model.expected import Expected, Use
from puzzle_model.grid import Cell
from puzzle_model.place import Fill, Layer, Place

# Lengths are in pixels of the rectified picture.
_CELL = 48
_DEPTHS = range(2, 7)
"""Rings this many pixels inside a cell: past its lines, and at the corners outside the largest circle."""
_MOST_OF_RING = 0.3  # a quantile: white sums and a diagonal may cover half of a black cell's ring
_CORNER_REACH = 10  # along a side, from its corner
_INSETS = (_CELL - 1) / 2 - np.abs(np.mgrid[:_CELL, :_CELL] - (_CELL - 1) / 2)
"""For each pixel of a cell, its distance from the nearer level side and from the nearer upright one."""
_VOTES = (np.minimum(*_INSETS) > _DEPTHS[0]) * np.where(
    np.hypot(*(_CELL / 2 - _INSETS)) > 0.42 * _CELL, 1, 0.15
).astype(np.float32)
"""What a pixel counts for: little in the middle, where marks stand."""
_CLEAR_RING = np.isin(np.minimum(*_INSETS), (3, 4, 5))
"""Where these pixels, just past a cell's lines, are all of one level, that is its background."""
_BESIDE_LINE = 4, 8  # the strip inside a cell from which the step across an edge is measured
_LEAST_SUPPORT = 0.05  # the share of a cell's votes that its level needs

# In gray levels.
_ROUGH = 25  # a pixel whose neighbours differ by this much has half a vote
_SAME_LEVEL = 4  # the noise of an even fill in a scan
_LIGHT_RIM = 110  # corners brighter than this, in a cell with no level of its own, are paper
_LEAK = 35  # how far the level at the corners may be from the cell's own
_DIMMEST_PAPER = 110  # where even the brightest cells are darker, they are all filled

# Darkness runs from 0 for the grid's paper to 1.
_FAINTEST_CLUE = 0.045  # the least step from paper to a gray that means something
_CLEAR_GRAY = 0.15  # a fill, whatever the other cells are like
_BLACK = 0.73
_BLACK_SPREAD = 0.007  # this much darkness is one unit of log odds between gray and black
_TINT_SPREAD = 0.008  # the same between paper and gray

_MUDDLED = 0.15  # a `Classes.spread` above which a shadow may lie over the grid


@once_per_page
def background_levels(page: Page, lattice: Lattice) -> Floats:
    """The brightness, 0 to 255, behind each cell's marks and text, shaped (rows, cols) and read-only."""
    rows, cols = lattice.grid.rows, lattice.grid.cols
    flat = rectify(page, lattice, _CELL)
    if page.scanned:
        flat = np.asarray(cv2.blur(flat, (3, 3)), np.uint8)
    cells = flat.reshape(rows, _CELL, cols, _CELL).swapaxes(1, 2).reshape(-1, _CELL, _CELL)
    rings = cells[:, _CLEAR_RING]
    levels = rings[:, 0].astype(np.float32)
    if (is_uneven := np.ptp(rings, axis=1) > 0).any():
        levels[is_uneven] = _commonest_levels(cells[is_uneven], page.scanned)
    levels.flags.writeable = False
    return levels.reshape(rows, cols)


def _commonest_levels(cells: Image, scanned: bool) -> Floats:
    rough = cv2.morphologyEx(cells.reshape(-1, _CELL), cv2.MORPH_GRADIENT, box(3, 3)).reshape(cells.shape)
    at_corners = np.max([_most_of(cells[:, _ring_ends(depth)]) for depth in _DEPTHS], axis=0)
    # Lines and text leak into the corners, so the level itself is the commonest one near theirs.
    votes = _VOTES / (1 + (rough.astype(np.float32) / _ROUGH) ** 2)
    bins = cells + 256 * np.arange(len(cells)).reshape(-1, 1, 1)
    counts = np.bincount(bins.ravel(), votes.ravel(), 256 * len(cells)).reshape(-1, 256)
    counts = np.asarray(cv2.GaussianBlur(counts, (0, 1), _SAME_LEVEL if scanned else 1, borderType=cv2.BORDER_CONSTANT))
    nearness = np.exp(-(((np.arange(256) - at_corners.reshape(-1, 1)) / _LEAK) ** 2) / 2)
    commonest = (counts * nearness).argmax(axis=1)
    support = (counts * (np.abs(np.arange(256) - commonest[:, None]) <= 2 * _SAME_LEVEL)).sum(axis=1) / _VOTES.sum()
    # Round a mark that nearly fills its cell, blur leaves no level at all, only a light rim.
    unsupported = np.where(at_corners.ravel() > _LIGHT_RIM, PAPER, counts.argmax(axis=1))
    return np.where(support < _LEAST_SUPPORT, unsupported, commonest).astype(np.float32)


def _most_of(rings: Image) -> Floats:
    """The quantile of each row; sorting is quicker than numpy's own."""
    ordered, (below, share) = np.sort(rings.astype(np.float32)), divmod(_MOST_OF_RING * (rings.shape[1] - 1), 1)
    return (1 - share) * ordered[:, int(below)] + share * ordered[:, int(below) + 1]


@cache
def _ring_ends(depth: int) -> Mask:
    """The parts of a ring of pixels that are near the cell's corners."""
    return (np.minimum(*_INSETS) == depth) & (np.maximum(*_INSETS) <= _CORNER_REACH)


def cell_darkness(page: Page, lattice: Lattice) -> dict[Cell, float]:
    """From 0 for the grid's lightest cells to 1 for black."""
    cells = lattice.grid.cells
    levels = background_levels(page, lattice)[tuple(zip(*cells, strict=True))]
    brightest = float(np.quantile(levels, 0.97))
    darkness = np.maximum(1 - levels / (brightest if brightest >= _DIMMEST_PAPER else PAPER), 0)
    if page.scanned and not page.bilevel and (spread := _spread(darkness)) > _MUDDLED:
        stepped = _darkness_by_steps(page, lattice)
        darkness = stepped if _spread(stepped) < spread / 2 else darkness
    return dict(zip(cells, darkness.tolist(), strict=True))


def read_fills(page: Page, lattice: Lattice, expected: Expected) -> Detection:
    if expected.fills is Use.DECORATION:
        return Detection()
    darkness = cell_darkness(page, lattice)
    if expected.fills is Use.CLUE:
        return Detection(findings=list(_findings(lattice, np.array(list(darkness.values())))))
    strays = [
        Stray(f"a {Fill.BLACK if dark > _BLACK else Fill.GRAY} cell", lattice.cell_box(cell), cell)
        for cell, dark in darkness.items()
        if dark > _CLEAR_GRAY
    ]
    return Detection(strays=strays)


def _spread(darkness: Floats) -> float:
    """How badly the cells that are not black fall into two levels; 0 where they have but one."""
    classes = Classes.of(darkness[darkness < _BLACK])
    return classes.spread if classes and classes.gap > _FAINTEST_CLUE else 0


def _darkness_by_steps(page: Page, lattice: Lattice) -> Floats:
    """From the step in brightness across each edge, which a shadow left in the grid does not change."""
    grid = lattice.grid
    cells = np.log1p(rectify(page, lattice, _CELL).astype(np.float32)).reshape(grid.rows, _CELL, grid.cols, _CELL)
    inside = slice(_CORNER_REACH, -_CORNER_REACH)
    near, far = slice(*_BESIDE_LINE), slice(-_BESIDE_LINE[1], -_BESIDE_LINE[0])
    index = {cell: number for number, cell in enumerate(grid.cells)}
    links, steps = np.zeros((len(grid.edges), len(index))), np.zeros(len(grid.edges))
    for number, (first, second) in enumerate(grid.edges):
        before, after = (
            cells[row, :, col] if first[0] < second[0] else cells[row, :, col].T for row, col in (first, second)
        )
        steps[number] = np.quantile(after[near, inside], 0.75) - np.quantile(before[far, inside], 0.75)
        links[number, [index[first], index[second]]] = -1, 1
    levels = np.linalg.lstsq(links, steps)[0]
    return np.asarray(np.maximum(1 - np.exp(levels - np.quantile(levels, 0.9)), 0))


def _findings(lattice: Lattice, darkness: Floats) -> Iterator[Finding]:
    filled, black = _chances_of_fill(darkness), chance((darkness - _BLACK) / _BLACK_SPREAD)
    for cell, is_filled, is_black in zip(lattice.grid.cells, filled.tolist(), black.tolist(), strict=True):
        chances = {
            "": 1 - is_filled,
            Fill.GRAY.value: is_filled * (1 - is_black),
            Fill.BLACK.value: is_filled * is_black,
        }
        (value, confidence), *others = sorted(chances.items(), key=lambda item: -item[1])
        if value or confidence < SURE:
            runners_up = tuple(other for other in others if other[1] > (1 - SURE) / 2 and confidence < SURE)
            yield Finding(Place(Layer.FILL, *cell), value, confidence, lattice.cell_box(cell), runners_up)


def _chances_of_fill(darkness: Floats) -> Floats:
    """A light gray counts where it is the only level besides paper; several light levels are tints of regions."""
    classes = Classes.of(darkness[darkness < _BLACK])
    if classes and classes.low < _CLEAR_GRAY and classes.gap > _FAINTEST_CLUE:
        is_clear = classes.high > _CLEAR_GRAY
        if is_clear or classes.spread < 0.12:
            odds = classes.log_odds(darkness)
            return chance(np.maximum(odds, (darkness - classes.low - 1.5 * _CLEAR_GRAY) / _TINT_SPREAD / 2))
    return chance((darkness - _CLEAR_GRAY) / _TINT_SPREAD)
