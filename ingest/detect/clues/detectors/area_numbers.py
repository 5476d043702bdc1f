"""Numbers in the middle of an area of merged cells, which may be where the line between two cells is left out."""

from functools import partial
from math import floor

from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector, Turn
from ingest.detect.clues.pieces import erase_pieces, mask_of, pieces_in
from ingest.detection import Detection, TextSpot
from puzzle_model.diagram import Box
from puzzle_model.expected import Texts
from puzzle_model.place import Layer, Place

# In cells.
_LOWEST, _TALLEST = 0.25, 0.8
_OVERLAP = 0.04  # by which a number passes an edge that it stands on


def _read(canvas: Canvas) -> Detection:
    found, astride, texts = Detection(), [], canvas.expected.texts or Texts()
    for piece in pieces_in(canvas, 255 - canvas.gray, Box(0, 0, canvas.grid.cols, canvas.grid.rows)):
        left, top, right, bottom = map(floor, piece.box.grown(-_OVERLAP))
        is_digit = _LOWEST < piece.box.height < _TALLEST and 2 * _OVERLAP < piece.box.width < _TALLEST
        if is_digit and (left, top) != (right, bottom):
            astride.append(piece)
            window = canvas.window(piece.box.grown(_OVERLAP))
            canvas.bare[window] = canvas.gray[window].max()
            snippet = canvas.snippet(mask_of(canvas, [piece]))
            allows = partial(texts.allows, grid=canvas.grid)
            found.spots.append(TextSpot(Place(Layer.TEXT, top, left), (snippet,), texts.alphabet, allows))
    erase_pieces(canvas, astride)
    return found


DETECTOR = Detector((), _read, Turn.ON_LINES, also_where=lambda expected: expected.merged_cells)
