"""Lattices that lines show: guesses are drawn onto the lines, and judged by how many of their edges are there."""

from dataclasses import dataclass
from math import log

import cv2
import numpy as np

from ingest.detect.lattice.combs import guess_meshes
from ingest.detect.lattice.dotted import has_dots
from ingest.detect.lattice.edges import CELL, Edges, flattened, snapped
from ingest.detect.lattice.holes import find_holes
from ingest.detect.lattice.mesh import FEWEST_LINES, SMALLEST_CELL, Candidate, centres, cropped, divided, pitches
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.sheet import Floats, Mask, Sheet
from puzzle_model.diagram import Ruling

_FIRST_LOOK, _CLOSER_LOOK = 520, 1200
_SMALL_PITCH = 24
_REAL_LINE = 0.4
"""A line earns its place where more of it is seen than this; a loop through the cells' centres has less."""
_FEWEST_CELLS = 9
_FEWEST_RAGGED_CELLS = 11  # fewer make a shape of a bank
_LEAST_SEEN, _SURELY_SEEN = 0.5, 0.8
_LEAST_OUTLINE = 0.7
_FLAWLESS = 0.9
_MOST_BOXES = 5
_BOX_SHAPES = (2, 2), (3, 3), (2, 3), (3, 2)
_LEAST_CONTRAST = 0.3
_MOST_OBLONG, _MOST_OBLONG_IN_PHOTO = 1.3, 1.75
_SURE = 0.9995


@dataclass(frozen=True, eq=False)
class Trial:
    """A mesh on its lines, with what speaks for it."""

    mesh: Floats
    present: Mask
    level: Floats
    """For each inner level line, the share of it that is seen, its two ends counting for half."""
    upright: Floats
    contrast: float
    """How much more often a line is seen on the edges than beside them."""
    outline_seen: float
    """On the side where it is least."""
    holes_sure: bool

    @property
    def lines(self) -> Floats:
        return np.concatenate([self.level, self.upright])

    @property
    def score(self) -> float:
        # Where every other line is weak, those run through the cells' middles: a loop, or a row of arrows.
        uneven = sum(abs(own[::2].mean() - own[1::2].mean()) * len(own) for own in (self.level, self.upright))
        return float((self.lines - _REAL_LINE).sum() - uneven / 4)

    @property
    def is_flawless(self) -> bool:
        return _is_grid(self) and min(self.lines.min(), self.outline_seen) > _FLAWLESS


def ruled_in(sheet: Sheet, outline: Outline) -> Candidate | None:
    trials = _try_guesses(sheet, outline, _FIRST_LOOK)
    seen_at = _FIRST_LOOK / max(outline.size)
    promising = [trial for trial in trials if trial.lines.mean() > _LEAST_SEEN]
    is_settled = any(trial.is_flawless and min(pitches(trial.mesh)) * seen_at > _SMALL_PITCH for trial in trials)
    if promising and seen_at < 0.8 and not is_settled:
        trials += _try_guesses(sheet, outline, _CLOSER_LOOK)
    return judge(sheet, trials)


def _try_guesses(sheet: Sheet, outline: Outline, longest: int) -> list[Trial]:
    trials: list[Trial] = []
    for mesh in guess_meshes(sheet, outline, longest):
        trials += filter(None, [try_mesh(sheet, mesh, outline.holds(centres(mesh)))])
        if len(trials) == 1 and trials[0].is_flawless:
            break
    return trials


def _finer(sheet: Sheet, trial: Trial) -> list[Trial]:
    """A few large cells may be the boxes of a Sudoku whose other lines are faint."""
    if max(trial.present.shape) > _MOST_BOXES or not trial.present.all():
        return []
    splits = [split for split in _BOX_SHAPES if min(np.divide(pitches(trial.mesh), split)) > SMALLEST_CELL]
    meshes = (divided(trial.mesh, *split) for split in splits)
    return list(filter(None, (try_mesh(sheet, mesh, np.ones(centres(mesh).shape[:2], bool)) for mesh in meshes)))


