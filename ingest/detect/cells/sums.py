"""Cells that a diagonal splits in two, with a sum on either side."""

from collections.abc import Sequence

from ingest.detect.cells import text
from ingest.detect.cells.blobs import Blob
from ingest.detect.cells.scene import TINTED, Scene
from ingest.detect.confidence import SURE
from ingest.detect.unexplained import UNKNOWN, stray
from ingest.detection import Detection
from puzzle_model.diagram import Finding
from puzzle_model.expected import Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Fill, Layer, Place

_SUMS = Texts(lowest=0, highest=46)  # one beyond 1 to 45, which a variant may print
_SLIVER = 0.5  # of the height of a sum: a lower blob is left over from a line


def read_sums(scene: Scene, cell: Cell, blobs: Sequence[Blob], presence: float) -> Detection:
    """`presence` is the chance that the blobs are text."""
    found, (x, y) = Detection(), scene.square(cell).centre
    tallest = max((blob.box.height for blob in blobs), default=0)
    for layer in (Layer.ACROSS, Layer.DOWN):
        own = [blob for blob in blobs if (blob.xs.mean() - x > blob.ys.mean() - y) == (layer is Layer.ACROSS)]
        items = [item for item in text.items(own, _SUMS, scene.lattice.grid) if item.box.height > _SLIVER * tallest]
        if len(items) == 1:
            found.spots.append(text.spot(scene, Place(layer, *cell), items, _SUMS, presence))
        elif items and presence > 0.5:
            found.strays.append(stray(scene, cell, UNKNOWN))
    if (not blobs or presence < 0.5) and scene.darkness[
        cell
    ] < TINTED:  # only its diagonal says that no digit goes here
        found.findings.append(Finding(Place(Layer.FILL, *cell), Fill.GRAY.value, SURE, scene.lattice.cell_box(cell)))
    return found
