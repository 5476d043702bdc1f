"""Clues that stand outside a grid, at the ends of its rows and columns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from ingest.detect.cells import text
from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.circles import fit_circle
from ingest.detect.outside_ink import OutsideInk, outside_ink
from ingest.detection import Detection
from ingest.page import Page
from puzzle_model.diagram import Box, Lattice, Stray, Survey
from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Place

_LOOK_BEYOND = 1.6
"""In cells, past the furthest clue: enough to see whether ink belongs to a line of prose."""
_FULL_RUN = 0.8  # column numbers stand by at least this share of the columns

# In pixels of the rectified picture.
_LEAST_HEIGHT = 0.17 * CELL
_GREATEST_SIZE = 1.05 * CELL
_LEAST_SIGN = 0.25 * CELL  # the height from which unread ink is worth a doubt
_OFF_LANE = 0.27 * CELL  # from the middle of a row or column
_FIRST_GAP = 0.95 * CELL  # from the grid to its nearest clue
_LIST_GAP = 0.95 * CELL  # from one clue of a list to the next
_STRAY_GAP = 0.7 * CELL  # from a grid with no clues, or from a list's end, to unread ink that is worth a doubt
_OUT_OF_LINE = 0.4 * CELL  # how much further out than the usual one a first clue may stand

# Ratios.
_SMALLER = 0.8  # of the column numbers' height to the clues'
_PALER = 0.75  # of their darkness to the clues'
_ODD_HEIGHT = 0.62  # of a clue's height to the usual one, or the other way round
_SAME_HEIGHT = 0.12  # by which two items of one list may differ
_WIDEST_SIGN = 1.9  # of width to height
_FAINT = 0.4  # of a clue's darkest ink to black


@dataclass(frozen=True, eq=False)
class _Item:
    """A number or letter in line with a row or column."""

    blob: Blob
    side: Side
    spot: Cell
    gap: float
    """From the grid."""
    far: float
    offset: float
    """From the middle of its row or column."""

    @property
    def height(self) -> float:
        return self.blob.box.height


def read_outside(page: Page, survey: Survey, index: int, expected: Expected, claimed: Sequence[Box]) -> Detection:
    """OUTSIDE clues, and Strays for what stands where one could. `claimed` is ink that others have explained."""
    lattice, texts = survey.lattices[index], expected.outside
    longest = min(texts.most_items, (max(lattice.grid.rows, lattice.grid.cols) + 1) // 2) if texts else 0.5
    ink = outside_ink(page, survey, index, claimed, longest + _LOOK_BEYOND)
    items = [item for item in _items(ink, texts) if not _is_neighbours(ink, item, survey.lattices)]
    numbers = _column_numbers(items, lattice, texts)
    found = Detection(claimed=[ink.on_page(item.blob.box) for item in numbers])
    items = [item for item in items if item not in numbers]
    clues = _clues(items, texts) if texts else {}
    for spot, listed in clues.items():
        assert texts
        blobs = [item.blob for item in sorted(listed, key=lambda item: sum(item.blob.box.centre))]
        found.spots.append(text.spot(ink, Place(Layer.OUTSIDE, *spot), blobs, texts))
        found.claimed += [ink.on_page(blob.box) for blob in blobs]
    found.strays += _strays(ink, items, clues)
    return found


def _items(ink: OutsideInk, texts: Texts | None) -> Iterator[_Item]:
    lanes: dict[tuple[Side, Cell], list[Blob]] = defaultdict(list)
    rows, cols = ink.lattice.grid.rows, ink.lattice.grid.cols
    for blob in ink.blobs:
        row, col = ink.cell_at(blob.box)
        if 0 <= col < cols and not 0 <= row < rows:
            lanes[(Side.TOP, (-1, col)) if row < 0 else (Side.BOTTOM, (rows, col))].append(blob)
        elif 0 <= row < rows and not 0 <= col < cols:
            lanes[(Side.LEFT, (row, -1)) if col < 0 else (Side.RIGHT, (row, cols))].append(blob)
    for (side, spot), blobs in lanes.items():
        parts = text.glyphs([blob for blob in blobs if blob.size <= _GREATEST_SIZE], stacked=True)
        parts = [part for part in parts if part.box.height >= _LEAST_HEIGHT or part.box.width >= 2 * _LEAST_HEIGHT]
        is_list_of_glyphs = texts and texts.most_items > 1 and not text.has_long_numbers(texts, ink.lattice.grid)
        for blob in parts if is_list_of_glyphs else text.numbers(parts):
            if not (side is Side.BOTTOM and _is_answer_circle(blob)):
                yield _item(ink, blob, side, spot)


def _item(ink: OutsideInk, blob: Blob, side: Side, spot: Cell) -> _Item:
    box, square = blob.box, ink.square(spot)
    gap = {
        Side.TOP: square.bottom - box.bottom,
        Side.BOTTOM: box.top - square.top,
        Side.LEFT: square.right - box.right,
        Side.RIGHT: box.left - square.left,
    }[side]
    upright = side in (Side.TOP, Side.BOTTOM)
    offset = box.centre[not upright] - square.centre[not upright]
    return _Item(blob, side, spot, gap, gap + (box.height if upright else box.width), offset)


def _is_answer_circle(blob: Blob) -> bool:
    return min(blob.box.width, blob.box.height) > 0.68 * CELL and fit_circle(blob, least_cover=0.6) is not None


def _is_neighbours(ink: OutsideInk, item: _Item, lattices: Sequence[Lattice]) -> bool:
    """Whether it stands closer to the end of another grid's row or column."""
    box = ink.on_page(item.blob.box)
    (x, y), own = box.centre, ink.lattice.box
    return any(
        other.box.gap(own) > 0
        and (other.box.left < x < other.box.right or other.box.top < y < other.box.bottom)
        and other.box.gap(box) < min(own.gap(box), other.cell_size)
        for other in lattices
    )


