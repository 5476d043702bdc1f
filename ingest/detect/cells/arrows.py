"""The arrow that stands beside or above a cell's number."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.text import cut_in_two, glyphs
from puzzle_model.grid import Side

_TURNS = (Side.TOP, Side.RIGHT, Side.BOTTOM, Side.LEFT)  # what np.rot90 brings to the top
_LEAST_LENGTH = 0.2 * CELL  # of an arrow, and the least height of its number
_LEAST_SCORE = 0.12  # as `_upward` gives it
_WEAK_SCORE = -0.2  # enough for a blob that stands apart, once nothing has reached the least score
_CLEAR_LEAD = 0.22  # of the best score over the next


@dataclass(frozen=True)
class Arrow:
    towards: Side
    is_clear: bool
    rest: list[Blob]


def find_arrow(blobs: Sequence[Blob]) -> Arrow | None:
    """The blob that is most like an arrow, also where it touches the number."""
    apart = glyphs(blobs, stacked=True)
    return (
        _best(_each(blobs), _LEAST_SCORE)
        or _best(_each(apart), _LEAST_SCORE)
        or _best(_each(blobs), _WEAK_SCORE)
        or _best(_each([piece for blob in blobs for piece in cut_in_two(blob)]), _LEAST_SCORE)
        or _best(_slices(Blob.union(blobs)), _LEAST_SCORE)
    )


def _best(choices: Sequence[tuple[Blob, list[Blob]]], least: float) -> Arrow | None:
    scored = [
        (_upward(np.rot90(blob.mask, turns)), side, rest)
        for blob, rest in choices
        for turns, side in enumerate(_TURNS)
        if rest and Blob.union(rest).box.height > _LEAST_LENGTH
    ]
    if not scored:
        return None
    (score, side, rest), (second, _, _), *_ = sorted(scored, key=lambda entry: -entry[0])
    return Arrow(side, score - second > _CLEAR_LEAD * (1 if score > 0 else 3), rest) if score >= least else None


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


def _upward(mask: np.ndarray) -> float:
    """Above 0 for a shape that is alike on both sides, narrow below, and has a head that tapers to the top."""
    length, width = mask.shape
    if length < _LEAST_LENGTH or width > 1.1 * length:
        return -1
    columns = np.arange(width)
    spans = np.maximum(np.where(mask, columns + 1, 0).max(axis=1) - np.where(mask, columns, width).min(axis=1), 0)
    if spans[: length // 2].sum() <= spans[-(length // 2) :].sum():
        return -1
    shaft, tip = np.median(spans[-length // 3 :]), spans[: max(length // 12, 1)].mean()
    head = spans[: 2 * length // 3].max()
    smooth = cv2.GaussianBlur(np.pad(mask, 3).astype(np.float32), (0, 0), 1.2)
    lopsided = abs(smooth - smooth[:, ::-1]).sum() / smooth.sum()
    return float(min(head - shaft, 1.5 * (head - tip), 1.5 * (head - spans[-length // 5 :].max())) / width - lopsided)
