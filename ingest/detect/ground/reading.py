"""A grid's fills and borders together, apart from those that are only its designer's style."""

from collections.abc import Set

from ingest.detect.ground.borders import THICK_LINE, read_borders
from ingest.detect.ground.fills import cell_darkness, read_fills
from ingest.detect.ground.regions import with_loose_ends, with_tints
from ingest.detect.ground.tints import tinted_regions
from ingest.detection import Detection
from ingest.page import Page
from puzzle_model.diagram import Lattice
from puzzle_model.expected import Expected, Use
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Place

_BLOCKED, _GRAY = 0.5, 0.15  # darkness, from 0 to 1
_GUIDE_STEP = 5  # large grids have a heavier line after so many cells, to count by


def find_holes(page: Page, lattice: Lattice, expected: Expected, with_clues: Set[Cell]) -> frozenset[Cell]:
    """The empty dark cells that are no part of the grid. Between a crossword's words, gray ones may do as well."""
    if not expected.holes or (expected.borders is Use.CLUE and tinted_regions(page, lattice, fewest=3)):
        return frozenset()
    darkness = {cell: dark for cell, dark in cell_darkness(page, lattice).items() if cell not in with_clues}
    holes = frozenset(cell for cell, dark in darkness.items() if dark > _BLOCKED)
    if expected.words and not holes and not lattice.grid.absent:
        return frozenset(cell for cell, dark in darkness.items() if dark > _GRAY)
    return holes


def read_ground(page: Page, lattice: Lattice, expected: Expected, with_clues: Set[Cell]) -> Detection:
    """`with_clues` are the cells that hold text or a mark."""
    borders, fills = read_borders(page, lattice, expected), read_fills(page, lattice, expected)
    if expected.borders is Use.CLUE and not expected.open_borders:
        regions = tinted_regions(page, lattice, fewest=2 if expected.fills is Use.DECORATION else 3)
        if (tinted := with_tints(lattice, borders.findings, regions)) is not None:
            borders.findings, fills = tinted, Detection()
        if expected.has_genre:
            closed = with_loose_ends(lattice, borders.findings)
            borders = Detection(closed.findings, strays=borders.strays + closed.strays)
    elif _are_boxes_round(with_clues, lattice.grid, {found.place for found in borders.findings if found.value}):
        borders.findings = []
    thick = [stray for stray in borders.strays if stray.what == THICK_LINE]
    filled = {found.place.cell for found in fills.findings if found.value}
    before = {stray.cell for stray in thick if stray.cell}
    if thick and any(_is_style(before, lattice.grid, boxed) for boxed in (with_clues, filled, filled | with_clues)):
        borders.strays = [stray for stray in borders.strays if stray not in thick]
    if {stray.cell for stray in fills.strays} == with_clues:
        fills.strays = []
    borders.extend(fills)
    return borders


def _outlines(cells: Set[Cell], grid: Grid) -> tuple[set[Place], set[Place]]:
    """The edges that a box round each cell must have, and those between two such cells, which it may have."""
    counts = {Place.of_border(edge): len(cells & set(edge)) for edge in grid.edges}
    return {place for place in counts if counts[place] == 1}, {place for place in counts if counts[place] == 2}


def _are_boxes_round(cells: Set[Cell], grid: Grid, thick: Set[Place]) -> bool:
    needed, optional = _outlines(cells, grid)
    return needed <= thick <= needed | optional


def _is_style(before: Set[Cell], grid: Grid, with_clues: Set[Cell]) -> bool:
    """Whether the cells above or left of thick lines are those of boxes round the clues, or of guide lines."""
    needed, optional = ({place.cell for place in places} for places in _outlines(with_clues, grid))
    guides = {a for a, b in grid.edges if b[a[0] == b[0]] % _GUIDE_STEP == 0}
    return needed <= before <= needed | optional or before == guides
