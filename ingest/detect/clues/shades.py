"""The tint of each cell, as it is left once lines and cages are erased."""

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.evidence import chances_of_ink
from ingest.detect.ground.tints import cell_colours
from ingest.detect.lattice.sheet import Floats
from puzzle_model.grid import Cell

_INSETS = np.minimum(*(CELL / 2 - np.abs(np.mgrid[:CELL, :CELL] + 0.5 - CELL / 2))) / CELL
_RING = (_INSETS > 0.15) & (_INSETS < 0.24)
"""Outside a cell's number, and inside a shape that leaves a white rim."""
_FAINTEST, _FAINTEST_IN_SCAN = 8, 13  # in levels: the least difference between two tints


class Shades:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.levels = np.median(canvas.cells_of(np.asarray(cv2.blur(canvas.gray, (3, 3))))[..., _RING], axis=-1)
        colours = np.dstack([self.levels, cell_colours(canvas.page, canvas.lattice)[..., 1:]])
        self.faintest = _FAINTEST_IN_SCAN if canvas.page.scanned else _FAINTEST
        paper = np.median(colours[self.levels > self.levels.max() - self.faintest], axis=0)
        self.paper = float(paper[0])
        self._tints: Floats = colours - paper
        amounts = np.linalg.norm(self._tints, axis=-1)
        # Two sets may have different tints, so the palest one sets the measure.
        tinted = amounts[amounts > self.faintest]
        usual = max(float(np.percentile(tinted, 25)), 2 * self.faintest) if tinted.size else 0
        chances = chances_of_ink(amounts, usual, even_at=0.5)
        self.chances = {cell: float(chances[cell]) for cell in canvas.grid.cells}

    def are_alike(self, a: Cell, b: Cell, leeway: float = 1) -> bool:
        return bool(np.linalg.norm(self._tints[a] - self._tints[b]) < leeway * self.faintest)

    def lift(self, cell: Cell) -> None:
        """Makes a cell's tint paper, and leaves what is printed on it."""
        square = self.canvas.cells_of(self.canvas.gray)[cell]
        square[:] = np.minimum(square * (self.paper / max(self.levels[cell], 1)), np.maximum(square, self.paper))
