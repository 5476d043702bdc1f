"""Drawings that look like puzzles but are no square lattice: hexagons, triangles, pyramids, networks of circles."""

import cv2
import numpy as np

from ingest.detect.lattice.mesh import area_of, shared_area
from ingest.detect.lattice.pieces import Piece, find_pieces
from ingest.detect.lattice.sheet import Sheet, box
from ingest.page import Image
from ingest.pixels.sparse import near_ink
from puzzle_model.diagram import Box

_SMALLEST, _DASH_GAP = 70, 11  # in pixels of the sheet
_LEAST_SQUARE = 0.3  # the ratio of its sides, and of its cells'
_FEWEST_CELLS = 7  # a shape of a bank has fewer
_OPEN = 0.3  # the share of a puzzle that is the inside of its cells; a logo or a photograph has less
_MOST_WORDS = 0.25  # for each cell; a table has more


def find_other_figures(sheet: Sheet, pieces: list[Piece], ink: Image, grids: list[Box]) -> list[Box]:
    """From the top of the page down."""
    boxes: list[Box] = []
    brush = box(_DASH_GAP, _DASH_GAP)
    dashed = find_pieces(
        near_ink(lambda window: np.asarray(cv2.dilate(ink[window], brush)), ink, _SMALLEST - _DASH_GAP)
    )
    large = (piece for piece in pieces + dashed if min(piece.box.width, piece.box.height) >= _SMALLEST)
    for piece in sorted(large, key=lambda piece: -piece.area):
        is_free = all(shared_area(piece.box, one) < min(area_of(one), area_of(piece.box)) / 2 for one in grids + boxes)
        if is_free and _has_cells(piece) and sheet.words.lie_in(piece.box).sum() <= _MOST_WORDS * len(piece.openings):
            boxes.append(piece.box)
    return sorted(boxes, key=lambda one: (one.top, one.left))


def _has_cells(piece: Piece) -> bool:
    cells = [opening for opening in piece.openings if opening.squareness >= _LEAST_SQUARE]
    is_open = sum(cell.area for cell in cells) >= _OPEN * piece.area
    return piece.squareness >= _LEAST_SQUARE and len(cells) >= _FEWEST_CELLS and is_open
