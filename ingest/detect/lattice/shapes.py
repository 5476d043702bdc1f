"""Lattices that have no lines of their own, but a box in every cell or a circle in some."""

from collections.abc import Iterator

import numpy as np

from ingest.detect.lattice.mesh import FEWEST_LINES, SURE, UNSURE, Candidate, box_of, centres, pitches
from ingest.detect.lattice.pieces import Piece
from ingest.detect.lattice.points import Array
from ingest.detect.lattice.ruled import ruled_through
from ingest.detect.lattice.sheet import Blobs, Floats, Sheet
from ingest.detect.lattice.spacing import find_spaced
from puzzle_model.diagram import Ruling

_SMALLEST_SHAPE, _RING_WIDTH = 13, 1.5  # in pixels of the sheet
_LEAST_SQUARE = 0.72  # the ratio of a box's sides; an arrow is longer than it is wide
_HOLLOW = 0.5  # the share of a box that is its opening
_FULL = 0.85  # the share of the cells that have a box
_FEWEST_CIRCLES = 6
_TOUCHING = 0.8  # in cells; blank circles of this size are an ornament
_LEAST_CIRCLES = 0.12  # for each cell
_MOST_OTHER_MARKS = 0.35  # outside the circles, for each of them


def find_boxed(sheet: Sheet, pieces: list[Piece]) -> Iterator[Candidate]:
    boxes = _blobs([piece for piece in pieces if _is_box(piece)])
    for array in find_spaced(boxes, sheet.words, _FULL):
        taken, mesh = array.taken, array.fitted(bent=False, between=True)
        if min(taken.shape) >= FEWEST_LINES or _has_signs_between(sheet, mesh):
            size = _shape_size(boxes, array, mesh)
            yield Candidate(mesh, np.ones_like(taken), Ruling.BOXES, SURE if taken.all() else UNSURE, size)


def find_circled(sheet: Sheet, pieces: list[Piece], letters: Blobs) -> Iterator[Candidate]:
    """Where the circles lie on the crossings of a whole ruled grid, that grid."""
    circles = _circles(pieces)
    for array in find_spaced(circles, sheet.words, _LEAST_CIRCLES):
        taken = array.taken
        if min(taken.shape) < FEWEST_LINES or taken.sum() < _FEWEST_CIRCLES:
            continue
        mesh = array.fitted(bent=False, between=True)
        if ruled := ruled_through(sheet, centres(mesh)):
            yield ruled
        elif _are_clues(circles, array, letters.where(letters.lie_in(box_of(centres(mesh)))), mesh):
            yield Candidate(mesh, np.ones_like(taken), Ruling.CIRCLES, SURE, _shape_size(circles, array, mesh))


def _is_box(piece: Piece) -> bool:
    is_hollow = 1 <= len(piece.openings) <= 2 and sum(one.area for one in piece.openings) > _HOLLOW * piece.area
    return is_hollow and piece.squareness >= _LEAST_SQUARE and not any(one.is_round for one in (piece, *piece.openings))


def _circles(pieces: list[Piece]) -> Blobs:
    """Those that stand alone, and the openings of those that lines join. A black disc has an area, the others none."""
    alone = [piece for piece in pieces if piece.is_round]
    joined = [
        Piece(opening.points, opening.box.grown(_RING_WIDTH / 2), (opening,))
        for piece in pieces
        for opening in piece.openings
        if opening.size >= _SMALLEST_SHAPE and not piece.is_round and opening.is_round
    ]
    return _blobs(alone + joined)


def _blobs(pieces: list[Piece]) -> Blobs:
    rows = [
        (*piece.box.centre, piece.box.width, piece.box.height, 0 if piece.openings else piece.area) for piece in pieces
    ]
    measures = np.array(rows, np.float32).reshape(-1, 5)
    return Blobs(measures[:, :2], *measures[:, 2:].T)


def _shape_size(shapes: Blobs, array: Array, mesh: Floats) -> float:
    return float(np.median(shapes.sizes[array.indices]) / np.mean(pitches(mesh)))


def _has_signs_between(sheet: Sheet, mesh: Floats) -> bool:
    middles, reach = centres(mesh), round(min(pitches(mesh)) / 8)
    gaps = [(view[:-1] + view[1:]).reshape(-1, 2) / 2 for view in (middles, middles.swapaxes(0, 1))]
    spots = np.concatenate(gaps).astype(int).tolist()
    return all(sheet.dark[y - reach : y + reach + 1, x - reach : x + reach + 1].any() for x, y in spots)


def _are_clues(circles: Blobs, array: Array, letters: Blobs, mesh: Floats) -> bool:
    """Black discs are a fleet or bullets, and a round letter has other letters beside it."""
    size = np.median(circles.sizes[array.indices])
    distances = np.linalg.norm(letters.middles[:, None] - array.points, axis=2).min(axis=1)
    are_hollow = (circles.areas[array.indices] == 0).mean() > 0.5
    is_written = ((distances < size / 5) & (letters.sizes < 0.75 * size)).any()
    is_ornament = not is_written and _shape_size(circles, array, mesh) > _TOUCHING
    return bool(
        are_hollow and not is_ornament and (distances > size / 2).sum() <= _MOST_OTHER_MARKS * len(array.points)
    )
