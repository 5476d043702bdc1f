"""A cluster's blocks joined into its pieces: shapes, ships or dominoes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ingest.detect.banks.blocks import SAME_SCALE, WIDEST_JOINT, Block, closed, common_thickness
from ingest.detect.figures import Figure
from ingest.page import Image
from ingest.pixels.geometry import box_gaps, crop, linked_groups, moved
from puzzle_model.diagram import Box

# In thicknesses of a block.
HAIRLINE_JOINT = 0.1  # the widest within a piece, where most blocks are whole pieces
FLAT_CONTACT = 0.68  # the length along which two blocks of a piece face each other


@dataclass(frozen=True, eq=False)
class Piece:
    """One shape, ship or domino: a block, or several with narrow joints between them."""

    blocks: tuple[Block, ...]
    joint: float = 0.0
    of_circles: bool = False

    @cached_property
    def box(self) -> Box:
        return Box.union(block.figure.box for block in self.blocks)

    @cached_property
    def thickness(self) -> float:
        return float(np.median([block.thickness for block in self.blocks]))

    @cached_property
    def solid(self) -> Image:
        """Its silhouette within its box, with the joints filled."""
        reach = self.joint + (0.25 if self.joint else 0.2) * self.thickness
        figures = [_tile(block) if self.of_circles else block.figure for block in self.blocks]
        return closed(_painted(figures, self.box), reach)


def pieces_of(cluster: Sequence[Block], are_ships: bool) -> list[Piece]:
    """Join the blocks whose flat sides face each other across the narrowest kind of gap in the cluster."""
    thickness = common_thickness(cluster)
    is_segmented = sum(block.is_segment and block.thickness < SAME_SCALE * thickness for block in cluster)
    widest = (WIDEST_JOINT if is_segmented > len(cluster) / 2 else HAIRLINE_JOINT) * thickness
    of_circles = all(block.is_circle for block in cluster)
    figures = [_tile(block) if of_circles else block.figure for block in cluster]
    joints = np.full((len(cluster), len(cluster)), np.inf)
    for a, b in np.argwhere(np.triu(box_gaps([figure.box for figure in figures]) <= widest, 1)):
        if of_circles or not are_ships or (_is_open(cluster[a], cluster[b]) and _is_open(cluster[b], cluster[a])):
            joints[a, b] = joints[b, a] = _joint(figures[a], figures[b], thickness)
    alone = [Piece((block,)) for block in cluster]
    if not (joints <= widest).any():
        return alone
    usual = float(np.percentile(joints[joints <= widest], 30))
    links = joints <= usual + 0.3 * usual + 0.05 * thickness + 1
    groups = linked_groups(_without_rungs(links, cluster) if are_ships else links)
    if of_circles and sum(len(group) > 1 for group in groups) < 2:  # a row of circles for the key
        return alone
    return [Piece(tuple(cluster[index] for index in group), usual * (len(group) > 1), of_circles) for group in groups]


def _tile(block: Block) -> Figure:
    """The square that a circle stands for."""
    box = block.figure.box
    return Figure.of(np.array(box._replace(right=box.right - 1, bottom=box.bottom - 1).corners, np.int32)[:, None])


def _direction(block: Block, other: Block) -> tuple[int, int]:
    across, down = np.subtract(other.figure.box.centre, block.figure.box.centre)
    return (0, int(np.sign(across))) if abs(across) > abs(down) else (int(np.sign(down)), 0)


def _is_open(block: Block, other: Block) -> bool:
    """A ship's end goes on only opposite its round side, however close the next ship lies alongside."""
    if len(block.round_sides) != 1:
        return not block.is_circle
    (side,) = block.round_sides
    return side.step == _direction(other, block)


def _without_rungs(links: NDArray[np.bool_], cluster: Sequence[Block]) -> NDArray[np.bool_]:
    """Two ships that lie side by side are not joined at their middles, which both run on across the joint."""
    ways = [
        {_direction(block, cluster[b]) for b in np.flatnonzero(links[a]).tolist()} for a, block in enumerate(cluster)
    ]
    kept = links.copy()
    for a, b in np.argwhere(links):
        down, across = _direction(cluster[a], cluster[b])
        crosswise = {(across, down), (-across, -down)}
        kept[a, b] = not (crosswise <= ways[a] and crosswise <= ways[b])
    return kept


def _joint(a: Figure, b: Figure, thickness: float) -> float:
    """The gap between two figures where they face each other along most of a cell's side; else infinity."""
    box = Box.union((a.box, b.box))
    first, second = _painted([a], box), _painted([b], box)
    for one, other in ((first, second), (second, first), (first.T, second.T), (second.T, first.T)):
        shared = one.any(axis=1) & other.any(axis=1)
        gaps = (other.argmax(axis=1) - (one.shape[1] - one[:, ::-1].argmax(axis=1)))[shared]
        gaps = gaps[gaps >= 0]
        if len(gaps):
            facing = gaps[gaps <= np.percentile(gaps, 15) + 0.06 * thickness + 1]
            if len(facing) >= FLAT_CONTACT * thickness:
                return max(float(np.median(facing)), 1)
    return np.inf


def _painted(figures: Sequence[Figure], box: Box) -> Image:
    mask = np.zeros((int(box.height), int(box.width)), np.uint8)
    for figure in figures:
        crop(mask, moved(figure.box, -box.left, -box.top))[:] |= figure.solid
    return mask
