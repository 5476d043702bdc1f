"""Which mark a patch of ink is, by its shape alone."""

from collections.abc import Mapping
from functools import cache

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob, Floats
from puzzle_model.place import Mark

LEAST_SIZE = 0.24 * CELL
_SIDE = 32  # of the square in which shapes are compared
_WORST_MISMATCH = 0.12
"""The share of its box in which a solid mark may differ from its pattern."""
_MISMATCH_SCALE = 0.003  # this much more mismatch makes a mark e times less likely
_KIN_MISMATCH = 0.05
"""A mark that the genre expects wins against another unless that fits better by this much."""
_ROUNDED_CORNERS = {  # clockwise from the top left
    Mark.BLACK_CIRCLE: "1111",
    Mark.END_TOP: "1100",
    Mark.END_RIGHT: "0110",
    Mark.END_BOTTOM: "0011",
    Mark.END_LEFT: "1001",
    Mark.BEND_TOP_LEFT: "1000",
    Mark.BEND_TOP_RIGHT: "0100",
    Mark.BEND_BOTTOM_RIGHT: "0010",
    Mark.BEND_BOTTOM_LEFT: "0001",
}
_SQUARES = frozenset({Mark.BLACK_SQUARE, Mark.ROUNDED_SQUARE})
_ENDS = (Mark.END_TOP, Mark.END_LEFT, Mark.END_BOTTOM, Mark.END_RIGHT)  # as np.rot90 turns them
_BENDS = (Mark.BEND_TOP_LEFT, Mark.BEND_BOTTOM_LEFT, Mark.BEND_BOTTOM_RIGHT, Mark.BEND_TOP_RIGHT)
_LOPSIDED = 0.42  # the share of its ink by which a symmetric mark may differ from itself turned
_ARM_COVER = 0.75  # the inked share of the length of each stroke of a cross or plus


def solid_marks(blob: Blob, expected: frozenset[Mark]) -> Mapping[Mark, float]:
    """The chance of each solid mark that the blob may be, the likeliest first; none if it is not such a mark."""
    if blob.size < LEAST_SIZE or min(blob.box.width, blob.box.height) < 0.45 * blob.size:
        return {}
    picture = cv2.resize(_trimmed(blob.mask).astype(np.float32), (_SIDE, _SIDE), interpolation=cv2.INTER_LINEAR)
    marks, patterns = _patterns()
    mismatches: dict[Mark, float] = {}
    for mark, mismatch in zip(marks, abs(patterns - picture).mean(axis=(1, 2)), strict=True):
        mismatches[mark] = min(float(mismatch), mismatches.get(mark, 1))
    if expected >= _SQUARES:  # a genre that takes both has one meaning for them
        del mismatches[max(_SQUARES, key=lambda mark: mismatches[mark])]
    best = min(mismatches.values())
    if best > _WORST_MISMATCH:
        return {}
    fitting = {mark: value for mark, value in mismatches.items() if mark in expected and value < best + _KIN_MISMATCH}
    rivals = {mark: value for mark, value in mismatches.items() if mark in expected or not fitting}
    weights = {mark: float(np.exp((best - value) / _MISMATCH_SCALE)) for mark, value in rivals.items()}
    return {mark: weights[mark] / sum(weights.values()) for mark in sorted(weights, key=lambda mark: -weights[mark])}


def _trimmed(mask: np.ndarray) -> np.ndarray:
    """Without the bumps that a ragged edge adds to the box of a full shape."""
    if mask.mean() < 0.6:
        return mask
    rows, cols = (np.flatnonzero(mask.mean(axis=axis) > 0.22) for axis in (1, 0))
    return mask[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]


def is_cross(blob: Blob) -> bool:
    """A cross that no number could be taken for."""
    x, y = _unit_positions(blob)
    in_notches = (np.minimum(abs(x), abs(y)) < 0.12) & (np.maximum(abs(x), abs(y)) > 0.7)
    return bool(in_notches.mean() < 0.01) and may_be_cross(blob) and is_symmetric(blob)


def may_be_cross(blob: Blob) -> bool:
    """Two diagonals, also those of a letter x with its serifs."""
    x, y = _unit_positions(blob)
    return bool((np.hypot(x, y) < 0.2).any()) and _has_four_arms(blob, (x + y) / 2, (x - y) / 2, 0.18, 0.85)


