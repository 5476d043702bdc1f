"""A grid's squared-up picture, from which detectors rub out what they have read."""

from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detection import Snippet
from ingest.page import CHROMA_STEP, NEUTRAL, Image, Page, window_of
from ingest.pixels.geometry import only, within
from ingest.pixels.rectify import rectify
from puzzle_model.diagram import Box, Lattice
from puzzle_model.expected import Expected

Mask = NDArray[np.bool_]

CELL = 80  # pixels
MARGIN = 2 * CELL
_LINE_REACH = 9  # pixels to each side of an edge that its line may cover
_CLEAR = 6  # pixels from an edge, past which its line seldom reaches
_BARE_CELL, _BARE_EDGE = 92, 85
"""Percentiles of lightness: clues leave at least the rest of a cell, and of an edge, as it is."""
_DARKEST_TINT = 128
_STEP = 8  # pixels of the page, over which its bend is as good as straight
_BEND = 0.5  # in cells: by how much a side of a box may bulge on the page
_COVERED = 40  # levels by which a line is lighter where something is printed over it


class Canvas:
    """Boxes and points are in cells, x before y, from the grid's top left corner. Masks are as large as `gray`."""

    def __init__(self, page: Page, lattice: Lattice, expected: Expected) -> None:
        self.page, self.lattice, self.grid, self.expected = page, lattice, lattice.grid, expected
        self._printed = rectify(page, lattice, CELL, MARGIN / CELL)
        self.gray = self._printed.copy()

    def window(self, box: Box) -> tuple[slice, slice]:
        return window_of(Box(*(MARGIN + CELL * side for side in box)))

    def box_of(self, mask: Mask) -> Box:
        left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
        return Box(*((side - MARGIN) / CELL for side in (left, top, left + width, top + height)))

    def on_page(self, box: Box) -> Box:
        return Box.around(self.lattice.point(y, x) for x, y in box.corners)

    def blank_mask(self) -> Mask:
        return np.zeros(self.gray.shape, bool)

    @cached_property
    def bare(self) -> Image:
        """The grid as it would be with no clues: each cell in its own shade, and each line at its own weight."""
        rows, cols, reach = self.grid.rows, self.grid.cols, _LINE_REACH
        smooth = cv2.blur(self._printed, (3, 3))
        bare = np.full_like(self._printed, np.percentile(smooth[::8, ::8], 95))
        inside = self.window(Box(0, 0, cols, rows))
        cells = smooth[inside].reshape(rows, CELL, cols, CELL)[:, _CLEAR:-_CLEAR:3, :, _CLEAR:-_CLEAR:3]
        bare[inside] = np.percentile(cells, _BARE_CELL, axis=(1, 3)).repeat(CELL, 0).repeat(CELL, 1)
        for printed, drawn, lines, length in ((self._printed, bare, rows, cols), (self._printed.T, bare.T, cols, rows)):
            for at in range(MARGIN, MARGIN + lines * CELL + 1, CELL):
                strip = np.s_[at - reach : at + reach, MARGIN : MARGIN + length * CELL]
                profiles = _line_profiles(printed[strip].reshape(2 * reach, length, CELL))
                drawn[strip] = np.minimum(drawn[strip], profiles.repeat(CELL, 1))
        return bare

    def cells_of(self, image: Image) -> Image:
        """A picture as large as `gray`, seen by row, column, y and x."""
        rows, cols = self.grid.rows, self.grid.cols
        return image[self.window(Box(0, 0, cols, rows))].reshape(rows, CELL, cols, CELL).swapaxes(1, 2)

    def ink(self) -> Image:
        """By how many levels each pixel is darker than the bare grid."""
        return np.asarray(cv2.subtract(cv2.erode(self.bare, np.ones((3, 3), np.uint8)), self.gray))

    def untinted_ink(self) -> Image:
        """The same as it would be on white paper: on a tint, all ink makes less of a difference."""
        return np.asarray(cv2.divide(self.ink(), self.grounds, scale=255))

    @cached_property
    def grounds(self) -> Image:
        """The tint behind each pixel, 255 being the paper."""
        tints = cv2.morphologyEx(self.bare, cv2.MORPH_CLOSE, np.ones((2 * _LINE_REACH + 1,) * 2, np.uint8))
        return np.asarray(np.maximum(cv2.convertScaleAbs(tints, alpha=255 / max(tints.max(), 1)), _DARKEST_TINT))

    def snippet(self, mask: Mask) -> Snippet:
        """The text under a mask, to be read."""
        box = self.box_of(mask)
        window = self.window(box.grown(3 / CELL))
        return Snippet(only(255 - self.ink()[window], mask[window].view(np.uint8), 1), self.on_page(box))

    def erase(self, where: Box | Mask) -> None:
        """Puts the bare grid in its place. Take in the soft edge of the ink, too."""
        index = self.window(where) if isinstance(where, Box) else where
        self.gray[index] = self.bare[index]

    def cleaned_page(self) -> Page:
        """The page with every change to `gray`."""
        differs = self.gray != self._printed
        if not differs.any():
            return self.page
        area = within(self.page, self.on_page(self.box_of(differs).grown(_BEND)))
        xs, ys = self._seen_at(area)
        changed = cv2.remap(differs.view(np.uint8), xs, ys, cv2.INTER_NEAREST) > 0
        gray, chroma = self.page.gray.copy(), self.page.chroma
        gray[window_of(area)][changed] = cv2.remap(self.gray, xs, ys, cv2.INTER_LINEAR)[changed]
        if chroma is not None:
            down, across = (np.argwhere(changed) + np.array([area.top, area.left], int)).T // CHROMA_STEP
            chroma = chroma.copy()
            chroma[down.clip(max=chroma.shape[0] - 1), across.clip(max=chroma.shape[1] - 1)] = NEUTRAL
        return replace(self.page, gray=gray, chroma=chroma)

    def _seen_at(self, area: Box) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """For each pixel of a part of the page, its x and y on the canvas."""
        corners = np.array(self.lattice.corners, np.float32) - 0.5
        points = np.indices(corners.shape[:2], np.float32)[::-1].transpose(1, 2, 0) * CELL + MARGIN - 0.5
        flat, _ = cv2.findHomography(corners.reshape(-1, 2), points.reshape(-1, 2))
        rows, cols = window_of(area)
        lefts, tops = (
            np.arange(span.start - _STEP, span.stop + _STEP, _STEP) + (_STEP - 1) / 2 for span in (cols, rows)
        )
        pixels = np.dstack(np.meshgrid(lefts, tops)).astype(np.float32)
        roughly = cv2.perspectiveTransform(pixels, flat)
        bend = points - cv2.perspectiveTransform(corners, flat)
        across, down = cv2.split((roughly - MARGIN) / CELL)
        exactly = roughly + cv2.remap(bend, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        own = np.s_[_STEP : _STEP + rows.stop - rows.start, _STEP : _STEP + cols.stop - cols.start]
        xs, ys = (
            np.asarray(cv2.resize(axis, None, fx=_STEP, fy=_STEP)[own], np.float32) for axis in cv2.split(exactly)
        )
        return xs, ys


def _line_profiles(edges: Image) -> NDArray[np.float64]:
    """The levels across each edge of a line. `edges` is shaped (across, edge, along)."""
    usual, lightest = np.percentile(edges, (50, _BARE_EDGE), axis=2)
    profiles = np.where(lightest.min(axis=0) > usual.min(axis=0) + _COVERED, usual, lightest)
    # A line only fades outwards: whatever gets darker again runs beside it.
    middle = _LINE_REACH - 3 + profiles[_LINE_REACH - 3 : _LINE_REACH + 3].argmin(axis=0)
    past = np.arange(len(profiles))[:, None] - middle
    after = np.maximum.accumulate(np.where(past >= 0, profiles, 0))
    before = np.maximum.accumulate(np.where(past <= 0, profiles, 0)[::-1])[::-1]
    return np.asarray(np.maximum(before, after))
