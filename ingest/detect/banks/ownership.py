"""Decide, for a whole page at once, which pieces form a bank and which grids each bank serves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import inf, log1p

import numpy as np

from ingest.detect.banks.blocks import SAME_SCALE
from ingest.detect.banks.fitting import OTHER_TONE, Fit
from ingest.pixels.geometry import box_gaps
from puzzle_model.diagram import Box, Lattice
from puzzle_model.shape import Shape

# Costs are on the scale of the logarithm of a distance in cells.
SERVED = 2.5
"""The gain from giving one more grid a bank of its own."""
LEFT_OVER = 8.0
"""The cost of leaving a whole cluster without a grid."""
NARROW_CUT = 2.2
"""The cost of cutting a cluster at a gutter no wider than the usual gap between pieces."""
PROSE_BETWEEN = 3.0
"""The cost of a sentence between a grid and its bank."""
OWNED = 1.0
"""The cost of sharing a bank that is another grid's own."""
OFF_CENTRE = 1.5
"""The weight of a bank's offset along its grid's side, against that of its distance."""

REACH = 6.0
"""The furthest, in cells, that a grid's own bank stands from it."""
CLEAR_GUTTER = 2.6
"""A cut costs nothing where its gutter is this many times the usual gap between pieces."""
OVERHANG = 0.5
"""A bank that is longer than its grid's side by more than this share is not set flush with it."""
SAME_CELLS = 1.2  # the ratio within which two grids have cells of one size
FINEST_BANK = 0.19
"""In cells of its grid; the strokes of a letter L or T are thinner."""
MOSTLY = 0.55  # two sets with more than this share of their shapes in common are copies

# Limits on the search.
CANDIDATES = 20
"""How many of its cheapest banks are tried for each grid."""
MOST_GUTTERS = 8
MOST_WAYS = 300  # the partial matchings that are kept from one grid to the next


@dataclass(frozen=True, eq=False)
class Group:
    """Pieces that may be one bank."""

    fits: frozenset[Fit]
    share: float = 1.0
    """Of its cluster's pieces."""
    cut_cost: float = 0.0

    @cached_property
    def box(self) -> Box:
        return Box.union(fit.box for fit in self.fits)

    @property
    def is_lone_bar(self) -> bool:
        """A mere rectangle may continue a bank, but is none by itself."""
        return len(self.fits) == 1 and all(len(fit.cells) == fit.shape.rows * fit.shape.cols for fit in self.fits)

    @cached_property
    def thickness(self) -> float:
        return float(np.median([fit.piece.thickness for fit in self.fits]))


@dataclass(frozen=True)
class _Owner:
    """A grid, or an example with its solved copy."""

    lattices: tuple[Lattice, ...]

    @property
    def cell(self) -> float:
        return self.lattices[0].cell_size

    @cached_property
    def box(self) -> Box:
        return Box.union(lattice.box for lattice in self.lattices)


def assign_banks(
    clusters: Sequence[Sequence[Fit]], lattices: Sequence[Lattice], prose: Sequence[Box]
) -> dict[Lattice, frozenset[Fit]]:
    """The bank of each grid that has one. Grids first get banks of their own; those left share or take a free one."""
    groups = [group for cluster in clusters for group in _groups(cluster) if not group.is_lone_bar]
    owned = _best_matching([_Owner((lattice,)) for lattice in lattices], groups, prose)
    owners = _owners(lattices, owned)
    if len(owners) < len(lattices):
        owned = _best_matching(owners, groups, prose)
    taken = {fit for group in owned.values() for fit in group.fits}
    free = [Group(left) for cluster in clusters if (left := frozenset(cluster) - taken)]
    chosen = {owner: owned.get(owner) or _borrowed(owner, owned, free, prose) for owner in owners}
    banks = {group: group.fits for group in chosen.values() if group}
    for rest in (group for group in free if group not in banks):
        if hosts := [owner for owner, group in owned.items() if _continues(group, rest, owner, lattices)]:
            banks[owned[min(hosts, key=lambda owner: owned[owner].box.gap(rest.box))]] |= rest.fits
    return {lattice: banks[group] for owner, group in chosen.items() if group for lattice in owner.lattices}


def _owners(lattices: Sequence[Lattice], alone: dict[_Owner, Group]) -> list[_Owner]:
    """An example and its solved copy count as one, unless each has the same set drawn for it."""
    sets = {owner.lattices[0]: Counter(fit.shape for fit in group.fits) for owner, group in alone.items()}
    coarsest = max(lattice.cell_size for lattice in lattices)
    left, owners = list(lattices), []
    while left:
        first = left.pop(0)
        twins = [other for other in left if first.cell_size * SAME_CELLS < coarsest and _are_twins(first, other)][:1]
        twins = [other for other in twins if not _are_copies(sets.get(first, Counter()), sets.get(other, Counter()))]
        left = [other for other in left if other not in twins]
        owners.append(_Owner((first, *twins)))
    return owners


def _are_copies(a: Counter[Shape], b: Counter[Shape]) -> bool:
    """Whether two sets are the same but for a misread piece or two."""
    return (a & b).total() > MOSTLY * (a | b).total()


def _are_twins(a: Lattice, b: Lattice) -> bool:
    is_alike = a.grid == b.grid and max(a.cell_size / b.cell_size, b.cell_size / a.cell_size) < SAME_CELLS
    return is_alike and a.box.gap(b.box) < 2 * REACH * a.cell_size


