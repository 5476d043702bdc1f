"""Leaves of a page only what may be prose, dark on white."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from ingest.page import Image, window_of
from ingest.pixels.sparse import Contour, contours_of, near_ink
from puzzle_model.diagram import Box, Lattice, TextLine

FRAME_MARGIN = 0.12
"""In cells: a grid is wiped this far beyond its outer corners, which takes in its frame."""
TEXT_MARGIN = 0.12
"""In ems: the same, round a known line of text."""
MIN_RULE = 0.04
"""Of the page's longer side: longer than any dash."""
RULE_INK = 190
"""The gray level up to which a pixel may belong to a rule."""
TINT = 225
"""A gray level: anything darker may be the ground of a bar or a tag."""
MIN_PANEL_HEIGHT = 0.009
"""Of the page's longer side."""
FRAME_WIDTHS = (3, 7)
"""At half size: bars are looked for without thin lines, and then without thick ones."""
MIN_PANEL_SHAPE = 1.2
"""A shape is a width over a height."""
MIN_PANEL_FILL = 0.55
MIN_PANEL_SQUARENESS = 0.85
"""How much of its box a panel takes, with and without the holes that its letters make."""
MIN_PANEL_SMOOTHNESS = 0.97
"""Of its convex hull: a bold "oo" is notched above and below."""
LONG_BAR_SHAPE, LONG_BAR_SLACK = 10, 0.12
"""A long bar loses this much more of its hull and box to the slightest wave in the paper."""
MAX_TAG_SHAPE = 2.5
TAG_REACH = 3  # in cells, from its grid
PANEL_RIM = 4  # in pixels: a panel's edge, which is wiped
MIN_CONTRAST = 60  # in gray levels, between a panel's text and its ground


def prose_ink(gray: Image, lattices: Sequence[Lattice], known: Sequence[TextLine]) -> tuple[Image, list[Box]]:
    """The page without its grids, its known text and the grounds of its bars; and the bars whose text was light."""
    ink = gray.copy()
    for lattice in lattices:
        _wipe(ink, lattice)
    inverted = []
    for outline in _panels(ink):
        left, top, width, height = cv2.boundingRect(outline)
        box, patch = Box(left, top, left + width, top + height), ink[top : top + height, left : left + width]
        if _is_tag(box, lattices):
            patch[:] = 255
        elif _lift_text(patch, outline - (left, top)):
            inverted.append(box)
    for line in known:
        ink[window_of(line.box.grown(TEXT_MARGIN * line.size))] = 255
    _wipe_underlines(ink)
    return ink, inverted


def _is_tag(box: Box, lattices: Sequence[Lattice]) -> bool:
    """A grid's tags are read with its pointers."""
    return box.width < MAX_TAG_SHAPE * box.height and any(
        box.gap(lattice.box) < TAG_REACH * lattice.cell_size and box.height < 2 * lattice.cell_size
        for lattice in lattices
    )


def _wipe(ink: Image, lattice: Lattice) -> None:
    """Cell by cell, since text may stand in the notch of an irregular grid."""
    mesh, margin = np.array(lattice.corners), FRAME_MARGIN * lattice.cell_size
    corners = np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, :-1], mesh[1:, 1:]])
    boxes = np.dstack([corners.min(axis=0) - margin, corners.max(axis=0) + margin]).round().clip(0).astype(int).tolist()
    for row, col in lattice.grid.cells:
        left, top, right, bottom = boxes[row][col]
        ink[top:bottom, left:right] = 255


def _wipe_underlines(ink: Image) -> None:
    """A rule would make one blot of itself and all the letters that hang through it."""
    length = round(MIN_RULE * max(ink.shape)) | 1
    inked = np.flatnonzero(ink.min(axis=1) <= RULE_INK)
    if not len(inked):
        return
    dark = (ink[inked] <= RULE_INK).view(np.uint8)
    if (is_long := cv2.reduce(dark, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)[:, 0] >= length).any():
        rules = cv2.morphologyEx(dark[is_long], cv2.MORPH_OPEN, np.ones((1, length), np.uint8))
        ink[inked[is_long]] |= rules * np.uint8(255)


def _panels(ink: Image) -> Iterator[Contour]:
    """The outlines of filled, roughly oblong areas."""
    half = cv2.resize(ink, None, fx=0.5, fy=0.5) if min(ink.shape) > 1 else ink
    tinted = (half < TINT).view(np.uint8)
    for frame in FRAME_WIDTHS:
        tinted = _without_lines(tinted, frame)
        for outline in [outline for outline, _ in contours_of(tinted) if _is_panel(outline, tinted)]:
            left, top, width, height = cv2.boundingRect(outline)
            tinted[top : top + height, left : left + width] = 0
            yield np.asarray(cv2.convexHull(outline) * 2, np.int32)


def _without_lines(tinted: Image, width: int) -> Image:
    """This parts a bar from the frame that it heads."""
    square = np.ones((width, width), np.uint8)
    return near_ink(lambda window: np.asarray(cv2.morphologyEx(tinted[window], cv2.MORPH_OPEN, square)), tinted)


def _is_panel(outline: Contour, tinted: Image) -> bool:
    left, top, width, height = cv2.boundingRect(outline)
    slack = LONG_BAR_SLACK if width > LONG_BAR_SHAPE * height else 0
    return bool(
        height > MIN_PANEL_HEIGHT * max(tinted.shape)
        and width > MIN_PANEL_SHAPE * height
        and cv2.contourArea(outline) > (MIN_PANEL_SMOOTHNESS - slack) * cv2.contourArea(cv2.convexHull(outline))
        and cv2.contourArea(outline) > (MIN_PANEL_SQUARENESS - slack) * (width - 1) * (height - 1)
        and tinted[top : top + height, left : left + width].mean() > MIN_PANEL_FILL
    )


def _lift_text(patch: Image, outline: np.ndarray) -> bool:
    """Redraws a panel in place as dark text on white, and tells whether its text was light."""
    whole = np.zeros(patch.shape, np.uint8)
    cv2.fillConvexPoly(whole, outline.astype(np.int32), 1)
    inside = cv2.erode(whole, np.ones((2 * PANEL_RIM + 1,) * 2, np.uint8), borderValue=0) > 0
    if not inside.any():
        return False
    shades = patch[inside]
    ground = float(np.median(shades))
    light = np.count_nonzero(shades > max(ground + MIN_CONTRAST, (ground + 255) / 2))
    dark = np.count_nonzero(shades < min(ground - MIN_CONTRAST, ground / 2))
    ends = ([ground + 10, 255], [255, 0]) if light > dark else ([0, max(1, ground - 10)], [0, 255])
    patch[:] = np.where(inside & bool(light or dark), np.interp(np.arange(256), *ends).astype(np.uint8)[patch], 255)
    return bool(light > dark)
