"""Regions that are shown by colour, with or without thick borders."""

import numpy as np

from ingest.detect.ground.fills import background_levels
from ingest.detect.lattice.sheet import Floats
from ingest.page import CHROMA_STEP, NEUTRAL, Page
from ingest.pixels.rectify import resample
from puzzle_model.diagram import Lattice
from puzzle_model.grid import Cell, groups

_CELL = 12  # pixels of the rectified picture
_INSET = 2  # clear of the lines, whose colour a JPEG smears
_SAME, _SAME_IN_SCAN = 6, 14  # in levels: how far apart two cells of one tint may be


def cell_colours(page: Page, lattice: Lattice) -> Floats:
    """The lightness and the two parts of the colour behind each cell's contents, shaped (rows, cols, 3)."""
    levels = background_levels(page, lattice)
    colours = np.zeros((*levels.shape, 3), np.float32)
    colours[..., 0] = levels
    if page.chroma is not None:
        corners = np.divide(lattice.corners, CHROMA_STEP, dtype=np.float32)
        for plane in (0, 1):
            cells = resample(page.chroma[..., plane], corners, _CELL, 0).reshape(len(levels), _CELL, -1, _CELL)
            colours[..., plane + 1] = np.median(cells[:, _INSET:-_INSET, :, _INSET:-_INSET], axis=(1, 3)) - NEUTRAL
    return colours


def tinted_regions(page: Page, lattice: Lattice, fewest: int) -> dict[Cell, int]:
    """The number of each cell's region, where the grid has at least so many distinct, even tints; else nothing."""
    colours = cell_colours(page, lattice)
    same = _SAME_IN_SCAN if page.scanned else _SAME
    regions = groups(lattice.grid.cells, lambda a, b: bool(np.linalg.norm(colours[a] - colours[b]) < same))
    tints: list[Floats] = []
    for region in regions:
        own = colours[tuple(zip(*region, strict=True))]
        usual = np.median(own, axis=0)
        if np.linalg.norm(own - usual, axis=1).max() > 2 * same:  # a shadow or a gradient
            return {}
        if len(region) > 1 and all(np.linalg.norm(usual - tint) > 1.5 * same for tint in tints):
            tints.append(usual)
    if len(tints) < fewest:
        return {}
    return {cell: number for number, region in enumerate(regions) for cell in region}
