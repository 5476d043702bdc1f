"""The numbers and letters that stand in line with a grid's rows and columns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median

from ingest.detect.cells import text
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.circles import is_circle
from ingest.detect.outside.ink import OutsideInk, has_long_numbers, is_number
from puzzle_model.diagram import Box, Lattice
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell, Side

FAINT = 0.4  # of a clue's darkest ink to black

# In pixels of the rectified picture.
OFF_LANE = 0.27 * CELL  # from the middle of a row or column
FIRST_GAP = 0.95 * CELL  # from the grid to its nearest clue
_LEAST_HEIGHT = 0.17 * CELL
_GREATEST_SIZE = 1.05 * CELL

_TYPEWRITER_PITCH = 1.1  # in heights: where a clue is no list, digits this far apart are one number


@dataclass(frozen=True, eq=False)
class Item:
    blob: Blob
    side: Side
    spot: Cell
    gap: float
    """From the grid."""
    far: float
    offset: float
    """From the middle of its row or column."""
    is_in_lane: bool
    """Whether it has the place and the size of a clue."""
    by_prose: bool
    """Whether it may also be the end of a phrase."""

    @property
    def height(self) -> float:
        return self.blob.box.height

    @property
    def may_be_clue(self) -> bool:
        return self.is_in_lane and self.blob.peak > FAINT and not self.by_prose


def usual(items: Sequence[Item]) -> tuple[float, float]:
    """Height and darkness."""
    return median(item.height for item in items), median(item.blob.peak for item in items)


def lane_of(ink: OutsideInk, blob: Blob) -> tuple[Side, Cell] | None:
    """The side and the spot that it is in line with; none at a corner."""
    (row, col), rows, cols = ink.cell_at(blob.box), ink.lattice.grid.rows, ink.lattice.grid.cols
    if 0 <= col < cols and not 0 <= row < rows:
        return (Side.TOP, (-1, col)) if row < 0 else (Side.BOTTOM, (rows, col))
    if 0 <= row < rows and not 0 <= col < cols:
        return (Side.LEFT, (row, -1)) if col < 0 else (Side.RIGHT, (row, cols))
    return None


def find_items(ink: OutsideInk, texts: Texts | None, lattices: Sequence[Lattice]) -> list[Item]:
    lanes: dict[tuple[Side, Cell], list[Blob]] = defaultdict(list)
    for blob in ink.blobs:
        if (lane := lane_of(ink, blob)) and blob.box.height <= _GREATEST_SIZE:
            lanes[lane].append(blob)
    grid, items = ink.lattice.grid, []
    is_list_of_glyphs = texts and texts.most_items > 1 and not text.has_long_numbers(texts, grid)
    join = partial(text.numbers, pitch=_TYPEWRITER_PITCH) if texts and texts.most_items == 1 else text.numbers
    for (side, spot), blobs in lanes.items():
        parts = text.glyphs([blob for blob in blobs if blob.size <= _GREATEST_SIZE], stacked=True)
        parts = [part for part in parts if part.box.height >= _LEAST_HEIGHT or part.box.width >= 2 * _LEAST_HEIGHT]
        for blob in parts if is_list_of_glyphs else join(parts):
            if not (side is Side.BOTTOM and _is_answer_circle(blob)):
                items.append(_item(ink, blob, side, spot, has_long_numbers(texts, grid)))
    return [item for item in items if not _is_neighbours(ink, item, lattices)]


def _item(ink: OutsideInk, blob: Blob, side: Side, spot: Cell, may_be_long: bool) -> Item:
    box, upright = blob.box, side in (Side.TOP, Side.BOTTOM)
    gap = ink.gap(box, side)
    offset = box.centre[not upright] - ink.square(spot).centre[not upright]
    fits = text.may_be_text(blob) and blob.size < _GREATEST_SIZE
    if not fits and may_be_long and gap < FIRST_GAP:
        fits = is_number(ink, blob)
    fits = fits and not _has_commas(ink, box)
    far = gap + (box.height if upright else box.width)
    by_prose = any(phrase.holds(box.centre) for phrase in ink.phrases)
    return Item(blob, side, spot, gap, far, offset, fits and abs(offset) < OFF_LANE, by_prose)


def _has_commas(ink: OutsideInk, box: Box) -> bool:
    """As a list such as [1,2,3] has, whose brackets would pass for ones."""
    foot = box._replace(top=box.centre[1])
    small = (blob for blob in ink.blobs if blob.box.width < blob.box.height < box.height / 2)
    return box.width > 2 * box.height and sum(foot.holds(blob.box[:2]) for blob in small) > 1


def _is_answer_circle(blob: Blob) -> bool:
    return min(blob.box.width, blob.box.height) > 0.68 * CELL and is_circle(blob, least_cover=0.6)


def _is_neighbours(ink: OutsideInk, item: Item, lattices: Sequence[Lattice]) -> bool:
    """Whether it stands closer to the end of another grid's row or column."""
    box = ink.on_page(item.blob.box)
    (x, y), own = box.centre, ink.lattice.box
    return any(
        other.box.gap(own) > 0
        and (other.box.left < x < other.box.right or other.box.top < y < other.box.bottom)
        and other.box.gap(box) < min(own.gap(box), other.cell_size)
        for other in lattices
    )
