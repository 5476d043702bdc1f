"""What a detector of a further kind of clue is."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto

from ingest.detect.clues.canvas import Canvas
from ingest.detection import Detection
from puzzle_model.expected import Expected
from puzzle_model.place import Layer


class Turn(IntEnum):
    """What would disturb the reading of another kind is read and rubbed out first."""

    ON_POINTS = auto()  # may reach far along the edges
    ON_LINES = auto()
    OUTSIDE = auto()
    BANDS = auto()
    STROKES = auto()
    OUTLINES = auto()
    SHADES = auto()


@dataclass(frozen=True)
class Detector:
    layers: tuple[Layer, ...]
    """It runs where a genre wants one of these."""
    read: Callable[[Canvas], Detection]
    """Erases from the canvas what it has explained."""
    turn: Turn
    also_where: Callable[[Expected], bool] = lambda _: False
