"""Numbers and letters that only name a grid's columns or rows, for the key or as coordinates."""

from collections.abc import Sequence
from statistics import median
from string import ascii_uppercase, digits

from ingest.detect.outside.ink import OutsideInk
from ingest.detect.outside.items import FIRST_GAP, OFF_LANE, Item, usual
from ingest.ocr.glyphs import glance
from puzzle_model.expected import Texts
from puzzle_model.grid import Side

_FULL_RUN = 0.8  # they stand by at least this share of the lines
_SMALLER = 0.8  # of their height to the clues'
_PALER = 0.75  # of their darkness to the clues'
_LEGIBLE = 0.8  # a `Glyph.fit`
_FEWEST_COORDINATES = 5  # fewer clues may count up by chance


def line_names(ink: OutsideInk, items: Sequence[Item], texts: Texts | None) -> set[Item]:
    items = [item for item in items if not item.by_prose]
    names = _column_numbers(ink, items, texts)
    for side in Side if not texts else ():
        for tier in _full_tiers(ink, [item for item in items if item not in names], side):
            if len(tier) >= _FEWEST_COORDINATES and _counts_up(ink, tier):
                names.update(tier)
    return names


def _column_numbers(ink: OutsideInk, items: Sequence[Item], texts: Texts | None) -> set[Item]:
    """They are smaller, paler or further out than the clues, and do not read as anything else."""
    for side in (Side.TOP, Side.BOTTOM):
        for tier in reversed(_full_tiers(ink, items, side)):
            others = [item for item in items if item not in tier and item.may_be_clue and item.gap < FIRST_GAP]
            if texts:
                is_beyond = any(
                    item.side is side and item.far < tier[0].gap and abs(item.offset) < OFF_LANE for item in items
                )
                stands_out = (texts.most_items == 1 and is_beyond) or _is_slighter(tier, others)
            else:
                stands_out = len(others) < 2 or _is_slighter(tier, others)
            if stands_out and _counts_up(ink, tier) is not False:
                return set(tier)
    return set()


def _counts_up(ink: OutsideInk, tier: Sequence[Item]) -> bool | None:
    """Whether it reads 1, 2, 3 or A, B, C, from either end; None if it cannot be read, as in circles."""
    seen = glance([ink.snippet(item.blob).image for item in tier], digits + ascii_uppercase)
    is_level = tier[0].side in (Side.TOP, Side.BOTTOM)
    read = {
        item.spot[is_level]: glyphs[-1].likeliest
        for item, glyphs in zip(tier, seen, strict=True)
        if glyphs and glyphs[-1].fit > _LEGIBLE
    }
    if len(read) < _FULL_RUN * len(tier):
        return None
    last = (ink.lattice.grid.cols if is_level else ink.lattice.grid.rows) - 1
    ways = (read, {last - line: char for line, char in read.items()})
    hits = (sum(char in (str(line + 1)[-1], chr(ord("A") + line)) for line, char in way.items()) for way in ways)
    return max(hits) > 0.6 * len(read)


def _full_tiers(ink: OutsideInk, items: Sequence[Item], side: Side) -> list[list[Item]]:
    grid = ink.lattice.grid
    lines = grid.cols if side in (Side.TOP, Side.BOTTOM) else grid.rows
    tiers = _tiers([item for item in items if item.side is side and abs(item.offset) < OFF_LANE])
    return [tier for tier in tiers if len({item.spot for item in tier}) >= _FULL_RUN * lines]


def _tiers(items: Sequence[Item]) -> list[list[Item]]:
    tiers: list[list[Item]] = []
    for item in sorted(items, key=lambda item: item.gap + item.far):
        if tiers and item.gap + item.far < 2 * median(other.far for other in tiers[-1]):
            tiers[-1].append(item)
        else:
            tiers.append([item])
    return tiers


def _is_slighter(tier: Sequence[Item], others: Sequence[Item]) -> bool:
    if not others:
        return median(item.blob.peak for item in tier) < _PALER * 0.9
    height, peak = usual(others)
    own_height, own_peak = usual(tier)
    return own_height < _SMALLER * height or own_peak < _PALER * peak
