"""Text that a correction was pasted over. The ink there is much like it, so only the order of painting tells."""

from collections import Counter

import cv2
import numpy as np
import pymupdf
from numpy.typing import NDArray

from ingest.page import Image, window_of
from ingest.pixels.limits import scale_within_limit
from puzzle_model.diagram import Box

Spot = tuple[int, int]
"""A letter's origin on the unrotated page, in tenths of a point."""

MIN_COVER = 3
"""In points: a narrower fill is a line."""
ZOOM = 1.5
"""Pixels for each point, in the renderings that are compared."""
_BOUNDLESS = 1e9  # in points
MIN_CHANGE = 12  # in gray levels


def spot_of(origin: tuple[float, float]) -> Spot:
    return round(10 * origin[0]), round(10 * origin[1])


class Covers:
    """The fills and pictures, which may or may not be opaque, that were painted over some text of a page."""

    def __init__(self, sheet: pymupdf.Page) -> None:
        self._sheet = sheet
        marks = sheet.get_bboxlog()
        self._boxes = np.array([box for _, box in marks], float).reshape(-1, 4)
        self._is_picture = np.array([kind == "fill-image" for kind, _ in marks], bool)
        is_cover = self._is_picture | np.array([kind in ("fill-path", "fill-shade") for kind, _ in marks], bool)
        # A shading has no bounds of its own, and the clip that gives it some is not in the log.
        is_cover &= np.abs(self._boxes).max(axis=1) < _BOUNDLESS
        covers = np.flatnonzero(is_cover)
        cover_boxes = self._boxes[covers].T.copy()
        self._over: dict[int, NDArray[np.intp]] = {}
        overlaps = [np.empty((0, 4))]
        for index in (index for index, (kind, _) in enumerate(marks) if kind.endswith("-text")):
            first, own = covers.searchsorted(index), self._boxes[index, :, None]
            low, high = np.maximum(cover_boxes[:2, first:], own[:2]), np.minimum(cover_boxes[2:, first:], own[2:])
            if (is_wide := (high - low > MIN_COVER).all(axis=0)).any():
                self._over[index] = covers[first:][is_wide]
                overlaps.append(np.vstack([low, high]).T[is_wide])
        self.overlaps = np.vstack(overlaps)
        """The boxes in which they meet text."""

    def buried(self) -> Counter[Spot]:
        """How many of the first letters at each spot lie under a picture, or under a box with other text on it."""
        if not self._over:
            return Counter()
        chars = [(span["seqno"], *char[2:]) for span in self._sheet.get_texttrace() for char in span["chars"]]
        order = np.array([index for index, _, _ in chars])
        boxes = np.array([box for _, _, box in chars], float).reshape(-1, 4)
        buried: Counter[Spot] = Counter()
        pictured = []
        for index, origin, corners in (char for char in chars if char[0] in self._over):
            box = Box(*corners)
            over = self._over[index][_hold(self._boxes[self._over[index]], box)]
            if len(over) and (_hold(boxes, box) & (order > over[0])).any():
                buried[spot_of(origin)] += 1
            elif self._is_picture[over].any():
                pictured.append((spot_of(origin), box))
        if pictured:
            zoom = scale_within_limit(self._sheet.rect.width, self._sheet.rect.height, ZOOM)
            change = _change_without_text(self._sheet, zoom)
            windows = ((spot, change[window_of(Box(*np.multiply(box, zoom)))]) for spot, box in pictured)
            buried.update(spot for spot, window in windows if window.max(initial=0) < MIN_CHANGE)
        return buried


def _hold(boxes: NDArray[np.float64], box: Box) -> NDArray[np.bool_]:
    return np.asarray(((boxes[:, :2] < box.centre) & (boxes[:, 2:] > box.centre)).all(axis=1))


def _change_without_text(sheet: pymupdf.Page, zoom: float) -> Image:
    """Where the page's text shows. A picture may be clipped or see-through, so we render the page with and without."""
    with pymupdf.open() as scratch:
        scratch.insert_pdf(sheet.parent, from_page=sheet.number, to_page=sheet.number, links=False)
        copy = scratch[0]
        copy.set_rotation(0)
        before = _rendered(copy, zoom)
        copy.add_redact_annot(copy.rect, fill=False, cross_out=False)
        copy.apply_redactions(images=pymupdf.PDF_REDACT_IMAGE_NONE, graphics=pymupdf.PDF_REDACT_LINE_ART_NONE)
        return np.asarray(cv2.absdiff(before, _rendered(copy, zoom)), np.uint8)


def _rendered(page: pymupdf.Page, zoom: float) -> Image:
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), colorspace=pymupdf.csGRAY)
    return np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width)
