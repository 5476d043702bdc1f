"""Fit cells to a cluster's pieces. A run of n cells measures one thickness and n - 1 pitches, whatever the style."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import numpy as np

from ingest.detect.banks.blocks import common_thickness
from ingest.detect.banks.pieces import Piece
from ingest.page import Image
from ingest.pixels.geometry import crop, moved
from ingest.pixels.quick import quantile
from puzzle_model.diagram import Box
from puzzle_model.expected import Bank
from puzzle_model.grid import Cell, adjacent, groups
from puzzle_model.shape import Shape

PITCHES = {Bank.SHAPES: (0.74, 1.2), Bank.FLEET: (0.74, 1.5), Bank.DOMINOES: (0.7, 1.4)}
"""In thicknesses: less than one where cells share a heavy outline, more where a ship is slimmer than its cells."""
LIKELIEST_PITCH = 0.97  # in thicknesses
CORE = 0.27
"""Half the side of the part of a cell that even a circle covers, in thicknesses."""
AREA_ERRORS = {Bank.SHAPES: 0.17, Bank.FLEET: 0.5, Bank.DOMINOES: 0.25}
"""How far a piece's area may be from that of its cells; ships are rounded."""
CLEAR = 0.45  # a `Fit.flaw` up to this costs no confidence
LOPSIDED = 0.15  # a one-cell ship with more of `Figure.asymmetries` is round on one side only
LOOSE_END = 0.9
"""The flaw of a one-cell ship that is round on one side only, and so has come off a longer one."""
SUREST = 0.9998  # the confidence in a clear fit
OTHER_TONE = 90
"""Pieces of one bank differ by fewer gray levels."""
PAPER = 240  # a gray level: a brighter cell has no fill
SHADED = 225  # in a darker piece, an enclosed cell with no fill is a hole


@dataclass(frozen=True, eq=False)
class Fit:
    piece: Piece
    cells: dict[Cell, Box]
    """Each cell's own square on the page, without its outline or joints."""
    tone: float
    """The gray level of its fill."""
    flaw: float
    """0 for a perfect fit, 1 where another reading is as good."""
    rival: Shape | None

    @property
    def box(self) -> Box:
        return self.piece.box

    @cached_property
    def shape(self) -> Shape:
        return Shape.of(self.cells)

    @property
    def confidence(self) -> float:
        return SUREST - 0.5 * (max(self.flaw - CLEAR, 0) / (1 - CLEAR)) ** 3


def fit_pieces(gray: Image, pieces: Sequence[Piece], kind: Bank) -> list[Fit]:
    """The pieces that are polyominoes at the cluster's scale."""
    thickness = common_thickness([block for piece in pieces for block in piece.blocks])
    pitch = _pitch(pieces, thickness, kind)
    return [fit for piece in pieces if (fit := _fit(gray, piece, thickness, pitch, kind))]


def _pitch(pieces: Sequence[Piece], thickness: float, kind: Bank) -> float:
    if joint := max(piece.joint for piece in pieces):
        likeliest = thickness + joint
        pitches = likeliest * np.linspace(0.9, 1.1, 41)
    else:
        likeliest = LIKELIEST_PITCH * thickness
        pitches = thickness * np.linspace(*PITCHES[kind], 100)
    spans = np.array([(piece.box.width, piece.box.height) for piece in pieces]).ravel() - thickness
    steps = spans[:, None] / pitches
    misses = np.minimum(np.abs(steps - np.rint(steps)), 0.3) ** 2
    return float(pitches[np.argmin(misses.sum(axis=0) + 0.3 * np.log(pitches / likeliest) ** 2)])


def _fit(gray: Image, piece: Piece, thickness: float, pitch: float, kind: Bank) -> Fit | None:
    box = piece.box
    steps = [(span - thickness) / pitch for span in (box.height, box.width)]
    rows, cols = (max(round(step), 0) + 1 for step in steps)
    ys, xs = (
        np.linspace(thickness / 2, span - thickness / 2, count) if count > 1 else [span / 2]
        for span, count in ((box.height, rows), (box.width, cols))
    )
    centres = {(r, c): Box(x, y, x, y) for r, y in enumerate(ys) for c, x in enumerate(xs)}
    cover = {cell: float(crop(piece.solid, centre.grown(CORE * thickness)).mean()) for cell, centre in centres.items()}
    cells = {cell for cell, share in cover.items() if share > 0.5}
    if len(groups(cells)) != 1:
        return None
    unsure = min(cover, key=lambda cell: abs(cover[cell] - 0.5))
    flaws = (
        2 * max(abs(steps[0] - rows + 1), abs(steps[1] - cols + 1)),
        1 - 2 * abs(cover[unsure] - 0.5),
        abs(float(piece.solid.sum()) / _area(cells, thickness, pitch) - 1) / AREA_ERRORS[kind],
    )
    if max(flaws) >= 1:
        return None
    is_loose_end = kind is Bank.FLEET and len(cells) == 1 and max(piece.blocks[0].figure.asymmetries) > LOPSIDED
    half = min(pitch - thickness / 2, thickness / 2)
    squares = {cell: moved(centres[cell], box.left, box.top).grown(half) for cell in sorted(cells)}
    tones = {cell: quantile(crop(gray, square.grown(-0.15 * half)), 0.5) for cell, square in squares.items()}
    tone = median(tones.values())
    holes = {cell for cell in cells if tone < SHADED and tones[cell] > PAPER and cells.issuperset(adjacent(cell))}
    rival = cells ^ {unsure}
    has_rival = flaws[1] > CLEAR / 2 and len(groups(rival)) == 1
    squares = {cell: square for cell, square in squares.items() if cell not in holes}
    return Fit(piece, squares, tone, max(*flaws, LOOSE_END * is_loose_end), Shape.of(rival) if has_rival else None)


def _area(cells: set[Cell], thickness: float, pitch: float) -> float:
    rim = thickness - pitch
    open_sides = sum(other not in cells for cell in cells for other in adjacent(cell))
    return len(cells) * pitch**2 + open_sides * pitch * rim / 2 + rim**2
