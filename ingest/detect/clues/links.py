"""Lines that join the centres of touching cells, and the round ends at which some of them begin."""

from collections.abc import Callable, Collection, Iterable, Set
from functools import cached_property
from itertools import product
from typing import TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from ingest.detect.clues.canvas import CELL, MARGIN, Canvas, Mask
from ingest.detect.clues.evidence import FAINTEST, box_round, chances_of_ink, figure_findings, likely, unsure, usual_ink
from ingest.detect.clues.strokes import disc, pixel, rub_out
from ingest.detect.lattice.sheet import Floats
from ingest.detection import Detection
from ingest.page import Image
from puzzle_model.diagram import Stray
from puzzle_model.drawing.primitives import centre_of
from puzzle_model.figure import Figure
from puzzle_model.grid import Cell, Edge, touching
from puzzle_model.place import Layer

_Pixel = TypeVar("_Pixel", bound=np.generic)
Tracing = Callable[[Set[Edge], Set[Cell]], list[Figure]]
"""The figures that some links and round ends make."""

# In cells.
_SHIFTS = np.linspace(-0.15, 0.15, 7)  # by which a line may miss a centre
_SHIFTS_OF_A_CURVE = np.linspace(-0.3, 0.3, 11)  # for a thin line, which cannot be taken for its neighbour
_ALONG = np.linspace(0.28, 0.72, 19)  # as shares of a link: clear of numbers, and short of where a line may stop
_RADII = np.arange(0.24, 0.5, 1 / CELL)
_LARGEST_RING = 0.46
_WIDEST_STROKE = 0.12
_HEAD = 0.42  # how far an arrow's head reaches from the centre
_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_ACROSS = np.arange(-24, 25)  # pixels
_GAPS = 12  # the percentage of a line that may be faint
_ON_GRID_LINE = 40  # levels by which the bare grid is darker there


