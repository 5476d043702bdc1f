"""Dots that only say which cells go into the key. The solver cannot check them, so they check each other."""

from collections.abc import Sequence

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.classes import Spot
from ingest.detect.cells.network import Chances
from ingest.detect.cells.scene import Scene, ranked
from ingest.detect.cells.unexplained import has_more_ink
from puzzle_model.grid import Cell
from puzzle_model.place import PRESENT

_LARGEST = 0.36 * CELL
_SOLID = 0.75  # the least thickness of a dot, as a share of its size
_OTHER_KIND = 0.03  # the odds of a small dot among large ones, or of a large one among small ones
_UNSEEN = 0.05  # the odds of a small dot beside clean text, where no other ink is measured
_PALER, _PALE_DOT = 0.45, 0.002  # with this share of the other dots' contrast, a dot has these odds
_AS_DARK, _DARK_DOT = 0.8, 20  # and with this share, these
_STEEPNESS = 1.5
"""The network learnt from far fainter and more crowded dots than a booklet prints, so its odds are raised to this."""


def is_lone_dot(blobs: Sequence[Blob]) -> bool:
    """Whether a cell's ink is one small solid disc."""
    return len(blobs) == 1 and blobs[0].size < _LARGEST and blobs[0].thickness > _SOLID * blobs[0].size


def _likeness(scene: Scene, cell: Cell) -> float:
    """The odds that its darkness gives a small dot, beside that of the grid's plain ones."""
    share = scene.contrast(cell) / scene.dot_contrast
    is_alike = share > _AS_DARK and scene.sights[cell].likeliest("spot") == Spot.DOT
    return _PALE_DOT if share < _PALER else _DARK_DOT if is_alike else 1


def key_dot_chances(scene: Scene, cell: Cell, text: Sequence[Blob]) -> Chances:
    spots, counts = scene.sights[cell].chances["spot"], scene.witnesses["spot"]
    small, large = spots.get(Spot.DOT, 0) + spots.get(Spot.SMALL_SQUARE, 0), spots.get(Spot.GRAY_DISC, 0)
    usual, other = (large, small) if counts[Spot.GRAY_DISC] > counts[Spot.DOT] else (small, large)
    is_bare = not text and not scene.sights[cell].likeliest("figure")
    present = usual + other * (1 if is_bare else _OTHER_KIND)
    if text and usual == small and not scene.scanned and not has_more_ink(scene, cell, text):
        present *= _UNSEEN
    if not text and usual == small and scene.dot_contrast:
        present *= _likeness(scene, cell)
    return ranked({"": scene.odds_of_nothing(cell, "spot") ** _STEEPNESS, PRESENT: present**_STEEPNESS})
