"""Counting by disjoint groups of cells, each of which takes a share of the total."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from puzzle_model.grid import Cell
from solvers.formula import Formula
from solvers.literals import Lit

Line = tuple[Cell, ...]


def packings(area: frozenset[Cell], length: int) -> list[list[Line]]:
    """A few ways to lay many straight lines in the area without overlap: from each corner, across or down first."""
    found = {
        frozenset(_laid(area, length, steps[::order]))
        for down, across, order in product((1, -1), repeat=3)
        for steps in [((0, across), (down, 0))]
    }
    most = max(map(len, found))
    return sorted(sorted(lines) for lines in found if len(lines) == most)


def _laid(area: frozenset[Cell], length: int, steps: Sequence[Cell]) -> Iterator[Line]:
    left = set(area)
    for down, across in steps:
        for row, col in sorted(left, key=lambda cell: cell[0] * down + cell[1] * across):
            line = [(row + step * down, col + step * across) for step in range(length)]
            if left.issuperset(line):
                left.difference_update(line)
                yield tuple(sorted(line))


def at_most_by_groups(
    model: Formula, groups: Iterable[Sequence[Lit]], rest: Iterable[Lit], most: int, when: Lit
) -> None:
    """At most so many of all the literals hold. A group's first is counted before it is known which one that is."""
    counted = list(rest)
    for group in groups:
        for size in range(1, len(group) + 1):
            counted.append(model.either(*(model.both(*some) for some in combinations(group, size))))
    model.count(counted, 0, most, (when,))
