"""Ink round a grid that was not read, and stands where it could be a clue of some kind."""

from collections.abc import Iterator, Sequence

import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.outside.clues import SAME_HEIGHT, Clues
from ingest.detect.outside.ink import OutsideInk
from ingest.detect.outside.items import FAINT, FIRST_GAP, OFF_LANE, Item, lane_of, usual
from puzzle_model.diagram import Ruling, Stray

SIGN = "a number, letter or sign outside the grid"
_WIDEST_SIGN = 1.9  # of width to height
_SLANT = 0.8  # the least correlation of a slanted arrow's pixels
_SQUARE = 0.72  # the least ratio of its box's sides
_HEAD = 0.12  # how far its head shifts its weight along it, as skewness

# In pixels of the rectified picture.
_LEAST_SIGN = 0.25 * CELL  # the height from which unread ink is worth a doubt
_HAIRLINE = 0.07 * CELL
_STRAY_GAP = 0.7 * CELL  # from a grid with no clues, or from a list's end, to unread ink that is worth a doubt
_SLANTED_SIZES = 0.17 * CELL, 0.9 * CELL


def unread(ink: OutsideInk, items: Sequence[Item], clues: Clues) -> Iterator[Stray]:
    read = {item for listed in clues.values() for item in listed}
    left = [item for item in items if item not in read and not item.by_prose and is_sign(item.blob)]
    if ink.lattice.ruling is Ruling.CIRCLES:  # the lines that they stand on may run on a little
        left = [item for item in left if item.blob.box.width > _HAIRLINE]
    near = [item for item in left if item.spot not in clues and item.gap < (FIRST_GAP if read else _STRAY_GAP)]
    alone = [item for item in near if ink.stands_alone(item.blob)]
    # A sign or two out of line with the rows and columns is a label or an ornament.
    strays = [item for item in alone if abs(item.offset) < OFF_LANE or len(alone) > 2]
    if not read and len(strays) == 1:  # the puzzle's own number
        return
    for item in left:
        listed = clues.get(item.spot)
        if listed and item.is_in_lane and _continues(listed[-1], item):
            strays.append(item)
    yield from (Stray(SIGN, ink.on_page(item.blob.box), item.spot) for item in strays)


def _continues(last: Item, item: Item) -> bool:
    return item.gap - last.far < _STRAY_GAP and abs(item.height / last.height - 1) < SAME_HEIGHT


def is_sign(blob: Blob) -> bool:
    return blob.box.height > _LEAST_SIGN and blob.box.width < _WIDEST_SIGN * blob.box.height and blob.peak > FAINT


def at_corners(ink: OutsideInk, clues: Clues) -> Iterator[Stray]:
    """A clue for a diagonal stands at its end, in the type of the others."""
    if not clues:
        return
    height, _ = usual([listed[0] for listed in clues.values()])
    corners = [(row, col) for row in (-1, ink.lattice.grid.rows) for col in (-1, ink.lattice.grid.cols)]
    for corner in corners:
        square = ink.square(corner)
        blobs = [blob for blob in ink.blobs if square.holds(blob.box.centre) and not lane_of(ink, blob)]
        glyphs = [blob for blob in blobs if abs(blob.box.height / height - 1) < SAME_HEIGHT and is_sign(blob)]
        if glyphs and not any(phrase.holds(glyphs[0].box.centre) for phrase in ink.phrases):
            word = Blob.union(glyphs)
            if square.grown(-OFF_LANE).holds(word.box.centre) and ink.stands_alone(word):
                yield Stray("a number or letter at a corner of the grid", ink.on_page(word.box))


def slanted_arrows(ink: OutsideInk) -> list[Blob]:
    """They give a clue its diagonal."""
    return [
        blob
        for blob in ink.blobs
        if _SLANTED_SIZES[0] < blob.size < _SLANTED_SIZES[1]
        and blob.box.gap(ink.grid_box) < _STRAY_GAP
        and _is_slanted_arrow(blob)
        and not any(phrase.holds(blob.box.centre) for phrase in ink.phrases)
    ]


def _is_slanted_arrow(blob: Blob) -> bool:
    if min(blob.box.width, blob.box.height) < _SQUARE * blob.size or blob.peak < FAINT:
        return False
    slant = float(np.corrcoef(blob.xs, blob.ys)[0, 1])
    along = blob.xs + np.sign(slant) * blob.ys
    return abs(slant) > _SLANT and abs(float(np.mean((along - along.mean()) ** 3) / along.std() ** 3)) > _HEAD
