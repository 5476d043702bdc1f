"""Dots that only say which cells go into the key. The solver cannot check them, so they check each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob, Floats
from ingest.detect.cells.classes import Spot
from ingest.detect.cells.network import Chances
from ingest.detect.cells.scene import DARK, DOT_CORE, INSIDE, Scene, ranked
from ingest.detect.cells.unexplained import has_more_ink
from ingest.pixels.quick import quantile
from puzzle_model.grid import Cell
from puzzle_model.place import PRESENT

_LARGEST = 0.36 * CELL
_SOLID = 0.75  # the least thickness of a dot, as a share of its size
_PLAIN = 0.9  # the chance from which a dot shows what the others look like
_OTHER_KIND = 0.03  # the odds of a small dot among large ones, or of a large one among small ones
_UNSEEN = 0.05  # the odds of a small dot beside clean text, where no other ink is measured
_PALER, _PALE_DOT = 0.45, 0.002  # with this share of the other dots' contrast, a dot has these odds
_AS_DARK, _DARK_DOT = 0.8, 20  # and with this share, these
_STEEPNESS = 1.5
"""The network learnt from far fainter and more crowded dots than a booklet prints, so its odds are raised to this."""

# In pixels.
_GRAIN = 2.5  # a sigma
_RIM, _PLAY = 12, 3  # what is cut off a cell's sides; how far a dot may be from where the others are

_ALIKE = 0.88  # a correlation
_MOST_STRONGER = 1.8  # a ratio of contrasts


def is_lone_dot(blobs: Sequence[Blob]) -> bool:
    """Whether a cell's ink is one small solid disc."""
    return len(blobs) == 1 and blobs[0].size < _LARGEST and blobs[0].thickness > _SOLID * blobs[0].size


@dataclass(frozen=True)
class KeyDots:
    scene: Scene

    def is_like_the_plain_ones(self, cell: Cell) -> bool:
        """The grain of a scan can make a dot look like some figure to the network."""
        others = [picture for each, picture in self._plain.items() if each != cell]
        if len(others) < 2:
            return False
        usual, own = np.mean(others, axis=0)[_PLAY:-_PLAY, _PLAY:-_PLAY], self._middle(cell)
        is_as_strong = 1 / _MOST_STRONGER < np.ptp(own) / np.ptp(usual) < _MOST_STRONGER
        return bool(is_as_strong and cv2.matchTemplate(own, usual, cv2.TM_CCOEFF_NORMED).max() > _ALIKE)

    def chances(self, cell: Cell, text: Sequence[Blob]) -> Chances:
        scene, are_small = self.scene, self._kind is Spot.DOT
        spots = scene.sights[cell].chances["spot"]
        small, large = spots.get(Spot.DOT, 0) + spots.get(Spot.SMALL_SQUARE, 0), spots.get(Spot.GRAY_DISC, 0)
        usual, other = (small, large) if are_small else (large, small)
        is_bare = not text and not scene.sights[cell].likeliest("figure")
        present = usual + other * (1 if is_bare else _OTHER_KIND)
        if text and are_small and not scene.scanned and not has_more_ink(scene, cell, text):
            present *= _UNSEEN
        if are_small and self._plain and (scene.scanned or not text):
            present *= self._odds_by_darkness(cell, bool(text))
        return ranked({"": scene.odds_of_nothing(cell, "spot") ** _STEEPNESS, PRESENT: present**_STEEPNESS})

    def _odds_by_darkness(self, cell: Cell, has_text: bool) -> float:
        solidity = self._solid_ink(cell) / self._usual_solid_ink if self.scene.scanned else 1
        if solidity < _PALER:
            return _PALE_DOT
        if has_text:
            return _UNSEEN if solidity < _AS_DARK else 1
        share = self.scene.contrast(cell) / self._usual_contrast
        is_alike = share > _AS_DARK and self.scene.sights[cell].likeliest("spot") == Spot.DOT
        return _PALE_DOT if share < _PALER else _DARK_DOT if is_alike else 1

    @cached_property
    def _kind(self) -> Spot:
        counts = self.scene.witnesses["spot"]
        return Spot.GRAY_DISC if counts[Spot.GRAY_DISC] > counts[Spot.DOT] else Spot.DOT

    @cached_property
    def _plain(self) -> dict[Cell, Floats]:
        """The middles of the light cells that plainly hold a dot and no text."""
        return {
            cell: self._middle(cell)
            for cell, sight in self.scene.sights.items()
            if sight.chances["spot"].get(self._kind, 0) > _PLAIN
            and not sight.likeliest("text")
            and self.scene.darkness[cell] < DARK
        }

    @cached_property
    def _usual_contrast(self) -> float:
        return median(map(self.scene.contrast, self._plain))

    @cached_property
    def _usual_solid_ink(self) -> float:
        return median(map(self._solid_ink, self._plain))

    def _middle(self, cell: Cell) -> Floats:
        return np.asarray(cv2.GaussianBlur(self.scene.window(cell)[_RIM:-_RIM, _RIM:-_RIM], (0, 0), _GRAIN), np.float32)

    def _solid_ink(self, cell: Cell) -> float:
        """How far the most solid spot of a cell stands out from its ground."""
        window = self.scene.window(cell)
        window = 1 - window if self.scene.darkness[cell] > DARK else window
        return float(cv2.erode(window, DOT_CORE)[INSIDE].max() - quantile(window[INSIDE], 0.3))
