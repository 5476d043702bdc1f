"""A mesh is a lattice's corners as an array, shaped (rows + 1, cols + 1, 2). Here it is made, grown and bent."""

from dataclasses import dataclass
from functools import cached_property, partial

import cv2
import numpy as np

from ingest.detect.lattice.sheet import Floats, Mask
from ingest.pixels.rectify import affine_fit
from puzzle_model.diagram import Box, Ruling

FEWEST_LINES = 3
"""The fewest rows or columns of a grid."""
FEW_CELLS = 20
"""So few lines may be seen by chance, in circles or in smaller grids."""
SMALLEST_CELL = 11  # in pixels of the sheet
_ROUNDING = 0.3  # in the same
SURE = 0.9995  # the highest confidence in a lattice
UNSURE = 0.8  # the confidence in one that might well have other cells
_TRUSTED = 0.9  # a lattice of higher confidence ends the search in its area
_SAME_PITCH = 0.05  # the logarithm of a ratio
UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_STIFFNESS = 0.02  # draws a fit's factors towards 0, so that it stays flat where there is little to go by
_LOOSENESS = np.geomspace(4, 1, 4).tolist()  # of the rounds of a fit, each stricter with the values that miss


@dataclass(frozen=True, eq=False)
class Candidate:
    mesh: Floats
    present: Mask
    """For each cell, whether the grid has it."""
    ruling: Ruling
    confidence: float
    shape_size: float = 0.0
    with_bands: Box | None = None
    """Its box with the ruled cells for outside clues, if it has any."""

    @property
    def is_trusted(self) -> bool:
        return self.confidence > _TRUSTED

    @cached_property
    def box(self) -> Box:
        return box_of(self.mesh)

    @cached_property
    def pitch(self) -> float:
        return sum(pitches(self.mesh)) / 2


def box_of(points: Floats) -> Box:
    flat = points.reshape(-1, 2)
    return Box(*flat.min(axis=0).tolist(), *flat.max(axis=0).tolist())


def area_of(box: Box) -> float:
    return max(box.width, 0) * max(box.height, 0)


def shared_area(first: Box, second: Box) -> float:
    return area_of(Box(*map(max, first[:2], second[:2]), *map(min, first[2:], second[2:])))


def pitches(mesh: Floats) -> tuple[float, float]:
    """A cell's mean height and width."""
    points = mesh[..., 0] + 1j * mesh[..., 1]
    down, across = np.abs(points[1:] - points[:-1]), np.abs(points[:, 1:] - points[:, :-1])
    return float(down.sum()) / down.size, float(across.sum()) / across.size


def same_cells(first: Floats, second: Floats) -> bool:
    """Whether two meshes have cells of one size."""
    return bool(np.abs(np.log(np.divide(pitches(first), pitches(second)))).max() < _SAME_PITCH)


def within(quad: Floats, downs: Floats, acrosses: Floats) -> Floats:
    """The mesh whose lines stand at these shares of a quadrilateral's sides, seen in perspective."""
    matrix = cv2.getPerspectiveTransform(UNIT_SQUARE, quad.astype(np.float32))
    return cv2.perspectiveTransform(np.dstack(np.meshgrid(acrosses, downs)).astype(np.float32), matrix).astype(
        np.float32
    )


def centres(mesh: Floats) -> Floats:
    return (mesh[:-1, :-1] + mesh[1:, :-1] + mesh[:-1, 1:] + mesh[1:, 1:]) / 4


def evened(mesh: Floats) -> Floats:
    """With exactly even rows and columns, if it has them but for rounding: such a mesh is quicker to sample."""
    even = affine_fit(mesh.transpose(2, 0, 1).astype(np.float32))[1].transpose(1, 2, 0)
    return (even if np.abs(even - mesh).max() < _ROUNDING else mesh).astype(np.float32)


def padded(mesh: Floats) -> Floats:
    """With one more cell on each side."""
    taller = np.concatenate([2 * mesh[:1] - mesh[1:2], mesh, 2 * mesh[-1:] - mesh[-2:-1]])
    return np.hstack([2 * taller[:, :1] - taller[:, 1:2], taller, 2 * taller[:, -1:] - taller[:, -2:-1]])


def divided(mesh: Floats, down: int, across: int) -> Floats:
    """With each cell cut into so many."""
    for axis, parts in enumerate((down, across)):
        lines = np.arange(mesh.shape[axis])
        places = np.linspace(0, lines[-1], lines[-1] * parts + 1)
        mesh = np.apply_along_axis(partial(np.interp, places, lines), axis, mesh)
    return mesh.astype(np.float32)


def cropped(mesh: Floats, present: Mask) -> tuple[Floats, Mask]:
    """Without the outer rows and columns that have no cell."""
    rows, cols = np.flatnonzero(present.any(axis=1)), np.flatnonzero(present.any(axis=0))
    return (
        mesh[rows[0] : rows[-1] + 2, cols[0] : cols[-1] + 2],
        present[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1],
    )


def moved(mesh: Floats, down: Floats, across: Floats) -> Floats:
    """Each corner shifted by so many cells."""
    shift = down[..., None] * np.gradient(mesh, axis=0) + across[..., None] * np.gradient(mesh, axis=1)
    return (mesh + shift).astype(np.float32)


def bends(rows: Floats, cols: Floats, shape: tuple[int, ...], degree: int) -> Floats:
    """The smooth ways in which a mesh of this shape may bend, as one column for each, at these positions."""
    y, x = 2 * rows.ravel() / (shape[0] - 1) - 1, 2 * cols.ravel() / (shape[1] - 1) - 1
    return np.stack([y**i * x**j for i in range(degree + 1) for j in range(degree + 1 - i)], axis=1)


def robust_fit(terms: Floats, values: Floats, weights: Floats, slack: float) -> Floats:
    """The least-squares factors of the terms, heeding little the values that miss by more than the slack."""
    trust, stiffness = weights, _STIFFNESS * np.eye(terms.shape[1])
    for looseness in _LOOSENESS:
        weighted = terms.T * trust
        factors = np.linalg.solve(weighted @ terms + stiffness, weighted @ values)
        trust = weights / (1 + ((terms @ factors - values) / (slack * looseness)) ** 2) ** 2
    return factors
