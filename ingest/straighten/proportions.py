"""Undoes the stretch that is left when perspective is taken out, which lines alone cannot show."""

import numpy as np

from ingest.page import Image
from ingest.pixels.components import components

PAPER_SHAPE = 0.725
"""Short side over long side of a trimmed sheet, midway between A4 and Letter."""
MAX_STRETCH = 1.3
"""A hole or a sheet that is further out of shape than this factor was made so."""
MIN_HOLE = 0.012
"""Of the picture's longer side: smaller holes are those of letters."""
MIN_HOLES = 6
MIN_FULLNESS = 0.72
"""Of its box; a circle fills 0.79."""
AGREEMENT = 0.04
"""Holes are alike if the logarithms of their shapes lie within twice this of the median."""
PAPER_SHADE = 225  # a gray level


def stretch(gray: Image, whole_sheet: bool) -> float:
    """How much too wide the picture is: by its cells and circles if it has enough, else by the shape of paper."""
    stats = components((gray > PAPER_SHADE).view(np.uint8), connectivity=4)[1]
    widths, heights, areas = stats[:, 2:].T
    shapes = np.log((widths + 1) / (heights + 1))
    is_hole = (np.minimum(widths, heights) > MIN_HOLE * max(gray.shape)) & (areas > MIN_FULLNESS * widths * heights)
    shapes = shapes[is_hole & (np.abs(shapes) < np.log(MAX_STRETCH))]
    if len(shapes) >= MIN_HOLES:
        alike = shapes[np.abs(shapes - np.median(shapes)) < 2 * AGREEMENT]
        if len(alike) >= max(MIN_HOLES, len(shapes) / 2):
            return float(np.exp(alike.mean()))
    height, width = gray.shape
    excess = width / height / (PAPER_SHAPE if width < height else 1 / PAPER_SHAPE)
    return excess if whole_sheet and 1 / MAX_STRETCH < excess < MAX_STRETCH else 1.0
