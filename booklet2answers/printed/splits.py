"""Tells the places that are drawn on from the bare ones, by the gaps between their measures."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import Generic, TypeVar

Spot = TypeVar("Spot", bound=Hashable)

_MOST_GAPS = 3  # a picture has few kinds of ink: the paper, a tint or a dot, the answer, the givens
_FAINTEST = 0.012
_CLEAR_GAP = 0.06
_CLEAR_SHARE = 0.5
"""Of the distance between the two classes' medians, what must be empty for the split to be beyond doubt."""


@dataclass(frozen=True)
class Split(Generic[Spot]):
    drawn: frozenset[Spot]
    is_clear: bool


def splits(measures: Mapping[Spot, float], spots: Iterable[Spot]) -> Iterator[Split[Spot]]:
    """The widest gap first. Only these spots count: at others a clue's ink may be measured."""
    seen = {spot: measures[spot] for spot in spots}
    ordered = sorted(seen.values())
    gaps = sorted(enumerate(pairwise(ordered), 1), key=lambda gap: gap[1][0] - gap[1][1])
    for rank, (count, (low, high)) in enumerate(gaps[:_MOST_GAPS]):
        if high - low >= _FAINTEST:
            apart = median(ordered[count:]) - median(ordered[:count])
            is_clear = rank == 0 and high - low >= max(_CLEAR_GAP, _CLEAR_SHARE * apart)
            yield Split(frozenset(spot for spot, value in seen.items() if value >= high), is_clear)
