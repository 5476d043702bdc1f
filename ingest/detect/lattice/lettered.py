"""Lattices that only the even spacing of their letters or digits shows, inside a frame or with none."""

from collections.abc import Iterator

import cv2
import numpy as np

from ingest.detect.lattice.mesh import (
    FEWEST_LINES,
    SURE,
    UNIT_SQUARE,
    Candidate,
    box_of,
    padded,
    pitches,
)
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.points import Likeness, find_arrays, nearest
from ingest.detect.lattice.sheet import Blobs, Floats, Sheet
from puzzle_model.diagram import Ruling

_LETTERS = Likeness(miss=0.17, oblong=1.35, size_ratio=1.35)
_SMALLEST_LETTER = 6  # its height, in pixels of the sheet
_HEIGHTS = 0.25, 0.85  # of a cell
_LONELY = 1.12
"""A grid's letters stand further apart than they are high; those of a word do not."""
_SAME_HEIGHT = 0.25  # the share by which a grid's letters may differ
_STRETCH = 1.15
"""A photo with no ruled cell on it is straightened by the shape of its paper, which is only a guess."""
_OFF_CENTRE = 0.17  # in cells
_UNSURE = 0.85  # the confidence in a lattice with empty cells, or with like letters next to it
_LEAST_FILLED, _FILLED = 0.45, 0.93  # the share of the cells that have a letter: in a frame, and with none

# For a frame with few marks.
_FEWEST_MARKS = 4
_FEWEST_MARKED_LINES, _MANY_MARKED_LINES = 6, 8  # rows and columns together: for a lattice, and for a sure one
_MARK_HEIGHTS = 0.25, 0.97  # of a cell
_WELL_CENTRED = 0.12  # in cells
_MISFIT = 0.2  # in rows
_FRAME_WIDTH = 0.05  # from its outer edge to its middle, in marks' heights


def letters_of(blobs: Blobs) -> Blobs:
    return blobs.where((blobs.heights >= _SMALLEST_LETTER) & (blobs.widths <= 1.7 * blobs.heights))


def lettered_in(outline: Outline, letters: Blobs, is_ruled: bool) -> Candidate | None:
    """The division of a frame into square cells that has most of its letters in the middle of one."""
    if not outline.is_rectangle:
        return None
    width, height = outline.size
    matrix = cv2.getPerspectiveTransform(outline.quad.astype(np.float32), UNIT_SQUARE)
    letters = letters.where(letters.sizes < min(width, height) / FEWEST_LINES)
    if not len(letters.areas):
        return None
    places = cv2.perspectiveTransform(letters.middles[None], matrix)[0]
    inside = ((places > 0) & (places < 1)).all(axis=1)
    if inside.sum() < _FEWEST_MARKS:
        return None
    tall = float(np.quantile(letters.heights[inside], 0.6))
    filled = _filled(outline, places[inside & (np.abs(letters.heights / tall - 1) < _SAME_HEIGHT)], tall)
    return filled or (None if is_ruled else _sparse(outline, places[inside], float(letters.heights[inside].max())))


def _filled(outline: Outline, places: Floats, tall: float) -> Candidate | None:
    """`places` are shares of the frame's width and height."""
    if len(places) < FEWEST_LINES**2 - 1:
        return None
    best, most = None, 0
    for rows, cols in outline.even_divisions(_STRETCH):
        if not _HEIGHTS[0] < tall * rows / outline.size[1] < _HEIGHTS[1]:
            continue
        spots = places * (cols, rows)
        centred = (np.abs(spots % 1 - 0.5) < _OFF_CENTRE).all(axis=1)
        count = len({*(spots[centred].astype(int) @ (1, cols + 1)).tolist()})
        if count > max(most, _LEAST_FILLED * rows * cols, 0.75 * len(places)):
            best, most = (rows, cols), count
    if best is None:
        return None
    confidence = SURE if most >= 0.75 * best[0] * best[1] else _UNSURE
    return Candidate(outline.divided(*best), np.ones(best, bool), Ruling.LETTERS, confidence)


def _sparse(outline: Outline, places: Floats, tall: float) -> Candidate | None:
    """A few marks show the cells if every one is well centred, in so many rows and columns that it is no chance."""
    for rows, cols in outline.square_divisions(_MISFIT):
        inset = _FRAME_WIDTH * tall / np.array(outline.size)
        spots = (places - inset) / (1 - 2 * inset) * (cols, rows)
        lines = sum(len(np.unique(values.astype(int))) for values in spots.T)
        is_centred = (np.abs(spots % 1 - 0.5) < _WELL_CENTRED).all()
        if is_centred:
            if lines < _FEWEST_MARKED_LINES or not _MARK_HEIGHTS[0] < tall * rows / outline.size[1] < _MARK_HEIGHTS[1]:
                return None
            confidence = SURE if lines >= _MANY_MARKED_LINES else _UNSURE
            return Candidate(outline.divided(rows, cols), np.ones((rows, cols), bool), Ruling.LETTERS, confidence)
    return None


def find_lettered(sheet: Sheet, letters: Blobs) -> Iterator[Candidate]:
    """Full rectangles of letters that stand clear of other text; a word list is ragged, and crowded in its lines."""
    if len(letters.areas) < FEWEST_LINES**2:
        return
    lonely = letters.where(nearest(letters.middles, 1)[1][:, 0] > _LONELY * letters.heights)
    for array in find_arrays(lonely.middles, lonely.heights, _LETTERS):
        taken = array.taken
        if min(taken.shape) <= FEWEST_LINES or taken.mean() < _FILLED:
            continue
        mesh = array.fitted(sheet.scanned, between=True)
        tall = float(np.median(lonely.heights[array.indices]))
        are_letters = _HEIGHTS[0] < tall / pitches(mesh)[0] < _HEIGHTS[1] and _vary(lonely, array.indices)
        if are_letters and _count_in(mesh, letters) <= taken.size / _FILLED:
            alone = (
                _count_in(padded(mesh), letters.where(np.abs(letters.heights / tall - 1) < _SAME_HEIGHT)) <= taken.size
            )
            yield Candidate(mesh, np.ones_like(taken), Ruling.LETTERS, SURE if alone and taken.all() else _UNSURE)


def _vary(letters: Blobs, indices: np.ndarray) -> bool:
    """Rows of equal circles or squares are a fleet or an answer form."""
    return bool(letters.areas[indices].std() > 0.07 * letters.areas[indices].mean())


def _count_in(mesh: Floats, letters: Blobs) -> int:
    return int(letters.lie_in(box_of(mesh)).sum())
