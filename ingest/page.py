"""A page's picture, ready for reading."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from puzzle_model.diagram import Word

Image = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Page:
    number: int
    gray: Image
    """Upright and straightened, evenly lit: paper near 255 and black ink near 0, with grays kept."""
    scanned: bool = False
    """Whether it went through paper or a camera, and so has noise and specks."""
    bilevel: bool = False
    """Whether it was scanned in black and white, so that grays are halftone and thin lines may be broken."""
    letters: tuple[Word, ...] = ()
    """Single characters of a PDF's text layer that the ink bears out; none for scans."""
