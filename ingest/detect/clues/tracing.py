"""Follows links from cell to cell, to make figures of them."""

from collections.abc import Iterator, Set

from puzzle_model.figure import Figure
from puzzle_model.grid import Cell, Edge, edge, touching

Path = tuple[Cell, ...]


def from_round_ends(links: Set[Edge], ends: Set[Cell]) -> list[Figure]:
    """For each end, its ways to a tip. A way that leads to another end is that one's, up to where they meet."""
    branches = {end: [way for way in _ways((end,), links, ends, set()) if way[-1] not in ends] for end in sorted(ends)}
    return [Figure(tuple(ways)) for ways in branches.values() if ways]


def from_tip_to_tip(links: Set[Edge], ends: Set[Cell]) -> list[Figure]:
    """The lines that do not branch, each from its first tip in reading order."""
    cells = sorted({cell for link in links for cell in link})
    tips = [cell for cell in cells if len(_linked(cell, links)) == 1]
    ways = [list(_ways((tip,), links, ends, set())) for tip in tips]
    return [Figure((way[0],)) for way in ways if len(way) == 1 and way[0][0] < way[0][-1]]


def as_sets(links: Set[Edge], ends: Set[Cell]) -> list[Figure]:
    """The cells of each line, which may branch or close."""
    left, figures = set(links), []
    while left:
        steps = [min(left), min(left)[::-1]]
        for step in steps:
            steps += [
                (step[1], cell) for cell in _onward(step, _linked(step[1], links)) if (step[1], cell) not in steps
            ]
        left -= {edge(*step) for step in steps}
        figures.append(Figure.of_cells({cell for step in steps for cell in step}))
    return figures


def _linked(cell: Cell, links: Set[Edge]) -> list[Cell]:
    return [other for other in sorted(touching(cell)) if edge(cell, other) in links]


def _ways(path: Path, links: Set[Edge], ends: Set[Cell], walked: set[Edge]) -> Iterator[Path]:
    here = path[-1]
    if len(path) > 1 and here in ends:
        yield path
        return
    onward = _onward(path, _linked(here, links))
    onward = [cell for cell in onward if edge(here, cell) not in walked]
    walked.update(edge(here, cell) for cell in onward)
    if not onward:
        yield path
    for cell in onward:
        yield from _ways((*path, cell), links, ends, walked)


def _onward(path: Path, linked: list[Cell]) -> list[Cell]:
    """Where two lines cross, each goes straight on."""
    if len(path) == 1:
        return linked
    row, col = path[-1]
    opposite = {cell: (2 * row - cell[0], 2 * col - cell[1]) for cell in linked}
    return [opposite[path[-2]]] if len(linked) > 2 and set(opposite.values()) == set(linked) else linked
