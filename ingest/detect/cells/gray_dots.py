"""Large gray key dots. Other marks are printed over them, so they are measured as a part of the background."""

import numpy as np

from ingest.detect.cells.background import ACROSS, DOWN, RADIUS, quantile
from ingest.detect.cells.blobs import CELL, Floats
from ingest.page import Image

LEAST_CONTRAST = 0.03
_RADII = range(round(0.15 * CELL), round(0.42 * CELL))
_SOFT_EDGE = 2
_BAND = 3
_DARKEST = 0.72
_QUADRANTS = [(ACROSS * x > 0) & (DOWN * y > 0) for x in (-1, 1) for y in (-1, 1)]


def find_gray_dots(cells: Image) -> tuple[Floats, float]:
    """For each cell, how much darker (or lighter, below 0) than the cell its dot is; and the dots' radius."""
    steps = {radius: _step(cells, radius) for radius in _RADII}
    strengths = np.array([np.square(step).sum() for step in steps.values()])
    if not strengths.any():
        return steps[_RADII[0]], _RADII[0]
    radius = round(float(np.mean(np.array(_RADII)[strengths >= 0.85 * strengths.max()])))
    return steps[radius], radius


def _step(cells: Image, radius: int) -> Floats:
    """The change of tone at a radius, where the disc is even and the change is the same all round."""
    rim = abs(RADIUS - (radius - _SOFT_EDGE - _BAND / 2)) <= _BAND / 2
    beyond = quantile(cells[..., abs(RADIUS - (radius + _SOFT_EDGE + _BAND / 2)) <= _BAND / 2], 0.35)
    quadrants = np.array([quantile(cells[..., rim & quadrant], 0.25) for quadrant in _QUADRANTS])
    disc = quantile(cells[..., radius - _SOFT_EDGE > RADIUS], 0.2)
    darker = np.minimum(quadrants.min(axis=0), disc) - beyond
    lighter = np.maximum(quadrants.max(axis=0), disc) - beyond
    step = np.where(darker > 0, darker, np.minimum(lighter, 0))
    return np.where((disc < _DARKEST) & (abs(step) > LEAST_CONTRAST), step, 0).astype(np.float32)