def _column_numbers(items: Sequence[_Item], lattice: Lattice, texts: Texts | None) -> set[_Item]:
    """A number over every column that serves the key: smaller, paler or further out than the clues."""
    for side in (Side.TOP, Side.BOTTOM):
        tiers = _tiers([item for item in items if item.side is side and abs(item.offset) < _OFF_LANE])
        for tier in reversed(tiers):
            if len({item.spot for item in tier}) < _FULL_RUN * lattice.grid.cols:
                continue
            others = [item for item in items if item not in tier and _may_be_first(item)]
            if not texts:
                return set(tier) if len(others) < 2 or _is_slighter(tier, others) else set()
            is_beyond = texts.most_items == 1 and tier is not tiers[0]
            if is_beyond or _is_slighter(tier, others):
                return set(tier)
    return set()


def _tiers(items: Sequence[_Item]) -> list[list[_Item]]:
    tiers: list[list[_Item]] = []
    for item in sorted(items, key=lambda item: item.gap + item.far):
        if tiers and item.gap + item.far < 2 * median(other.far for other in tiers[-1]):
            tiers[-1].append(item)
        else:
            tiers.append([item])
    return tiers


def _is_slighter(tier: Sequence[_Item], others: Sequence[_Item]) -> bool:
    if not others:
        return median(item.blob.peak for item in tier) < _PALER * 0.9
    height, peak = _usual(others)
    own_height, own_peak = _usual(tier)
    return own_height < _SMALLER * height or own_peak < _PALER * peak


def _usual(items: Sequence[_Item]) -> tuple[float, float]:
    return median(item.height for item in items), median(item.blob.peak for item in items)


def _may_be_first(item: _Item) -> bool:
    return item.gap < _FIRST_GAP and _is_in_lane(item) and item.blob.peak > _FAINT


def _is_in_lane(item: _Item) -> bool:
    return abs(item.offset) < _OFF_LANE and text.may_be_text(item.blob) and item.blob.size < _GREATEST_SIZE


def _clues(items: Sequence[_Item], texts: Texts) -> dict[Cell, list[_Item]]:
    """Each spot's items, the nearest first. A grid's clues are alike in size, and a side's stand in a line."""
    firsts = [item for item in items if _may_be_first(item)]
    if not firsts:
        return {}
    height, peak = _usual(firsts)
    alike = [
        item
        for item in sorted(items, key=lambda item: item.gap)
        if _is_in_lane(item) and _ODD_HEIGHT < item.height / height < 1 / _ODD_HEIGHT and item.blob.peak > peak / 2
    ]
    nearest = {item.spot: item for item in reversed(alike) if item.gap < _FIRST_GAP}
    usual_gap = median(item.gap for item in nearest.values()) if nearest else 0
    clues: dict[Cell, list[_Item]] = {}
    for item in alike:
        listed = clues.get(item.spot)
        if not listed and item.gap < min(_FIRST_GAP, usual_gap + _OUT_OF_LINE):
            clues[item.spot] = [item]
        elif listed and len(listed) < texts.most_items and item.gap - listed[-1].far < _LIST_GAP:
            listed.append(item)
    return clues


def _strays(ink: OutsideInk, items: Sequence[_Item], clues: dict[Cell, list[_Item]]) -> Iterator[Stray]:
    read = {item for listed in clues.values() for item in listed}
    left = [item for item in items if item not in read and _is_sign(item.blob)]
    near = [item for item in left if item.spot not in clues and item.gap < (_FIRST_GAP if read else _STRAY_GAP)]
    alone = [item for item in near if ink.stands_alone(item.blob)]
    # A sign or two out of line with the rows and columns is a label or an ornament.
    strays = [item for item in alone if abs(item.offset) < _OFF_LANE or len(alone) > 2]
    if not read and len(strays) == 1:  # the puzzle's own number
        return
    for item in left:
        listed = clues.get(item.spot)
        if listed and _is_in_lane(item) and _continues(listed[-1], item):
            strays.append(item)
    for item in strays:
        yield Stray("a number, letter or sign outside the grid", ink.on_page(item.blob.box), item.spot)


def _continues(last: _Item, item: _Item) -> bool:
    return item.gap - last.far < _STRAY_GAP and abs(item.height / last.height - 1) < _SAME_HEIGHT


def _is_sign(blob: Blob) -> bool:
    return blob.box.height > _LEAST_SIGN and blob.box.width < _WIDEST_SIGN * blob.box.height and blob.peak > _FAINT
