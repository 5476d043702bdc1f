"""A solved copy's loop or shading can hide its lines, but its cells are those of the unsolved grid of the same size."""

from dataclasses import replace

import numpy as np

from ingest.detect.lattice.mesh import Candidate, box_of, same_cells
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.sheet import Sheet
from ingest.detect.lattice.trials import try_mesh

_SAME_SIZE = 0.03  # the share by which the outlines of twins may differ
_SOME_LINES = 0.35  # the share of the twin's lines that must be seen where nothing else was found

Attempt = tuple[Outline, Candidate | None]
"""An outline, and the lattice that was found in it."""


def like_twins(sheet: Sheet, attempts: list[Attempt]) -> list[Candidate]:
    """The lattices of these outlines, each replaced by its twin's where that fits it better."""
    models = [(outline, found) for outline, found in attempts if found and found.is_trusted]
    settled = []
    for outline, found in attempts:
        nearest_first = sorted(models, key=lambda model: box_of(model[0].quad).gap(box_of(outline.quad)))
        twins = (
            _moved(model, box_of(outline.quad).centre, box_of(other.quad).centre)
            for other, model in nearest_first
            if other is not outline and np.allclose(other.size, outline.size, rtol=_SAME_SIZE)
        )
        settled.append(next((twin for twin in twins if _fits_better(sheet, outline, twin, found)), found))
    return [candidate for candidate in settled if candidate]


def _moved(model: Candidate, to: tuple[float, float], start: tuple[float, float]) -> Candidate:
    return replace(model, mesh=(model.mesh + np.subtract(to, start)).astype(np.float32), with_bands=None)


def _fits_better(sheet: Sheet, outline: Outline, twin: Candidate, own: Candidate | None) -> bool:
    if own and own.present.shape == twin.present.shape:
        return not own.is_trusted and np.array_equal(own.present, twin.present)
    if own and same_cells(own.mesh, twin.mesh) and twin.present.all():
        return twin.present.size < own.present.size or not own.is_trusted  # the twin's bands of clues were cut off
    if own and own.is_trusted and twin.pitch < 0.9 * own.pitch:
        return False
    if not outline.holds(twin.mesh[1:-1, 1:-1]).mean() >= twin.present.mean() - 0.25:
        return False
    trial = try_mesh(sheet, twin.mesh, twin.present)
    if own and own.is_trusted:
        as_found = try_mesh(sheet, own.mesh, own.present)
        return bool(trial and as_found and trial.lines.min() > as_found.lines.mean() and not as_found.is_flawless)
    return bool(trial and trial.lines.mean() > _SOME_LINES)
