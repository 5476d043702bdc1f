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


def letters_of(blobs: Blobs) -> Blobs:
    return blobs.where((blobs.heights >= _SMALLEST_LETTER) & (blobs.widths <= 1.7 * blobs.heights))


def lettered_in(outline: Outline, letters: Blobs) -> Candidate | None:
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
    if inside.sum() < FEWEST_LINES**2 - 1:
        return None
    tall = float(np.quantile(letters.heights[inside], 0.6))
    places = places[inside & (np.abs(letters.heights / tall - 1) < _SAME_HEIGHT)]
    best, most = None, 0
    for rows, cols in outline.even_divisions(_STRETCH):
        if not _HEIGHTS[0] < tall * rows / height < _HEIGHTS[1]:
            continue
        spots = places * (cols, rows)
        centred = (np.abs(spots % 1 - 0.5) < _OFF_CENTRE).all(axis=1)
        count = len(np.unique(spots[centred].astype(int), axis=0))
        if count > max(most, _LEAST_FILLED * rows * cols, 0.75 * len(places)):
            best, most = (rows, cols), count
    if best is None:
        return None
    confidence = SURE if most >= 0.75 * best[0] * best[1] else _UNSURE
    return Candidate(outline.divided(*best), np.ones(best, bool), Ruling.LETTERS, confidence)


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
