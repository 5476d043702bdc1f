"""Whether some ink is a circle, although it may be broken, hold a letter, or lie partly under lines."""

from dataclasses import dataclass

import numpy as np

from ingest.detect.cells.blobs import Blob, Mask

_FEWEST_SECTORS = 32  # into which the outline is cut, each giving its outermost pixel
_LEAST_SEEN = 8  # sectors
_TOLERANCE = 0.05
"""How far the outline may leave the circle, as a share of the radius. A digit 0 leaves it by three times as much."""
_LEAST_TOLERANCE = 1.1  # in pixels
_LEAST_COVER = 0.84  # the inked share of the visible outline
_RAGGED = 1.5  # pixels by which the outline's own ink may stand out
_SOLID = 0.55  # a solid circle has more of its area inked than this
_HOLLOW = 0.33  # and ink nearer to its centre than this share of the radius


@dataclass(frozen=True)
class Circle:
    x: float
    y: float
    radius: float
    """To the outer edge."""
    stroke: float
    """How far inwards the ink goes all round."""
    filled: float
    """The share of its area that is inked."""
    hole: float
    """From its centre to the nearest ink: small under a white letter, large in a bold O."""

    @property
    def is_solid(self) -> bool:
        return self.filled > _SOLID and self.stroke > 0.2 * self.radius and self.hole < _HOLLOW * self.radius

    def rest(self, blob: Blob) -> list[Blob]:
        """The ink that is not a part of its outline."""
        distances = blob.distances(self.x, self.y)
        beyond = np.maximum(self.radius - self.stroke - distances, distances - self.radius)
        pieces = blob.pieces(beyond > _RAGGED)
        return [
            piece
            for piece in pieces
            if abs(piece.distances(self.x, self.y) - self.radius).max() > self.stroke + 3 * _RAGGED
        ]


def fit_circle(blob: Blob, hidden: Mask | None = None, least_cover: float = _LEAST_COVER) -> Circle | None:
    """The circle that the blob's outermost ink follows, if it follows one."""
    (x, y), count = blob.box.centre, max(_FEWEST_SECTORS, 8 * int(blob.size / 5 - 1))
    distances = blob.distances(x, y)
    order = np.argsort(distances)
    outermost = np.full(count, -1)
    outermost[_sectors(blob, x, y, count)[order]] = order
    edge = outermost[outermost >= 0]
    if hidden is not None:
        edge = edge[~hidden[blob.ys[edge], blob.xs[edge]]]
    points = np.column_stack([blob.xs, blob.ys])[edge] + 0.5
    if len(points) < _LEAST_SEEN:
        return None
    x, y, radius = _least_squares(points)
    errors = abs(np.hypot(points[:, 0] - x, points[:, 1] - y) - radius)
    x, y, radius = _least_squares(points[errors <= max(np.quantile(errors, 0.75), _LEAST_TOLERANCE)])
    if not 2 < radius < blob.size:
        return None
    distances, sectors = blob.distances(x, y), _sectors(blob, x, y, count)
    reach = np.zeros(count)
    np.maximum.at(reach, sectors, distances)
    on_circle = abs(reach - radius) <= max(_TOLERANCE * radius, _LEAST_TOLERANCE)
    counted = on_circle | (reach > radius) | _visible(x, y, radius, count, hidden)
    cover = float(on_circle.sum() / max(counted.sum(), _LEAST_SEEN))
    if cover < least_cover:
        return None
    rings = np.bincount(np.maximum(radius + 0.5 - distances, 0).astype(int), minlength=int(radius) + 2)
    shares = rings / (2 * np.pi * np.maximum(radius - np.arange(len(rings)), 0.5)) / (counted.sum() / count)
    stroke = 1 + int(np.argmax(np.append(shares[1:], 0) < 0.55))
    filled = min(blob.area / (np.pi * (radius + 0.5) ** 2), 1)
    return Circle(x, y, radius + 0.5, stroke, filled, float(distances.min()))


def _sectors(blob: Blob, x: float, y: float, count: int) -> np.ndarray:
    return np.round(np.arctan2(blob.ys + 0.5 - y, blob.xs + 0.5 - x) / (2 * np.pi) * count).astype(int) % count


def _least_squares(points: np.ndarray) -> tuple[float, float, float]:
    mean = points.mean(axis=0)
    centred = points - mean
    terms = np.column_stack([2 * centred, np.ones(len(points))])
    x, y, rest = np.linalg.lstsq(terms, np.square(centred).sum(axis=1), rcond=None)[0]
    return float(x + mean[0]), float(y + mean[1]), float(np.sqrt(max(rest + x * x + y * y, 0)))


def _visible(x: float, y: float, radius: float, count: int, hidden: Mask | None) -> Mask:
    if hidden is None:
        return np.ones(count, bool)
    angles = np.arange(count) * 2 * np.pi / count
    rows = np.clip(y + radius * np.sin(angles), 0, hidden.shape[0] - 1).astype(int)
    cols = np.clip(x + radius * np.cos(angles), 0, hidden.shape[1] - 1).astype(int)
    return ~hidden[rows, cols]
