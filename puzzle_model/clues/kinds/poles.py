"""The two bands of numbers that count a line's + and - poles, and poles that are given."""

from collections.abc import Iterator

from puzzle_model.clues.addresses.on_grid import InCell, Outside
from puzzle_model.clues.form import ITEM, Form, one_of
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.sketching import InMargin
from puzzle_model.diagram import Point
from puzzle_model.drawing.primitives import BLACK, Primitive, Text, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

PLUS_COUNT, MINUS_COUNT, POLE = map(Layer.named, ("plus-count", "minus-count", "pole"))


def _band(layer: Layer, sign: str, distance: int) -> ClueKind:
    def pushed_out(grid: Grid, spot: Cell) -> Point:
        (x, y), (row, col) = centre_of(spot), spot
        return x + distance * ((col >= grid.cols) - (col < 0)), y + distance * ((row >= grid.rows) - (row < 0))

    def draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
        grid, counts = puzzle.grid, puzzle.layer(layer)
        is_before = any(min(spot) < 0 for spot in counts)
        for spot, text in (((-1, -1) if is_before else (grid.rows, grid.cols), sign), *counts.items()):
            yield Text(pushed_out(grid, spot), text, style.text_size, BLACK, style.face, style.bold)

    wording, form = f"the count of {sign} {{at}}", Form(ITEM, "a number")
    return ClueKind(
        layer, f"Count of {sign}", wording, Outside(), form, draw=draw, counts=True, penpa=InMargin(distance)
    )


def _draw_poles(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell, sign in puzzle.layer(POLE).items():
        yield Text(centre_of(cell), sign, style.text_size, BLACK, style.face, bold=True)


PLUS_COUNTS = _band(PLUS_COUNT, "+", 1)
MINUS_COUNTS = _band(MINUS_COUNT, "-", 0)
POLES = ClueKind(POLE, "Pole", "the pole in {at}", InCell(), one_of("+-"), draw=_draw_poles)
