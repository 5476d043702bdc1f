"""Boxes on a page: cutting them out of its picture, and grouping those that stand together."""

from collections.abc import Sequence
from typing import TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.page import Image, Page
from puzzle_model.diagram import Box, Lattice, Point

_Pixel = TypeVar("_Pixel", bound=np.generic)

_NEXT_TO_GRID = 2.5  # in cells


def crop(image: NDArray[_Pixel], box: Box) -> NDArray[_Pixel]:
    return image[max(int(box.top), 0) : max(int(box.bottom), 0), max(int(box.left), 0) : max(int(box.right), 0)]


def within(page: Page, box: Box) -> Box:
    """In whole pixels, and on the page."""
    rows, cols = page.gray.shape
    return Box(max(int(box.left), 0), max(int(box.top), 0), min(int(box.right), cols), min(int(box.bottom), rows))


def only(gray: Image, own: Image, halo: int) -> Image:
    """The picture with all wiped but a mask and the soft edge around it."""
    near = cv2.dilate(own, np.ones((2 * halo + 1, 2 * halo + 1), np.uint8))
    return np.where(near > 0, gray, 255).astype(np.uint8)


def moved(box: Box, across: float, down: float) -> Box:
    return Box(box.left + across, box.top + down, box.right + across, box.bottom + down)


def stands_by(box: Box, lattice: Lattice, lattices: Sequence[Lattice]) -> bool:
    """Whether it is next to a grid, and no nearer to one of another size: the same size may be its solved copy."""
    gap = box.gap(lattice.box)
    others = (other for other in lattices if other.grid != lattice.grid and other.box.gap(box) > 0)
    return gap < _NEXT_TO_GRID * lattice.cell_size and all(gap <= other.box.gap(box) for other in others)


def are_held(points: Sequence[Point], boxes: Sequence[Box]) -> NDArray[np.bool_]:
    """For each point, whether any of the boxes holds it."""
    places, sides = np.array(points, float).reshape(-1, 1, 2), np.array(boxes, float).reshape(1, -1, 4)
    is_within = (sides[..., :2] <= places) & (places <= sides[..., 2:])
    return np.asarray(np.any(np.all(is_within, axis=2), axis=1))


def box_gaps(boxes: Sequence[Box]) -> NDArray[np.float64]:
    """`Box.gap` for every pair."""
    sides = np.array(boxes, float).reshape(-1, 4)
    apart = sides[:, None, :2] - sides[None, :, 2:]
    return np.asarray(np.linalg.norm(np.maximum(np.maximum(apart, apart.transpose(1, 0, 2)), 0), axis=2))


def linked_groups(links: NDArray[np.bool_]) -> list[list[int]]:
    """The connected groups of a symmetric matrix of links, as indices."""
    left = np.ones(len(links), bool)
    found = []
    while left.any():
        group = [int(left.argmax())]
        left[group[0]] = False
        for index in group:
            group += np.flatnonzero(links[index] & left).tolist()
            left &= ~links[index]
        found.append(group)
    return found
