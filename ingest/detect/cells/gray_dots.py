"""Large gray key dots. Other marks are printed over them, so they are measured as a part of the background."""

import numpy as np

from ingest.detect.cells.background import ACROSS, CORNERS, DOWN, RADIUS, quantile
from ingest.detect.cells.blobs import CELL, Floats, Mask
from ingest.page import Image

_RADII = range(round(0.15 * CELL), round(0.42 * CELL))
_SOFT_EDGE = 2  # on either side of a dot's edge, left out of the measure
_BAND = 3  # the width of the rings that are compared across the edge

# In darkness, from 0 to 1.
_LEAST_CONTRAST = 0.02
_CLEAR_CONTRAST = 0.06
_SHOWS_LIGHT_DOT = 0.33  # only a cell darker than this can have a dot lighter than itself
_DARKEST = 0.72  # a darker disc is a black mark

# As shares of a bare dot's contrast.
_UNEVEN = 0.9  # how much its inside may vary
_SQUARISH = 0.3  # how much its edge may differ between the axes and the diagonals
_AS_STRONG = 0.7  # what a dot under a mark needs in the blurred cells

_AXES = np.minimum(abs(ACROSS), abs(DOWN)) < 0.3 * RADIUS
_DIAGONALS = np.minimum(abs(ACROSS), abs(DOWN)) > 0.55 * RADIUS
_QUADRANTS = [(ACROSS * x > 0) & (DOWN * y > 0) for x in (-1, 1) for y in (-1, 1)]


def find_gray_dots(cells: Image, blurred: Image, plain: Mask) -> tuple[Floats, float]:
    """For each cell, how much darker (or lighter, below 0) than the cell its dot is; and the dots' radius.

    Halftone needs the `blurred` cells; blur makes a digit gray all over too, so there only bare or strong dots count.
    Only `plain` cells can show that a grid has dots: the others may hold what is left of a square.
    """
    steps = {radius: _step(blurred, radius) for radius in _RADII}
    strengths = np.array(
        [np.square(step * _is_bare(blurred, step * plain * (step > 0), radius)).sum() for radius, step in steps.items()]
    )
    if not strengths.any():
        return np.zeros(cells.shape[:2], np.float32), 0
    radius = round(float(np.mean(np.array(_RADII)[strengths >= 0.85 * strengths.max()])))
    bare = _is_bare(blurred, steps[radius], radius)
    covered = _step(cells, radius)
    # Under a mark, a dot as strong as the bare ones is believed from the blurred cells too.
    strong = abs(steps[radius]) > _AS_STRONG * np.median(abs(steps[radius][bare])) if bare.any() else bare
    step = np.where(bare | strong, steps[radius], covered)
    is_real = bare.any() and 3 * bare.sum() >= np.count_nonzero(abs(step) > _CLEAR_CONTRAST)
    return step * is_real, radius


def _is_bare(cells: Image, step: Floats, radius: int) -> Mask:
    """Which cells have a clear, even dot with nothing on it."""
    bare = abs(step) > _CLEAR_CONTRAST
    discs, edge = cells[bare][:, radius - _SOFT_EDGE > RADIUS], abs(RADIUS - radius) < _BAND
    on_axes, on_diagonals = (cells[bare][:, edge & part].mean(axis=1) / 255 for part in (_AXES, _DIAGONALS))
    darkest = quantile(discs, 0.9)
    is_even = darkest - quantile(discs, 0.1) < _UNEVEN * abs(step[bare])
    is_round = abs(on_axes - on_diagonals) < _SQUARISH * abs(step[bare])
    bare[bare] = is_even & is_round & (darkest < _DARKEST)
    return bare


def _step(cells: Image, radius: int) -> Floats:
    """The change of tone at a radius, where the disc is even and the change is the same all round."""
    rim = abs(RADIUS - (radius - _SOFT_EDGE - _BAND / 2)) <= _BAND / 2
    beyond = quantile(cells[..., abs(RADIUS - (radius + _SOFT_EDGE + _BAND / 2)) <= _BAND / 2], 0.35)
    quadrants = np.array([quantile(cells[..., rim & quadrant], 0.25) for quadrant in _QUADRANTS])
    disc = quantile(cells[..., radius - _SOFT_EDGE > RADIUS], 0.2)
    darker = np.minimum(quadrants.min(axis=0), disc) - beyond
    lighter = np.maximum(quadrants.max(axis=0), disc) - beyond
    step = np.where(
        darker > 0, darker, np.minimum(lighter, 0) * (quantile(cells[..., CORNERS], 0.5) > _SHOWS_LIGHT_DOT)
    )
    return np.where((disc < _DARKEST) & (abs(step) > _LEAST_CONTRAST), step, 0).astype(np.float32)
