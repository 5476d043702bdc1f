"""The arrows and dots that tell where the key is taken from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzle_model.clues.addresses import OnCells, WholeLine
from puzzle_model.clues.form import PRESENCE
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import GRAY_INK, Stamp, Writing, centre
from puzzle_model.clues.sketching import Found, Job, Sketching
from puzzle_model.drawing.primitives import BLACK, Circle, Paint, Picture, Primitive, arrow, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Side
from puzzle_model.place import PRESENT, Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution


def _attach_to_rows(picture: Picture, puzzle: Puzzle, style: Style, _: Solution | None) -> None:
    left = picture.box.left - 0.2
    picture.items += [arrow((left, row + 0.5), Side.RIGHT, 0.7, 0.34, BLACK) for row, _ in puzzle.layer(Layer.KEY_ROW)]


def _attach_to_columns(picture: Picture, puzzle: Puzzle, style: Style, _: Solution | None) -> None:
    top, columns = picture.box.top - 0.2, puzzle.layer(Layer.KEY_COLUMN)
    picture.items += [arrow((col + 0.5, top), Side.BOTTOM, 0.7, 0.34, BLACK) for _, col in columns]


def _draw_dots(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell in puzzle.layer(Layer.KEY_DOT):
        x, y = centre_of(cell)
        taken = cell in puzzle.layer(Layer.TEXT) or cell in puzzle.layer(Layer.MARK)
        if taken and style.key_dot_size < style.text_size / 2:  # a large, pale dot may lie behind a clue
            x, y = x + 0.32, y + 0.32
        yield Circle((x, y), style.key_dot_size / 2, Paint(fill=style.key_dot_colour))


@dataclass(frozen=True)
class _AsArrows(Sketching):
    """Beyond all else on one side."""

    side: Side
    turn: int

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        far = -1 - job.sketch.margins[list(Side).index(self.side)]
        spots = ((row, far) if self.side is Side.LEFT else (far, col) for row, col in values)
        job.sketch.stamps |= {centre(spot): Stamp("arrow_N_B", self.turn) for spot in spots}

    def take(self, job: Job) -> Found:
        stamps, axis = job.sketch.stamps, int(self.side is Side.LEFT)
        arrows = [at for at, stamp in stamps.items() if at[axis] < 0 and stamp == Stamp("arrow_N_B", self.turn)]
        return {(at[0] // 2, 0) if axis else (0, at[1] // 2): PRESENT for at in arrows if stamps.pop(at)}


class _AsBullets(Sketching):
    """In the last quarter, which clues leave free."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        job.sketch.writings |= {centre(cell, 3): Writing("●", GRAY_INK) for cell in values}

    def take(self, job: Job) -> Found:
        writings = job.sketch.writings
        dotted = [cell for cell in job.places if writings.get(centre(cell, 3)) == Writing("●", GRAY_INK)]
        return {cell: PRESENT for cell in dotted if writings.pop(centre(cell, 3))}


KEY_ROWS = ClueKind(
    Layer.KEY_ROW,
    "Key row",
    "the key arrow at row {row}",
    WholeLine("row"),
    PRESENCE,
    Level.RIM,
    attach=_attach_to_rows,
    shortcut=">",
    penpa=_AsArrows(Side.LEFT, 5),
)
KEY_COLUMNS = ClueKind(
    Layer.KEY_COLUMN,
    "Key column",
    "the key arrow at column {col}",
    WholeLine("column"),
    PRESENCE,
    Level.RIM,
    attach=_attach_to_columns,
    shortcut="|",
    penpa=_AsArrows(Side.TOP, 7),
)
KEY_DOTS = ClueKind(
    Layer.KEY_DOT,
    "Key dot",
    "the key dot in {at}",
    OnCells(),
    PRESENCE,
    Level.MARKS,
    _draw_dots,
    shortcut=".",
    penpa=_AsBullets(),
)