class Links:
    """`has_ends` tells whether lines begin at a bulb or circle, within which they need not show.

    `may_curve` allows them to be drawn freely through their cells.
    """

    def __init__(self, canvas: Canvas, has_ends: bool, may_curve: bool = False) -> None:
        self.canvas, grid = canvas, canvas.grid
        self._ink = canvas.untinted_ink()
        self._spread = np.asarray(cv2.dilate(cv2.blur(self._ink, (2, 2)), disc(3)), np.uint8)
        self._hidden = cv2.morphologyEx(canvas.bare, cv2.MORPH_BLACKHAT, np.ones((19, 19), np.uint8)) > _ON_GRID_LINE
        self._hidden = cv2.dilate(self._hidden.view(np.uint8), disc(5)) > 0
        self.edges = [
            (cell, other) for cell in grid.cells for other in touching(cell) if cell < other and other in grid
        ]
        self._measure(frozenset())
        self.ends = self._round_ends() if has_ends else {}
        if ends := likely(self.ends):
            self._measure(ends)
        elif may_curve and self._section[1] < _WIDEST_STROKE * CELL:
            self._measure(frozenset(), _SHIFTS_OF_A_CURVE)

    def _measure(self, ends: Set[Cell], misses: Floats = _SHIFTS) -> None:
        starts, stops = (np.array([centre_of(link[end]) for link in self.edges]) for end in (0, 1))
        steps = stops - starts
        lengths = np.linalg.norm(steps, axis=1, keepdims=True)
        self._normals = steps[:, ::-1] * (1, -1) / lengths
        shifts = np.array([first + (last - first) * _ALONG for first, last in product(misses, repeat=2)])
        self._axes = starts[:, None] + steps[:, None] * _ALONG[:, None]
        points = self._axes[:, None] + self._normals[:, None, None] * shifts[..., None]
        is_end = np.array([[cell in ends for cell in link] for link in self.edges])
        within = is_end[:, :1] & (lengths * _ALONG < _LARGEST_RING) | is_end[:, 1:] & (
            lengths * (1 - _ALONG) < _LARGEST_RING
        )
        unseen = _at(self._hidden, points) | within[:, None]
        seen = np.sort(np.where(unseen, 255, _at(self._spread, points)), axis=-1)
        counts = (~unseen).sum(axis=-1)
        faint = np.take_along_axis(seen, (counts * _GAPS // 100)[..., None], axis=-1)[..., 0] * (counts > 2)
        # Of lines that fit equally well, the one through the centres.
        best = (faint * (1 - 0.3 * np.abs(shifts).mean(axis=1))).argmax(axis=1)
        amounts = faint.max(axis=1).astype(np.float32) * ~is_end.all(axis=1)
        self._courses = points[np.arange(len(best)), best]
        self.usual = usual_ink(amounts)
        self.chances = dict(zip(self.edges, chances_of_ink(amounts, self.usual).tolist(), strict=True))

    @cached_property
    def _section(self) -> tuple[float, float]:
        """The level of the lines' ink, and their width in pixels."""
        drawn = np.array([chance > 0.5 for chance in self.chances.values()])
        if not drawn.any():
            return 0, 0
        points = self._courses[drawn][:, :, None] + self._normals[drawn][:, None, None] * _ACROSS[:, None] / CELL
        sections = _at(self._ink, points)[~_at(self._hidden, self._courses[drawn])]
        level = float(np.median(sections[:, 20:29].max(axis=1)))
        return level, float(np.median((sections > level / 2).sum(axis=1)))

    def _tube(self) -> tuple[float, float, int] | None:
        """Where the lines are tubes with an outline: the level inside, their width, and that of the outline."""
        drawn = np.array([chance > 0.5 for chance in self.chances.values()])
        points = self._axes[drawn][:, :, None] + self._normals[drawn][:, None, None] * _ACROSS[:, None] / CELL
        sections = _at(self._ink, points)[~_at(self._hidden, self._axes[drawn])]
        if not sections.size:
            return None
        profile = np.percentile(sections, 75, axis=0)
        inside = float(profile[np.abs(_ACROSS) < 3].max())
        is_wall = profile > max((inside + profile.max()) / 2, inside + 2 * FAINTEST)
        walls = _ACROSS[is_wall]
        if not (walls.size and walls[0] < 0 < walls[-1]):
            return None
        return inside, float(np.ptp(walls)), len(walls) // 2

    def _round_ends(self) -> dict[Cell, float]:
        """The chance of a bulb or circle in each cell: ink all the way round, further out than a crossing has it."""
        cells, width = self.canvas.grid.cells, self._section[1] / CELL
        radii = _RADII[max(width / np.sqrt(2) + 0.07, 0.3 - width) < _RADII]
        gaps = _GAPS / 2 if width > _WIDEST_STROKE else 2 * _GAPS  # a thin circle is lost where it touches the grid
        ring = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=-1)[:, None] * radii[:, None]
        points = np.array(list(map(centre_of, cells)))[:, None, None] + ring
        amounts = np.percentile(_at(self._spread, points).max(axis=-1, initial=0), gaps, axis=1)
        return dict(zip(cells, chances_of_ink(amounts, self.usual).tolist(), strict=True))

    def read(self, layer: Layer, trace: Tracing, has_heads: bool = False) -> Detection:
        """Also erases them. Lines that make no figure are strays."""
        drawn, ends = likely(self.chances), likely(self.ends)
        figures = trace(drawn, ends)
        others = [(trace(drawn ^ {link}, ends), share) for link, share in unsure(self.chances)]
        others += [(trace(drawn, ends ^ {cell}), share) for cell, share in unsure(self.ends)]
        loose = [link for link in sorted(drawn) if not any(set(link) <= set(figure.cells) for figure in figures)]
        strays = [Stray("a piece of line", box_round(self.canvas, link), link[0]) for link in loose]
        lone = sorted(ends - {figure.start for figure in figures})
        strays += [Stray("a circle with no line", box_round(self.canvas, [cell]), cell) for cell in lone]
        tips = [(branch[-2], branch[-1]) for figure in figures for branch in figure.branches if has_heads]
        self.erase(drawn, ends, tips)
        return Detection(figure_findings(self.canvas, layer, figures, others), strays=strays)

    def erase(self, drawn: Set[Edge], ends: Collection[Cell] = (), tips: Iterable[Edge] = ()) -> None:
        """`tips` are the last steps of arrows, anywhere along whose second half a head may stand."""
        if not drawn and not ends:
            return
        level, width, outline = self._tube() or (*self._section, 0)
        zone = np.zeros_like(self.canvas.gray)
        for link, course in zip(self.edges, self._axes if outline else self._courses, strict=True):
            if link in drawn:
                beyond = (course[-1] - course[0]) * (_ALONG[0] + 0.08) / np.ptp(_ALONG)
                cv2.line(zone, pixel(course[0] - beyond), pixel(course[-1] + beyond), 1, round(1.2 * width) + 10)
        zone |= self._heads(tips, zone > 0)
        for cell in ends:
            cv2.circle(zone, pixel(centre_of(cell)), round((_LARGEST_RING + 0.1) * CELL), 1, cv2.FILLED)
        rub_out(self.canvas, zone > 0, level, width, outline)

    def _heads(self, tips: Iterable[Edge], shafts: Mask) -> Image:
        """The ink that hangs on the shafts there, which the dashes of a cage do not."""
        near = np.zeros_like(self._ink)
        for before, tip in ((np.array(centre_of(cell)) for cell in step) for step in tips):
            for centre, radius in ((tip, _HEAD), (0.6 * tip + 0.4 * before, 0.7 * _HEAD)):
                cv2.circle(near, pixel(tuple(centre)), round(radius * CELL), 1, cv2.FILLED)
        if not near.any():
            return near
        _, pieces = cv2.connectedComponents((self._ink > max(self._section[0] / 3, FAINTEST)).view(np.uint8))
        hanging = np.isin(pieces, np.setdiff1d(pieces[shafts], 0))
        return near * (cv2.dilate(hanging.view(np.uint8), disc(9)) > 0)


def _at(image: NDArray[_Pixel], points: Floats) -> NDArray[_Pixel]:
    xs, ys = np.moveaxis(MARGIN + CELL * points, -1, 0).astype(int)
    return image[ys, xs]
