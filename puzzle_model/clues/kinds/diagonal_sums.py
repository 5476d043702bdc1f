"""Sums outside the grid with a slanted arrow. The place is the point of the rim at which the arrow points."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from puzzle_model.clues.addresses import Between
from puzzle_model.clues.form import ITEM, Form
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.sketch import ON_WHITE, Stamp, Writing, centre
from puzzle_model.clues.sketching import Found, Job, Sketching
from puzzle_model.drawing.primitives import BLACK, Paint, Path, Primitive, Text
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Expected
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle

FALLING_SUM = Layer.named("falling-sum")  # of a diagonal like \
RISING_SUM = Layer.named("rising-sum")  # like /


def ways_in(grid: Grid, layer: Layer, point: Cell) -> Iterator[tuple[Cell, Cell]]:
    """The spot outside, and the step that leads from there through the point into the grid; none off the rim."""
    for down in (1, -1):
        across = down if layer is FALLING_SUM else -down
        spot = (point[0] - down) // 2, (point[1] - across) // 2
        if spot not in grid and (spot[0] + down, spot[1] + across) in grid:
            yield spot, (down, across)


_CLOCKWISE = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))
_FARTHEST = 2  # spots from the grid


def _arrow(step: Cell) -> Stamp:
    return Stamp("arrow_eight", tuple(int(step == other) for other in _CLOCKWISE))


@dataclass(frozen=True)
class _OnArrows(Sketching):
    """Where two sums would share a spot, the second stands further out on its diagonal."""

    layer: Layer

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        for point, total in values.items():
            for (row, col), (down, across) in ways_in(job.sketch.grid, self.layer, point):
                spots = (centre((row - far * down, col - far * across)) for far in count())
                at = next(spot for spot in spots if spot not in job.sketch.writings)
                job.sketch.stamps[at] = _arrow((down, across))
                job.sketch.writings[at] = Writing(total, ON_WHITE, "6")

    def take(self, job: Job) -> Found:
        sketch, found = job.sketch, {}
        for point in job.places:
            for (row, col), (down, across) in ways_in(sketch.grid, self.layer, point):
                for at in (centre((row - far * down, col - far * across)) for far in range(_FARTHEST + 1)):
                    if at in sketch.writings and sketch.stamps.get(at) == _arrow((down, across)):
                        found[point] = sketch.writings.pop(at).text.strip()
                        del sketch.stamps[at]
                        break
        return found


def _kind(layer: Layer, name: str) -> ClueKind:
    def draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
        for point, total in puzzle.layer(layer).items():
            for _, (down, across) in ways_in(puzzle.grid, layer, point):
                x, y = point[1] / 2 - 0.1 * across, point[0] / 2 - 0.1 * down
                head = ((x - 0.13 * across, y), (x, y), (x, y - 0.13 * down))
                yield Path((((x - 0.22 * across, y - 0.22 * down), (x, y)), head), Paint(BLACK, 0.035))
                at = x - 0.5 * across, y - 0.48 * down
                yield Text(at, total, 0.65 * style.text_size, BLACK, style.face, style.bold)

    def fits(expected: Expected, grid: Grid, place: Place, value: str) -> bool:
        wanted = expected.wanted(layer)
        return bool(wanted and wanted.allows(value, grid)) and any(ways_in(grid, layer, place.cell))

    wording = f"the {name.lower()} {{at}}"
    form, penpa = Form(ITEM, "a sum"), _OnArrows(layer)
    return ClueKind(layer, name, wording, Between("point"), form, draw=draw, fits=fits, counts=True, penpa=penpa)


FALLING_SUMS = _kind(FALLING_SUM, "Sum of a falling diagonal")
RISING_SUMS = _kind(RISING_SUM, "Sum of a rising diagonal")
