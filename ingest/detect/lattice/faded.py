"""A frame whose inner lines have mostly faded in a scan: the traces that are left all lie on one even division."""

import cv2
import numpy as np

from ingest.detect.lattice.edges import snapped
from ingest.detect.lattice.mesh import SURE, UNIT_SQUARE, UNSURE, Candidate, box_of, pitches
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.sheet import Floats, Sheet, box
from puzzle_model.diagram import Ruling

# In gray levels.
_FAINTEST_TRACE = 20  # below its ground
_BOLD = 70  # a solution's loop is bold, and runs between the lines

# In pixels of the sheet.
_THICKEST_TRACE = 5
_CLEAR_OF_FRAME = 7
_ON_LINE = 2.5  # from a trace to its line

_TRACE_OF_A_LINE = 0.15  # the length of ink that shows a line, in cells
_MISFIT = 0.25  # in rows
_UNEVEN = 0.08  # by which neighbouring cells may differ, in cells

# The two measures of `_fit`: what a grid needs, and what a sure one needs.
_LEAST_FIT, _CLEAR_FIT = 0.55, 0.7
_LEAST_LINES, _MOST_LINES = 0.6, 0.75
_CLEAR_LEAD = 0.15  # of their product over that of the next division


def faded_in(sheet: Sheet, outline: Outline) -> Candidate | None:
    if not sheet.scanned or not outline.is_rectangle:
        return None
    traces = _traces(sheet, outline)
    sizes = outline.square_divisions(_MISFIT)
    fits = {size: _fit(traces, outline, *size) for size in sizes} if len(traces) else {}
    ranked = sorted(fits, key=lambda size: -fits[size][0] * fits[size][1])
    if not ranked or fits[ranked[0]][0] < _LEAST_FIT or fits[ranked[0]][1] < _LEAST_LINES:
        return None
    (fit, lines), rival = fits[ranked[0]], max((np.prod(fits[size]) for size in ranked[1:]), default=0)
    is_sure = fit > _CLEAR_FIT and lines > _MOST_LINES and fit * lines - rival > _CLEAR_LEAD
    even = outline.divided(*ranked[0])
    mesh = snapped(sheet, even, reach=3)
    if max(np.abs(np.diff(mesh, 2, axis=axis)).max() for axis in (0, 1)) > _UNEVEN * min(pitches(mesh)):
        mesh = even  # with the lines gone, it was drawn onto the marks
    return Candidate(mesh, np.ones(ranked[0], bool), Ruling.LINES, SURE if is_sure else UNSURE)


def _traces(sheet: Sheet, outline: Outline) -> Floats:
    """Where the thin ink inside the frame lies, as shares of the frame's width and height."""
    left, top, right, bottom = (max(round(side), 0) for side in box_of(outline.quad))
    area = sheet.lines[top:bottom, left:right]
    thin = cv2.morphologyEx(area, cv2.MORPH_BLACKHAT, box(_THICKEST_TRACE, _THICKEST_TRACE)) > _FAINTEST_TRACE
    thin &= cv2.erode(area, box(5, 5)) > _BOLD
    points = (np.argwhere(thin)[:, ::-1] + (left + 0.5, top + 0.5)).astype(np.float32)
    if not len(points):
        return points
    places = cv2.perspectiveTransform(
        points[None], cv2.getPerspectiveTransform(outline.divided(1, 1)[[0, 0, 1, 1], [0, 1, 1, 0]], UNIT_SQUARE)
    )[0]
    return places[(np.minimum(places, 1 - places) * outline.size > _CLEAR_OF_FRAME).all(axis=1)].astype(np.float32)


def _fit(traces: Floats, outline: Outline, rows: int, cols: int) -> tuple[float, float]:
    """How far the share of traces on the lines passes chance, from 0 to 1; and the share of lines that have some."""
    counts = np.array([cols, rows])
    pitch = np.array(outline.size) / counts
    nearest = np.rint(traces * counts).astype(int)
    on_line = np.abs(traces * counts - nearest) * pitch < _ON_LINE
    luck = 1 - np.prod(1 - 2 * _ON_LINE / pitch)
    own = on_line & ~on_line[:, ::-1]
    drawn = [
        np.bincount(nearest[own[:, axis], axis], minlength=count + 1)[1:count]
        > _TRACE_OF_A_LINE * pitch[axis] + len(traces) / counts.sum() / 20
        for axis, count in enumerate(counts)
    ]
    return float((on_line.any(axis=1).mean() - luck) / (1 - luck)), float(np.concatenate(drawn).mean())
