"""A Sudoku whose boxes stand a little apart, so that each is found as a grid of its own."""

from dataclasses import replace

import numpy as np

from ingest.detect.lattice.mesh import Candidate, same_cells
from ingest.detect.lattice.sheet import Floats

_WIDEST_GAP = 0.4  # in cells
_BOX_SIDES = 3, 4


def with_blocks_joined(found: list[Candidate]) -> list[Candidate]:
    """Nine grids of 3x3 that make a square are one, and so are sixteen of 4x4."""
    for side in _BOX_SIDES:
        blocks = [one for one in found if one.present.shape == (side, side)]
        for first in blocks:
            if (rows := _square_from(first, blocks, side)) and first in found:
                mesh = _joined([_joined([one.mesh.swapaxes(0, 1) for one in row]).swapaxes(0, 1) for row in rows])
                found = [one for one in found if not any(one in row for row in rows)]
                found.append(replace(first, mesh=mesh, present=np.ones((side**2, side**2), bool)))
    return found


def _square_from(first: Candidate, blocks: list[Candidate], side: int) -> list[list[Candidate]] | None:
    rows = [_run_from(start, blocks, (0, -1), side) for start in _run_from(first, blocks, (-1, 0), side)]
    return rows if sum(map(len, rows)) == side**2 else None


def _run_from(first: Candidate, blocks: list[Candidate], corner: tuple[int, int], most: int) -> list[Candidate]:
    """The blocks that follow each other, each starting near this corner of the last."""
    run, reach = [first], _WIDEST_GAP * first.pitch
    while len(run) < most:
        near = (one for one in blocks if np.abs(one.mesh[0, 0] - run[-1].mesh[corner]).max() < reach)
        if not (following := next((one for one in near if same_cells(one.mesh, first.mesh)), None)):
            break
        run.append(following)
    return run


def _joined(meshes: list[Floats]) -> Floats:
    """One below the other, parted by the lines midway between them."""
    whole = meshes[0]
    for mesh in meshes[1:]:
        whole = np.concatenate([whole[:-1], (whole[-1:] + mesh[:1]) / 2, mesh[1:]])
    return whole
