"""Lattices that lines show: the best of several trials, and how far to trust it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

import cv2
import numpy as np

from ingest.detect.lattice.bands import without_bands
from ingest.detect.lattice.combs import guess_meshes
from ingest.detect.lattice.dotted import has_dots
from ingest.detect.lattice.edges import Edges, flattened, pressed, snapped, spaced_between_lines
from ingest.detect.lattice.extent import at_edge, grown
from ingest.detect.lattice.mesh import (
    FEWEST_LINES,
    SMALLEST_CELL,
    SURE,
    Candidate,
    box_of,
    centres,
    cropped,
    divided,
    padded,
    pitches,
    same_cells,
)
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.points import Likeness, find_arrays
from ingest.detect.lattice.sheet import Blobs, Floats, Sheet
from ingest.detect.lattice.trials import LEAST_SEEN, Trial, halves_figures, has_lines, try_mesh
from ingest.page import Image, window_of
from puzzle_model.diagram import Box, Ruling

# In pixels.
_FIRST_LOOK, _CLOSER_LOOK = 520, 1200  # the length to which an outline is reduced for guessing its lines
_SMALL_PITCH = 24  # cells no larger at the first look get the closer one
_SMALL_FRAME = 280  # in a shorter frame, every even division may be tried
_SAME_CORNER = 2  # meshes whose corners are all closer are tried only once

# In rows.
_MISFIT = 0.2  # by which a frame may miss a whole number of square cells
_MOST_FURTHER_ROWS = 4  # that are added to each side of a guess
_MOST_LEFT_OUT = 0.4  # a mesh that leaves more of its outline uncovered is in doubt
_MOST_BOXES = 5  # a grid with no more rows or columns may be the boxes of a finer one

_TOO_SMALL_FOR_DASHES = 0.5  # at a smaller scale, the first look may see nothing of a large grid's faint lines
_PLAIN = 6  # gray levels
_SURELY_SEEN = 0.7  # the share of its lines that a grid must show to be beyond doubt
_SURELY_RAGGED = 0.8  # the same for one that lacks cells
_CLEAR_LEAD = 0.4  # in `Trial.score`, over the best mesh with other cells
_ROW_LEFT_OUT = 1.5
"""What a mesh loses for each row's worth of the outline that it does not cover."""
_IN_DOUBT = 0.4  # what a doubt takes from the confidence
_BOX_SHAPES = (2, 2), (3, 3), (2, 3), (3, 2)
_OPENINGS = Likeness(miss=0.2, oblong=1.7, size_ratio=1.35, leaps=True)


def ruled_in(sheet: Sheet, outline: Outline) -> Candidate | None:
    if is_empty(sheet, outline):
        return None
    trials = _try_guesses(sheet, outline, _FIRST_LOOK)
    seen_at = _FIRST_LOOK / max(outline.size)
    is_promising = any(trial.lines.mean() > LEAST_SEEN for trial in trials)
    is_settled = any(trial.is_flawless and min(pitches(trial.mesh)) * seen_at > _SMALL_PITCH for trial in trials)
    may_be_giant = outline.is_rectangle and seen_at < _TOO_SMALL_FOR_DASHES
    if (is_promising or may_be_giant) and seen_at < 0.8 and not is_settled:
        trials += _try_guesses(sheet, outline, _CLOSER_LOOK)
    if max(outline.size) < _SMALL_FRAME and outline.is_rectangle and not any(trial.is_flawless for trial in trials):
        trials += _try_all(sheet, outline)
    if is_promising and not sheet.scanned and not any(trial.is_flawless for trial in trials):
        inner = _try_without_bars(sheet, max(trials, key=lambda trial: trial.score))
        if inner and (found := _judge(sheet, [inner], lambda _: 0)):
            return found
    return _judge(sheet, trials, partial(_rows_left_out, outline))


def find_by_openings(sheet: Sheet, ink: Image) -> Iterator[Candidate]:
    """Grids with no clean outline, being crumpled or joined to other drawing, from the paper inside their cells."""
    openings = Blobs.enclosed_by(ink, 2 * SMALLEST_CELL)
    openings = openings.where(
        (openings.sizes >= SMALLEST_CELL) & (openings.squareness > 0.55) & (openings.solidity > 0.55)
    )
    for array in find_arrays(openings.middles, openings.sizes, _OPENINGS):
        taken = array.taken
        mesh = array.fitted(sheet.scanned, between=True)
        if np.median(openings.sizes[array.indices]) > 0.6 * max(pitches(mesh)):
            trials = filter(None, [try_mesh(sheet, snapped(sheet, mesh), np.ones_like(taken))])
            yield from filter(None, [_judge(sheet, list(trials), lambda _: 0)])


def ruled_through(sheet: Sheet, corners: Floats) -> Candidate | None:
    """The grid that has some of its crossings at these corners, if all its lines are there."""
    trial = try_mesh(sheet, corners, np.ones(np.subtract(corners.shape[:2], 1), bool))
    if trial is None or trial.lines.mean() < _SURELY_RAGGED:
        return None
    found = _judge(sheet, [replace(trial, outline_seen=1)], lambda _: 0)  # circles may cover much of a side
    return found if found and found.is_trusted else None


def is_empty(sheet: Sheet, outline: Outline) -> bool:
    """Nothing but letters, or one plain fill, lies in its middle."""
    middle = sheet.lines[window_of(box_of(outline.quad).grown(-min(outline.size) / 5))]
    return bool(middle.size and np.ptp(middle) < _PLAIN)


