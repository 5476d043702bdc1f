"""Cells that a diagonal splits in two, with a sum on either side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ingest.detect.cells import text
from ingest.detect.cells.background import ACROSS, DOWN, as_cells, middle_tones
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.ink import GridInk
from ingest.detect.unexplained import is_dirt, is_speck, stray
from ingest.detection import Detection
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place

_SUMS = Texts(lowest=0, highest=46)  # one beyond 1 to 45, which a variant may print
_SLACK = round(0.09 * CELL)  # ink that stays this near the diagonal is a part of it
_MOST_SHIFT = round(0.16 * CELL)  # of the drawn diagonal from the true one
_LEAST_INK = 0.12  # of a diagonal, as a share of the grid's usual print
_TWO_TONES = 0.25  # halves that differ by this much darkness split a cell with no line
_STEPS = np.arange(-0.28 * CELL, 0.28 * CELL)
"""Where the diagonal is sampled, from the cell's centre: some designers stop it short of the corners."""
_SHIFTS = np.arange(-_MOST_SHIFT - _SLACK, _MOST_SHIFT + _SLACK + 1)
_TILTS = np.array([0, -0.07, 0.07, -0.14, 0.14, -0.21, 0.21, -0.28, 0.28])
"""The change of shift for each step along the diagonal."""


@dataclass(frozen=True)
class _Diagonal:
    """The band that a drawn diagonal covers, as shifts to the upper right of the cell's true one."""

    first: float
    last: float
    tilt: float = 0

    def sides(self, grid: GridInk, cell: Cell, blob: Blob) -> tuple[np.ndarray, np.ndarray]:
        """How far each pixel lies above the band, and how far below it."""
        x, y = grid.square(cell).centre
        across, down = blob.xs + 0.5 - x, blob.ys + 0.5 - y
        shifts = across - down - self.tilt * (across + down) / 2
        return shifts - self.last, self.first - shifts


def read_sums(grid: GridInk, cell: Cell, blobs: Sequence[Blob]) -> Detection | None:
    """The sums of a split cell; None if the cell is not split."""
    diagonal = _diagonal(grid, cell) if blobs else None
    if diagonal is None:
        return None
    found, whole = Detection(), Blob.union(blobs)
    for layer, beyond in zip((Layer.ACROSS, Layer.DOWN), diagonal.sides(grid, cell, whole), strict=True):
        pieces = [piece for piece in whole.pieces(beyond > 0) if not _is_remnant(grid, cell, piece, diagonal)]
        items = text.items(pieces, _SUMS, grid.lattice.grid)
        items = [item for item in items if item.box.height >= text.LEAST_HEIGHT or not is_dirt(grid, item)]
        if len(items) == 1 and text.may_be_text(items[0]):
            found.spots.append(text.spot(grid, Place(layer, *cell), items, _SUMS))
        elif items:
            found.strays.append(stray(grid, cell, Blob.union(items)))
    return found


def is_split(grid: GridInk, cell: Cell) -> bool:
    return _diagonal(grid, cell) is not None


def _diagonal(grid: GridInk, cell: Cell) -> _Diagonal | None:
    shifts = _SHIFTS[None, :, None] + _TILTS[:, None, None] * _STEPS
    rows, cols = (np.clip(CELL / 2 + _STEPS + sign * shifts / 2, 0, CELL - 1).astype(int) for sign in (-1, 1))
    samples = np.sort(as_cells(grid.ink, grid.margin)[cell][rows, cols], axis=-1)
    profiles = samples[..., len(_STEPS) // 4]
    tilt = int(np.argmax(np.where(abs(_SHIFTS) <= _MOST_SHIFT, profiles, 0).sum(axis=1)))
    profile = profiles[tilt]
    middle = int(np.argmax(np.where(abs(_SHIFTS) <= _MOST_SHIFT, profile, 0)))
    if profile[middle] < _LEAST_INK:
        dark = as_cells(grid.dark, grid.margin)[cell]
        two_tones = abs(middle_tones(dark, ACROSS > DOWN) - middle_tones(dark, ACROSS < DOWN)) > _TWO_TONES
        return _Diagonal(-_SLACK / 2, _SLACK / 2) if two_tones else None
    inked = np.pad(profile > 0.3 * profile[middle], 1)
    before, after = int(np.argmin(inked[middle + 1 :: -1])), int(np.argmin(inked[middle + 1 :]))
    return _Diagonal(_SHIFTS[middle] - before - 0.5, _SHIFTS[middle] + after + 0.5, _TILTS[tilt])


def _is_remnant(grid: GridInk, cell: Cell, piece: Blob, diagonal: _Diagonal) -> bool:
    by_diagonal = np.maximum(*diagonal.sides(grid, cell, piece)).max() <= _SLACK
    return bool(by_diagonal) or is_speck(piece) or grid.reach(piece) < 0.1 * CELL
