"""A page's picture, ready for reading."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzle_model.diagram import Box, Word

Image = NDArray[np.uint8]

CHROMA_STEP = 2
"""A pixel of a page's colour covers so many pixels of its gray, each way."""
NEUTRAL = 128
"""The level of both planes of colour where a page is white, gray or black."""


class ReadGlyph(NamedTuple):
    """What Tesseract saw in the glyphs that look like one tile."""

    tile: NDArray[np.float32]
    text: str
    confidence: float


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
    chroma: Image | None = None
    """Its colour: the planes Cr and Cb of YCrCb, at one pixel for `CHROMA_STEP`. None for a page with no colour."""
    negative: bool = False
    """Whether the original is light on dark, so that `gray` shows its black as white."""
    notes: tuple[str, ...] = ()
    """Sentences on what was added to the page, which concern all its puzzles."""
    read_glyphs: dict[str, list[ReadGlyph]] = field(default_factory=dict)
    """By the character that the network takes them for. Copies of the page share it, so none is read twice."""

    def typeset_in(self, box: Box) -> str:
        """The text layer's characters in a box, from left to right."""
        inside = ((self._letter_centres >= box[:2]) & (self._letter_centres <= box[2:])).all(axis=1)
        letters = sorted((self.letters[index] for index in np.flatnonzero(inside)), key=lambda letter: letter.box.left)
        return "".join(letter.text for letter in letters)

    @cached_property
    def _letter_centres(self) -> NDArray[np.float64]:
        return np.array([letter.box.centre for letter in self.letters], float).reshape(-1, 2)


def window_of(box: Box) -> tuple[slice, slice]:
    """The rows and columns of a picture that a box holds, its sides rounded to the nearest pixel."""
    left, top, right, bottom = map(round, box)
    return slice(max(top, 0), max(bottom, 0)), slice(max(left, 0), max(right, 0))
