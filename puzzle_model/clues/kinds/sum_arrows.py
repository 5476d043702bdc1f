"""A circle in a cell, with the arrows that leave it."""

from collections.abc import Iterator, Mapping
from math import atan2, cos, sin

from puzzle_model.clues.addresses import AlongPath
from puzzle_model.clues.form import NO_LABEL
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import Stamp, centre
from puzzle_model.clues.sketching import AsPaths, Found, Job
from puzzle_model.diagram import Point
from puzzle_model.drawing.primitives import Circle, Paint, Path, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

SUM_ARROW = Layer.named("sum-arrow")
_RADIUS, _BARB = 0.4, 0.24  # in cells
_SPREAD = 0.6  # of each barb from the shaft, in radians


def _towards(start: Point, goal: Point, length: float, turn: float = 0) -> Point:
    angle = atan2(goal[1] - start[1], goal[0] - start[0]) + turn
    return start[0] + length * cos(angle), start[1] + length * sin(angle)


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    paint = Paint("#9a9da3", 0.05, rounded=True)
    for circle, arrows in puzzle.figures(SUM_ARROW).items():
        yield Circle(centre_of(circle), _RADIUS, paint)
        for branch in arrows.branches:
            points = [centre_of(cell) for cell in branch]
            left, right = (_towards(points[-1], points[-2], _BARB, turn) for turn in (-_SPREAD, _SPREAD))
            yield Path(((_towards(points[0], points[1], _RADIUS), *points[1:]), (left, points[-1], right)), paint)


class _FromCircles(AsPaths):
    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        super().write(job, values)
        job.sketch.stamps |= dict.fromkeys(map(centre, values), Stamp("circle_L", 1))

    def take(self, job: Job) -> Found:
        found = super().take(job)
        for at in map(centre, found):
            if at in job.sketch.stamps and job.sketch.stamps[at].name.startswith("circle"):
                del job.sketch.stamps[at]
        return found


KIND = ClueKind(
    SUM_ARROW,
    "Circle and arrow",
    "the arrow from {at}",
    AlongPath(),
    NO_LABEL,
    Level.BANDS,
    _draw,
    penpa=_FromCircles("arrows"),
)
