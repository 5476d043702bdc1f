"""A cell cut into four by its diagonals, with a number or nothing in each quarter."""

from collections.abc import Iterator, Mapping

from puzzle_model.clues.addresses.on_grid import InCell
from puzzle_model.clues.form import ITEM, Form
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.sketch import Stamp, cell_of, centre
from puzzle_model.clues.sketching import AsWriting, Found, Job
from puzzle_model.drawing.primitives import BLACK, Paint, Path, Primitive, Text, centre_of, square
from puzzle_model.drawing.style import Style
from puzzle_model.expected import UNKNOWN
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

COMPASS = Layer.named("compass")


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell, numbers in puzzle.layer(COMPASS).items():
        (x, y), (a, b, c, d) = centre_of(cell), square(centre_of(cell), 1).corners
        yield Path(((a, c), (b, d)), Paint(BLACK, style.thin, rounded=True))
        for side, number in zip(Side, numbers.split(), strict=True):
            if number != UNKNOWN:
                at = x + 0.32 * side.step[1], y + 0.31 * side.step[0]
                yield Text(at, number, 0.5 * style.text_size, BLACK, style.face, style.bold)


_FORM = Form(rf"{ITEM}( {ITEM}){{3}}", "four numbers for up, down, left and right, with ? for none")


class _InSides(AsWriting):
    """Round a large cross, which alone makes a compass."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        super().write(job, values)
        job.sketch.writings = {
            at: each for at, each in job.sketch.writings.items() if len(at) == 2 or each.text != UNKNOWN
        }
        job.sketch.stamps |= dict.fromkeys(map(centre, values), Stamp("compass", 1))

    def take(self, job: Job) -> Found:
        stamps = job.sketch.stamps
        crossed = [
            cell_of(at)
            for at in list(stamps)
            if stamps[at] in (Stamp("compass", 1), Stamp("ox_B", 7)) and stamps.pop(at)
        ]
        return dict.fromkeys(crossed, "? ? ? ?") | super().take(job)


KIND = ClueKind(
    COMPASS, "Compass", "the compass in {at}", InCell(), _FORM, draw=_draw, counts=True, penpa=_InSides((4, 7, 6, 5))
)