def try_mesh(sheet: Sheet, mesh: Floats, present: Mask) -> Trial | None:
    """None where the mesh could not be a grid, whatever the picture shows."""
    oblong = abs(log(np.divide(*pitches(mesh))))
    if not _is_enough(present) or oblong > log(_MOST_OBLONG_IN_PHOTO if sheet.scanned else _MOST_OBLONG):
        return None
    mesh, present = cropped(mesh, present)
    mesh = snapped(sheet, mesh, reach=4)
    flat = flattened(sheet, mesh)
    level, upright = Edges.of(flat), Edges.of(flat.T)
    holes, holes_sure = find_holes(flattened(sheet, mesh, with_marks=True), level, upright, present)
    present = present & ~holes
    sides = ((level, present), (upright, present.T))
    if not _is_enough(present):
        return None
    level_lines, upright_lines = (_line_shares(edges, cells) for edges, cells in sides)
    if min(len(level_lines), len(upright_lines)) < FEWEST_LINES - 1:
        return None
    aside = min(
        _share_seen([(Edges.beside(flat, shift), present), (Edges.beside(flat.T, shift), present.T)])
        for shift in (-CELL // 4, CELL * 5 // 16)
    )
    rims = [
        edges.seen[np.diff(np.pad(cells, ((1, 1), (0, 0))).astype(int), axis=0) == way].mean()
        for edges, cells in sides
        for way in (1, -1)
    ]
    return Trial(mesh, present, level_lines, upright_lines, _share_seen(list(sides)) - aside, min(rims), holes_sure)


def judge(sheet: Sheet, trials: list[Trial]) -> Candidate | None:
    """The best trial, if it is a grid."""
    likely = list(filter(_is_grid, trials))
    if not likely:
        return None
    likely += filter(_is_grid, _finer(sheet, max(likely, key=lambda trial: trial.score)))
    best = max(likely, key=lambda trial: trial.score)
    rival = max((trial.score for trial in likely if trial.present.shape != best.present.shape), default=0)
    doubts = (
        (_SURELY_SEEN - best.lines.mean()) / (_SURELY_SEEN - _LEAST_SEEN) / 2,
        1 - best.lines.min() / _REAL_LINE - 0.4,
        0.5 - (best.score - rival) / 0.8,
        0 if best.holes_sure else 0.3,
    )
    mesh = snapped(sheet, best.mesh, reach=3)
    return Candidate(
        mesh,
        best.present,
        Ruling.DOTS if has_dots(sheet, mesh) else Ruling.LINES,
        float(np.clip(1 - max(doubts), 0.3, _SURE)),
    )


def _is_grid(trial: Trial) -> bool:
    is_ruled = min(trial.level.mean(), trial.upright.mean()) >= _LEAST_SEEN
    return is_ruled and trial.contrast >= _LEAST_CONTRAST and trial.outline_seen >= _LEAST_OUTLINE


def _is_enough(present: Mask) -> bool:
    rows, cols = present.any(axis=1).sum(), present.any(axis=0).sum()
    fewest = _FEWEST_CELLS if present.sum() == rows * cols else _FEWEST_RAGGED_CELLS
    return bool(min(rows, cols) >= FEWEST_LINES and present.sum() >= fewest)


def _sides_with_cells(present: Mask) -> Floats:
    """For each level edge, on how many of its sides a cell lies."""
    around = np.pad(present, ((1, 1), (0, 0))).astype(np.float32)
    return around[:-1] + around[1:]


def _share_seen(sides: list[tuple[Edges, Mask]]) -> float:
    seen = np.concatenate([edges.seen[(_sides_with_cells(cells) == 2) & ~edges.hidden] for edges, cells in sides])
    return float(seen.mean()) if len(seen) else 0.0


def _line_shares(edges: Edges, present: Mask) -> Floats:
    inner = _sides_with_cells(present) == 2
    ends = inner & ~cv2.erode(inner.view(np.uint8), np.ones((1, 3), np.uint8), borderValue=(0,)).astype(bool)
    inner, ends = inner & ~edges.hidden, ends & ~edges.hidden
    whole = (edges.seen & inner).sum(axis=1) / np.maximum(inner.sum(axis=1), 1)
    at_ends = np.where(ends.any(axis=1), (edges.seen & ends).sum(axis=1) / np.maximum(ends.sum(axis=1), 1), whole)
    return ((whole + at_ends) / 2)[inner.any(axis=1)]
