"""Dots, bars, letters and inequality signs in the middles of edges."""

from collections.abc import Collection, Mapping, Sequence, Set
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.clues import signs
from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.pieces import erase_pieces, pieces_in
from ingest.detect.confidence import SURE
from ingest.detection import Detection
from ingest.page import Image
from ingest.pixels.geometry import moved
from puzzle_model.clues.kinds.edge_marks import EDGE_MARK, EdgeMark, place_of
from puzzle_model.diagram import Box, Ruling, Stray
from puzzle_model.drawing.primitives import square
from puzzle_model.grid import Cell, Grid, Torus
from puzzle_model.place import Place

_SHAPES = {signs.DISC: EdgeMark.BLACK_DOT, signs.BAR: EdgeMark.BAR, "X": EdgeMark.X}
# In cells, from the middle of an edge.
_CORE, _REACH, _LINE = 0.15, 0.34, 0.125
"""Across the edge: what every mark covers, what none passes, and what the line may cover."""
_ENDS = (np.s_[7:14], np.s_[-14:-7])  # pixels along an edge at which its line shows beside a mark
_ASIDE = 0.05  # in cells
_PLAIN = 0.95  # the chance from which a second look counts
_SAME_LEVEL = 15
_LEAST_INSIDE = 200  # square pixels of paper within a circle that holds a sign


def _read(canvas: Canvas) -> Detection:
    wanted = canvas.expected.wanted(EDGE_MARK)
    choices = wanted.choices if wanted and wanted.choices else frozenset(EdgeMark)
    found, marks = _marks(canvas, choices)
    if found.strays and not marks and EdgeMark.WHITE_DOT in choices and EdgeMark.BLACK_DOT not in choices:
        # Where the rules know one kind of dot and no dot is white, it is printed in black.
        found, marks = _marks(canvas, {EdgeMark.WHITE_DOT}, dot=signs.DISC)
    _erase(canvas, marks)
    return found


