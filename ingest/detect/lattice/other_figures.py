"""Drawings that look like puzzles but are no square lattice: hexagons, triangles, pyramids, networks of circles."""

from ingest.detect.lattice.mesh import area_of, shared_area
from ingest.detect.lattice.pieces import Piece
from ingest.detect.lattice.sheet import Blobs, Sheet
from ingest.page import window_of
from puzzle_model.diagram import Box

_SMALLEST = 70  # in pixels of the sheet
_LEAST_SQUARE = 0.3  # the ratio of its sides, and of its cells'
_FEWEST_CELLS = 7  # a shape of a bank has fewer
_OPEN = 0.4  # the share of a puzzle that is the inside of its cells; a logo or a photograph has less
_FEWEST_DASHES = 40
"""The pieces that fill an outline whose cells are parted by dashed lines."""
_MOST_WORDS = 2


def find_other_figures(sheet: Sheet, pieces: list[Piece], grids: list[Box]) -> list[Box]:
    """From the top of the page down."""
    boxes: list[Box] = []
    large = (piece for piece in pieces if min(piece.box.width, piece.box.height) >= _SMALLEST)
    for piece in sorted(large, key=lambda piece: -piece.area):
        is_free = all(shared_area(piece.box, box) < min(area_of(box), area_of(piece.box)) / 2 for box in grids + boxes)
        if is_free and sheet.words.lie_in(piece.box).sum() <= _MOST_WORDS and _has_cells(sheet, piece):
            boxes.append(piece.box)
    return sorted(boxes, key=lambda box: (box.top, box.left))


def _has_cells(sheet: Sheet, piece: Piece) -> bool:
    cells = [opening for opening in piece.openings if opening.squareness >= _LEAST_SQUARE]
    if piece.squareness < _LEAST_SQUARE or sum(cell.area for cell in cells) < _OPEN * piece.area:
        return False
    if len(cells) >= _FEWEST_CELLS:
        return True
    # A rectangle is more often the frame of a picture.
    is_shaped = piece.area < 0.9 * area_of(piece.box)
    return is_shaped and len(Blobs.of(sheet.ink[window_of(piece.box)]).areas) >= _FEWEST_DASHES
