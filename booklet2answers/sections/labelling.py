"""Gives each announced puzzle its grid: by tag or caption, else by reading order, and with a doubt when unsure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from booklet2answers.sections.contents import Figure, are_side_by_side
from booklet2answers.sections.labels import Label, Points
from booklet2answers.sections.sequence import shape_of
from booklet2answers.sections.titles import Title

_SECTIONS_THAT_SHOW_AN_ORDER = 3
_MOST_PUZZLES_OF_A_LABEL = 6
"""More values than this are partial points for one puzzle."""


@dataclass(frozen=True)
class Entry:
    label: Label | None
    points: Points | None = None
    figure: Figure | None = None
    doubt: str | None = None
    note: str | None = None


def announcements(title: Title, labels: Sequence[Label]) -> list[Entry]:
    """One entry for each label; or for each value of points, where they share a label or have none."""
    points = title.points
    if len(labels) <= 1 and len(points) > _MOST_PUZZLES_OF_A_LABEL:
        points = (sum(points),)
    if len(labels) <= 1 and points:
        return [Entry(next(iter(labels), None), value) for value in points]
    if title.points_each and len(points) == 1:
        points *= len(labels)
    return [Entry(label, points[index] if len(points) == len(labels) else None) for index, label in enumerate(labels)]


def keeps_reading_order(sections: Sequence[tuple[Sequence[Entry], Sequence[Figure]]]) -> bool:
    """Whether a grid's place can stand in for its label: the booklet prints none, or those that we read bear it out."""
    orders = [
        [figures.index(f) for _, f in sorted(_by_print(entries, figures).items())] for entries, figures in sections
    ]
    telling = [order for order in orders if len(order) > 1]
    is_shown = len(telling) >= _SECTIONS_THAT_SHOW_AN_ORDER and all(order == sorted(order) for order in telling)
    return is_shown or not any(orders)


def tie(entries: Sequence[Entry], figures: Sequence[Figure], trusts_order: bool) -> list[Entry]:
    """The entries with their figures, which come in reading order; then any further grid."""
    is_counted = entries and len(entries) == len(figures) and not any(figure.printed for figure in figures)
    if not is_counted and not any(entry.label for entry in entries):
        return _unannounced(entries, figures)
    tied = _by_print(entries, figures)
    open_entries = [index for index in range(len(entries)) if index not in tied]
    left = _best_of([figure for figure in figures if figure not in tied.values()], len(open_entries))
    is_sure = _is_order_sure(left, len(open_entries), trusts_order)
    is_sure &= len([figure for figure in figures if figure.grid]) <= len(entries) or all(f.printed for f in left)
    guessed = dict(zip(_places_for(left, open_entries, tied, figures), left, strict=True))
    result = [
        _with_figure(entry, tied[index]) if index in tied else _by_order(entry, guessed.get(index), is_sure)
        for index, entry in enumerate(entries)
    ]
    return result + [_further(f) for f in figures if f.grid and f not in (*tied.values(), *left)]


def _further(figure: Figure) -> Entry:
    label = next(iter(figure.printed), None)
    which = f"the grid labelled {label}" if label else f"this further grid on page {figure.page}"
    return Entry(label, figure.points, figure, f"No heading announces {which}; check that the rules above are its own.")


def _unannounced(entries: Sequence[Entry], figures: Sequence[Figure]) -> list[Entry]:
    """Under a heading with no labels, each figure is a puzzle."""
    points = [entry.points for entry in entries] if len(entries) == len(figures) else [None] * len(figures)
    found = [Entry(next(iter(f.printed), None), value) for f, value in zip(figures, points, strict=True)]
    missing = list(entries[len(figures) :]) if entries or figures else [Entry(None)]
    return [*map(_with_figure, found, figures), *missing]


def _with_figure(entry: Entry, figure: Figure) -> Entry:
    return replace(entry, figure=figure, points=figure.points if entry.points is None else entry.points)


def _names(printed: Label, label: Label | None) -> bool:
    return label is not None and (shape_of(printed) == shape_of(label) or printed == Label("", label.number))


def _by_print(entries: Sequence[Entry], figures: Sequence[Figure]) -> dict[int, Figure]:
    """Where a figure's label, or else its points, fit one entry, and no other figure's fit that entry as well."""
    claims: dict[int, Counter[Figure]] = {}
    for figure in figures:
        votes = Counter(i for i, entry in enumerate(entries) for label in figure.printed if _names(label, entry.label))
        if not figure.printed and figure.points is not None:
            votes = Counter(index for index, entry in enumerate(entries) if entry.points == figure.points)
        if len(votes) == 1:
            ((index, count),) = votes.items()
            claims.setdefault(index, Counter())[figure] = count
    ranked = {index: claim.most_common(2) for index, claim in claims.items()}
    tied = {index: top[0][0] for index, top in ranked.items() if len(top) == 1}
    # A caption that found no grid yields to a grid that found no caption.
    has_spare_grid = any(figure.grid and not figure.printed for figure in figures)
    return {index: figure for index, figure in tied.items() if figure.grid or not has_spare_grid}


def _best_of(figures: list[Figure], count: int) -> list[Figure]:
    """Grids before bare captions, labelled before unlabelled, large before small; still in reading order."""
    best = sorted(figures, key=lambda figure: (figure.grid is None, not figure.printed, -figure.area))[:count]
    return [figure for figure in figures if figure in best]


def _is_order_sure(figures: list[Figure], count: int, trusts_order: bool) -> bool:
    if len(figures) != count:
        return False
    numbers = [figure.printed[0].number for figure in figures if figure.printed and figure.points is not None]
    if count <= 1 or (len(numbers) == count and numbers == sorted(set(numbers))):
        return True
    return trusts_order and not any(_may_be_read_otherwise(a, b) for a, b in combinations(figures, 2))


def _may_be_read_otherwise(first: Figure, second: Figure) -> bool:
    """Two grids that overlap in height a little, the later one on the left: rows and columns disagree on them."""
    is_staggered = first.page == second.page and second.box.top < first.box.bottom
    return is_staggered and second.box.right < first.box.left and not are_side_by_side(first, second)


def _places_for(
    left: list[Figure], open_entries: list[int], tied: dict[int, Figure], figures: Sequence[Figure]
) -> list[int]:
    """Where grids are missing, each one that is left takes the first open entry after its labelled forerunners."""
    places: list[int] = []
    for position, figure in enumerate(left):
        floor = max((i for i, other in tied.items() if figures.index(other) < figures.index(figure)), default=-1)
        last = len(open_entries) - len(left) + position
        options = [index for index in open_entries[: last + 1] if not places or index > places[-1]]
        places.append(next((index for index in options if index > floor), options[-1]))
    return places


def _by_order(entry: Entry, figure: Figure | None, is_sure: bool) -> Entry:
    if figure is None:
        return entry
    entry = _with_figure(entry, figure)
    name = f"puzzle {entry.label}" if entry.label else "this puzzle"
    if not is_sure:
        doubt = f"The grid on page {figure.page} was taken as {name} by its position alone; check its label."
        return replace(entry, doubt=doubt)
    if figure.printed and not any(_names(label, entry.label) for label in figure.printed):
        return replace(entry, note=f"The label by the grid reads {figure.printed[0]}; the heading makes it {name}.")
    return entry