def _marks(canvas: Canvas, choices: Set[str], dot: str = signs.RING) -> tuple[Detection, dict[Cell, str]]:
    """Also each mark by where it is shown. `dot` is what a white dot looks like."""
    grid = canvas.grid
    edges = (Torus(grid.rows, grid.cols, grid.absent) if canvas.expected.wraps else grid).edges
    found, marks = Detection(), dict[Cell, str]()
    for is_upright in (True, False):
        places = [place for place in map(place_of, edges) if place.row % 2 == is_upright]
        spots = [(place, at) for place in places for at in _shown_at(place.cell, grid)]
        seen = _look(canvas, [at for _, at in spots], _meanings(choices, is_upright, dot))
        readings: dict[Place, dict[str, float]] = {}
        for (place, at), reading in zip(spots, seen, strict=True):
            if reading.get(EdgeMark.BAR, 0) > 1 - SURE and _is_only_its_line(canvas, at):
                reading[""] += reading.pop(EdgeMark.BAR)
            readings[place] = min(readings.get(place, reading), reading, key=lambda each: each[""])
        for place, reading in readings.items():
            box = canvas.on_page(_square(place.cell, _CORE))
            if not is_upright and {EdgeMark.V, EdgeMark.GREATER} <= choices:  # the two look alike there
                reading[EdgeMark.V] = reading[EdgeMark.GREATER] = reading[EdgeMark.GREATER] / 2
            mark = signs.likeliest(place, reading, box)
            if signs.is_foreign(reading):
                found.strays.append(Stray("a mark on an edge", box, ((place.row - 1) // 2, (place.col - 1) // 2)))
            elif mark.value or mark.confidence < SURE:
                found.findings.append(mark)
                marks |= dict.fromkeys(_shown_at(place.cell, grid) if mark.value else (), mark.value)
    return found, marks


def _look(canvas: Canvas, halves: Sequence[Cell], meanings: Mapping[str, str]) -> list[dict[str, float]]:
    """A mark that was set by hand may be off the middle, so one that is not known is looked at from round about."""

    def view(half: Cell, across: float = 0, down: float = 0) -> Image:
        return canvas.gray[canvas.window(moved(_square(half, signs.EDGE_VIEW / 2), across, down))]

    readings = signs.read_signs([view(half) for half in halves], meanings)
    for index in (index for index, reading in enumerate(readings) if signs.is_foreign(reading)):
        if signs.RING not in meanings and (inside := _within_ring(view(halves[index]))) is not None:
            (reading,) = signs.read_signs([inside], meanings)
            readings[index] = readings[index] if reading[""] > 1 - _PLAIN else reading
    for index in (index for index, reading in enumerate(readings) if signs.is_foreign(reading)):
        views = [view(halves[index], *shift) for shift in product((-_ASIDE, 0, _ASIDE), repeat=2)]
        known = [each for each in signs.read_signs(views, meanings) if max(each.values()) - each[""] > _PLAIN]
        if len(known) > 1:
            readings[index] = {meaning: sum(each[meaning] for each in known) / len(known) for meaning in known[0]}
    return readings


def _within_ring(view: Image) -> Image | None:
    """The sign that stands in a circle, alone."""
    is_paper = view > (int(view.max()) + int(view.min())) * 0.6
    _, fields, stats, _ = cv2.connectedComponentsWithStats(is_paper.view(np.uint8), connectivity=4)
    starts, stops = stats[:, :2], stats[:, :2] + stats[:, 2:4]
    areas = stats[:, cv2.CC_STAT_AREA] * ((starts > 0) & (stops < len(view))).all(axis=1)
    if areas[1:].max(initial=0) < _LEAST_INSIDE:
        return None
    hull = cv2.convexHull(np.argwhere(1 + areas[1:].argmax() == fields.T).astype(np.int32))
    inside = cv2.erode(cv2.fillConvexPoly(np.zeros_like(view), hull, 1), np.ones((3, 3), np.uint8))
    left, top, width, height = cv2.boundingRect((~is_paper & (inside > 0)).view(np.uint8))
    if not width:
        return None
    side, centre = round(signs.SIGN_VIEW * max(width, height)), (left + (width - 1) / 2, top + (height - 1) / 2)
    return np.asarray(cv2.getRectSubPix(np.where(inside > 0, view, view.max()), (side, side), centre), np.uint8)


def _meanings(choices: Set[str], is_upright: bool, dot: str) -> dict[str, str]:
    inequalities = dict(zip("<>" if is_upright else "^V", (EdgeMark.LESS, EdgeMark.GREATER), strict=True))
    letters = dict.fromkeys("V" if EdgeMark.LESS in choices else "V^<>", EdgeMark.V)  # some turn the V with the edge
    known = (
        meaning
        for meanings in (_SHAPES | {dot: EdgeMark.WHITE_DOT}, letters, inequalities)
        for meaning in meanings.items()
    )
    return {signs.NOTHING: ""} | {sign: mark.value for sign, mark in known if mark in choices}


def _shown_at(half: Cell, grid: Grid) -> list[Cell]:
    """An edge that wraps round is on both rims."""
    return list(dict.fromkeys((half, (half[0] % (2 * grid.rows), half[1] % (2 * grid.cols)))))


def _square(half: Cell, reach: float) -> Box:
    return square((half[1] / 2, half[0] / 2), 2 * reach)


def _erase(canvas: Canvas, marks: Mapping[Cell, str]) -> None:
    """The line that a mark hides is drawn again, for it may be a border."""
    for half, mark in marks.items():
        _strip(canvas, canvas.bare, half)[:] = _line_under(canvas, half, marks if mark == EdgeMark.BAR else {})
    ink, pieces = canvas.ink(), []
    for half in marks:
        near = _square(half, _REACH)
        pieces += [each for each in pieces_in(canvas, ink, near.grown(0.05)) if Box.union([near, each.box]) == near]
    erase_pieces(canvas, pieces)
    for half in marks if canvas.lattice.ruling is not Ruling.BOXES else ():
        canvas.erase(_square(half, _CORE))
        _strip(canvas, canvas.gray, half)[4:-4] = _strip(canvas, canvas.bare, half)[4:-4]


def _strip(canvas: Canvas, image: Image, half: Cell) -> Image:
    """The pixels of an edge, by their place along it and across it."""
    x, y = half[1] / 2, half[0] / 2
    if half[0] % 2:
        return image[canvas.window(Box(x - _LINE, y - 0.5, x + _LINE, y + 0.5))]
    return image[canvas.window(Box(x - 0.5, y - _LINE, x + 0.5, y + _LINE))].T


def _in_line_with(half: Cell, grid: Grid) -> list[Cell]:
    steps = range(1, 2 * (grid.rows if half[0] % 2 else grid.cols), 2)
    return [(step, half[1]) if half[0] % 2 else (half[0], step) for step in steps]


def _is_only_its_line(canvas: Canvas, half: Cell) -> bool:
    """Whether an edge looks as the usual and the lightest stretch of its line do: a heavy line is no row of bars."""
    strips = [_strip(canvas, canvas.gray, other) for other in _in_line_with(half, canvas.grid)]
    ends = [np.median(strip[end], axis=0) for strip in strips for end in _ENDS]
    own = _strip(canvas, canvas.gray, half)[CELL // 2]
    return all(np.abs(line - own).mean() < _SAME_LEVEL for line in (np.median(ends, axis=0), max(ends, key=np.sum)))


def _line_under(canvas: Canvas, half: Cell, bars: Collection[Cell]) -> NDArray[np.float64]:
    """The levels across an edge: those at its darker end, or under a long bar those of its line's bare edges."""
    strip = _strip(canvas, canvas.gray, half)
    # The end of a hollow bar may lie across some of these pixels.
    ends = (max(strip[end], key=np.sum) if half in bars else np.median(strip[end], axis=0) for end in _ENDS)
    line = min(ends, key=np.sum).astype(np.float64)
    if half in bars and np.abs(line - strip[CELL // 2]).mean() < _SAME_LEVEL:
        others = _in_line_with(half, canvas.grid)
        bare = [_strip(canvas, canvas.gray, other)[CELL // 2] for other in others if other not in bars]
        line = np.median(bare, axis=0) if bare else line
    return np.asarray(line)


DETECTOR = Detector((EDGE_MARK,), _read, Turn.ON_LINES)
