"""Cells that a diagonal splits in two, with a sum on either side."""

from collections.abc import Sequence
from string import digits

import numpy as np

from ingest.detect.cells import text
from ingest.detect.cells.blobs import CELL, Blob, find_blobs
from ingest.detect.cells.scene import TINTED, Scene, window_at
from ingest.detect.cells.unexplained import UNKNOWN, stray
from ingest.detect.confidence import SURE
from ingest.detection import Detection
from ingest.ocr.glyphs import legibility
from ingest.pixels.quick import quantile
from puzzle_model.diagram import Finding
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Fill, Layer, Place

_SUMS = Texts(lowest=0, highest=46)  # one beyond 1 to 45, which a variant may print
_SLIVER = 0.5  # of the height of a sum: a lower blob is left over from a line
_LEAST_CONTRAST, _FLOOR = 0.3, 0.25  # from 0 to 1; and the faintest ink, as a share of the darkest
_LEGIBLE = 0.9
_WIDER = 1.4  # a number with one more digit
_LINE = 3  # in pixels: how far the grid's lines reach into a cell, and the diagonal to either side
_UPPER = np.triu(np.pad(np.ones((CELL - 2 * _LINE,) * 2, bool), _LINE), 2 * _LINE)
_HALVES = {Layer.ACROSS: _UPPER, Layer.DOWN: _UPPER.T}


def read_sums(scene: Scene, cell: Cell, blobs: Sequence[Blob], presence: float) -> Detection:
    """`presence` is the chance that the blobs are text."""
    found, (x, y) = Detection(), scene.square(cell).centre
    tallest = max((blob.box.height for blob in blobs), default=0)
    for layer in (Layer.ACROSS, Layer.DOWN):
        own = [blob for blob in blobs if (blob.xs.mean() - x > blob.ys.mean() - y) == (layer is Layer.ACROSS)]
        items = [item for item in text.items(own, _SUMS, scene.lattice.grid) if item.box.height > _SLIVER * tallest]
        if len(items) < 2 and (measured := _measured(scene, cell, layer, items)):
            found.spots.append(text.spot(scene, Place(layer, *cell), measured, _SUMS))
        elif len(items) == 1:
            found.spots.append(text.spot(scene, Place(layer, *cell), items, _SUMS, presence))
        elif items and presence > 0.5:
            found.strays.append(stray(scene, cell, UNKNOWN))
    is_bare = all(spot.presence < 0.5 for spot in found.spots)
    if is_bare and scene.darkness[cell] < TINTED:  # only its diagonal says that no digit goes here
        found.findings.append(Finding(Place(Layer.FILL, *cell), Fill.GRAY.value, SURE, scene.lattice.cell_box(cell)))
    return found


def _measured(scene: Scene, cell: Cell, layer: Layer, seen: Sequence[Blob]) -> list[Blob]:
    """A sum of which the network has overlooked a digit or all: what differs from its ground, and reads as a number."""
    half, (rows, cols) = _HALVES[layer], window_at(cell)
    contrast = abs(scene.window(cell) - quantile(scene.window(cell)[half], 0.5)) * half
    if contrast.max() < _LEAST_CONTRAST:
        return []
    ink = contrast / contrast.max()
    blobs = [Blob(blob.xs + cols.start, blob.ys + rows.start, blob.values) for blob in find_blobs(ink, _FLOOR)]
    items = text.items([blob for blob in blobs if text.may_be_text(blob)], _SUMS, scene.lattice.grid)
    if len(items) != 1 or any(items[0].box.width < _WIDER * item.box.width for item in seen):
        return []
    scene.ink[rows, cols][half] = ink[half]
    return items if legibility([scene.snippet(items[0]).image], digits) > _LEGIBLE else []
