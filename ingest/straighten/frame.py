"""The way back from a straightened page to the original."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from puzzle_model.diagram import Point

Floats = NDArray[np.floating]


@dataclass(frozen=True, eq=False)
class Projection:
    """Any scale, turn, shift or perspective."""

    matrix: Floats

    @classmethod
    def scaling(cls, across: float, down: float) -> "Projection":
        return cls(np.diag([across, down, 1.0]))

    @classmethod
    def shift(cls, across: float, down: float) -> "Projection":
        return cls(np.array([[1, 0, across], [0, 1, down], [0, 0, 1.0]]))

    @property
    def inverse(self) -> "Projection":
        return Projection(np.linalg.inv(self.matrix).astype(float))

    def __matmul__(self, first: "Projection") -> "Projection":
        return Projection(self.matrix @ first.matrix)

    def __call__(self, points: Floats) -> Floats:
        moved = points @ self.matrix[:, :2].T + self.matrix[:, 2]
        return moved[:, :2] / moved[:, 2:]


@dataclass(frozen=True, eq=False)
class Bend:
    """A smooth displacement: a polynomial for each of x and y, over the page's size mapped to -1..1."""

    size: tuple[int, int]
    across: Floats
    down: Floats

    def __call__(self, points: Floats) -> Floats:
        x, y = np.clip(points / self.size * 2 - 1, -1, 1).T
        shifts = [np.polynomial.chebyshev.chebval2d(x, y, terms) for terms in (self.across, self.down)]
        return points + np.column_stack(shifts)


@dataclass(frozen=True, eq=False)
class Frame:
    """Maps a picture's pixels to points on the original page, as that page is displayed."""

    steps: tuple[Projection | Bend, ...] = ()

    def to_source(self, points: Sequence[Point]) -> list[Point]:
        return [(x, y) for x, y in self.apply(np.array(points, float).reshape(-1, 2)).tolist()]

    def apply(self, points: Floats) -> Floats:
        for step in self.steps:
            points = step(points)
        return points

    def after(self, *steps: Projection | Bend) -> "Frame":
        """The frame of a new picture, whose pixels `steps` map to those of this frame's picture."""
        return Frame((*steps, *self.steps))
