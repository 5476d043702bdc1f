"""Figures that could be built of cells, gathered into clusters of one scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ingest.detect.figures import Figure
from ingest.page import Image
from ingest.pixels.geometry import box_gaps, linked_groups
from ingest.pixels.quick import padded
from puzzle_model.grid import Side

THICKNESSES = (0.17, 1.3)
"""In cells of the page's finest and coarsest grid."""

# In thicknesses of a block.
LONGEST = 10
CLUSTER_GAP = 3.5
WIDEST_JOINT = 0.6  # within a piece, where most blocks are separate segments
RIM = 0.12  # the strip along a segment's side that shows whether it is round

# Ratios of two blocks' thicknesses.
SAME_SCALE = 1.3  # where one is a segment
SAME_THICKNESS = 1.1  # where neither is
DOUBLE_SCALE = (1.6, 2.3)  # where one may be a 2x2 square

SQUARISH = 0.72  # a segment's shorter side, as a share of its longer
LEAST_FILL = 0.7
"""The share of its box that a segment fills; a circle has 0.785."""
FULL = 0.85
"""The share of its box that a square fills, and the share of a longer block that is not thin strokes."""
ROUND = 0.62  # the share of that strip that a round side fills, at most
FEW = 0.15  # a share of a cluster's blocks


@dataclass(frozen=True, eq=False)
class Block:
    figure: Figure
    thickness: float
    """The outer width of one of its cells; a 2x2 square, seen alone, looks like one cell."""
    is_segment: bool

    @property
    def fill(self) -> float:
        return float(self.figure.solid.mean())

    @cached_property
    def round_sides(self) -> frozenset[Side]:
        solid, rim = self.figure.solid, max(round(RIM * self.thickness), 1)
        strips = {
            Side.TOP: solid[:rim],
            Side.BOTTOM: solid[-rim:],
            Side.LEFT: solid.T[:rim],
            Side.RIGHT: solid.T[-rim:],
        }
        return frozenset(side for side, strip in strips.items() if self.is_segment and strip.mean() < ROUND)

    @property
    def is_circle(self) -> bool:
        return len(self.round_sides) == len(Side)


def find_blocks(figures: Sequence[Figure], finest_cell: float, coarsest_cell: float) -> list[Block]:
    """The outermost figures that are as thick as a bank's cell could be."""
    thinnest, thickest = THICKNESSES[0] * finest_cell, THICKNESSES[1] * coarsest_cell
    blocks: list[Block] = []
    for figure in sorted(figures, key=lambda figure: -figure.box.width):
        shorter, longer = sorted((figure.box.width, figure.box.height))
        if shorter < thinnest or longer > LONGEST * thickest or figure.lies_in_any(b.figure for b in blocks):
            continue
        block = _as_block(figure, thinnest)
        if block and block.thickness <= thickest * (2 if block.is_segment else 1):
            blocks.append(block)
    return blocks


def _as_block(figure: Figure, thinnest: float) -> Block | None:
    shorter, longer = sorted((figure.box.width, figure.box.height))
    if cv2.contourArea(figure.outline) < 0.5 * thinnest * longer:
        return None
    is_compact = shorter >= SQUARISH * longer and figure.solid.mean() >= LEAST_FILL and figure.convexity > 0.93
    if is_compact:
        return Block(figure, (shorter + longer) / 2, is_segment=True)
    thickness = _thickness(closed(figure.solid, shorter / 12), thinnest)
    if thickness is None or not 1.3 * thickness <= longer <= LONGEST * thickness:
        return None
    side = max(round(0.6 * thickness), 1)
    stout = cv2.morphologyEx(padded(figure.solid, 1), cv2.MORPH_OPEN, np.ones((side, side), np.uint8))
    return Block(figure, thickness, is_segment=False) if stout.sum() >= FULL * figure.solid.sum() else None


def _thickness(solid: Image, thinnest: float) -> float | None:
    """The shortest run of ink, across or down, that recurs for about as many lines as it is long."""
    runs = np.sort(np.concatenate([_runs(solid), _runs(np.asarray(cv2.transpose(solid), np.uint8))]))
    runs = runs[runs >= thinnest]
    ends = np.searchsorted(runs, 1.12 * runs + 1, side="right")
    recurring = np.flatnonzero(ends - np.arange(len(runs)) >= 0.7 * runs)
    if not len(recurring):
        return None
    shortest = runs[recurring[0]]
    return float(np.median(runs[(runs >= shortest) & (runs <= 1.25 * shortest + 1)]))


def _runs(solid: Image) -> np.ndarray:
    edged = padded(solid, 1).ravel()
    changes = np.flatnonzero(edged[:-1] != edged[1:])
    return np.asarray(changes[1::2] - changes[::2])


def clusters_of(blocks: Sequence[Block]) -> list[list[Block]]:
    """Blocks of one scale that stand together."""
    if not blocks:
        return []
    thickness = np.array([block.thickness for block in blocks])
    is_full = np.array([block.fill >= FULL for block in blocks], bool)
    ratio = thickness[:, None] / thickness
    double = (DOUBLE_SCALE[0] < ratio) & (ratio < DOUBLE_SCALE[1]) & is_full[:, None]
    is_segment = np.array([block.is_segment for block in blocks], bool)
    most = np.where(np.logical_or.outer(is_segment, is_segment), SAME_SCALE, SAME_THICKNESS + 1 / thickness.min())
    alike = (np.maximum(ratio, ratio.T) < most) | double | double.T
    gaps = box_gaps([block.figure.box for block in blocks]) / np.minimum.outer(thickness, thickness)
    links = alike & (gaps < CLUSTER_GAP)
    # One-cell ships may have a row to themselves, far from the rest, and would not pass for a bank alone.
    for group in linked_groups(links):
        if is_segment[group].all() and np.sum(gaps[np.ix_(group, group)] < WIDEST_JOINT) == len(group):
            links[group] |= (np.maximum(ratio, ratio.T)[group] < SAME_THICKNESS) & (gaps[group] < 2 * CLUSTER_GAP)
    return [[blocks[index] for index in group] for group in linked_groups(links | links.T)]


def common_thickness(blocks: Sequence[Block]) -> float:
    """Squares and circles have no say while there are enough longer blocks: they may be 2x2, or letters."""
    longer = [block for block in blocks if not block.is_segment]
    thicknesses = np.array([block.thickness for block in (longer if len(longer) > FEW * len(blocks) else blocks)])
    typical = np.percentile(thicknesses, 30, method="lower")
    return float(np.median(thicknesses[np.abs(np.log(thicknesses / typical)) < np.log(SAME_SCALE)]))


def closed(mask: Image, reach: float) -> Image:
    radius = int(reach // 2) + 1
    kernel = np.ones((2 * radius + 1, 2 * radius + 1), np.uint8)
    closed = cv2.morphologyEx(padded(mask, radius + 1), cv2.MORPH_CLOSE, kernel)
    return np.asarray(closed[radius + 1 : -radius - 1, radius + 1 : -radius - 1], np.uint8)
