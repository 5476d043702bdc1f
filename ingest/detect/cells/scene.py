"""A grid's rectified picture with what the network sees in it, which all readers of cells share."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob, Canvas, Floats, Mask
from ingest.detect.cells.classes import HEADS
from ingest.detect.cells.islands import islands_of
from ingest.detect.cells.network import BLANK, MARGIN, Chances, Sight, look_at
from ingest.detect.confidence import SURE
from ingest.detect.ground.fills import cell_darkness
from ingest.page import Image, Page
from ingest.pixels.quick import once_per_page
from ingest.pixels.rectify import close_up
from puzzle_model.diagram import Box, Finding, Lattice, Ruling
from puzzle_model.grid import Cell
from puzzle_model.place import Mark, Place

_DEPTHS = 0.5 - abs(np.mgrid[:CELL, :CELL] - (CELL - 1) / 2).max(axis=0) / CELL
"""For each pixel of a cell, how far it is from the nearest side, in cells."""
_SEEN = slice(CELL // 2 - MARGIN, MARGIN - CELL // 2)  # of a close-up
_BOX_LINE = 0.09  # in cells: how far the outline of a box that stands apart reaches into it
INSIDE = _DEPTHS > 0.14
"""The part of a cell that is clear of its lines."""
DOT_CORE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))  # it fits into a dot, and into no stroke or line
TINTED, DARK = 0.04, 0.5  # a cell's darkness, from 0 to 1
_FOREIGN = 0.2  # the odds of a class that the genre does not print, against one that it does
_LIKELY = 0.5  # the chance from which a cell is a witness for its class
_POSSIBLE = 0.02  # a class of less chance gains nothing from witnesses: this cell is unlike them
_MOST_WITNESSES = 6
_LEAST_RUNNER_UP = 0.0005
_INSIDE_HEADS = "figure", "spot", "text", "arrow"
_EVEN, _FLAT = 16, 6  # in gray levels
_LINE = 4  # in pixels: how far a line reaches into a blank cell, at most
_EVEN_ODDS = 200  # for an even cell's being empty
_SCREEN_BLUR = 1.2  # a sigma, against halftone
_PATTERN_SHARE = 0.75  # of the gray cells
_LEAST_PATTERN, _LARGEST_PATTERN = 0.01, 0.45  # shares of a cell; the network knows a larger square
_PAST_LINES, _MIDDLE = 0.09, 0.32  # depths
_PATTERN_SLACK = 25  # in gray levels


@dataclass(frozen=True, eq=False)
class Scene(Canvas):
    """Its `ink` is that of the text that has been cut out so far."""

    dark: Image
    """255 is black."""
    sights: Mapping[Cell, Sight]
    darkness: Mapping[Cell, float]
    scanned: bool
    is_grainy: bool
    """Whether it has a scan's noise, and is not yet blurred."""
    cuts: dict[Hashable, tuple[list[Blob], Floats]] = field(default_factory=dict)
    """What has been cut out of cells, with the ink that each cut left there."""

    def window(self, cell: Cell) -> Floats:
        """The cell's darkness, from 0 to 1."""
        return np.asarray(self.dark[window_at(cell)] / np.float32(255), np.float32)

    def belief(self, cell: Cell, head: str, printed: Collection[str]) -> Chances:
        """The network's chances, the likeliest first, given what the genre prints and what the other cells show."""
        witnesses, odds = self.witnesses[head], {}
        for name, chance in self.sights[cell].chances[head].items():
            others = min(witnesses[name] - (chance > _LIKELY), _MOST_WITNESSES) * (chance > _POSSIBLE)
            odds[name] = chance * (1 + others if name in printed else _FOREIGN)
        return ranked(odds | {"": self.odds_of_nothing(cell, head)})

    def odds_of_nothing(self, cell: Cell, head: str) -> float:
        is_even = head in _INSIDE_HEADS and cell in self._even_cells
        return self.sights[cell].chances[head][""] * (_EVEN_ODDS if is_even else 1)

    @cached_property
    def _even_cells(self) -> set[Cell]:
        """Those that have one shade all over, by plain measure."""
        smooth = cv2.blur(self.dark, (5, 5)) if self.scanned else self.dark
        ranges = {cell: cv2.minMaxLoc(smooth[window_at(cell)], INSIDE.view(np.uint8)) for cell in self.sights}
        return {cell for cell, (lightest, darkest, *_) in ranges.items() if darkest - lightest < _EVEN}

    def contrast(self, cell: Cell) -> float:
        """Between the lightest and the darkest of what it holds, from 0 to 1."""
        return float(np.ptp(cv2.blur(self.window(cell), (3, 3))[INSIDE]))

    @cached_property
    def witnesses(self) -> dict[str, Counter[str]]:
        sights = self.sights.values()
        return {
            head: Counter(name for sight in sights for name, chance in sight.chances[head].items() if chance > _LIKELY)
            for head in HEADS
        }


