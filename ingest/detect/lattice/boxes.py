"""Borders that run along whole lines at even steps, as a Sudoku's do, seen where no single edge shows them well."""

import numpy as np

from ingest.detect.lattice.sheet import Floats, Mask
from ingest.detect.lattice.weights import Weights

_HEAVIER = 1.12  # a box's line weighs this many times as much as the lines beside it
_MOST_EDGES = 0.75  # and at least this share of its edges outweigh theirs


def box_borders(level: Weights, upright: Weights) -> list[Mask] | None:
    """The level and upright edges of the boxes, if the lines make boxes with as many cells as a row."""
    side = level.least.shape[1]
    if side != upright.least.shape[1] or not level.inner[1:-1].all():
        return None
    for height in range(2, side // 2 + 1):
        steps = height, side // height
        if side % height == 0 and _is_heavy_at(level.least, steps[0]) and _is_heavy_at(upright.least, steps[1]):
            return [np.tile(np.arange(side + 1)[:, None] % step == 0, side) for step in steps]
    return None


def _is_heavy_at(weights: Floats, step: int) -> bool:
    """Each edge is compared with its neighbours, since light and focus change across a photo."""
    for line in range(step, len(weights) - 1, step):
        others = np.delete(weights[line - step + 1 : line + step], step - 1, axis=0)
        ratios = weights[line] / np.maximum(others.mean(axis=0), 1e-4)
        is_heaviest = np.median(weights[line]) > np.median(others, axis=1).max()
        if not is_heaviest or np.median(ratios) < _HEAVIER or (ratios > 1).mean() < _MOST_EDGES:
            return False
    return True
