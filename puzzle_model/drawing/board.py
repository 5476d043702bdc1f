"""The grid itself: fills, lines, and the clues in and round it."""

from collections.abc import Iterable, Iterator
from math import ceil, sqrt

from puzzle_model.diagram import Point
from puzzle_model.drawing.marks import draw_mark
from puzzle_model.drawing.primitives import (
    BLACK,
    WHITE,
    Circle,
    Line,
    Paint,
    Path,
    Picture,
    Primitive,
    Text,
    area,
    arrow,
    centre_of,
    outline,
    side_of,
    square,
)
from puzzle_model.drawing.style import Lines, Style
from puzzle_model.grid import Cell, Edge, Grid, Side
from puzzle_model.place import Fill, Layer, Mark
from puzzle_model.puzzle import Puzzle

# In cells.
_DASH = 0.1
_LIST_PITCH = 0.8
"""Between the items of an outside clue."""


def draw_board(puzzle: Puzzle, style: Style, solution: Iterable[Primitive] = ()) -> Picture:
    """A drawn solution goes over the lines and marks but under the text, which stays legible."""
    under = (*_fills(puzzle, style), *_ruling(puzzle, style), *_marks(puzzle, style))
    over = (*_dots(puzzle, style), *_texts(puzzle, style), *_sums(puzzle, style), *_outside(puzzle, style))
    return Picture([*under, *solution, *over])


def line_between(cells: Edge) -> Line:
    first, second = cells
    return side_of(first, Side.RIGHT if first[0] == second[0] else Side.BOTTOM)


def outside_centres(grid: Grid, spot: Cell, count: int) -> list[Point]:
    """Where the items of an outside clue stand, in reading order."""
    (row, col), (x, y) = spot, centre_of(spot)
    first = 1 - count if row < 0 or col < 0 else 0
    offsets = [(first + index) * _LIST_PITCH for index in range(count)]
    return [(x + offset, y) if 0 <= row < grid.rows else (x, y + offset) for offset in offsets]


def _fills(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    fills = puzzle.layer(Layer.FILL)
    yield area(puzzle.grid.cells, Paint(fill=style.paper))
    yield area((cell for cell in fills if fills[cell] == Fill.GRAY), Paint(fill=style.gray), style.fill_size)
    yield area((cell for cell in fills if fills[cell] == Fill.BLACK), Paint(fill=style.black))


def _ruling(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    grid = puzzle.grid
    inner, frame = tuple(map(line_between, grid.edges)), outline(grid.cells)
    thin = Paint(style.line_colour, style.thin, dash=0 if style.lines is Lines.SOLID else _DASH)
    dotted = style.lines in (Lines.DOTS, Lines.DOTS_AND_DASHES)
    if style.lines not in (Lines.DOTS, Lines.NONE):
        yield Path(inner + frame if dotted else inner, thin)
    borders = tuple(map(line_between, sorted(puzzle.borders)))
    yield Path(borders if dotted else borders + frame, Paint(BLACK, style.thick))
    if dotted:
        corners = {corner for cell in grid.cells for corner in square(centre_of(cell), 1).corners}
        yield from (Circle(corner, 0.035 + style.thick / 3, Paint(fill=BLACK)) for corner in sorted(corners))


def _marks(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for cell, mark in puzzle.layer(Layer.MARK).items():
        yield draw_mark(Mark(mark), centre_of(cell), style.mark_size, _ink(puzzle, cell))
    for cell in puzzle.layer(Layer.KEY_DOT):
        x, y = centre_of(cell)
        taken = cell in puzzle.layer(Layer.TEXT) or cell in puzzle.layer(Layer.MARK)
        if taken and style.key_dot_size < style.text_size / 2:  # a large, pale dot may lie behind a clue
            x, y = x + 0.32, y + 0.32
        yield Circle((x, y), style.key_dot_size / 2, Paint(fill=style.key_dot_colour))


def _dots(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for (row, col), colour in puzzle.layer(Layer.DOT).items():
        paint = Paint(BLACK, 0.04, WHITE if colour == "white" else BLACK)
        yield Circle((col / 2, row / 2), style.dot_size / 2, paint)


def _ink(puzzle: Puzzle, cell: Cell) -> str:
    return WHITE if puzzle.layer(Layer.FILL).get(cell) == Fill.BLACK else BLACK


def _texts(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    texts, arrows, marks = (puzzle.layer(layer) for layer in (Layer.TEXT, Layer.ARROW, Layer.MARK))
    for cell in sorted({*texts, *arrows}):
        (x, y), size = centre_of(cell), style.text_size
        colour = WHITE if marks.get(cell) in (Mark.BLACK_CIRCLE, Mark.BLACK_SQUARE) else _ink(puzzle, cell)
        if cell in arrows:
            towards = Side(arrows[cell])
            down, across = towards.step
            tip = (x + 0.27, y + 0.33 * down) if down else (x + 0.33 * across, y - 0.28)
            yield arrow(tip, towards, 0.66, 0.24, colour)
            (x, y), size = (x - 0.13, y) if down else (x, y + 0.14), 0.85 * size
        elif style.text_in_corner:
            (x, y), size = (x - 0.33 + 0.1 * len(texts[cell]), y - 0.22), 0.58 * size
        elif cell in marks:
            size *= 0.8
        for at, item, scale in _arranged(texts.get(cell, "").split(), x, y):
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


def _sums(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    across, down = puzzle.layer(Layer.ACROSS), puzzle.layer(Layer.DOWN)
    for cell in sorted({*across, *down}):
        (x, y), colour = centre_of(cell), _ink(puzzle, cell)
        yield Path((((x - 0.5, y - 0.5), (x + 0.5, y + 0.5)),), Paint(colour, style.thin, rounded=True))
        for sums, shift in ((across, 0.21), (down, -0.21)):
            if cell in sums:
                yield Text((x + shift, y - shift), sums[cell], 0.55 * style.text_size, colour, style.face, style.bold)


def _outside(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    for spot, value in puzzle.layer(Layer.OUTSIDE).items():
        items = value.split()
        size = style.text_size * (0.8 if len(items) > 1 and max(map(len, items)) > 1 else 1)
        for at, item in zip(outside_centres(puzzle.grid, spot, len(items)), items, strict=True):
            yield Text(at, item, size, BLACK, style.face, style.bold)
