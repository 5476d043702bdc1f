"""Connected patches of ink in a rectified picture, and the way back from that picture to the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detection import Snippet
from ingest.page import Image
from ingest.pixels.quick import padded
from ingest.pixels.rectify import CLOSE_UP
from puzzle_model.diagram import Box, Lattice
from puzzle_model.grid import Cell

CELL = CLOSE_UP
"""Pixels to a cell. Every length in this package is in these pixels, and so relative to the grid's own cells."""

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

_EDGE_SHARE = 0.42
"""A blob ends where its ink falls to this share of its darkest, so blur does not join it to its neighbours."""
_LEAST_AREA = 4
_FRINGE = 2  # the soft edge that a snippet keeps round its blob
_SNIPPET_MARGIN = 6
SCAN_BLUR = 0.8  # a sigma, against noise


@dataclass(frozen=True, eq=False)
class Blob:
    """Pixels and their ink, from 0 for the background to 1 for full contrast."""

    xs: NDArray[np.intp]
    ys: NDArray[np.intp]
    values: Floats

    @classmethod
    def union(cls, blobs: Sequence["Blob"]) -> "Blob":
        if len(blobs) == 1:
            return blobs[0]
        return cls(*(np.concatenate([getattr(blob, name) for blob in blobs]) for name in ("xs", "ys", "values")))

    @cached_property
    def box(self) -> Box:
        xs, ys = self.xs, self.ys  # `min` and `max` take four times as long to call
        return Box(xs.item(xs.argmin()), ys.item(ys.argmin()), xs.item(xs.argmax()) + 1, ys.item(ys.argmax()) + 1)

    @property
    def area(self) -> int:
        return len(self.xs)

    @property
    def size(self) -> float:
        return max(self.box.width, self.box.height)

    @cached_property
    def peak(self) -> float:
        return float(self.values.max())

    @cached_property
    def mass(self) -> float:
        return float(self.values.sum())

    @cached_property
    def mask(self) -> Image:
        """1 on the blob, within its box."""
        mask = np.zeros((int(self.box.height), int(self.box.width)), np.uint8)
        mask[self.ys - int(self.box.top), self.xs - int(self.box.left)] = 1
        return mask

    @property
    def thickness(self) -> float:
        """The diameter of the largest disc that fits into it."""
        return 2 * float(cv2.distanceTransform(padded(self.mask, 1), cv2.DIST_L2, 5).max()) - 1

    def distances(self, x: float, y: float) -> Floats:
        return np.hypot(self.xs + 0.5 - x, self.ys + 0.5 - y).astype(np.float32)

    def where(self, keep: Mask) -> "Blob":
        return Blob(self.xs[keep], self.ys[keep], self.values[keep])

    def pieces(self, keep: Mask) -> list["Blob"]:
        """The connected parts that are left when only some pixels are kept."""
        if not keep.any():
            return []
        kept = self.where(keep)
        labels = cv2.connectedComponents(kept.mask)[1]
        return _by_label(kept, labels[kept.ys - int(kept.box.top), kept.xs - int(kept.box.left)])


def find_blobs(ink: Floats, floor: Floats | float) -> list[Blob]:
    """The patches darker than `floor`, each cut at a share of its own darkest ink."""
    ys, xs = np.divmod(np.flatnonzero(ink > floor), ink.shape[1])
    if not len(xs):
        return []
    values = ink[ys, xs]
    rows, cols = _packed(ys), _packed(xs)
    mask = np.zeros((rows[-1] + 1, cols.max() + 1), np.uint8)
    mask[rows, cols] = 1
    labels = cv2.connectedComponents(mask)[1][rows, cols].astype(np.intp)
    peaks = np.zeros(labels.max() + 1, np.float32)
    np.maximum.at(peaks, labels, values)
    fringe = values < _EDGE_SHARE * peaks[labels]
    mask[rows[fringe], cols[fringe]] = 0
    own = cv2.connectedComponents(mask)[1][rows, cols].astype(np.intp)
    keep = ~fringe & (np.bincount(own)[own] >= _LEAST_AREA)
    return _by_label(Blob(xs, ys, values).where(keep), own[keep]) if keep.any() else []


def _packed(positions: NDArray[np.intp]) -> NDArray[np.intp]:
    """With each blank stretch between them cut down to one pixel, which parts blobs as well as many do."""
    is_kept = np.bincount(positions) > 0
    is_kept[1:] |= is_kept[:-1]
    return np.asarray(is_kept.cumsum()[positions] - 1)


def _by_label(blob: Blob, labels: NDArray[Any]) -> list[Blob]:
    order = np.argsort(labels, kind="stable")
    xs, ys, values, sizes = blob.xs[order], blob.ys[order], blob.values[order], np.bincount(labels)
    ends = pairwise([0, *sizes[sizes > 0].cumsum().tolist()])
    return [Blob(xs[start:end], ys[start:end], values[start:end]) for start, end in ends]


def clusters(blobs: Sequence[Blob], gap: float) -> list[list[Blob]]:
    """Groups of blobs whose boxes are at most `gap` apart."""
    groups: list[list[Blob]] = []
    for blob in blobs:
        near = [group for group in groups if any(blob.box.gap(other.box) <= gap for other in group)]
        groups = [group for group in groups if group not in near] + [
            [other for group in near for other in group] + [blob]
        ]
    return groups


def box_of(blobs: Iterable[Blob]) -> Box:
    return Box.union(blob.box for blob in blobs)


@dataclass(frozen=True, eq=False)
class Canvas:
    """The ink of a rectified grid that has `margin` pixels round it."""

    lattice: Lattice
    ink: Floats
    margin: int

    def square(self, cell: Cell) -> Box:
        left, top = self.margin + cell[1] * CELL, self.margin + cell[0] * CELL
        return Box(left, top, left + CELL, top + CELL)

    def cell_at(self, box: Box) -> Cell:
        x, y = box.centre
        return int((y - self.margin) // CELL), int((x - self.margin) // CELL)

    def on_page(self, box: Box) -> Box:
        corners = (((y - self.margin) / CELL, (x - self.margin) / CELL) for x, y in box.corners)
        return Box.around(self.lattice.point(row, col) for row, col in corners)

    def snippet(self, blob: Blob) -> Snippet:
        """The blob with its soft edge, dark on white."""
        mask = cv2.dilate(padded(blob.mask, _SNIPPET_MARGIN), np.ones((2 * _FRINGE + 1,) * 2, np.uint8))
        height, width = mask.shape
        centre = blob.box.centre[0] - 0.5, blob.box.centre[1] - 0.5
        ink = cv2.getRectSubPix(self.ink, (width, height), centre) * mask
        return Snippet((255 * (1 - np.clip(ink / blob.peak, 0, 1))).astype(np.uint8), self.on_page(blob.box))
