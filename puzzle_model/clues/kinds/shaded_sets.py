"""Sets of cells that are shaded as one figure. They look alike, but each kind has its own way of falling into sets."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import OverCells
from puzzle_model.clues.form import NO_LABEL
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.drawing.primitives import Paint, Primitive, area
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, adjacent
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

EXTRA_REGION = Layer.named("extra-region")
GROUP = Layer.named("group")
CLONE = Layer.named("clone")
_DARKER = ("#a9adb3", "#ece0c0", "#8f98a8")


def _kind(layer: Layer, name: str) -> ClueKind:
    def draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
        """Figures that share a side get different shades."""
        shade_of: dict[Cell, str] = {}
        for figure in puzzle.figures(layer).values():
            taken = {shade_of.get(other) for cell in figure.cells for other in adjacent(cell)}
            shade = next((shade for shade in (style.gray, *_DARKER) if shade not in taken), style.gray)
            shade_of |= dict.fromkeys(figure.cells, shade)
            yield area(figure.cells, Paint(fill=shade))

    return ClueKind(layer, name, f"the {name.lower()} from {{at}}", OverCells(), NO_LABEL, Level.FILLS, draw)


EXTRA_REGIONS = _kind(EXTRA_REGION, "Extra region")
GROUPS = _kind(GROUP, "Shaded group")
CLONES = _kind(CLONE, "Cloned figure")
