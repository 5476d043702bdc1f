"""Cells that a diagonal splits in two, with a sum on either side."""

from collections.abc import Sequence

import numpy as np

from ingest.detect.cells import text
from ingest.detect.cells.background import ACROSS, DOWN, INSIDE, as_cells, middle_tones
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.ink import GridInk
from ingest.detect.unexplained import is_speck, stray
from ingest.detection import Detection
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place

_SUMS = Texts(lowest=0, highest=46)  # one beyond 1 to 45, which a variant may print
_SLACK = round(0.09 * CELL)
_WIDEST = round(0.17 * CELL)
_LEAST_INK = 0.12
_TWO_TONES = 0.25
_OFF_DIAGONAL = (ACROSS - DOWN).astype(int)


def read_sums(grid: GridInk, cell: Cell, blobs: Sequence[Blob]) -> Detection | None:
    """The sums of a split cell; None if the cell is not split."""
    band = _diagonal(grid, cell)
    if band is None:
        return None
    found = Detection()
    if not blobs:
        return found
    whole, square = Blob.union(blobs), grid.square(cell)
    offsets = (whole.xs - square.left) - (whole.ys - square.top)
    for layer, beyond in ((Layer.ACROSS, offsets - band[1]), (Layer.DOWN, band[0] - offsets)):
        pieces = [piece for piece in whole.pieces(beyond > 0) if not _is_remnant(grid, cell, piece, band)]
        items = text.items(pieces, _SUMS)
        if len(items) == 1 and text.may_be_text(items[0]):
            found.spots.append(text.spot(grid, Place(layer, *cell), items, _SUMS))
        elif items:
            found.strays.append(stray(grid, cell, Blob.union(items)))
    return found


def _diagonal(grid: GridInk, cell: Cell) -> tuple[int, int] | None:
    """The first and last offset from the cell's true diagonal that the drawn one covers."""
    ink = as_cells(grid.ink, grid.margin)[cell]
    offsets = np.arange(-_WIDEST, _WIDEST + 1)
    profile = np.array([np.quantile(ink[INSIDE & (offset == _OFF_DIAGONAL)], 0.3) for offset in offsets])
    middle = int(np.argmax(np.where(abs(offsets) <= _SLACK, profile, 0)))
    if profile[middle] < _LEAST_INK:
        dark = as_cells(grid.dark, grid.margin)[cell]
        two_tones = abs(middle_tones(dark, ACROSS > DOWN) - middle_tones(dark, ACROSS < DOWN)) > _TWO_TONES
        return (-_SLACK // 2, _SLACK // 2) if two_tones else None
    inked = np.pad(profile > 0.3 * profile[middle], 1)
    before, after = int(np.argmin(inked[middle + 1 :: -1])), int(np.argmin(inked[middle + 1 :]))
    return int(offsets[middle]) - before, int(offsets[middle]) + after


def _is_remnant(grid: GridInk, cell: Cell, piece: Blob, band: tuple[int, int]) -> bool:
    square = grid.square(cell)
    offsets = (piece.xs - square.left) - (piece.ys - square.top)
    by_diagonal = band[0] - _SLACK <= offsets.min() and offsets.max() <= band[1] + _SLACK
    return by_diagonal or is_speck(piece) or grid.reach(piece) < 0.1 * CELL
