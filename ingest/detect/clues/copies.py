"""Sorts cells that touch anyhow, or not at all, into shifted copies of one figure."""

from collections.abc import Iterator, Set
from itertools import combinations

from puzzle_model.grid import Cell

_MOST_COPIES = 4
Sets = list[list[Cell]]


def as_copies(cells: Set[Cell]) -> Iterator[Sets]:
    """Each way that takes the fewest copies."""
    if not cells:
        return
    (top, left), *later = sorted(cells)
    for count in range(2, _MOST_COPIES + 1):
        starts = combinations(later, count - 1) if len(cells) % count == 0 and len(cells) > count else ()
        shifts = ([(0, 0), *((row - top, col - left) for row, col in others)] for others in starts)
        if ways := [sets for each in shifts if (sets := _shifted(cells, each))]:
            yield from ways
            return


def _shifted(cells: Set[Cell], shifts: list[Cell]) -> Sets:
    """The copies that these shifts make of the cells; none if any cell is left over."""
    rest, matches = set(cells), []
    while rest:
        row, col = min(rest)
        matches.append([(row + down, col + across) for down, across in shifts])
        if not rest.issuperset(matches[-1]):
            return []
        rest.difference_update(matches[-1])
    return list(map(list, zip(*matches, strict=True)))
