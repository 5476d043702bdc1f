"""Which cells are the grid's, where a person has said only where its corners lie."""

import numpy as np

from ingest.detect.lattice.edges import Edges, flattened, snapped
from ingest.detect.lattice.holes import find_holes, parts
from ingest.detect.lattice.sheet import Sheet
from ingest.page import Page
from puzzle_model.diagram import Lattice
from puzzle_model.grid import Cell


def absent_cells(page: Page, lattice: Lattice) -> frozenset[Cell]:
    """Those that no line shuts off from the page around, and the holes. None, unless lines show a whole outline."""
    sheet = Sheet.of(page)
    mesh = snapped(sheet, np.array(lattice.corners) / sheet.shrink, reach=8)
    flat = flattened(sheet, mesh)
    level, upright = Edges.of(flat), Edges.of(flat.T)
    gaps = (np.pad(~(edges.seen | edges.hidden), 1, constant_values=True) for edges in (level, upright))
    areas = parts(np.ones((lattice.grid.rows + 2, lattice.grid.cols + 2), bool), *gaps)
    present = (areas != areas[0, 0])[1:-1, 1:-1]
    if not (present.any(axis=0).all() and present.any(axis=1).all()) or parts(present).max() > 1:
        return frozenset()
    holes, _ = find_holes(sheet, mesh, level, upright, present)
    return frozenset((row, col) for row, col in np.argwhere(~present | holes).tolist())
