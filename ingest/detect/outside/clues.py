"""Which of the items round a grid are its clues."""

from collections.abc import Sequence
from statistics import median

from ingest.detect.cells.blobs import CELL
from ingest.detect.outside.items import FIRST_GAP, Item, usual
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell, Side

Clues = dict[Cell, list[Item]]
"""Each spot's items, the nearest first."""

SAME_HEIGHT = 0.12  # the share by which two clues of one type may differ
_FEWEST_FAR = 3  # so many items in a line show clues that keep their distance

# In pixels of the rectified picture.
_FAR_GAP = 1.7 * CELL  # from the grid to clues that leave room for arrows
_LIST_GAP = 0.95 * CELL  # from one clue of a list to the next
_OUT_OF_LINE = 0.4 * CELL  # how much further out than the usual one a first clue may stand
_IN_LINE = 0.1 * CELL  # how exactly an item must keep the clues' line and lane where there is a doubt

# Ratios.
_TWO_DIGITS = 1.6  # of their width to their height, at most
_ODD_HEIGHT = 0.62  # of a clue's height to the usual one, or the other way round


def find_clues(items: Sequence[Item], texts: Texts) -> Clues:
    """A grid's clues are alike in size, and a side's stand in a line."""
    items = sorted(items, key=lambda item: item.gap)
    firsts = _firsts(items)
    if not firsts:
        return {}
    height, peak = usual(firsts)
    alike = [
        item
        for item in items
        if item.is_in_lane and _ODD_HEIGHT < item.height / height < 1 / _ODD_HEIGHT and item.blob.peak > peak / 2
    ]
    firsts = [item for item in firsts if item in alike] or firsts
    reach = {side: _reach(firsts, side) for side in Side}
    clues: Clues = {}
    for item in alike:
        if item.by_prose and not _is_like_clues(item, height):
            continue
        if listed := clues.get(item.spot):
            if len(listed) < texts.most_items and _goes_on(listed, item, firsts):
                listed.append(item)
        elif any(_are_in_line(item, first) for first in firsts) if item.by_prose else item.gap < reach[item.side]:
            clues[item.spot] = [item]
    return clues


def _is_like_clues(item: Item, height: float) -> bool:
    is_short = item.blob.box.width < _TWO_DIGITS * item.height
    return is_short and abs(item.offset) < _IN_LINE and abs(item.height / height - 1) < SAME_HEIGHT


def _firsts(items: Sequence[Item]) -> list[Item]:
    """The nearest item of each spot, if it is close to the grid or most clues keep the same distance."""
    nearest = {item.spot: item for item in reversed(items) if item.may_be_clue and item.gap < _FAR_GAP}.values()
    close = [item for item in nearest if item.gap < FIRST_GAP]
    lines = ([other for other in nearest if other not in close and _are_in_line(item, other)] for item in nearest)
    far = max(lines, key=len, default=[])
    is_centred = bool(far) and max(abs(item.offset) for item in far) < 1.5 * _IN_LINE
    return far if is_centred and len(far) >= max(_FEWEST_FAR, 3 * len(close)) else close


def _are_in_line(one: Item, other: Item) -> bool:
    """Whether they are flush or centred on one line round the grid."""
    apart = min(abs(one.gap - other.gap), abs(one.gap + one.far - other.gap - other.far) / 2)
    return apart < _IN_LINE and abs(one.height / other.height - 1) < SAME_HEIGHT


def _reach(firsts: Sequence[Item], side: Side) -> float:
    """How far out a side's first clues may stand."""
    gap = median(item.gap for item in firsts)
    own = [item for item in firsts if item.side is side]
    if len(own) > 1 and all(_are_in_line(own[0], item) for item in own):
        gap = max(gap, own[0].gap)
    return gap + _OUT_OF_LINE if gap > FIRST_GAP else min(gap + _OUT_OF_LINE, FIRST_GAP)


def _goes_on(listed: Sequence[Item], item: Item, firsts: Sequence[Item]) -> bool:
    """A phrase's end belongs to a list only where it stands as near as the grid's clues do."""
    gap = item.gap - listed[-1].far
    return gap < (median(first.gap for first in firsts) * 2 + _IN_LINE if item.by_prose else _LIST_GAP)
