"""The stages of straightening, in order. Each is worked out on a small copy, and the picture is redrawn only once."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ingest.page import CHROMA_STEP, NEUTRAL, Image, Page
from ingest.picture import A4_SIDE, PAGE_DPI, Picture
from ingest.pixels.chroma import on_white_paper
from ingest.pixels.limits import scale_within_limit
from ingest.straighten.frame import Floats, Frame, Projection
from ingest.straighten.halftone import descreened, is_bilevel
from ingest.straighten.level import STUDY_SIDE, View, level
from ingest.straighten.lighting import Mask, flattened, hull_of, is_evenly_lit, whitened
from ingest.straighten.orientation import study_lettering
from ingest.straighten.proportions import stretch
from ingest.straighten.resample import resized, scaling, shrunk, warped
from ingest.straighten.screenshot import is_screenshot
from puzzle_model.diagram import Box

LETTERING_SIDE = 1800
"""The size of the copy on which body text is just large enough to show which way up it is."""
PAGE_SIDES = (780, 1230)
"""In points, from Letter to A3 and Tabloid. A photo, or a file that states another size, is taken for A4."""
MAX_ENLARGEMENT = 3.0
CLOSE_UP_SIDE = 1600
CLOSE_UP_GLYPH = 64
"""A screenshot, or a picture under that side, may be a close-up. It is enlarged only until its glyphs are this high,
or to that side if it has none."""
FINE_SIDE = 3000
"""In a scan or photo with so many pixels to a side, every edge is blurred over several."""
MIN_WHITE = 0.002
SAME_SCALE = 0.04
"""A picture this near the wanted scale keeps its own."""
MARGIN = 0.012
"""White added around the picture, as a part of its longer side, so that no grid touches the edge."""


def straighten(picture: Picture, number: int, turns: int | None = None) -> tuple[Page, Frame]:
    """`turns` are the quarter turns anticlockwise that a typeset page needs, where its text has told them."""
    page = Page(number, picture.gray, chroma=picture.chroma, negative=picture.negative, notes=picture.notes)
    if picture.typeset:
        page = replace(page, gray=whitened(page.gray)) if _is_tinted(page.gray) else page
        turns = study_lettering(shrunk(page.gray, LETTERING_SIDE), exact=True).turns if turns is None else turns
        return _turned(page, turns), picture.frame.after(_turning(page.gray.shape[::-1], turns))
    bilevel, sheet = is_bilevel(picture.gray), None
    exact = not bilevel and is_screenshot(picture.gray)
    if bilevel:
        gray, even = descreened(picture.gray), True
    elif even := exact or is_evenly_lit(picture.gray):
        gray = whitened(picture.gray)
    else:
        gray, sheet = flattened(picture.gray)
    medium = shrunk(gray, LETTERING_SIDE)
    small = shrunk(medium, STUDY_SIDE)
    view = View(Projection.shift(0, 0), (small.shape[1], len(small))) if exact else level(small, _outline(small, sheet))
    frame, size = _upright(
        view, small, medium, gray, sheet is not None, exact, _wanted_side(picture, sheet is not None)
    )
    askew = view.bend is not None or bool(view.projection.matrix[0, 1])
    gray = _redrawn(gray, frame, size, is_soft=not even and max(gray.shape) >= FINE_SIDE)
    chroma = None if picture.chroma is None else on_white_paper(_redrawn_chroma(picture.chroma, frame, size), gray)
    page = replace(page, gray=gray, scanned=bilevel or askew or not even, bilevel=bilevel, chroma=chroma)
    return page, picture.frame.after(*frame.steps)


def _is_tinted(gray: Image) -> bool:
    """Whether next to none of a typeset page is white, its rim aside."""
    return bool(np.count_nonzero((inner := gray[8:-8:16, 8:-8:16]) == 255) < MIN_WHITE * inner.size)


def _turned(page: Page, turns: int) -> Page:
    chroma = None if page.chroma is None else np.ascontiguousarray(np.rot90(page.chroma, turns))
    return replace(page, gray=np.ascontiguousarray(np.rot90(page.gray, turns)), chroma=chroma)


def _turning(size: Sequence[int], turns: int) -> Projection:
    """From a picture that was turned anticlockwise to the original of this width and height."""
    back = Projection.shift(0, 0)
    for turn in range(turns):
        back = back @ Projection(np.array([[0, -1, size[turn % 2]], [1, 0, 0], [0, 0, 1.0]]))
    return back


def _outline(small: Image, sheet: Mask | None) -> Floats:
    if sheet is None:
        return np.array(Box(0, 0, small.shape[1], small.shape[0]).corners, float)
    return scaling(sheet.view(np.uint8), small)(hull_of(sheet).reshape(-1, 2) + 0.5)


def _wanted_side(picture: Picture, on_table: bool) -> float:
    """The longer side, in pixels, that this page would have had if it were typeset."""
    stated = Box.around(picture.frame.to_source([(0, 0), (picture.gray.shape[1], picture.gray.shape[0])]))
    side = max(stated.width, stated.height)
    return (side if PAGE_SIDES[0] < side < PAGE_SIDES[1] and not on_table else A4_SIDE) * PAGE_DPI / 72


def _upright(
    view: View, small: Image, medium: Image, gray: Image, on_table: bool, exact: bool, wanted_side: float
) -> tuple[Frame, tuple[int, int]]:
    """The finished page's size, and the frame from its pixels to those of `gray`."""
    to_small = scaling(medium, small)
    medium_size = np.array(view.size) / to_small.matrix.diagonal()[:2]
    frame = Frame((to_small, *view.frame.steps, to_small.inverse))
    levelled = warped(medium, frame, (round(medium_size[0]), round(medium_size[1])))
    may_be_close_up = exact or max(gray.shape) < CLOSE_UP_SIDE
    lettering = study_lettering(levelled, exact, needs_height=may_be_close_up)
    widening = 1.0 if view.flat else stretch(levelled, on_table) ** -0.5

    to_gray = scaling(medium, gray)
    sides = medium_size * to_gray.matrix.diagonal()[:2] * (widening, 1 / widening)
    scale = min(wanted_side / sides.max() * (1 - 2 * MARGIN * on_table), MAX_ENLARGEMENT)
    if may_be_close_up:
        glyph = lettering.height and lettering.height * to_gray.matrix[0, 0]
        scale = min(scale, max(1, CLOSE_UP_GLYPH / glyph if glyph else CLOSE_UP_SIDE / max(gray.shape)))
    margin = MARGIN * sides.max()
    scale = scale_within_limit(
        sides[0] + 2 * margin, sides[1] + 2 * margin, 1 if abs(scale - 1) < SAME_SCALE else scale
    )
    border = round(margin * scale)
    width, height = (max(1, round(side * scale)) + 2 * border for side in sides)
    to_levelled = Projection.scaling(*(medium_size / sides / scale)) @ Projection.shift(-border, -border)
    frame = Frame((to_levelled @ _turning((width, height), lettering.turns), *frame.steps, to_gray))
    return frame, (height, width) if lettering.turns % 2 else (width, height)


def _redrawn(gray: Image, frame: Frame, size: tuple[int, int], is_soft: bool) -> Image:
    """A soft picture that is not enlarged loses nothing by linear sampling, which is ten times as fast."""
    start, end = frame.apply(np.array([size, np.add(size, (2, 0))]) / 2)
    if (step := float(np.hypot(*(end - start)))) > 1.3:  # sampling so sparsely would drop thin lines
        reduced = resized(gray, (max(1, round(gray.shape[1] / step)), max(1, round(gray.shape[0] / step))))
        gray, frame = reduced, Frame((*frame.steps, scaling(gray, reduced)))
    return warped(gray, frame, size, cv2.INTER_LINEAR if is_soft and step > 1 - SAME_SCALE else cv2.INTER_CUBIC)


def _redrawn_chroma(chroma: Image, frame: Frame, size: tuple[int, int]) -> Image:
    to_gray = Projection.scaling(CHROMA_STEP, CHROMA_STEP)
    small = max(1, size[0] // CHROMA_STEP), max(1, size[1] // CHROMA_STEP)
    return warped(chroma, Frame((to_gray, *frame.steps, to_gray.inverse)), small, blank=NEUTRAL)
