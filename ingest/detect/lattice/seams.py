"""Grids that are set so close that their frames touch, and so have one outline."""

import numpy as np

from ingest.detect.lattice.mesh import FEWEST_LINES, SMALLEST_CELL, box_of
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.sheet import Mask, Sheet
from ingest.page import window_of

_ALL_ALONG = 0.96  # the share of a row of pixels that is dark where a line runs right across
_SEAM_WIDTHS = 1.6, 3.5  # in widths of the frame; a wider band is a row of black cells
_SAME_WIDTH = 0.15  # the share by which like lines may differ
_LIKE_LINES = 0.8  # their length together, in lengths of the seam
_NARROWEST_PART = 0.3  # of the seam's length; a narrower one is the black rim of a Kakuro
_THINNEST_FRAME = 2  # in pixels of the sheet

_Run = tuple[int, int]


def parted(sheet: Sheet, outline: Outline) -> list[Outline]:
    """The outline, or its parts on either side of each line that runs right across it and is two frames wide."""
    box = box_of(outline.quad)
    window = window_of(box.grown(1))
    dark = sheet.dark[window].view(bool)
    if sheet.scanned or not outline.is_rectangle or not dark.size:
        return [outline]
    level, upright = _lines(dark), _lines(dark.T)
    if min(len(level), len(upright)) < 2:
        return [outline]
    frame = min(end - start for start, end in (level[0], level[-1], upright[0], upright[-1]))
    seams = _seams(dark, level, frame), _seams(dark.T, upright, frame)
    if frame < _THINNEST_FRAME or not any(seams):
        return [outline]
    if seams[0]:
        cut = window[0].start + sum(seams[0][0]) / 2
        parts = box._replace(bottom=cut), box._replace(top=cut)
    else:
        cut = window[1].start + sum(seams[1][0]) / 2
        parts = box._replace(right=cut), box._replace(left=cut)
    return [piece for part in parts for piece in parted(sheet, Outline.of_box(part))]


def _lines(dark: Mask) -> list[_Run]:
    """The rows of pixels at which each line starts and ends. A slit between two frames is part of their line."""
    is_line = np.pad(dark.sum(axis=1, dtype=np.uint16) > _ALL_ALONG * dark.shape[1], 1)
    runs: list[_Run] = []
    for start, end in np.flatnonzero(np.diff(is_line)).reshape(-1, 2).tolist():
        if runs and start - runs[-1][1] <= end - start:
            start = runs.pop()[0]
        runs.append((start, end))
    return runs


def _seams(dark: Mask, lines: list[_Run], frame: int) -> list[_Run]:
    narrowest = max(FEWEST_LINES * SMALLEST_CELL, _NARROWEST_PART * dark.shape[1])
    least, most = (share * frame for share in _SEAM_WIDTHS)
    return [
        (start, end)
        for start, end in lines[1:-1]
        if least < end - start < most
        and min(start - lines[0][0], lines[-1][1] - end) > narrowest
        and not _has_like_lines(np.delete(dark, np.s_[start:end], axis=0), end - start)
    ]


def _has_like_lines(dark: Mask, width: int) -> bool:
    """The border of a box or a region may be as wide and run right across, but then there are others like it."""
    changes = (np.flatnonzero(np.diff(np.pad(view, ((0, 0), (1, 1))).ravel())) for view in (dark, dark.T))
    widths = np.concatenate([ends[1::2] - ends[::2] for ends in changes])
    return bool((np.abs(widths - width) <= max(_SAME_WIDTH * width, 1)).sum() > _LIKE_LINES * dark.shape[1])
