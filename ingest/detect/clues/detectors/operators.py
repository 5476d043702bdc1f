"""Operators in the gaps between boxes, and the relation and result after each row and column."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ingest.detect.clues import signs
from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.pieces import Piece, erase_pieces, extent_of, mask_of, pieces_in, view_of
from ingest.detection import Detection, TextSpot
from ingest.ocr.glyphs import read_spots
from ingest.page import Image
from puzzle_model.clues.kinds.operators import DIVIDED, GREATER, LESS, MINUS, OPERATOR, PLUS, RESULT, TIMES, rim_before
from puzzle_model.diagram import Box, Finding
from puzzle_model.expected import DIGITS, UNKNOWN
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Place

_OPERATORS = {"+": PLUS, "-": MINUS, signs.BAR: MINUS, "X": TIMES, signs.DISC: TIMES, "÷": DIVIDED}
_RELATIONS = {"=": "", "<": LESS, "^": LESS, ">": GREATER, "V": GREATER}
# In cells.
_CLEARANCE = 0.035  # from a box
_GAP_IN_A_RULED_GRID = 0.5
_OPERATOR_REACH, _RESULT_REACH = 0.24, 0.47  # to each side of the line's axis
_FARTHEST = 1.9  # from the rim
# In heights of a digit.
_FLAT, _WIDEST_GAP = 0.4, 0.6


def _read(canvas: Canvas) -> Detection:
    grid, ink, found, used = canvas.grid, canvas.ink(), Detection(), []
    reach = (1 - (canvas.lattice.shape_size or _GAP_IN_A_RULED_GRID)) / 2 - _CLEARANCE
    for a, b in grid.edges:
        place = Place(OPERATOR, a[0] + b[0] + 1, a[1] + b[1] + 1)
        pieces = pieces_in(canvas, ink, _stretch(place.cell, -reach, reach, _OPERATOR_REACH))
        pieces = [each for each in pieces if _size(each.box) < 1.9 * _OPERATOR_REACH]  # not the side of a box
        if pieces and not signs.is_foreign(reading := _sign(canvas, ink, pieces, _OPERATORS)):
            found.findings.append(signs.likeliest(place, reading, canvas.on_page(extent_of(pieces))))
            used += pieces
    for spot in grid.outside(Side.RIGHT) + grid.outside(Side.BOTTOM):
        used += _read_result(canvas, ink, spot, reach, found)
    erase_pieces(canvas, used)
    return found


def _read_result(canvas: Canvas, ink: Image, spot: Cell, reach: float, found: Detection) -> list[Piece]:
    """Returns the pieces that it has read."""
    rim, is_of_row = rim_before(canvas.grid, spot), spot[0] < canvas.grid.rows
    pieces = pieces_in(canvas, ink, _stretch(rim, -reach, _FARTHEST, _RESULT_REACH))
    pieces.sort(key=lambda piece: piece.box.left if is_of_row else piece.box.top)
    if not pieces:
        return []
    relation = [pieces[0], *(piece for piece in pieces[1:2] if _are_two_bars(pieces[0].box, piece.box))]
    if signs.is_foreign(reading := _sign(canvas, ink, relation, _RELATIONS)):
        relation = []
    else:
        found.findings.append(signs.likeliest(Place(OPERATOR, *rim), reading, canvas.on_page(extent_of(relation))))
    number = _first_number(pieces[len(relation) :])
    if number:
        is_negative = number[0].box.height < _FLAT * extent_of(number).height
        digits = canvas.snippet(mask_of(canvas, number[is_negative:]))
        text = TextSpot(Place(RESULT, *spot), (digits,), DIGITS + UNKNOWN, _is_result)
        if is_negative:
            found.findings += map(_negated, read_spots(canvas.page, [text]))
        else:
            found.spots.append(text)
        found.claimed.append(canvas.on_page(extent_of(relation + number)))
    return relation + number


def _negated(number: Finding) -> Finding:
    runners_up = tuple((text and f"-{text}", chance) for text, chance in number.runners_up)
    return replace(number, value=number.value and f"-{number.value}", runners_up=runners_up)


def _is_result(text: str) -> bool:
    return text.isdecimal() or text == UNKNOWN


def _stretch(half: Cell, start: float, end: float, aside: float) -> Box:
    """Part of the row or column that crosses an edge."""
    x, y = half[1] / 2, half[0] / 2
    return (
        Box(x + start, y - aside, x + end, y + aside) if half[0] % 2 else Box(x - aside, y + start, x + aside, y + end)
    )


def _size(box: Box) -> float:
    return max(box.width, box.height)


def _sign(canvas: Canvas, ink: Image, pieces: Sequence[Piece], meanings: Mapping[str, str]) -> dict[str, float]:
    box = extent_of(pieces)
    return signs.read_signs([view_of(canvas, ink, pieces, box.centre, _size(box))], meanings)[0]


def _are_two_bars(first: Box, second: Box) -> bool:
    both, length = Box.union([first, second]), _size(first)
    return _size(both) < 1.3 * length and max(min(box.width, box.height) for box in (first, second)) < length / 2


def _first_number(pieces: Sequence[Piece]) -> list[Piece]:
    """The nearest digit, with all that stands close to it on its line, from left to right."""
    digits = (piece for piece in pieces if piece.box.height > _FLAT * max(each.box.height for each in pieces[:3]))
    number = list(islice(digits, 1))
    for member in number:
        line = number[0].box
        in_line = (piece for piece in pieces if line.top < piece.box.centre[1] < line.bottom)
        close = [piece for piece in in_line if piece.box.gap(member.box) < _WIDEST_GAP * line.height]
        number += [piece for piece in close if all(piece is not other for other in number)]
    return sorted(number, key=lambda piece: piece.box)


DETECTOR = Detector((OPERATOR, RESULT), _read, Turn.ON_LINES)
