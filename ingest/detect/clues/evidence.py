"""From measures of ink to chances and findings."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

import numpy as np

from ingest.detect.clues.canvas import Canvas
from ingest.detect.confidence import SURE
from ingest.detect.lattice.sheet import Floats
from ingest.detect.lattice.two_classes import chance
from puzzle_model.diagram import Box, Finding
from puzzle_model.figure import Figure
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place

_Key = TypeVar("_Key")
FAINTEST = 16
"""In gray levels: less ink than this is the noise of a scan."""
_STEEPNESS = 30  # log odds, from no ink to the usual amount
_NEGLIGIBLE = 0.0005  # a reading of less chance is no runner-up
_MOST_RUNNERS_UP = 5


def usual_ink(amounts: Floats) -> float:
    """How much the places that are drawn on have; 0 if none is."""
    drawn = amounts[amounts > max(FAINTEST, 0.3 * amounts.max(initial=0))]
    return float(np.median(drawn)) if drawn.size else 0.0


def chances_of_ink(amounts: Floats, usual: float, even_at: float = 0.4) -> Floats:
    """That each place is drawn on. The odds are even at that share of the usual ink."""
    return chance(_STEEPNESS * (amounts / usual - even_at)) if usual else np.zeros_like(amounts)


def likely(chances: Mapping[_Key, float]) -> frozenset[_Key]:
    return frozenset(key for key, chance in chances.items() if chance > 0.5)


def unsure(chances: Mapping[_Key, float]) -> Iterator[tuple[_Key, float]]:
    """The places that may be the other way, each with that chance."""
    return ((key, share) for key, chance in chances.items() if (share := min(chance, 1 - chance)) > _NEGLIGIBLE)


def box_round(canvas: Canvas, cells: Iterable[Cell]) -> Box:
    return Box.union(map(canvas.lattice.cell_box, cells))


def finding(place: Place, value: str, others: Mapping[str, float], box: Box) -> Finding:
    """`others` has the chance of each other value."""
    rivals = [(other, share) for other, share in others.items() if other != value and share > _NEGLIGIBLE]
    rivals = sorted(rivals, key=lambda rival: -rival[1])[:_MOST_RUNNERS_UP]
    confidence = SURE * float(np.prod([1 - share for _, share in rivals]))
    return Finding(place, value, confidence, box, tuple(rivals))


def figure_findings(
    canvas: Canvas, layer: Layer, best: Iterable[Figure], others: Iterable[tuple[Iterable[Figure], float]]
) -> list[Finding]:
    """A finding for each figure. `others` are other readings of all the figures, each with its chance."""
    figures = {figure.start: figure for figure in best}
    rivals: dict[Cell, dict[str, float]] = {start: {} for start in figures}
    for reading, share in others:
        values = dict.fromkeys(figures, "") | {figure.start: str(figure) for figure in reading}
        for start, value in values.items():
            known = rivals.setdefault(start, {})
            known[value] = max(known.get(value, 0), share)
    return [
        finding(Place(layer, *start), str(figures[start]), others, box_round(canvas, figures[start].cells))
        if start in figures
        else finding(Place(layer, *start), "", others, box_round(canvas, [start]))
        for start, others in rivals.items()
    ]
