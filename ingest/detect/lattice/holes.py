"""Which cells inside a grid's outline are not cells at all: gaps that words enclose, and cells that are walled off."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.lattice.edges import CELL, Edges, flattened, sides_with_cells
from ingest.detect.lattice.sheet import Floats, Mask, Sheet, box

_THICK_SHARE = 0.62  # of the outline's weight
_BLANK = 225  # the gray level of a blank cell
_SPECK = 0.02  # the share of it that may be dark all the same
_MOST_BLOCKS = 0.2
"""In a skeleton hardly any cell is the top left of a full 2x2 block."""
_CLEAR_LINES = 0.95  # the share of the other inner edges that must be seen before a missing one means a gap
_TINT = 4  # gray levels by which a hole is brighter than tinted cells
_ASTRIDE, _SPLIT = 2, 25  # within so many pixels of a diagonal, the gray level changes by so much
_MANY_SUMS = 0.3
_PLUS = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]], np.uint8)


def find_holes(sheet: Sheet, mesh: Floats, level: Edges, upright: Edges, present: Mask) -> tuple[Mask, bool]:
    """The holes, and whether the drawing leaves no doubt about them."""
    walled = _walled_off(level, upright, present)
    if (
        present.all()
        and not walled.any()
        and all((edges.seen | edges.hidden)[1:-1].all() for edges in (level, upright))
    ):
        return walled, True
    brightness, blank = _insides(sheet, mesh)
    walled &= blank[walled].all()
    if walled.any() and _is_skeleton(present & ~walled, _MOST_BLOCKS):
        return walled, True
    untinted = present & blank & (brightness > np.median(brightness[present]) + 2 * _TINT)
    if untinted.any() and not present.all() and _is_skeleton(present & ~untinted, _MOST_BLOCKS / 4):
        return untinted, True
    gaps = _unruled(level, upright, present, blank)
    # With lines of one weight a hole of one cell looks like a cell, but one that would fill four 2x2 blocks.
    ringed = _surrounded(present & ~gaps, box(3, 3)) & blank
    body = present & ~gaps & ~ringed
    if _is_skeleton(body, _MOST_BLOCKS / 4) and parts(ringed).max() == ringed.sum() and (gaps | ~present).any():
        return gaps | ringed, bool((brightness[ringed] > np.median(brightness[body]) + _TINT).all())
    groups = parts(walled)
    return walled & (gaps | (np.bincount(groups.ravel()) == 1)[groups]), True


def parts(cells: Mask, level: Mask | bool = True, upright: Mask | bool = True) -> NDArray[np.int32]:
    """The cells' groups, numbered from 1, when only the chosen level and upright edges join cells."""
    rows, cols = cells.shape
    doubled = np.zeros((2 * rows + 1, 2 * cols + 1), np.uint8)
    doubled[1::2, 1::2] = cells
    doubled[::2, 1::2] = level & (sides_with_cells(cells) == 2)
    doubled.T[::2, 1::2] = upright & (sides_with_cells(cells.T) == 2)
    return np.asarray(cv2.connectedComponents(doubled, connectivity=4)[1], np.int32)[1::2, 1::2]


def full_blocks(mask: Mask) -> Mask:
    """Which 2x2 blocks are set throughout, each at its top left."""
    return mask[:-1, :-1] & mask[1:, :-1] & mask[:-1, 1:] & mask[1:, 1:]


def cell_middles(sheet: Sheet, mesh: Floats) -> Floats:
    """Each cell's picture clear of its lines, shaped (rows, pixels, cols, pixels)."""
    flat = flattened(sheet, mesh, with_marks=True)[CELL // 2 : -CELL // 2, CELL // 2 : -CELL // 2]
    middle = slice(CELL // 5, -CELL // 5)
    return flat.reshape(len(mesh) - 1, CELL, -1, CELL)[:, middle, :, middle]


def are_sums(sheet: Sheet, mesh: Floats, cells: Mask) -> bool:
    """Whether many of these cells are split by a falling diagonal, as a Kakuro's are: its rim is part of its grid."""
    middles = cell_middles(sheet, mesh).swapaxes(1, 2)[cells]
    steps = np.arange(_ASTRIDE, middles.shape[-1] - _ASTRIDE)
    across = np.stack([middles[:, steps + shift, steps - shift] for shift in range(-_ASTRIDE, _ASTRIDE + 1)])
    return bool((np.ptp(across, axis=0) > _SPLIT).all(axis=1).mean() > _MANY_SUMS)


def _insides(sheet: Sheet, mesh: Floats) -> tuple[Floats, Mask]:
    """Each cell's brightness, and whether it is blank."""
    insides = cell_middles(sheet, mesh)
    brightness = insides.mean(axis=(1, 3))
    return brightness, (brightness > _BLANK) & ((insides < _BLANK / 2).mean(axis=(1, 3)) < _SPECK)


def _walled_off(level: Edges, upright: Edges, present: Mask) -> Mask:
    """The inner parts behind lines as thick as the outline, provided that all else is of one piece."""
    rims = [edges.weight[sides_with_cells(cells) == 1] for edges, cells in ((level, present), (upright, present.T))]
    thick = _THICK_SHARE * np.median(np.concatenate(rims))
    groups = parts(present, level.weight < thick, upright.weight < thick)
    at_outline = present & ~_surrounded(present, _PLUS)
    others = present & (groups != groups[at_outline][0])
    # A hole has no border inside it, and a ring round ruled cells is a region.
    sides = (level, others), (upright, others.T)
    inside = [(edges, sides_with_cells(cells) == 2) for edges, cells in sides]
    is_parted = any((edges.weight[inner] >= thick).any() for edges, inner in inside)
    is_ringed = others[1:-1, 1:-1].all() and any(edges.seen[inner].any() for edges, inner in inside)
    return np.zeros_like(present) if others[at_outline].any() or is_parted or is_ringed else others


def _unruled(level: Edges, upright: Edges, present: Mask, blank: Mask) -> Mask:
    """Blank areas of several cells with no line inside, in a grid whose other lines are all there."""
    missing = ~(level.seen | level.hidden), ~(upright.seen | upright.hidden)
    groups = parts(present, *missing)
    is_gap = (np.bincount(groups.ravel()) > 1) & (np.bincount(groups.ravel(), ~blank.ravel()) == 0)
    gaps = present & is_gap[groups]
    rest = present & ~gaps
    lost = np.concatenate(
        [own[sides_with_cells(cells) == 2] for own, cells in zip(missing, (rest, rest.T), strict=True)]
    )
    return gaps if len(lost) and 1 - lost.mean() >= _CLEAR_LINES else np.zeros_like(present)


def _surrounded(cells: Mask, neighbours: NDArray[np.uint8]) -> Mask:
    return cv2.erode(cells.astype(np.uint8), neighbours, borderValue=(0,)).astype(bool)


def _is_skeleton(cells: Mask, most_blocks: float) -> bool:
    return bool(full_blocks(cells).sum() <= most_blocks * cells.sum() and parts(cells).max() == 1)
