"""Tell an arrow by its silhouette: from the tip, its width grows evenly about an axis up to the barbs."""

from dataclasses import dataclass
from enum import Enum, auto
from statistics import median

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from ingest.detect.figures import Figure
from puzzle_model.diagram import Box, Point
from puzzle_model.grid import Side

Profile = NDArray[np.float64]

# In widths of the head.
FULL_WIDTH = 0.92  # the head ends where it gets this wide
NECK = 0.8  # the shaft begins where the figure narrows to this
HEAD_LENGTHS = (0.2, 2.4)
SHORTEST_TRIANGLE = 0.42
SHORTEST_SHAFT = 0.25
LONGEST_BARB = 0.3  # from the head's end to the neck
BLUNTEST_TIP = 0.42
MOST_LOPSIDED = 0.06  # how far the middles of its slices stray from the axis
MOST_UNEVEN = 0.11  # how far the head's widths stray from an even growth
MOST_UNEVEN_WITHOUT_SHAFT = 0.035
SQUARE_TAIL = 0.82  # the width that a pointed box keeps to its end
FULLEST_TRIANGLE = 0.68
"""Its mean width; a circle and a ship's end have more."""

EVEN_BARBS = 0.65  # the shorter barb, as a share of the longer
FILLED_TRIANGLE = 0.9  # a head with less `Figure.convexity` is a chevron
FEWEST_PIXELS = 6
"""A narrower head has no shape to judge."""


class Form(Enum):
    SHAFTED = auto()
    TRIANGLE = auto()
    CHEVRON = auto()  # also the sign > and the letter V
    POINTED = auto()  # a box with one pointed end


@dataclass(frozen=True)
class Arrow:
    figure: Figure
    towards: Side
    tip: Point
    form: Form
    flaw: float
    """How far it is from a perfect arrow: 0, up to 1 for the worst that passes."""
    load: Box | None = None
    """The wide part that is joined to its tail, which may be a tag."""


_no_arrows: LRUCache[bytes, bool] = LRUCache(4096)
"""By their outlines. Most figures are clues, which a typeset booklet prints alike many times."""


def as_arrow(figure: Figure) -> Arrow | None:
    shape = (figure.outline - figure.outline[0]).tobytes()
    if _no_arrows.get(shape):
        return None
    arrows = [arrow for side in Side if (arrow := _pointing(figure, side))]
    _no_arrows[shape] = not arrows
    return min(arrows, key=lambda arrow: (arrow.form is not Form.SHAFTED, arrow.flaw), default=None)


def _pointing(figure: Figure, side: Side) -> Arrow | None:
    slices = figure.solid.T if side in (Side.LEFT, Side.RIGHT) else figure.solid
    slices = slices[::-1] if side in (Side.RIGHT, Side.BOTTOM) else slices
    if np.count_nonzero(slices[0]) > BLUNTEST_TIP * slices.shape[1] + 1:
        return None
    first, last = slices.argmax(axis=1), slices.shape[1] - slices[:, ::-1].argmax(axis=1)
    widths = (last - first).astype(float)
    if widths[0] > BLUNTEST_TIP * widths.max() + 1:
        return None
    widest = np.maximum.accumulate(widths)
    (narrowed,) = ((widths < NECK * widest - 1) & (widest >= FEWEST_PIXELS)).nonzero()
    neck = int(narrowed[0]) if len(narrowed) else len(widths)
    width = float(widest[neck - 1])
    head = int((widths >= FULL_WIDTH * width).argmax()) + 1
    if width < FEWEST_PIXELS or head < 3 or not HEAD_LENGTHS[0] <= head / width <= HEAD_LENGTHS[1]:
        return None
    end = _shaft_end(widths, neck, width)
    form = _form(figure, widths[:end] / width, head, neck, width)
    if form is None:
        return None
    middles = (first + last) / 2
    axis = median(middles[:end].tolist())
    lopsided = max(float(np.abs(part - axis).mean()) for part in (middles[:head], middles[:end]))
    if (slant := max(lopsided - 0.4, 0) / MOST_LOPSIDED) > width:
        return None
    uneven = _unevenness(widths[:head]) / (MOST_UNEVEN if form is Form.SHAFTED else MOST_UNEVEN_WITHOUT_SHAFT)
    blunt = (float(widths[: max(head // 6, 1)].mean()) - 0.5) / BLUNTEST_TIP
    flaw = max(slant, uneven, blunt) / width
    if flaw > 1:
        return None
    if form is Form.SHAFTED and not _has_two_barbs(first[:end], last[:end], neck):
        return None
    load = _beyond(figure.box, side, end) if len(widths) - end > width / 2 else None
    return Arrow(figure, side, _tip(figure.box, side, axis), form, flaw, load)


def _shaft_end(widths: Profile, neck: int, width: float) -> int:
    (wide,) = (widths[neck:] > FULL_WIDTH * width).nonzero()
    return neck + int(wide[0]) if len(wide) else len(widths)


def _form(figure: Figure, widths: Profile, head: int, neck: int, width: float) -> Form | None:
    """What follows the head; `widths` are shares of the head's."""
    shaft = widths[neck:]
    if len(shaft) >= SHORTEST_SHAFT * width:
        # A diamond or a circle narrows slowly and to the end, where an arrow steps down to an even shaft.
        if neck - head > LONGEST_BARB * width + 2:
            return None
        even = np.count_nonzero(np.abs(shaft - median(shaft.tolist())) <= 0.08 + 1 / width)
        return Form.SHAFTED if even >= 0.55 * len(shaft) else None
    if len(widths) - head <= LONGEST_BARB * width + 1:
        if head < SHORTEST_TRIANGLE * width or widths.mean() > FULLEST_TRIANGLE:
            return None
        return Form.TRIANGLE if figure.convexity >= FILLED_TRIANGLE else Form.CHEVRON
    return Form.POINTED if widths[-head:].mean() >= SQUARE_TAIL else None


def _has_two_barbs(first: NDArray[np.intp], last: NDArray[np.intp], neck: int) -> bool:
    """The digits 1, 4 and 7 have a point and a stem too, but their one barb is all on one side."""
    shorter, longer = sorted((np.median(first[neck:]) - first[:neck].min(), last[:neck].max() - np.median(last[neck:])))
    return bool(shorter >= 1.5 and shorter + 1 >= EVEN_BARBS * longer)


def _unevenness(widths: Profile) -> float:
    """How far the widths stray from a straight line, in pixels, beyond what rounding to pixels explains."""
    along = np.arange(len(widths)) - (len(widths) - 1) / 2
    line = widths.mean() + along * (along @ widths) / (along @ along)
    return float(np.sqrt(max(np.mean((widths - line) ** 2) - 0.4, 0)))


def _tip(box: Box, side: Side, axis: float) -> Point:
    if side in (Side.LEFT, Side.RIGHT):
        return box.left if side is Side.LEFT else box.right, box.top + axis
    return box.left + axis, box.top if side is Side.TOP else box.bottom


def _beyond(box: Box, side: Side, length: int) -> Box:
    """What is left of a box when some length is cut from one side."""
    return box._replace(**{side.value: getattr(box, side.value) - length * sum(side.step)})
