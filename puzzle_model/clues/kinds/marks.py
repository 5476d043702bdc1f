"""Circles, crosses, pieces of ships and other symbols in cells."""

from collections.abc import Iterator, Mapping, Sequence

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import one_of
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.kinds.fills import ink_in
from puzzle_model.clues.sketch import Stamp, Writing, centre
from puzzle_model.clues.sketching import AsStamps, Found, Job, circles
from puzzle_model.drawing.marks import draw_mark
from puzzle_model.drawing.primitives import BLACK, Primitive, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell, mark in puzzle.layer(Layer.MARK).items():
        yield draw_mark(Mark(mark), centre_of(cell), style.mark_size, ink_in(puzzle, cell))


def _ship(*variants: int, kind: str = "") -> list[Stamp]:
    return [Stamp(f"battleship_{colour}{kind}", variant) for colour in "BG" for variant in variants]


_SQUARES = [Stamp(f"square_{size}", 2) for size in ("M", "L", "S")]
_STAMPS: Mapping[str, Sequence[Stamp]] = {
    Mark.WHITE_CIRCLE: [*circles(1, 8, 6), Stamp("ox_B", 1)],
    Mark.BLACK_CIRCLE: [*circles(2), *_ship(1)],
    Mark.BLACK_SQUARE: [*_SQUARES, *_ship(2)],
    Mark.ROUNDED_SQUARE: [Stamp("diamond_M", 2)],
    Mark.CROSS: [Stamp("ox_B", 4), Stamp("ox_B", 7), Stamp("cross", 1)],
    Mark.PLUS: [Stamp("math", 2), Stamp("cross", (1, 1, 1, 1))],
    Mark.STAR: [Stamp("star", variant) for variant in (2, 1, 3)],
    Mark.WAVES: [*_ship(7, 8), Stamp("tents", 4)],
    **{mark: _ship(n) for n, mark in enumerate((Mark.END_LEFT, Mark.END_TOP, Mark.END_RIGHT, Mark.END_BOTTOM), 3)},
    Mark.BEND_BOTTOM_LEFT: _ship(1, kind="+"),
    Mark.BEND_TOP_LEFT: _ship(2, kind="+"),
    Mark.BEND_TOP_RIGHT: _ship(3, kind="+"),
    Mark.BEND_BOTTOM_RIGHT: _ship(4, kind="+"),
}
_DISCS = {6: Mark.WHITE_CIRCLE, 7: Mark.BLACK_CIRCLE}


class _AsSymbols(AsStamps):
    """A circle may also be the style of a number."""

    def take(self, job: Job) -> Found:
        inks = {cell: job.sketch.writings.get(centre(cell), Writing("")).ink for cell in job.sketch.grid.cells}
        return {
            cell: _DISCS[ink] for cell, ink in inks.items() if _DISCS.get(ink) in job.expected.marks
        } | super().take(job)


MARKS = ClueKind(
    Layer.MARK,
    "Mark",
    "the mark in {at}",
    InCell(),
    one_of(Mark, "o@#Rx+*~^v<>FTLJ"),
    Level.MARKS,
    _draw,
    icon=lambda mark: [draw_mark(Mark(mark), centre_of((0, 0)), Style().mark_size, BLACK)],
    usual_in=lambda expected: expected.marks,
    fits=lambda expected, _grid, _place, value: value in expected.marks,
    shortcut=" ",
    penpa=_AsSymbols(_STAMPS),
)
