"""Lattices whose lines are lighter than their cells: tiles with gaps between them, or white lines on a colour."""

from dataclasses import replace

import cv2
import numpy as np

from ingest.detect.lattice.mesh import Candidate, box_of
from ingest.detect.lattice.outlines import Outline
from ingest.detect.lattice.ruled import is_empty, ruled_in
from ingest.detect.lattice.sheet import Sheet, opened
from ingest.page import window_of

_TINTED, _MOSTLY = 240, 0.7  # a gray level, and the share of the outline that is darker
_SMALLEST = 130  # in pixels of the sheet; a smaller dark shape with light strokes is a tag or a logo
_WIDEST_GAP = 0.03  # of the outline's shorter side
_MARGIN = 20


def tiled_in(sheet: Sheet, outline: Outline) -> Candidate | None:
    """Sought in a redrawn picture that has the light lines dark, and a frame."""
    box = box_of(outline.quad)
    if (
        min(outline.size) < _SMALLEST
        or not outline.is_rectangle
        or (sheet.gray[window_of(box)] < _TINTED).mean() < _MOSTLY
    ):
        return None
    if is_empty(sheet, outline):
        return None
    window = window_of(box.grown(_MARGIN))
    origin = np.array([window[1].start, window[0].start], np.int32)
    area, gap = sheet.gray[window], 2 * round(_WIDEST_GAP * min(outline.size) / 2) + 3
    redrawn = 255 - (area - opened(area, gap, gap))
    near = Outline(outline.points - origin, (outline.quad - origin).astype(np.float32))
    cv2.polylines(redrawn, [near.quad.astype(np.int32)], True, (0,), 2)
    found = ruled_in(replace(sheet, gray=redrawn), near)
    return replace(found, mesh=(found.mesh + origin).astype(np.float32)) if found and found.is_trusted else None
