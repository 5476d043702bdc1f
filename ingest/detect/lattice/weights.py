"""How much ink each edge of a lattice has, apart from the fills beside it and the marks that touch it."""

from dataclasses import dataclass

import cv2
import numpy as np

from ingest.detect.lattice.edges import sides_with_cells
from ingest.detect.lattice.sheet import Floats, Mask
from ingest.page import Page
from ingest.pixels.rectify import CLOSE_UP, close_up
from puzzle_model.diagram import Lattice

# In pixels of the rectified picture.
_CELL = CLOSE_UP
_HALF = _CELL // 2
_REACH = 13  # to either side of an edge
_PLAY = 2  # how far a line's darkest pixel may lie from the edge
_CORNER = 10  # left out at each end of an edge

_PIECES = 4  # into which an edge is cut along its length
_PIECE = (_CELL - 2 * _CORNER) // _PIECES
_PIECE_SHARES = np.pad(np.eye(_PIECES, dtype=np.float32).repeat(_PIECE, axis=0) / _PIECE, ((_CORNER, _CORNER), (0, 0)))
_BLACK = 70  # a gray level
_DIMMEST_GROUND = 0.9  # the ground beside a line has at least this share of its cell's brightness

# Ink, from 0 for the ground to 1 for black.
_NEXT_MARK = 0.08  # a rise of this much, going away from the line, is another mark
_MERGED = 0.3  # where it does not fall below this first, the two cannot be told apart


@dataclass(frozen=True, eq=False)
class Weights:
    """The level edges, shaped (rows + 1, cols), or the upright ones, shaped (cols + 1, rows)."""

    least: Floats
    """The width in cells of a black line with as much ink as the edge's lighter half: what touches it only adds."""
    most: Floats
    """The same for its heaviest piece: what covers it only takes away."""
    grounds: Floats
    """The brightness of the cells before and after it, on a last axis of two."""
    cells: Floats
    """On how many of its sides a cell lies."""
    hidden: Mask
    """Black cells or marks cover it from both sides."""
    beside_black: Mask
    """They cover it from one side at least."""

    @property
    def inner(self) -> Mask:
        return self.cells == 2


def weigh_edges(page: Page, lattice: Lattice, backgrounds: Floats) -> tuple[Weights, Weights]:
    """The level and the upright edges."""
    flat = close_up(page, lattice).astype(np.float32)
    if page.scanned:
        flat = np.asarray(cv2.GaussianBlur(flat, (0, 0), 1.2 if page.bilevel else 0.7), np.float32)
    present = np.array([[(r, c) in lattice.grid for c in range(lattice.grid.cols)] for r in range(lattice.grid.rows)])
    return _weigh(flat, backgrounds, present), _weigh(flat.T, backgrounds.T, present.T)


def _weigh(flat: Floats, backgrounds: Floats, present: Mask) -> Weights:
    rows, cols = present.shape
    strips = flat[:, _HALF:-_HALF].reshape(rows + 1, _CELL, cols, _CELL)[:, _HALF - _REACH : _HALF + _REACH]
    means = strips.reshape(-1, _CELL) @ _PIECE_SHARES
    profiles = means.reshape(rows + 1, -1, cols, _PIECES).transpose(0, 2, 3, 1)
    around = np.pad(backgrounds, ((1, 1), (0, 0)), constant_values=255)
    grounds = np.stack([around[:-1], around[1:]], axis=-1)
    outwards = np.stack([profiles[..., :_REACH][..., ::-1], profiles[..., _REACH:]], axis=2)
    halves, shows = _ink(outwards, grounds[..., None, None])
    # Beside a black cell or mark only the other half of a line shows.
    shows &= (grounds >= _BLACK)[..., None]
    sides_shown = shows.sum(axis=2)
    pieces = 2 * (halves * shows).sum(axis=2) / np.maximum(sides_shown, 1) / _CELL
    lightest = np.sort(np.where(sides_shown > 0, pieces, np.inf), axis=-1)[..., : _PIECES // 2]
    known = np.isfinite(lightest)
    least = np.where(known, lightest, 0).sum(axis=-1) / np.maximum(known.sum(axis=-1), 1)
    is_crowded = np.asarray((~shows).all(axis=-1).any(axis=-1))
    return Weights(least, pieces.max(axis=-1), grounds, sides_with_cells(present), ~known[..., 0], is_crowded)


def _ink(outwards: Floats, background: Floats) -> tuple[Floats, Mask]:
    """The ink of profiles that start on an edge, up to where another mark begins; and whether the two are apart."""
    ground = np.clip(outwards[..., _PLAY:].max(axis=-1, keepdims=True), _DIMMEST_GROUND * background, background)
    cover = np.maximum(1 - outwards / np.maximum(ground, _BLACK), 0)
    fading = np.minimum.accumulate(cover[..., _PLAY:], axis=-1)
    is_own = ~np.logical_or.accumulate(cover[..., _PLAY:] > fading + _NEXT_MARK, axis=-1)
    valley = np.where(is_own, fading, 1).min(axis=-1)
    # What is left in the valley before the next mark is that mark's blur, which fades towards the edge.
    own = cover[..., :_PLAY].sum(axis=-1) + ((fading - valley[..., None]) * is_own).sum(axis=-1)
    return own, valley < _MERGED
