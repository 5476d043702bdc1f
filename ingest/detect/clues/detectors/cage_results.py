"""A small number at the top of a cell, with any operator after it or before it."""

from collections.abc import Sequence
from itertools import chain
from statistics import median

import numpy as np

from ingest.detect.clues import signs
from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.pieces import Piece, erase_pieces, extent_of, mask_of, piece_of, pieces_in, view_of
from ingest.detect.confidence import SURE
from ingest.detection import Detection, TextSpot
from ingest.ocr.glyphs.network import JUNK
from ingest.page import Image
from ingest.pixels.geometry import moved
from puzzle_model.clues.kinds.cage_results import CAGE_OPERATOR, CAGE_RESULT
from puzzle_model.clues.kinds.operators import DIVIDED, MINUS, PLUS, TIMES
from puzzle_model.diagram import Box
from puzzle_model.expected import DIGITS
from puzzle_model.grid import Cell
from puzzle_model.place import Place

_MEANINGS = {signs.NOTHING: "", JUNK: "", "+": PLUS, "-": MINUS, signs.BAR: MINUS, "X": TIMES, "÷": DIVIDED}
_TOP_OF_A_CELL = Box(0.0375, 0.0375, 0.9625, 0.6)
_SLIVER = 0.05  # in cells: what is left of a line is no thicker
_NARROWEST, _WIDEST = 0.4, 1.05  # an operator that touches a digit, in the digit's height
_NARROWEST_SLASH, _WIDEST_SLASH = 0.25, 0.85


def _read(canvas: Canvas) -> Detection:
    ink, found = canvas.ink(), Detection()
    labels = {cell: pieces for cell in canvas.grid.cells if (pieces := _label(canvas, ink, cell))}
    if not labels:
        return found
    height = median(max(piece.box.height for piece in pieces) for pieces in labels.values())
    views = []
    for pieces in labels.values():
        box = extent_of(pieces)
        views.append(view_of(canvas, ink, pieces, (box.right - height / 2, box.centre[1]), height))
    for (cell, pieces), reading in zip(labels.items(), signs.read_signs(views, _MEANINGS), strict=True):
        place, box = Place(CAGE_OPERATOR, *cell), canvas.on_page(extent_of(pieces))
        operator, digits = signs.likeliest(place, reading, box), pieces
        if operator.value:
            digits = _before_the_operator(pieces, height, operator.value)
        elif 0 < (count := _leading(pieces, height)) < len(pieces):
            sign = extent_of(pieces[:count])
            view = view_of(canvas, ink, pieces[:count], sign.centre, max(sign.width, sign.height))
            if (before := signs.likeliest(place, signs.read_signs([view], _MEANINGS)[0], box)).value:
                operator, digits = before, pieces[count:]
        if operator.value or operator.confidence < SURE:
            found.findings.append(operator)
        if digits:
            found.spots.append(TextSpot(Place(CAGE_RESULT, *cell), (canvas.snippet(mask_of(canvas, digits)),), DIGITS))
    erase_pieces(canvas, chain(*labels.values()))
    return found


def _label(canvas: Canvas, ink: Image, cell: Cell) -> list[Piece]:
    """A given digit runs on below the top of the cell, and is left for the reader of cells."""
    area = moved(_TOP_OF_A_CELL, cell[1], cell[0])
    inner = area.grown(-_SLIVER)

    def is_text(box: Box) -> bool:
        is_inside = box.right > inner.left and box.left < inner.right and box.bottom > inner.top
        return is_inside and box.bottom < area.bottom - 1.5 / CELL and box.centre[1] < cell[0] + 0.45

    pieces = [piece for piece in pieces_in(canvas, ink, area) if is_text(piece.box)]
    return pieces if pieces and max(extent_of(pieces).width, extent_of(pieces).height) > 2 * _SLIVER else []


def _leading(pieces: Sequence[Piece], height: float) -> int:
    """How many pieces stand before the first digit, if they are wide enough for an operator."""
    first = next((piece.box.left for piece in pieces if piece.box.height > 0.85 * height), 0)
    before = [piece for piece in pieces if piece.box.right <= first]
    return len(before) if before and extent_of(before).width > _NARROWEST_SLASH * height else 0


def _before_the_operator(pieces: Sequence[Piece], height: float, operator: str) -> list[Piece]:
    narrowest, widest = (_NARROWEST_SLASH, _WIDEST_SLASH) if operator == DIVIDED else (_NARROWEST, _WIDEST)
    last = max(pieces, key=lambda piece: piece.box.right)
    digits = [piece for piece in pieces if piece.box.centre[0] < last.box.left]
    if last.box.width > widest * height and last.box.height > 0.9 * height:
        ys, xs = last.pixels
        columns = np.arange(round(xs.max() - widest * height * CELL), round(xs.max() - narrowest * height * CELL))
        is_before = xs < columns[np.bincount(xs)[columns].argmin()]
        digits += [piece_of(ys[is_before], xs[is_before])] if is_before.any() else []
    return digits


DETECTOR = Detector((CAGE_RESULT, CAGE_OPERATOR), _read, Turn.OUTLINES)
