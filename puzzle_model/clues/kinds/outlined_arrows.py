"""A hollow arrow that fills its cell, and has room for a number."""

from math import hypot

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import Stamp
from puzzle_model.clues.sketching import AsStamps
from puzzle_model.drawing.primitives import BLACK, Paint, Primitive, centre_of, polygon
from puzzle_model.grid import HEADINGS, Cell
from puzzle_model.place import Layer

OUTLINED_ARROW = Layer.named("outlined-arrow")
_HALF = ((0.43, 0), (0.06, 0.42), (0.06, 0.27), (-0.34, 0.27))
"""From the centre of the cell: forwards, and out from the axis."""


def _arrow(cell: Cell, heading: str) -> Primitive:
    x, y = centre_of(cell)
    down, across = (step / hypot(*HEADINGS[heading]) for step in HEADINGS[heading])
    whole = (*_HALF, *((forwards, -out) for forwards, out in reversed(_HALF[1:])))
    points = ((x + forwards * across + out * down, y + forwards * down - out * across) for forwards, out in whole)
    return polygon(points, Paint(BLACK, 0.025))


KIND = ClueKind(
    OUTLINED_ARROW,
    "Outlined arrow",
    "the arrow in {at}",
    InCell(),
    one_of(HEADINGS, ("n", "ne", "e", "se", "s", "sw", "w", "nw")),
    Level.MARKS,
    lambda puzzle, _: (_arrow(cell, heading) for cell, heading in puzzle.layer(OUTLINED_ARROW).items()),
    icon=lambda heading: [_arrow((0, 0), heading)],
    penpa=AsStamps({heading: [Stamp("arrow_B_W", (index + 2) % 8 + 1)] for index, heading in enumerate(HEADINGS)}),
)
