"""A page's picture, ready for reading."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzle_model.diagram import Box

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


class Letters:
    """Single characters with their places. A page has thousands, and objects for them all are slow to store."""

    def __init__(self, texts: Sequence[str] = (), boxes: Sequence[Box] = ()) -> None:
        self.texts = tuple(texts)
        self._lefts, tops, rights, bottoms = np.array([*zip(*boxes, strict=True)], float).reshape(4, -1)
        self._xs, self._ys = (self._lefts + rights) / 2, (tops + bottoms) / 2

    def within(self, box: Box) -> str:
        """From left to right."""
        xs, ys = self._xs, self._ys
        (inside,) = ((xs >= box.left) & (xs <= box.right) & (ys >= box.top) & (ys <= box.bottom)).nonzero()
        return "".join(self.texts[index] for index in sorted(inside.tolist(), key=self._lefts.item))


@dataclass(frozen=True, eq=False)
class Page:
    number: int
    gray: Image
    """Upright and straightened, evenly lit: paper near 255 and black ink near 0, with grays kept."""
    scanned: bool = False
    """Whether it went through paper or a camera, and so has noise and specks."""
    bilevel: bool = False
    """Whether it was scanned in black and white, so that grays are halftone and thin lines may be broken."""
    letters: Letters = field(default_factory=Letters)
    """The characters of a PDF's text layer that the ink bears out; none for scans."""
    chroma: Image | None = None
    """Its colour: the planes Cr and Cb of YCrCb, at one pixel for `CHROMA_STEP`. None for a page with no colour."""
    negative: bool = False
    """Whether the original is light on dark, so that `gray` shows its black as white."""
    notes: tuple[str, ...] = ()
    """Sentences on what was added to the page, which concern all its puzzles."""
    read_glyphs: dict[str, list[ReadGlyph]] = field(default_factory=dict)
    """By the character that the network takes them for. Copies of the page share it, so none is read twice."""


def window_of(box: Box) -> tuple[slice, slice]:
    """The rows and columns of a picture that a box holds, its sides rounded to the nearest pixel."""
    left, top, right, bottom = [round(side) if side > 0 else 0 for side in box]
    return slice(top, bottom), slice(left, right)
