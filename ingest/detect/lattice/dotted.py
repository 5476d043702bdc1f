"""Lattices that dots show, also where a solution's loop covers most of the dots."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.lattice.edges import CELL, flattened
from ingest.detect.lattice.holes import cell_middles, full_blocks, parts
from ingest.detect.lattice.mesh import (
    FEWEST_LINES,
    SMALLEST_CELL,
    SURE,
    UNSURE,
    Candidate,
    box_of,
    cropped,
    evened,
    padded,
    pitches,
)
from ingest.detect.lattice.points import Array, Likeness, find_arrays
from ingest.detect.lattice.sheet import Blobs, Floats, Mask, Sheet, box, opened
from ingest.page import Image
from ingest.pixels.rectify import resample
from ingest.pixels.sparse import near_ink
from puzzle_model.diagram import Ruling
from puzzle_model.grid import MAX_SIDE

_DOTS = Likeness(miss=0.12, oblong=1.15, size_ratio=1.9)
_DOTS_AND_BENDS = Likeness(miss=0.12, oblong=1.15, size_ratio=2.6, leaps=True)
_LARGEST_DOT = 0.36  # of a cell
_DOT_REACH = 0.57  # a disc's radius, for the root of its area

# In pixels of the sheet.
_SHORTEST_SIDE = 13  # of a loop, from one bend to the next
_CORE = 3  # what is left of a dot when the dashes that touch it are wiped

# In pixels of a flattened picture.
_MIDDLE = slice(CELL // 2 - 2, CELL // 2 + 2)
_CLEAR_OF_CLUES = slice(6, -6)  # of a cell's middle
_FINE_CELL = 48  # a cell in which thin lines can be told from dots

# Shares.
_MOST_CROSSINGS = 0.25  # of the inner corners; with more, the grid is a ruled one
_FULL_LINE = 0.75  # of a further line's corners, which must be marked for the lattice to grow
_LEAST_PRESENT = 0.55  # of the cells of the lattice's rectangle
_FULL_GRID = 0.9  # of a ruled grid's bare corners, which must have dots
_FAINTER_DOT = 0.35  # of the usual dot's ink, which marks a corner
_SAME_AREA = 0.3  # by which equal dots may differ
_CLUE_INK = 0.03  # of the square round a corner, which a clue covers
_CROWDED = 0.06  # of the ring round a dot, which may be inked

# In gray levels.
_BOLD_LINE = 90  # of ink, 255 being black
_BLANK, _BLACK = 128, 70  # of brightness: a blank cell's darkest pixel, and a dark bar's mean


def find_dotted(sheet: Sheet, dark: Image, faint: Image) -> list[Candidate]:
    """Black dots stand alone in the `dark` mask even where pale lines join them; gray dots are only in `faint`."""
    dots = _dots(dark, faint)
    cores = _round(Blobs.of(near_ink(lambda window: opened(dark[window], _CORE, _CORE), dark)))
    bends = Blobs.of(near_ink(lambda window: _bends(dark[window]), dark, _SHORTEST_SIDE))
    bends = bends.where((bends.squareness >= 0.5) & (bends.sizes < _SHORTEST_SIDE))
    found: list[Candidate] = []
    for certain, others, likeness in ((dots, [], _DOTS), (cores, [], _DOTS), (dots, [bends], _DOTS_AND_BENDS)):
        free = [_outside(blobs, found) for blobs in (certain, *others)]
        points = Blobs.joined(free)
        sizes = np.sqrt(points.areas)
        for array in find_arrays(points.middles, sizes, likeness):
            mesh, is_dot = array.fitted(sheet.scanned), array.indices < len(free[0].areas)
            size = float(np.median(sizes[array.indices])) / min(pitches(mesh))
            if size <= _LARGEST_DOT and is_dot.any() and not _are_leaders(free[0], array.indices[is_dot], mesh):
                among_clues = _among_clues(sheet, array) if likeness is _DOTS and certain is dots else None
                found += filter(None, [among_clues or _settle(sheet, mesh, array.points[is_dot], size)])
    return [part for candidate in found for part in _parted(sheet, candidate)]


def _bends(dark: Image) -> Image:
    return opened(dark, _SHORTEST_SIDE, 1) & opened(dark, 1, _SHORTEST_SIDE)


def _are_leaders(dots: Blobs, chosen: NDArray[np.int_], mesh: Floats) -> bool:
    """In a table of contents, many equal dots stand between those that happen to make squares."""
    alike = np.abs(dots.areas / np.median(dots.areas[chosen]) - 1) < _SAME_AREA
    return bool((alike & dots.lie_in(box_of(mesh))).sum() > 2 * mesh[..., 0].size)


def _among_clues(sheet: Sheet, whole: Array) -> Candidate | None:
    """Where letters or circles stand in the place of some dots, and nothing between them, the dots are the cells."""
    array = whole.trimmed()
    taken = array.taken
    if min(taken.shape) <= FEWEST_LINES or taken[1:-1, 1:-1].all() or taken.mean() < _LEAST_PRESENT:
        return None
    if sheet.words.lie_in(box_of(array.points)).any():
        return None
    corners, mesh = (array.fitted(sheet.scanned, between) for between in (False, True))
    patches = _patches(sheet, corners)
    has_clue = (np.abs(patches) > _BOLD_LINE).mean(axis=(2, 3)) > _CLUE_INK
    between = cell_middles(sheet, corners)[:, _CLEAR_OF_CLUES, :, _CLEAR_OF_CLUES]
    if _arms(patches, _BOLD_LINE)[:, taken].any() or (between < _BLANK).any() or not (taken | has_clue).all():
        return None
    return Candidate(mesh, np.ones_like(taken), Ruling.POINTS, SURE if taken.shape == whole.taken.shape else UNSURE)


def _parted(sheet: Sheet, whole: Candidate) -> list[Candidate]:
    """Two rectangles of different widths with a blank row between them are two grids that stand one cell apart."""
    if whole.present.all():
        return [whole]
    middles = cell_middles(sheet, whole.mesh)
    blank = (middles > _BLANK).all(axis=(1, 3)) | ~whole.present
    for axis in (0, 1):
        count = whole.present.shape[axis]
        for gap in range(FEWEST_LINES, count - FEWEST_LINES):
            halves = [
                cropped(whole.mesh.take(range(start, end + 1), axis), whole.present.take(range(start, end), axis))
                for start, end in ((0, gap), (gap + 1, count))
            ]
            is_narrow = whole.present.take(gap, axis).sum() == min(cells.shape[1 - axis] for _, cells in halves)
            if is_narrow and blank.take(gap, axis).all() and all(cells.all() for _, cells in halves):
                return [Candidate(mesh, cells, Ruling.DOTS, UNSURE) for mesh, cells in halves]
    return [whole]


def _outside(blobs: Blobs, found: list[Candidate]) -> Blobs:
    for candidate in found:
        if candidate.present.all():
            blobs = blobs.where(~blobs.lie_in(candidate.box.grown(SMALLEST_CELL / 2)))
    return blobs


def _dots(dark: Image, faint: Image) -> Blobs:
    gray = _round(Blobs.of(faint))
    return Blobs.joined(
        [_round(Blobs.of(dark)), gray.where(~gray.lie_on(dark) & (gray.widths > 2) & (gray.heights > 2))]
    )


def _round(blobs: Blobs) -> Blobs:
    return blobs.where((blobs.squareness >= 0.5) & (blobs.solidity >= 0.6) & (blobs.areas >= 2))


def has_dots(sheet: Sheet, mesh: Floats) -> bool:
    """Whether a ruled grid has a dot on every corner where no thick line hides it."""
    # Shrinking the ink wipes thin lines and their crossings, and leaves dots and thick lines.
    ink = 255 - cv2.dilate(resample(sheet.gray, evened(mesh), _FINE_CELL, _FINE_CELL // 2), box(3, 3))
    patches = ink.reshape(mesh.shape[0], _FINE_CELL, mesh.shape[1], _FINE_CELL).swapaxes(1, 2).astype(np.float32)
    middle = slice(_FINE_CELL // 2 - 2, _FINE_CELL // 2 + 2)
    corners = patches[..., middle, middle].max(axis=(2, 3))
    arms = [
        view[..., middle, end].max(axis=2).mean(axis=2)
        for view in (patches, patches.swapaxes(2, 3))
        for end in (slice(8), slice(-8, None))
    ]
    boldest = np.max(arms, axis=0)
    bare = boldest < _BOLD_LINE
    return bool(bare.sum() >= 3 and (corners > np.maximum(3 * boldest, _BOLD_LINE))[bare].mean() >= _FULL_GRID)


def _settle(sheet: Sheet, mesh: Floats, dots: Floats, size: float) -> Candidate | None:
    """The lattice of all the marked corners in step with this mesh; `size` is a dot's, in cells."""
    patches = _patches(sheet, mesh)[_near(mesh, dots)]
    threshold = _FAINTER_DOT * float(np.median(_middle_ink(patches)))
    for _ in range(MAX_SIDE // 2):
        wider = padded(mesh)
        marked, is_plain = _marked(_patches(sheet, wider), threshold, size)
        marked &= ~_beside_black(sheet, wider)
        sides = np.s_[0, 1:-1], np.s_[-1, 1:-1], np.s_[1:-1, 0], np.s_[1:-1, -1]
        # A straight line with no dot or bend on it is the rule under a heading, or the side of a box.
        top, bottom, left, right = (int(marked[side].mean() < _FULL_LINE or not is_plain[side].any()) for side in sides)
        if top and bottom and left and right:
            return _cells_of_marks(sheet, mesh, marked[1:-1, 1:-1], threshold)
        mesh = wider[top : len(wider) - bottom, left : wider.shape[1] - right]
    return None


def _beside_black(sheet: Sheet, mesh: Floats) -> Mask:
    """The corners on the edge of a dark bar, which would pass for a line."""
    half = CELL // 2
    quadrants = flattened(sheet, mesh, with_marks=True).reshape(mesh.shape[0], 2, half, mesh.shape[1], 2, half)
    return np.asarray((quadrants.mean(axis=(2, 5)) < _BLACK).sum(axis=(1, 3)) >= 2)


def _cells_of_marks(sheet: Sheet, mesh: Floats, marked: Mask, threshold: float) -> Candidate | None:
    found = _cells_between(mesh, marked)
    if found is None:
        return None
    patches = _patches(sheet, found.mesh)
    if (_arms(patches, threshold).sum(axis=0)[1:-1, 1:-1] == 4).mean() > _MOST_CROSSINGS:
        return None
    # A dot that touches a clue or a speck is still a dot.
    return found if found.present.all() else _cells_between(found.mesh, _middle_ink(patches) > threshold / 2)


def _near(mesh: Floats, dots: Floats) -> Mask:
    """The corners that have one of these dots."""
    near = np.zeros(mesh.shape[0] * mesh.shape[1], bool)
    near[[np.abs(mesh.reshape(-1, 2) - dot).sum(axis=1).argmin() for dot in dots]] = True
    return near.reshape(mesh.shape[:2])


def _patches(sheet: Sheet, mesh: Floats) -> Floats:
    """The ink in a cell-sized square round each corner."""
    patches = flattened(sheet, mesh, with_marks=True).reshape(mesh.shape[0], CELL, mesh.shape[1], CELL).swapaxes(1, 2)
    return np.median(patches[..., ::2, ::2], axis=(2, 3), keepdims=True) - patches


def _middle_ink(patches: Floats) -> Floats:
    return patches[..., _MIDDLE, _MIDDLE].max(axis=(-1, -2))


def _marked(patches: Floats, threshold: float, size: float) -> tuple[Mask, Mask]:
    """The corners that have a dot with clear paper round it or lie on a bold line; and those with a dot or a bend."""
    down, across = np.abs(np.mgrid[:CELL, :CELL] + 0.5 - CELL / 2)
    beyond = np.hypot(down, across) - _DOT_REACH * size * CELL
    ring = (beyond > 2) & (beyond < 5) & (np.minimum(down, across) > 2)
    is_alone = (patches[..., ring] > threshold).mean(axis=-1) < _CROWDED
    is_inked, (level, upright) = _middle_ink(patches) > threshold, _arms(patches, threshold)
    is_dot = is_inked & is_alone & (level + upright < 2)
    return is_dot | (is_inked & (level + upright >= 2)), is_dot | (is_inked & (level > 0) & (upright > 0))


def _arms(patches: Floats, threshold: float) -> Floats:
    """How many bold lines leave each corner: the level ones, then the upright ones."""
    lines = np.stack([view[..., _MIDDLE, :].max(axis=-2) > threshold for view in (patches, patches.swapaxes(-1, -2))])
    return lines.reshape(*lines.shape[:-1], 2, -1).all(axis=-1).sum(axis=-1)


def _cells_between(mesh: Floats, inked: Mask) -> Candidate | None:
    whole = full_blocks(inked)
    if not whole.any():
        return None
    groups = parts(whole)
    mesh, present = cropped(mesh, groups == np.bincount(groups[whole]).argmax())
    if min(present.shape) < FEWEST_LINES + (not present.all()) or present.mean() < _LEAST_PRESENT:
        return None
    return Candidate(mesh, present, Ruling.DOTS, SURE if present.all() else UNSURE)
