"""The numbers on a set of dominoes."""

from collections.abc import Sequence

from ingest.detect.banks.fitting import Fit
from ingest.detect.banks.letters import text_in
from ingest.detection import Detection, TextSpot
from ingest.page import Page
from puzzle_model.diagram import Stray
from puzzle_model.expected import Texts
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Place


def read_dominoes(page: Page, fits: Sequence[Fit], texts: Texts, grid: Grid) -> Detection:
    """A DOMINO spot of two items for each piece, and a Stray for each that does not show two."""
    detection = Detection()
    for fit in fits:
        halves = tuple(text for cell in fit.cells.values() if (text := text_in(page, cell, fit.tone)))
        if len(halves) == len(fit.cells) == 2:
            place = Place(Layer.DOMINO, len(detection.spots))
            detection.spots.append(TextSpot(place, halves, texts.alphabet, lambda item: texts.allows(item, grid)))
        else:
            detection.strays.append(Stray("a domino without two numbers", fit.box))
    return detection