def is_plus(blob: Blob) -> bool:
    return _has_four_arms(blob, *_unit_positions(blob), 0.2, 0.93)


def is_waves(blob: Blob) -> bool:
    """Thin strokes that run from side to side, and rise and fall on their way."""
    box, mask = blob.box, blob.mask
    if box.width < 0.3 * CELL or not 0.12 * box.width < box.height < 1.5 * box.width:
        return False
    upright = cv2.erode(np.pad(mask, 1), np.ones((round(0.22 * CELL), 1), np.uint8)).any()
    straight = box.height < 0.25 * box.width and mask.all(axis=1).any()
    return bool(mask.any(axis=0).mean() > 0.75 and not upright and not straight)


def is_symmetric(blob: Blob) -> bool:
    """Whether a quarter turn leaves it as it is."""
    picture = cv2.resize(blob.mask.astype(np.float32), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    smooth = cv2.GaussianBlur(picture, (0, 0), 2)
    return _is_square(blob) and float(abs(smooth - np.rot90(smooth)).sum() / smooth.sum()) < _LOPSIDED


def _is_square(blob: Blob) -> bool:
    return blob.size >= LEAST_SIZE and min(blob.box.width, blob.box.height) > 0.7 * blob.size


def _unit_positions(blob: Blob) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's position in the blob's box, from -1 to 1."""
    (x, y), box = blob.box.centre, blob.box
    return (blob.xs + 0.5 - x) / (box.width / 2), (blob.ys + 0.5 - y) / (box.height / 2)


def _has_four_arms(blob: Blob, first: np.ndarray, second: np.ndarray, slack: float, share: float) -> bool:
    """Whether this `share` of the ink lies along two axes, and follows each from end to end."""
    if not _is_square(blob) or blob.mask.mean() > 0.72:
        return False
    width = slack * (1 + 1.5 * float(blob.mask.mean()))
    if np.mean(np.minimum(abs(first), abs(second)) < width) < share:
        return False
    arms = (
        np.histogram(along[abs(off) < width], 8, (-0.85, 0.85))[0] for along, off in ((first, second), (second, first))
    )
    return all(np.mean(counts > 0) > _ARM_COVER for counts in arms)


@cache
def _patterns() -> tuple[list[Mark], Floats]:
    x, y = np.meshgrid(*[(np.arange(_SIDE) + 0.5) / _SIDE * 2 - 1] * 2)
    quadrants = ((x < 0) & (y < 0), (x > 0) & (y < 0), (x > 0) & (y > 0), (x < 0) & (y > 0))

    def rounded(radius: float) -> np.ndarray:
        return np.hypot(np.maximum(abs(x) - 1 + radius, 0), np.maximum(abs(y) - 1 + radius, 0)) <= radius

    patterns = [(Mark.BLACK_SQUARE, rounded(radius)) for radius in (0.01, 0.25, 0.4)]
    patterns += [(Mark.ROUNDED_SQUARE, rounded(radius)) for radius in (0.48, 0.6, 0.72)]
    for mark, corners in _ROUNDED_CORNERS.items():
        square = np.any([quadrant & (corner == "0") for quadrant, corner in zip(quadrants, corners, strict=True)], 0)
        patterns.append((mark, rounded(1) | square & rounded(0.15)))
    for turns in range(4):
        patterns.append((_ENDS[turns], np.rot90(np.hypot(x, (y - 1) / 2) <= 1, turns)))  # half a disc
        patterns.append((_ENDS[turns], np.rot90(abs(x) <= (y + 1) / 2, turns)))  # a pointed bow
        patterns.append((_BENDS[turns], np.rot90(np.hypot(x - 1, y - 1) <= 2, turns)))  # a quarter of a disc
    patterns += [(Mark.STAR, _star(waist)) for waist in (0.38, 0.5)]
    return [mark for mark, _ in patterns], np.array([pattern for _, pattern in patterns], np.float32)


def _star(waist: float) -> np.ndarray:
    angles, radii = np.arange(10) * np.pi / 5, np.tile([1, waist], 5)
    points = np.column_stack([radii * np.sin(angles), -radii * np.cos(angles)])
    points = (points - points.min(axis=0)) / np.ptp(points, axis=0) * (_SIDE + 1) - 1
    return cv2.fillPoly(np.zeros((_SIDE, _SIDE), np.uint8), [np.round(points).astype(np.int32)], (1,)) > 0