def window_at(cell: Cell) -> tuple[slice, slice]:
    top, left = MARGIN + cell[0] * CELL, MARGIN + cell[1] * CELL
    return np.s_[top : top + CELL, left : left + CELL]


def ranked(odds: Mapping[str, float]) -> Chances:
    """As chances, the likeliest first."""
    total = sum(odds.values())
    return {name: odds[name] / total for name in sorted(odds, key=odds.__getitem__, reverse=True)}


def finding(place: Place, chances: Mapping[str, float], box: Box) -> list[Finding]:
    """The likeliest value with its runners-up; nothing where the place is surely blank."""
    (value, confidence), *others = sorted(chances.items(), key=lambda pair: -pair[1])
    runners_up = tuple(other for other in others if other[1] > _LEAST_RUNNER_UP)
    if not value and not runners_up:
        return []
    return [Finding(place, str(value), min(confidence, SURE), box, runners_up)]


@once_per_page
def scene_of(page: Page, lattice: Lattice) -> Scene:
    are_islands = lattice.ruling is Ruling.CIRCLES and lattice.shape_size
    dark = islands_of(page, lattice) if are_islands else 255 - close_up(page, lattice)[_SEEN, _SEEN]
    darkness = cell_darkness(page, lattice)
    if page.bilevel:
        dark = np.asarray(cv2.GaussianBlur(dark, (0, 0), _SCREEN_BLUR), np.uint8)
    if lattice.ruling is Ruling.BOXES:
        _wipe_pattern(dark, lattice.grid.cells, lattice.grid.cells, (1 - lattice.shape_size) / 2 + _BOX_LINE > _DEPTHS)
    marked = [cell for cell in lattice.grid.cells if not _is_blank(dark, cell)]
    sights = dict.fromkeys(lattice.grid.cells, BLANK) | look_at(dark, marked)
    gray = [
        cell for cell in sights if TINTED < darkness[cell] < DARK and sights[cell].likeliest("figure") not in {*Mark}
    ]
    if patterned := _patterned(dark, gray):
        _wipe_pattern(dark, gray, patterned, _DEPTHS > 0)
        sights |= look_at(dark, gray)
    return Scene(
        lattice,
        np.zeros(dark.shape, np.float32),
        MARGIN,
        dark,
        sights,
        darkness,
        page.scanned,
        page.scanned and not page.bilevel,
    )


def _is_blank(dark: Image, cell: Cell) -> bool:
    """Whether it is light and even right up to its lines, so that no dot or sign on them reaches into it either."""
    lightest, darkest, *_ = cv2.minMaxLoc(dark[window_at(cell)][_LINE:-_LINE, _LINE:-_LINE])
    return darkest - lightest < _FLAT and darkest < DARK * 255


def _patterned(dark: Image, gray: Sequence[Cell]) -> list[Cell]:
    """The gray cells that are even in the middle, if the designer has drawn the same squares into them all."""
    windows = {cell: cv2.blur(dark[window_at(cell)], (3, 3)) for cell in gray}
    bare = [cell for cell, window in windows.items() if np.ptp(window[_DEPTHS > _MIDDLE]) < 2 * _PATTERN_SLACK]
    if len(bare) <= max(2, len(gray) / 3):
        return []
    shared = np.quantile([windows[cell][_DEPTHS > _PAST_LINES] for cell in bare], 1 - _PATTERN_SHARE, axis=0)
    share = np.mean(shared > np.quantile(shared, 0.1) + _PATTERN_SLACK)
    return bare if _LEAST_PATTERN < share < _LARGEST_PATTERN else []


def _wipe_pattern(dark: Image, cells: Sequence[Cell], samples: Sequence[Cell], area: Mask) -> None:
    """Takes out of an area of the cells the ink that most of the samples have there."""
    windows = [dark[window_at(cell)] for cell in samples]
    widened = [cv2.dilate(each, np.ones((7, 7), np.uint8)) for each in windows]
    pattern, darkest = np.quantile(widened, (1 - _PATTERN_SHARE, 1), axis=0)
    for cell in cells:
        window = dark[window_at(cell)]
        tone = np.quantile(window, 0.3)
        is_dot = (_DEPTHS > _MIDDLE) & (cv2.morphologyEx(window, cv2.MORPH_OPEN, DOT_CORE) > tone + _PATTERN_SLACK)
        is_pattern = (pattern > tone + _PATTERN_SLACK / 2) & (window < darkest + 2 * _PATTERN_SLACK)
        window[area & is_pattern & ~is_dot] = tone
