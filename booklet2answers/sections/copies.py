"""Finds the grids that are solved copies of others."""

from collections.abc import Sequence
from itertools import permutations

from booklet2answers.sections.boxes import overlap_across
from booklet2answers.sections.captions import Role
from booklet2answers.sections.contents import Figure, are_side_by_side
from booklet2answers.sections.evidence import ENOUGH, weigh
from booklet2answers.sections.sheets import FULL, OPEN, PlacedGrid

_LEAST_ADDED = 0.1  # the share of the cells that any solution marks
_MUCH_ADDED, _MUCH_ADDED_TO_A_BLANK = 0.3, 0.5
_MOST_LOST = 0.15  # the share of its clues that a solution may seem to lack
_UNRELATED = 0.4  # the share of each other's clues that two puzzles lack
_SAME_SIZE = 1.15  # the greatest ratio between the widths, or the cells, of two copies
_RING = 2  # rows or columns, by which two copies may differ where one was found with its outside clues
_MORE_INK = 1.1
_PAIR_GAP = 3.0
"""In a grid's longer sides: the most between two copies that stand one over the other."""


def find_copies(figures: Sequence[Figure], prior: float = 0) -> dict[Figure, Figure]:
    """For each solved copy, the unsolved grid; the best copy of a grid comes first.

    The figures are in reading order. `prior` is the weight of what the rest of the document suggests.
    """
    grids = [figure for figure in figures if figure.grid]
    weights = {(a, b): _weight(a, b, grids) + prior for a, b in permutations(grids, 2)}
    copies: dict[Figure, Figure] = {}
    for a, b in sorted(weights, key=lambda pair: (-weights[pair], pair[0].box.gap(pair[1].box))):
        if weights[a, b] < ENOUGH or a in copies or b in copies or b in copies.values():
            continue
        if a not in copies.values() or (a.grid and b.grid and adds_to(a.grid, b.grid) and _adds_much(a.grid, b.grid)):
            copies[b] = a
    return copies


def adds_to(unsolved: PlacedGrid, solved: PlacedGrid) -> bool:
    """Whether the second has all that the first has, and more."""
    if unsolved.shape != solved.shape:
        return False
    forth, back = unsolved.likeness(solved), solved.likeness(unsolved)
    is_one_way = forth.added > 2 * back.added or back.lost > forth.lost + _MOST_LOST
    return forth.added >= _LEAST_ADDED and forth.lost <= _MOST_LOST and is_one_way


def _adds_much(unsolved: PlacedGrid, solved: PlacedGrid) -> bool:
    """More than the givens by which one puzzle may differ from another, whose clues stand mostly outside."""
    return unsolved.likeness(solved).added >= (_MUCH_ADDED if unsolved.fullness else _MUCH_ADDED_TO_A_BLANK)


def _weight(a: Figure, b: Figure, grids: Sequence[Figure]) -> float:
    """Of the hypothesis that `b` is `a` solved."""
    first, second = a.grid, b.grid
    if not first or not second or a.role is Role.SOLUTION or not 0 <= b.page - a.page <= 1:
        return -ENOUGH
    if not _may_be_one_grid(first, second):
        return -ENOUGH
    is_same_shape = first.shape == second.shape
    is_near = a.box.gap(b.box) < _PAIR_GAP * max(a.box.width, b.box.width)
    is_stacked = a.page == b.page and is_near and overlap_across(a.box, b.box) > 0
    has_lost_much = is_same_shape and first.likeness(second).lost > 2 * _MOST_LOST
    is_darker = second.lattice.ink > _MORE_INK * first.lattice.ink
    are_small = any(a.is_dwarfed_by(other) and b.is_dwarfed_by(other) for other in grids)
    # A sketch leaves out what all cells share, such as the rings of a full Yin Yang. The lines' ink cancels here.
    is_filled_in = are_small and second.lattice.ink - first.lattice.ink > _LEAST_ADDED
    return weigh(
        (0.5, is_same_shape),
        (0.75, adds_to(first, second)),
        (1.75, adds_to(first, second) and _adds_much(first, second)),
        (-3, adds_to(second, first)),
        (-2, is_same_shape and not is_filled_in and _are_unrelated(first, second)),
        (2, second.fullness >= FULL and first.fullness <= OPEN and not has_lost_much),
        (0.5, is_darker),
        (4, b.role is Role.SOLUTION),
        (1, a.role is Role.EXAMPLE),
        (-4, b.role is Role.PUZZLE),
        (-6, b.is_named and (not b.printed or set(b.printed) != set(a.printed))),
        (-0.5, not _is_same(first.lattice.cell_size, second.lattice.cell_size)),
        (-3, a.is_named and not b.is_named),
        (0.75, are_side_by_side(a, b)),
        (0.5, is_stacked),
        (-0.5, a.page != b.page),
        (0.25, grids.index(a) < grids.index(b)),
        (0.75, is_darker and are_small),
        (0.75, is_filled_in),
    )


def _may_be_one_grid(a: PlacedGrid, b: PlacedGrid) -> bool:
    """Drawing in a grid can make us miscount its cells, or take its outside clues for a ring of them."""
    is_same_box = _is_same(a.box.width, b.box.width) and _is_same(a.box.height, b.box.height)
    is_close = all(abs(one - other) <= _RING for one, other in zip(a.shape, b.shape, strict=True))
    return a.shape == b.shape or is_same_box or (is_close and _is_same(a.lattice.cell_size, b.lattice.cell_size))


def _is_same(length: float, other: float) -> bool:
    return max(length, other) < _SAME_SIZE * min(length, other)


def _are_unrelated(a: PlacedGrid, b: PlacedGrid) -> bool:
    """Each has clues that the other lacks, or neither has anything more."""
    forth, back = a.likeness(b), b.likeness(a)
    return min(forth.lost, back.lost) > _UNRELATED or not forth.added
