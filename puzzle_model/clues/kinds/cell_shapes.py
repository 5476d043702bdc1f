"""A pale shape that fills a cell and leaves room for its number."""

from collections.abc import Iterator
from enum import StrEnum

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import Stamp
from puzzle_model.clues.sketching import AsStamps
from puzzle_model.drawing.primitives import Circle, Paint, Primitive, area, centre_of, polygon
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

CELL_SHAPE = Layer.named("cell-shape")
_DARK_GRAY = "#9a9da3"


class CellShape(StrEnum):
    SHADE = "shade"  # over the whole cell
    DARK_SHADE = "dark-shade"  # the darker one, where a grid has two tints
    SQUARE = "square"
    CIRCLE = "circle"
    TRIANGLE = "triangle"


def _shape(cell: Cell, shape: str, gray: str) -> Primitive:
    (x, y), paint = centre_of(cell), Paint(fill=_DARK_GRAY if shape == CellShape.DARK_SHADE else gray)
    if shape == CellShape.CIRCLE:
        return Circle((x, y), 0.4, paint)
    if shape == CellShape.TRIANGLE:
        return polygon(((x, y - 0.4), (x + 0.4, y + 0.38), (x - 0.4, y + 0.38)), paint)
    return area([cell], paint, 0.76 if shape == CellShape.SQUARE else 1)


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    return (_shape(cell, shape, style.gray) for cell, shape in puzzle.layer(CELL_SHAPE).items())


_GRAYS = (3, 5)  # of Penpa+: without and with an outline
_STAMPS = (
    (CellShape.SHADE, ("square_LL",)),
    (CellShape.DARK_SHADE, ("diamond_L",)),
    (CellShape.SQUARE, ("square_L", "square_M")),
    (CellShape.CIRCLE, ("circle_L", "circle_M")),
    (CellShape.TRIANGLE, ("triup_L", "triup_M")),
)
KIND = ClueKind(
    CELL_SHAPE,
    "Gray shape",
    "the gray shape in {at}",
    InCell(),
    one_of(CellShape, "gdsot"),
    Level.FILLS,
    _draw,
    icon=lambda shape: [_shape((0, 0), shape, Style().gray)],
    penpa=AsStamps({shape: [Stamp(name, style) for name in names for style in _GRAYS] for shape, names in _STAMPS}),
)
