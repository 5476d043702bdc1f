"""Whether some ink is a circle, although it may be broken or hold a letter."""

import numpy as np

from ingest.detect.cells.blobs import Blob
from ingest.pixels.quick import quantile

_FEWEST_SECTORS = 32  # into which the outline is cut, each giving its outermost pixel
_LEAST_SEEN = 8  # sectors
_TOLERANCE = 0.05
"""How far the outline may leave the circle, as a share of the radius. A digit 0 leaves it by three times as much."""
_LEAST_TOLERANCE = 1.1  # in pixels
_MOST_OF_RING = 0.7
_THIN = 0.25  # a ring's width, as a share of its radius


def is_circle(blob: Blob, least_cover: float) -> bool:
    """Whether the blob's outermost ink follows a circle for this share of the way round."""
    return _circle(blob, least_cover) is not None


def hollow_of(blob: Blob) -> tuple[float, float, float] | None:
    """The centre and the radius of the paper inside a thin ring, whatever else hangs on it."""
    if not (circle := _circle(blob, _MOST_OF_RING)):
        return None
    x, y, radius = circle
    depths = np.round(radius - blob.distances(x, y)).astype(int)
    counts = np.bincount(depths[depths >= 0], minlength=int(radius))
    thin = (depth for depth in range(1, int(_THIN * radius) + 1) if counts[depth] < np.pi * (radius - depth))
    return next(((x, y, radius - depth) for depth in thin), None)


def _circle(blob: Blob, least_cover: float) -> tuple[float, float, float] | None:
    (x, y), count = blob.box.centre, max(_FEWEST_SECTORS, 8 * int(blob.size / 5 - 1))
    order = np.argsort(blob.distances(x, y))
    outermost = np.full(count, -1)
    outermost[_sectors(blob, x, y, count)[order]] = order
    points = np.column_stack([blob.xs, blob.ys])[outermost[outermost >= 0]] + 0.5
    if len(points) < _LEAST_SEEN:
        return None
    x, y, radius = _least_squares(points)
    errors = abs(np.hypot(points[:, 0] - x, points[:, 1] - y) - radius)
    x, y, radius = _least_squares(points[errors <= max(quantile(errors, 0.75), _LEAST_TOLERANCE)])
    reach = np.zeros(count)
    np.maximum.at(reach, _sectors(blob, x, y, count), blob.distances(x, y))
    on_circle = abs(reach - radius) <= max(_TOLERANCE * radius, _LEAST_TOLERANCE)
    return (x, y, radius) if 2 < radius < blob.size and on_circle.mean() >= least_cover else None


def _sectors(blob: Blob, x: float, y: float, count: int) -> np.ndarray:
    return np.round(np.arctan2(blob.ys + 0.5 - y, blob.xs + 0.5 - x) / (2 * np.pi) * count).astype(int) % count


def _least_squares(points: np.ndarray) -> tuple[float, float, float]:
    mean = points.mean(axis=0)
    centred = points - mean
    terms = np.column_stack([2 * centred, np.ones(len(points))])
    x, y, rest = np.linalg.lstsq(terms, np.square(centred).sum(axis=1), rcond=None)[0]
    return float(x + mean[0]), float(y + mean[1]), float(np.sqrt(max(rest + x * x + y * y, 0)))
