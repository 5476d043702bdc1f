"""Most of a page is blank, and OpenCV takes as long over blank pixels as over others. These work only near the ink."""

from collections.abc import Callable, Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image

Window = tuple[slice, slice]
Contour = NDArray[np.int32]

# In pixels.
_MARGIN = 8
_GAP = 48  # parts two windows; the calls for more of them would cost more than the pixels between


def inked_windows(mask: Image, smallest: int = 0, margin: int = _MARGIN) -> Iterator[Window]:
    """Windows with a blank margin that hold all the ink, unless it is less wide or high than `smallest`."""
    for rows in _stretches(mask.max(axis=1), smallest, margin):
        for cols in _stretches(mask[rows].max(axis=0), smallest, margin):
            yield rows, cols


def near_ink(change: Callable[[Window], Image], mask: Image, smallest: int = 0, margin: int = _MARGIN) -> Image:
    """A picture that is made in each of those windows, and is 0 between them."""
    changed = np.zeros_like(mask)
    for window in inked_windows(mask, smallest, margin):
        changed[window] = change(window)
    return changed


def contours_of(mask: Image, smallest: int = 0) -> Iterator[tuple[Contour, list[Contour]]]:
    """Each piece's outer contour with those of its holes, nested pieces too. Smaller pieces may be left out."""
    for rows, cols in list(inked_windows(mask, smallest))[::-1]:
        found, tree = cv2.findContours(
            mask[rows, cols], cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE, offset=(cols.start, rows.start)
        )
        pieces: dict[int, tuple[Contour, list[Contour]]] = {}
        for index, (contour, parent) in enumerate(zip(found, tree[0, :, 3].tolist(), strict=True)):
            if parent < 0:
                pieces[index] = np.asarray(contour, np.int32), []
            else:
                pieces[parent][1].append(np.asarray(contour, np.int32))
        yield from pieces.values()


def _stretches(inked: Image, shortest: int, margin: int) -> list[slice]:
    (places,) = inked.nonzero()
    if not len(places):
        return []
    (breaks,) = (places[1:] - places[:-1] > max(2 * margin, _GAP)).nonzero()
    firsts, lasts = [places.item(0), *places[breaks + 1].tolist()], [*places[breaks].tolist(), places.item(-1)]
    return [
        slice(max(first - margin, 0), min(last + margin + 1, len(inked)))
        for first, last in zip(firsts, lasts, strict=True)
        if last + 1 - first >= shortest
    ]
