"""Thermometers: a bulb, and a tube that may bend and branch."""

from collections.abc import Iterator

from puzzle_model.clues.addresses import AlongPath
from puzzle_model.clues.form import NO_LABEL
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketching import AsPaths
from puzzle_model.drawing.primitives import Circle, Paint, Path, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

THERMOMETER = Layer.named("thermometer")


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for bulb, figure in puzzle.figures(THERMOMETER).items():
        tubes = tuple(tuple(map(centre_of, branch)) for branch in figure.branches)
        yield Path(tubes, Paint(style.gray, 0.3, rounded=True))
        yield Circle(centre_of(bulb), 0.4, Paint(fill=style.gray))


KIND = ClueKind(
    THERMOMETER,
    "Thermometer",
    "the thermometer from {at}",
    AlongPath(),
    NO_LABEL,
    Level.BANDS,
    _draw,
    penpa=AsPaths("thermo"),
)
