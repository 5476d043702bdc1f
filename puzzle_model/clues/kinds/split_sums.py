"""The two sums of a cell that a diagonal splits."""

from collections.abc import Iterator, Mapping

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import NUMBER
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.kinds.fills import BLACK_SURFACE, ink_in
from puzzle_model.clues.sketch import BLACK_INK, WHITE_INK, Stamp, Writing, centre
from puzzle_model.clues.sketching import AsWriting, Job
from puzzle_model.drawing.primitives import Paint, Path, Primitive, Text, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle


class _InQuarter(AsWriting):
    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        for cell, total in values.items():
            is_black = job.sketch.surfaces.get(centre(cell)) == BLACK_SURFACE
            job.sketch.writings[centre(cell, *self.parts)] = Writing(total, WHITE_INK if is_black else BLACK_INK)
            job.sketch.stamps[centre(cell)] = Stamp("kakuro", 1 if is_black else 3)


def _sums(layer: Layer, shift: float) -> ClueKind:
    def draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
        for cell, total in puzzle.layer(layer).items():
            (x, y), colour = centre_of(cell), ink_in(puzzle, cell)
            if layer is Layer.ACROSS or cell not in puzzle.layer(Layer.ACROSS):
                yield Path((((x - 0.5, y - 0.5), (x + 0.5, y + 0.5)),), Paint(colour, style.thin, rounded=True))
            yield Text((x + shift, y - shift), total, 0.55 * style.text_size, colour, style.face, style.bold)

    wording = f"the sum {layer} in {{at}}"
    return ClueKind(
        layer,
        f"Sum {layer}",
        wording,
        InCell(),
        NUMBER,
        draw=draw,
        usual_in=lambda e: e.sums,
        counts=True,
        penpa=_InQuarter((1 if layer is Layer.ACROSS else 2,)),
    )


SUMS_ACROSS = _sums(Layer.ACROSS, 0.21)
SUMS_DOWN = _sums(Layer.DOWN, -0.21)
