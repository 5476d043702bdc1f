"""The arrow that stands beside or above a cell's number."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.text import cut_in_two
from puzzle_model.grid import Side

_TURNS = (Side.TOP, Side.RIGHT, Side.BOTTOM, Side.LEFT)  # what np.rot90 brings to the top
_LEAST_LENGTH = 0.2 * CELL
_LEAST_SCORE = 0.12
CLEAR_SCORE = 0.25


@dataclass(frozen=True)
class Arrow:
    towards: Side
    score: float
    rest: list[Blob]


def find_arrow(blobs: Sequence[Blob]) -> Arrow | None:
    """The blob that is most like an arrow, also where it touches the number."""
    whole = Blob.union(blobs)
    for choices in (_each(blobs), _each([piece for blob in blobs for piece in cut_in_two(blob)]), _slices(whole)):
        arrows = [Arrow(*_direction(blob), rest) for blob, rest in choices if rest]
        best = max(arrows, key=lambda arrow: arrow.score, default=None)
        if best and best.score >= _LEAST_SCORE:
            return best
    return None


def _each(blobs: Sequence[Blob]) -> list[tuple[Blob, list[Blob]]]:
    return [(blob, [other for other in blobs if other is not blob]) for blob in blobs]


def _slices(whole: Blob) -> list[tuple[Blob, list[Blob]]]:
    """The two sides of a straight cut through the least ink, across and down."""
    found = []
    for positions in (whole.xs, whole.ys):
        counts = np.bincount(positions - positions.min())
        start = len(counts) // 5
        if start:
            before = positions - positions.min() <= start + np.argmin(counts[start:-start])
            found += [(whole.where(side), whole.pieces(~side)) for side in (before, ~before)]
    return found


def _direction(blob: Blob) -> tuple[Side, float]:
    scores = {side: _upward(np.rot90(blob.mask, turns)) for turns, side in enumerate(_TURNS)}
    best = max(scores, key=lambda side: scores[side])
    return best, scores[best]


def _upward(mask: np.ndarray) -> float:
    """Above 0 for a shape that is alike on both sides, narrow below, and has a head that tapers to the top."""
    length, width = mask.shape
    if length < _LEAST_LENGTH or width > 1.1 * length:
        return 0
    columns = np.arange(width)
    spans = np.maximum(np.where(mask, columns + 1, 0).max(axis=1) - np.where(mask, columns, width).min(axis=1), 0)
    shaft, tip = np.median(spans[-length // 3 :]), spans[: max(length // 12, 1)].mean()
    head = spans[: 2 * length // 3].max()
    smooth = cv2.GaussianBlur(np.pad(mask, 3).astype(np.float32), (0, 0), 1.2)
    lopsided = abs(smooth - smooth[:, ::-1]).sum() / smooth.sum()
    return float(min(head - shaft, 1.5 * (head - tip), 1.5 * (head - spans[-length // 5 :].max())) / width - lopsided)
