"""Gray and black cells."""

from collections.abc import Iterator, Mapping

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import Stamp, centre
from puzzle_model.clues.sketching import Found, Job, Sketching
from puzzle_model.drawing.primitives import BLACK, WHITE, Paint, Primitive, area
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Use
from puzzle_model.grid import Cell
from puzzle_model.place import Fill, Layer
from puzzle_model.puzzle import Puzzle


def ink_in(puzzle: Puzzle, cell: Cell) -> str:
    """The colour that shows on a cell."""
    return WHITE if puzzle.layer(Layer.FILL).get(cell) == Fill.BLACK else BLACK


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    yield area(puzzle.filled(Fill.GRAY), Paint(fill=style.gray), style.fill_size)
    yield area(puzzle.filled(Fill.BLACK), Paint(fill=style.black))


BLACK_SURFACE = 4
_SURFACES = {BLACK_SURFACE: Fill.BLACK, 1: Fill.BLACK, 8: Fill.GRAY, 3: Fill.GRAY}
_SQUARES = {
    Stamp("kakuro", 1): Fill.BLACK,
    Stamp("kakuro", 2): Fill.BLACK,
    Stamp("kakuro", 3): Fill.GRAY,
    Stamp("kakuro", 4): Fill.GRAY,
    Stamp("square_LL", 2): Fill.BLACK,
}


class _AsSurfaces(Sketching):
    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        job.sketch.surfaces |= {
            centre(cell): BLACK_SURFACE if fill == Fill.BLACK else 3 for cell, fill in values.items()
        }

    def take(self, job: Job) -> Found:
        sketch, found = job.sketch, Found()
        for cell in sketch.grid.cells:
            if sketch.stamps.get(centre(cell)) in _SQUARES:
                found[cell] = _SQUARES[sketch.stamps.pop(centre(cell))]
            if sketch.surfaces.get(centre(cell)) in _SURFACES:
                found[cell] = _SURFACES[sketch.surfaces.pop(centre(cell))]
        return found


FILLS = ClueKind(
    Layer.FILL,
    "Shading",
    "the shading of {at}",
    InCell(),
    one_of(Fill, "g#"),
    Level.FILLS,
    _draw,
    usual_in=lambda expected: expected.fills is Use.CLUE,
    fits=lambda expected, *_: expected.fills is not Use.NONE,
    shortcut="#",
    penpa=_AsSurfaces(),
)
