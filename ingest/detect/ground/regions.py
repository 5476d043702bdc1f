"""Borders as the outlines of regions: those that colour shows, and those that fail to close."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ingest.detect.confidence import SURE
from ingest.detect.ground.borders import border_box
from ingest.detection import Detection
from puzzle_model.diagram import Finding, Lattice, Stray
from puzzle_model.grid import Cell, Edge, Grid, groups
from puzzle_model.place import PRESENT, Place

_FEW, _MOST = 0.3, 0.7  # shares of the edges between tints
_LOST = 0.1  # the chance of an edge that would close a gap in a border


def with_tints(lattice: Lattice, findings: Sequence[Finding], regions: Mapping[Cell, int]) -> list[Finding] | None:
    """The borders, if the tints show regions: either hardly any line is thick, or the thick ones follow the tints."""
    between = {Place.of_border((a, b)) for a, b in lattice.grid.edges if regions and regions[a] != regions[b]}
    thick = {finding.place for finding in findings if finding.value}
    if not between or (len(thick) > _FEW * len(between) and len(thick & between) < _MOST * len(between)):
        return None
    others = [f for f in findings if f.place not in between and len(thick) > _FEW * len(between)]
    return [Finding(place, PRESENT, SURE, border_box(lattice, place)) for place in sorted(between)] + others


def with_loose_ends(lattice: Lattice, findings: Sequence[Finding]) -> Detection:
    """A border with one region on both sides is a stray, and each edge that would close its gap a runner-up."""
    grid, by_place = lattice.grid, {finding.place: finding for finding in findings}
    thick = {edge for edge in grid.edges if (found := by_place.get(Place.of_border(edge))) and found.value}
    parts = groups(grid.cells, lambda a, b: (a, b) not in thick and (b, a) not in thick)
    part_of = {cell: number for number, part in enumerate(parts) for cell in part}
    inside = {(a, b) for a, b in thick if part_of[a] == part_of[b]}
    arms = Counter(point for edge in thick for point in _ends(edge))
    loose = {point for edge in inside for point in _ends(edge) if arms[point] == 1 and _is_inner(point, grid)}
    for edge in grid.edges:
        ends, place = _ends(edge), Place.of_border(edge)
        closes = loose.intersection(ends) and all(arms[point] or not _is_inner(point, grid) for point in ends)
        if closes and edge not in thick:
            known = by_place.get(place, Finding(place, "", 1, border_box(lattice, place)))
            chance = max(1 - known.confidence, _LOST * len(loose.intersection(ends)))
            by_place[place] = replace(known, confidence=1 - chance, runners_up=((PRESENT, chance),))
    last = sorted(Place.of_border(edge) for edge in inside if loose.intersection(_ends(edge)))
    strays = [Stray("a border that ends inside a region", border_box(lattice, place), place.cell) for place in last]
    return Detection(findings=list(by_place.values()), strays=strays)


def _ends(edge: Edge) -> tuple[Cell, Cell]:
    """Its two corners, each named by the cell whose top left it is."""
    (row, col), second = edge
    return second, (row + 1, col + 1)


def _is_inner(point: Cell, grid: Grid) -> bool:
    return all((point[0] - up, point[1] - left) in grid for up in (0, 1) for left in (0, 1))
