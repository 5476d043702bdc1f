"""The kinds of clue that `Expected.others` asks for. They are read first, and rubbed out for the other readers."""

import importlib
import pkgutil
from functools import cache

from ingest.detect.clues.canvas import Canvas
from ingest.detect.clues.detector import Detector
from ingest.detection import Detection
from ingest.page import Page
from puzzle_model.diagram import Lattice
from puzzle_model.expected import Expected

__all__ = ["read_clues"]


def read_clues(page: Page, lattice: Lattice, expected: Expected) -> tuple[Page, Detection]:
    """The page without the ink that these clues explain, and the clues."""
    found = Detection()
    wanted = [
        detector
        for detector in _detectors()
        if detector.also_where(expected) or any(map(expected.wanted, detector.layers))
    ]
    if not wanted:
        return page, found
    canvas = Canvas(page, lattice, expected)
    for detector in wanted:
        found.extend(detector.read(canvas))
    return canvas.cleaned_page(), found


@cache
def _detectors() -> list[Detector]:
    package = importlib.import_module(f"{__name__}.detectors")
    names = (f"{package.__name__}.{module.name}" for module in pkgutil.iter_modules(package.__path__))
    return sorted((importlib.import_module(name).DETECTOR for name in names), key=lambda detector: detector.turn)
