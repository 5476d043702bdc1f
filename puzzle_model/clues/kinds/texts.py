"""Numbers and letters in cells."""

from collections.abc import Iterator, Mapping
from math import ceil, sqrt

from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.form import ITEMS
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.kinds.fills import BLACK_SURFACE, ink_in
from puzzle_model.clues.sketch import BLACK_INK, WHITE_INK, Writing, centre
from puzzle_model.clues.sketching import Found, Job, Sketching
from puzzle_model.diagram import Point
from puzzle_model.drawing.primitives import WHITE, Primitive, Text, centre_of
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    arrows, marks = puzzle.layer(Layer.ARROW), puzzle.layer(Layer.MARK)
    for cell, text in puzzle.layer(Layer.TEXT).items():
        (x, y), size = centre_of(cell), style.text_size
        colour = WHITE if marks.get(cell) in (Mark.BLACK_CIRCLE, Mark.BLACK_SQUARE) else ink_in(puzzle, cell)
        if cell in arrows:
            (x, y), size = (x - 0.13, y) if arrows[cell] in (Side.TOP, Side.BOTTOM) else (x, y + 0.14), 0.85 * size
        elif style.text_in_corner:
            (x, y), size = (x - 0.33 + 0.1 * len(text), y - 0.22), 0.58 * size
        elif cell in marks:
            size *= 0.8
        for at, item, scale in _arranged(text.split(), x, y):
            yield Text(at, item, size * scale, colour, style.face, style.bold)


def _arranged(items: list[str], x: float, y: float) -> Iterator[tuple[Point, str, float]]:
    """Each item of a cell with its centre and scale: letters side by side, two numbers aslant, more in rows."""
    if len(items) < 2:
        yield from (((x, y), item, min(1, 1.8 / len(item))) for item in items)
    elif len(items) == 2 and all(item.isdigit() for item in items):
        yield from (((x + shift, y + shift), item, 0.7) for item, shift in zip(items, (-0.19, 0.19), strict=True))
    else:
        across = ceil(sqrt(len(items)))
        rows = [items[start : start + across] for start in range(0, len(items), across)]
        pitch = 0.82 / across
        for r, row in enumerate(rows):
            for c, item in enumerate(row):
                at = x + (c - (len(row) - 1) / 2) * pitch, y + (r - (len(rows) - 1) / 2) * pitch
                yield at, item, 1.55 * pitch


_LIST = "4"


class _AsNumbers(Sketching):
    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        sketch, in_corner = job.sketch, job.expected.texts and job.expected.texts.in_corner
        for cell, text in values.items():
            stamp = sketch.stamps.get(centre(cell))
            is_dark = sketch.surfaces.get(centre(cell)) == BLACK_SURFACE or (stamp and stamp.variant == 2)
            is_list = 1 < len(text.split()) == len(text.replace(" ", "")) <= 4
            writing = Writing(
                text.replace(" ", "") if is_list else text,
                WHITE_INK if is_dark else BLACK_INK,
                _LIST if is_list else "1",
            )
            sketch.writings[centre(cell, 0) if in_corner else centre(cell)] = writing

    def take(self, job: Job) -> Found:
        found, in_corner = {}, job.expected.texts and job.expected.texts.in_corner
        for cell in job.sketch.grid.cells:
            writing = job.sketch.writings.pop(centre(cell), None)
            if writing := writing or (job.sketch.writings.pop(centre(cell, 0), None) if in_corner else None):
                found[cell] = (" ".join(writing.text) if writing.size == _LIST else writing.text).upper()
        return found


TEXTS = ClueKind(
    Layer.TEXT,
    "Clue",
    "the clue in {at}",
    InCell(),
    ITEMS,
    draw=_draw,
    usual_in=lambda expected: expected.texts,
    fits=lambda expected, grid, _, value: bool(expected.texts and expected.texts.allows_all(value, grid)),
    penpa=_AsNumbers(),
)
