"""Up to four small numbers on a grid point."""

from collections.abc import Iterator, Mapping

from puzzle_model.clues.addresses import Between
from puzzle_model.clues.form import Form
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import ON_A_DISC, Writing
from puzzle_model.clues.sketching import Found, Job, Sketching
from puzzle_model.drawing.primitives import BLACK, Circle, Paint, Primitive, Text
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Expected
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle

QUADRUPLE = Layer.named("quadruple")
_PITCH = 0.24  # in cells


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), listed in puzzle.layer(QUADRUPLE).items():
        yield Circle((col / 2, row / 2), 0.33, Paint(BLACK, style.thin, style.paper))
        items = listed.split()
        lines = [line for line in (items[:2], items[2:]) if line]
        for down, line in enumerate(lines):
            for across, item in enumerate(line):
                x, y = _PITCH * (across - (len(line) - 1) / 2), _PITCH * (down - (len(lines) - 1) / 2)
                yield Text((col / 2 + x, row / 2 + y), item, 0.26 if len(item) == 1 else 0.18, BLACK, style.face)


def _fits(expected: Expected, grid: Grid, place: Place, value: str) -> bool:
    wanted = expected.wanted(QUADRUPLE)
    is_inside = 0 < place.row < 2 * grid.rows and 0 < place.col < 2 * grid.cols
    return bool(wanted and wanted.allows(value, grid)) and is_inside


_ONE_FOR_EACH_CHARACTER, _SMALL = "4", "5"  # Penpa's sizes


class _OnDiscs(Sketching):
    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        for point, listed in values.items():
            digits = listed.replace(" ", "")
            text, size = (digits, _ONE_FOR_EACH_CHARACTER) if " ".join(digits) == listed else (listed, _SMALL)
            job.sketch.writings[point] = Writing(text, ON_A_DISC, size)

    def take(self, job: Job) -> Found:
        written = {point: job.sketch.writings.pop(point) for point in job.places if point in job.sketch.writings}
        return {
            point: " ".join(text) if size == _ONE_FOR_EACH_CHARACTER else text
            for point, (text, _, size) in written.items()
        }


_NUMBERS = Form(r"[0-9]{1,2}( [0-9]{1,2}){0,3}", "up to four numbers")
KIND = ClueKind(
    QUADRUPLE,
    "Numbers on a point",
    "the numbers {at}",
    Between("point"),
    _NUMBERS,
    Level.MARKS,
    _draw,
    fits=_fits,
    penpa=_OnDiscs(),
)
