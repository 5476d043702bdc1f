"""The connected pieces of a page-sized mask. Measuring runs is four times as fast as OpenCV's own statistics."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image


class Labels(NamedTuple):
    """Each pixel's label, 0 being the ground. A stretch of blank rows is stored as one."""

    packed: NDArray[np.int32]
    rows: NDArray[np.intp]
    """For each row of the mask, its row in `packed`."""

    def within(self, window: tuple[slice, slice]) -> NDArray[np.int32]:
        return self.packed[self.rows[window[0]], window[1]]

    def at(self, ys: NDArray[np.intp], xs: NDArray[np.intp]) -> NDArray[np.int32]:
        return self.packed[self.rows[ys], xs]


def components(mask: Image, connectivity: int = 8) -> tuple[Labels, NDArray[np.int32]]:
    """The labels; and from label 1 on, each piece's left, top, width, height and area."""
    inked = mask.max(axis=1) > 0
    is_kept = inked | np.append(True, inked[:-1])  # one blank row parts two pieces as well as many do
    kept = np.flatnonzero(is_kept)
    packed, stats = _measured(mask[kept], connectivity)
    stats[:, 1] = kept[stats[:, 1]]
    return Labels(packed, np.cumsum(is_kept) - 1), stats


def _measured(mask: Image, connectivity: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    count, labels = cv2.connectedComponents(mask, connectivity=connectivity)
    edged = cv2.copyMakeBorder(mask, 0, 1, 1, 0, cv2.BORDER_CONSTANT, value=(0,)).ravel()
    changes = np.flatnonzero(edged[:-1] != edged[1:])
    (rows, starts), lengths = np.divmod(changes[::2], mask.shape[1] + 1), changes[1::2] - changes[::2]
    owners = labels[rows, starts].astype(np.intp) - 1
    bounds = np.full((4, count - 1), max(mask.shape), np.intp)
    for bound, values in zip(bounds, (starts, rows, -starts - lengths, -rows - 1), strict=True):
        np.minimum.at(bound, owners, values)
    stats = np.vstack([bounds[:2], -bounds[2:] - bounds[:2], np.bincount(owners, lengths, count - 1)])
    return np.asarray(labels, np.int32), stats.T.astype(np.int32)