def _try_guesses(sheet: Sheet, outline: Outline, longest: int) -> list[Trial]:
    trials: list[Trial] = []
    tried: list[Floats] = []
    for mesh in (one for guess in guess_meshes(sheet, outline, longest) for one in (_covering(outline, guess), guess)):
        if any(mesh.shape == other.shape and np.abs(mesh - other).max() < _SAME_CORNER for other in tried):
            continue
        tried.append(mesh)
        trials += filter(None, [try_mesh(sheet, mesh, outline.holds(centres(mesh)))])
        if len(trials) == 1 and trials[0].is_flawless and _rows_left_out(outline, trials[0]) == 0:
            break
    return trials


def _covering(outline: Outline, mesh: Floats) -> Floats:
    """With the further cells that the outline holds: a skeleton's outer lines are too short to show in a profile."""
    for _ in range(_MOST_FURTHER_ROWS):
        wider = padded(mesh)
        held = outline.holds(centres(wider))
        held[1:-1, 1:-1] = True
        if held.sum() == held[1:-1, 1:-1].size:
            break
        mesh = cropped(wider, held)[0]
    return mesh


def _try_all(sheet: Sheet, outline: Outline) -> list[Trial]:
    """In a small frame the marks crowd the lines out of the profile, but there are few ways to divide it."""
    meshes = {size: outline.divided(*size) for size in outline.square_divisions(_MISFIT)}
    trials = (try_mesh(sheet, mesh, np.ones(size, bool)) for size, mesh in meshes.items() if has_lines(sheet, mesh))
    return list(filter(None, trials))


def _try_without_bars(sheet: Sheet, trial: Trial) -> Trial | None:
    """In a screenshot the outline may be the window's, with bars of text and buttons above and below the grid."""
    if trial.is_grid or not trial.present.all() or not all(at_edge(sheet, trial.mesh)):
        return None
    crossed = np.flatnonzero(Edges.of(flattened(sheet, trial.mesh).T).seen[1:-1].all(axis=0))
    if len(crossed) < FEWEST_LINES or np.ptp(crossed) >= len(crossed) or len(crossed) == len(trial.present):
        return None
    inner = try_mesh(sheet, trial.mesh[crossed[0] : crossed[-1] + 2], trial.present[crossed])
    return inner if inner and (inner := replace(inner, outline_seen=1)).is_flawless else None


def _rows_left_out(outline: Outline, trial: Trial) -> float:
    """Of the outline's area, beyond what its own thickness accounts for."""
    covered = outline.holds(centres(trial.with_bands)).sum()
    cells = cv2.contourArea(outline.points) / np.prod(pitches(trial.mesh))
    return max(float(cells - covered) / max(trial.present.shape) - 0.4, 0)


def _finer(sheet: Sheet, trial: Trial) -> list[Trial]:
    """A few large cells may be the boxes of a Sudoku whose other lines are faint."""
    if max(trial.present.shape) > _MOST_BOXES or not trial.present.all():
        return []
    splits = [split for split in _BOX_SHAPES if min(np.divide(pitches(trial.mesh), split)) > 1.3 * SMALLEST_CELL]
    divisions = ((divided(trial.mesh, *split), split) for split in splits)
    meshes = (mesh for mesh, split in divisions if sheet.scanned or has_lines(sheet, mesh, split))
    return list(filter(None, (try_mesh(sheet, mesh, np.ones(centres(mesh).shape[:2], bool)) for mesh in meshes)))


def _judge(sheet: Sheet, trials: list[Trial], rows_left_out: Callable[[Trial], float]) -> Candidate | None:
    @cache
    def merit(trial: Trial) -> float:
        return trial.score - _ROW_LEFT_OUT * rows_left_out(trial)

    likely = [trial for trial in trials if trial.is_grid]
    if not likely:
        return None
    likely += [trial for trial in _finer(sheet, max(likely, key=merit)) if trial.is_grid or trial.is_whole]
    whole = [trial for trial in likely if trial.is_whole and not sheet.scanned]
    likely = [trial for trial in likely if not any(halves_figures(sheet, trial, coarse) for coarse in whole)]
    best = max(likely, key=merit)
    lead = min((merit(best) - merit(one) for one in likely if not same_cells(one.mesh, best.mesh)), default=np.inf)
    # Dropping a crowded row raises a mesh's score, but the row is still the grid's.
    best = max(
        (one for one in likely if same_cells(one.mesh, best.mesh)), key=lambda one: (one.present.size, merit(one))
    )
    is_dotted = has_dots(sheet, best.mesh)
    # Among dots, what looks like the wall of a hole is a solution's loop.
    mesh, present, is_cut_off = grown(sheet, best.mesh, best.present | (best.holes & is_dotted))
    is_cut_off &= best.with_bands.shape == best.mesh.shape
    doubts = (
        (_SURELY_SEEN - max(best.lines.mean(), best.seen_on_paper)) / (_SURELY_SEEN - LEAST_SEEN) / 2,
        (1 - lead / _CLEAR_LEAD) / 2,
        _IN_DOUBT if is_cut_off or not best.holes_sure else 0,
        _IN_DOUBT if present.shape == best.present.shape and rows_left_out(best) > _MOST_LEFT_OUT else 0,
        _IN_DOUBT if not present.all() and best.lines.mean() < _SURELY_RAGGED else 0,
    )
    mesh = snapped(sheet, mesh, reach=3)
    mesh = pressed(sheet, mesh) if sheet.scanned else spaced_between_lines(sheet, mesh)
    banded = Box.union([box_of(mesh), box_of(best.with_bands)])
    if not is_dotted:
        mesh, present = without_bands(sheet, mesh, present)
    bands = banded if max(np.abs(np.subtract(banded, box_of(mesh)))) > min(pitches(mesh)) / 2 else None
    confidence = min(1 - float(max(doubts)), SURE)
    return Candidate(mesh, present, Ruling.DOTS if is_dotted else Ruling.LINES, confidence, with_bands=bands)