def _groups(cluster: Sequence[Fit]) -> Iterator[Group]:
    """The cluster, and each stretch of it between two gutters that run right across it."""
    yield Group(frozenset(cluster))
    if len(cluster) < 4:
        return
    gaps = box_gaps([fit.box for fit in cluster]) + np.diag([inf] * len(cluster))
    usual = max(float(np.median(gaps.min(axis=1))), 0.5 * cluster[0].piece.thickness)
    for axis in (0, 1):
        ordered = sorted(cluster, key=lambda fit: fit.box[axis])
        ends = np.maximum.accumulate([fit.box[axis + 2] for fit in ordered])
        widths = {at: ordered[at].box[axis] - ends[at - 1] for at in range(1, len(ordered))}
        gutters = sorted((at for at in widths if widths[at] > 0), key=lambda at: -widths[at])[:MOST_GUTTERS]
        costs = {
            at: NARROW_CUT * np.clip((CLEAR_GUTTER - widths[at] / usual) / (CLEAR_GUTTER - 1), 0, 1) for at in gutters
        }
        for start, stop in combinations(sorted({0, *gutters, len(ordered)}), 2):
            if 1 < stop - start < len(ordered):
                cost = float(costs.get(start, 0) + costs.get(stop, 0))
                inside, outside = ordered[start:stop], ordered[:start] + ordered[stop:]
                own, others = (Counter(fit.shape for fit in part) for part in (inside, outside))
                if _are_copies(own, others):
                    cost = 0 if own == others else cost / 2
                yield Group(frozenset(inside), (stop - start) / len(ordered), cost)


def _best_matching(owners: Sequence[_Owner], groups: Sequence[Group], prose: Sequence[Box]) -> dict[_Owner, Group]:
    """The cheapest way to give owners banks that share no piece; each set of used pieces keeps its best way."""
    ways: dict[frozenset[Fit], tuple[float, dict[_Owner, Group]]] = {frozenset(): (0.0, {})}
    for owner in owners:
        near = [group for group in groups if min(_apart(group.box, owner.box)) < 0]
        near = [group for group in near if group.box.gap(owner.box) < REACH * owner.cell]
        costs = {group: _placement(owner, group, prose) + group.cut_cost - SERVED for group in near}
        fitting = sorted(
            (group for group in near if costs[group] < inf), key=lambda group: (group.share < 1, costs[group])
        )
        for used, (total, matching) in list(ways.items()):
            for group in (group for group in fitting[:CANDIDATES] if not used & group.fits):
                cost = total + costs[group] - LEFT_OVER * group.share
                if cost < ways.get(used | group.fits, (inf,))[0]:
                    ways[used | group.fits] = cost, {**matching, owner: group}
        ways = dict(sorted(ways.items(), key=lambda way: way[1][0])[:MOST_WAYS])
    return min(ways.values(), key=lambda way: way[0])[1]


def _placement(owner: _Owner, group: Group, prose: Sequence[Box]) -> float:
    """How unlike a bank's usual place this is: close to the grid, and centred on a side or flush with its end."""
    bank = group.box
    if group.thickness < FINEST_BANK * owner.cell:
        return inf
    if any(_overlaps(bank.grown(-group.thickness), lattice) for lattice in owner.lattices):
        return inf
    costs = []
    for box in (owner.box, *(lattice.box for lattice in owner.lattices)):
        apart = _apart(box, bank)
        along = int(apart[0] > apart[1])
        start, end = bank[along] - box[along], bank[along + 2] - box[along + 2]
        side = box[along + 2] - box[along]
        flush = min(abs(start), abs(end)) + owner.cell / 2 if end - start < OVERHANG * side else inf
        off = min(abs(start + end) / 2, flush) / side
        costs.append(log1p(box.gap(bank) / owner.cell) + OFF_CENTRE * log1p(3 * off))
    return min(costs) + PROSE_BETWEEN * _has_prose_between(owner.box, bank, prose)


def _apart(a: Box, b: Box) -> list[float]:
    """The gaps across and down; negative where the boxes are level with each other."""
    return [max(a[axis] - b[axis + 2], b[axis] - a[axis + 2]) for axis in (0, 1)]


def _overlaps(box: Box, lattice: Lattice) -> bool:
    return box.gap(lattice.box) == 0 and any(box.gap(lattice.cell_box(cell)) == 0 for cell in lattice.grid.cells)


def _has_prose_between(a: Box, b: Box, prose: Sequence[Box]) -> bool:
    top, bottom = min(a.bottom, b.bottom), max(a.top, b.top)
    span = Box.union((a, b))
    return any(top < word.top and word.bottom < bottom and span.holds(word.centre) for word in prose)


def _borrowed(owner: _Owner, owned: dict[_Owner, Group], free: Sequence[Group], prose: Sequence[Box]) -> Group | None:
    costs = {group: _placement(owner, group, ()) for group in free if len(group.fits) > 1}
    for other, group in owned.items():
        if other.cell * SAME_CELLS < owner.cell:
            # An example's bank is its own, unless it is too large for it and so stands by the rules.
            may_share = sum(len(fit.cells) for fit in group.fits) > len(other.lattices[0].grid.cells)
        else:
            may_share = not _has_prose_between(owner.box, other.box, prose)
        if may_share:
            costs[group] = _placement(owner, group, ()) + OWNED
    return min((group for group in costs if costs[group] < inf), key=lambda group: costs[group], default=None)


def _continues(bank: Group, rest: Group, owner: _Owner, lattices: Sequence[Lattice]) -> bool:
    """Whether pieces that no grid wants are a further part of a grid's bank."""
    is_alike = max(bank.thickness / rest.thickness, rest.thickness / bank.thickness) < SAME_SCALE
    is_alike &= min(abs(a.tone - b.tone) for a in bank.fits for b in rest.fits) < OTHER_TONE / 2
    others = [lattice.box.gap(rest.box) for lattice in lattices if lattice not in owner.lattices]
    return is_alike and min(rest.box.gap(bank.box), rest.box.gap(owner.box)) < min([REACH / 2 * owner.cell, *others])
