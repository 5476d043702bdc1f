"""A solution as colour to lay over its grid. No line is longer than a cell, so it can follow a bent page."""

from collections.abc import Iterator, Mapping
from math import hypot

from puzzle_model.diagram import Point
from puzzle_model.drawing.marks import bulb, draw_mark, mine, ship_piece, tent
from puzzle_model.drawing.primitives import (
    Circle,
    Line,
    Paint,
    Path,
    Primitive,
    Text,
    area,
    centre_of,
    line_between,
    outline,
    outside_centres,
    polygon,
)
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import ARROW_STEPS, Shown, Solution, Symbol

# Widths are in cells.
_LINE_WIDTH = 0.13
_BAND_WIDTH, _BAND_OPACITY = 0.22, 0.6
"""A loop among regions is wider and paler than their borders, or gray print would confuse them."""
_SHADE = 0.42
"""Opacity: plainly darker than a gray clue cell, yet black print shows through."""

_STROKES: Mapping[Symbol, tuple[tuple[Point, ...], ...]] = {
    Symbol.PLUS: (((0.25, 0.5), (0.75, 0.5)), ((0.5, 0.25), (0.5, 0.75))),
    Symbol.MINUS: (((0.25, 0.5), (0.75, 0.5)),),
    Symbol.RISING: (((0, 1), (1, 0)),),
    Symbol.FALLING: (((0, 0), (1, 1)),),
    Symbol.BAR_ACROSS: (((0, 0.5), (1, 0.5)),),
    Symbol.BAR_DOWN: (((0.5, 0), (0.5, 1)),),
    Symbol.LOWER_RIGHT: (((0, 1), (1, 1), (1, 0)),),
    Symbol.LOWER_LEFT: (((0, 0), (0, 1), (1, 1)),),
    Symbol.UPPER_LEFT: (((0, 1), (0, 0), (1, 0)),),
    Symbol.UPPER_RIGHT: (((0, 0), (1, 0), (1, 1)),),
}
"""Within the first cell. Three points make a filled triangle."""


def draw_solution(puzzle: Puzzle, solution: Solution, style: Style) -> list[Primitive]:
    painters = (_shaded, _borders, _loops, _paths, _bridges, _symbols, _values, _labels, _true_clues)
    return [item for painter in painters for item in painter(puzzle, solution, style)]


def _is_blank(puzzle: Puzzle, cell: Cell) -> bool:
    return cell not in puzzle.layer(Layer.MARK) and cell not in puzzle.layer(Layer.TEXT)


def _pen(colour: str) -> Paint:
    return Paint(colour, _LINE_WIDTH, rounded=True)


def _shaded(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    if solution.shaded is None or solution.shown_as is Shown.WORDS:
        return
    shaded = sorted(solution.shaded)
    if solution.shown_as is Shown.SHADE:
        yield area(shaded, Paint(fill=style.solution, opacity=_SHADE))
    elif solution.shown_as is Shown.OUTLINE:
        yield area(shaded, Paint(fill=style.solution, opacity=0.13))
        yield Path(outline(shaded), _pen(style.solution))
    elif solution.shown_as is Shown.CIRCLES:
        yield from _circles(puzzle, solution.shaded, style)
    else:
        for cell in (cell for cell in shaded if cell not in puzzle.layer(Layer.MARK)):
            yield from _object(cell, solution.shaded, solution.shown_as, style)


def _circles(puzzle: Puzzle, black: frozenset[Cell], style: Style) -> Iterator[Primitive]:
    for cell in puzzle.cells_without(Layer.MARK):
        # Translucent, and wide enough to ring a letter that stands in the cell.
        yield Circle(centre_of(cell), 0.37, Paint(style.solution, 0.05))
        if cell in black:
            opacity = 0.85 if _is_blank(puzzle, cell) else _SHADE
            yield Circle(centre_of(cell), 0.37, Paint(fill=style.solution, opacity=opacity))


def _object(cell: Cell, all_objects: frozenset[Cell], shown_as: Shown, style: Style) -> list[Primitive]:
    where = centre_of(cell), style.mark_size, style.solution
    if shown_as is Shown.SHIPS:
        return [ship_piece(cell, all_objects, *where)]
    if shown_as is Shown.STARS:
        return [draw_mark(Mark.STAR, *where)]
    return {Shown.BULBS: bulb, Shown.MINES: mine, Shown.TENTS: tent}[shown_as](*where)


def _loops(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """Two colours in turn, so that loops which cross can be told apart."""
    exits = {(cell, side) for step in solution.lines or () for cell in step for side in solution.exits(cell)}
    colours = [style.solution, style.second_loop]
    while exits:
        (cell, side), steps = min(exits), list[Line]()
        while (cell, side) in exits:
            ahead = side.beyond(cell)
            back = next(way for way in Side if way.beyond(ahead) == cell)
            exits -= {(cell, side), (ahead, back)}
            steps.append((centre_of(cell), centre_of(ahead)))
            cell, side = ahead, next((way for way in (side, *Side) if (ahead, way) in exits), side)
        band = Paint(colours[0], _BAND_WIDTH, opacity=_BAND_OPACITY, rounded=True)
        yield Path(tuple(steps), band if puzzle.borders else _pen(colours[0]))
        colours.reverse()


def _values(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """A sign that is given as a mark is there already, and a given digit that grows gets only its new neighbour."""
    for cell, value in (solution.values or {}).items():
        (x, y), text, printed = centre_of(cell), str(value), puzzle.layer(Layer.TEXT).get(cell, "")
        if style.text_in_corner or not (printed or (text.isalpha() and cell in puzzle.layer(Layer.MARK))):
            yield Text((x, y), text, 0.64 * min(1, 1.8 / len(text)), style.solution, bold=True)
        elif len(printed) == 1 and len(text) == 2 and printed in text and not solution.true_clues:
            added, shift = (text[1], 0.32) if text[0] == printed else (text[0], -0.32)
            yield Text((x + shift, y), added, 0.5, style.solution, bold=True)


def _symbols(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    for (row, col), symbol in (solution.symbols or {}).items():
        if symbol in ARROW_STEPS:
            yield _arrow(centre_of((row, col)), ARROW_STEPS[symbol], style)
        for stroke in _STROKES.get(symbol, ()):
            points = tuple((col + x, row + y) for x, y in stroke)
            is_filled = len(points) > 2
            yield (
                polygon(points, Paint(fill=style.solution, opacity=0.7))
                if is_filled
                else Path((points,), _pen(style.solution))
            )


def _arrow(centre: Point, step: Cell, style: Style) -> Path:
    (x, y), (down, across) = centre, (each / hypot(*step) for each in step)
    strokes = (((-0.32, 0), (0.32, 0)), ((0.1, -0.18), (0.32, 0), (0.1, 0.18)))
    lines = (
        tuple((x + far * across + out * down, y + far * down - out * across) for far, out in line) for line in strokes
    )
    return Path(tuple(lines), Paint(style.solution, 0.08, rounded=True))


def _bridges(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    for (first, second), count in (solution.bridges or {}).items():
        (x, y), down, across = centre_of(first), first[0] < second[0], first[1] < second[1]
        length = sum(second) - sum(first)
        for aside in (0.0,) if count == 1 else (-0.13, 0.13):
            stops = (0.42, *range(1, length), length - 0.42)
            points = tuple((x + far * across + aside * down, y + far * down + aside * across) for far in stops)
            yield Path((points,), Paint(style.solution, 0.08))


def _borders(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    if solution.has_borders:
        name = {cell: name for name, part in (solution.division or {}).items() for cell in part}
        between = tuple(line_between((a, b)) for a, b in puzzle.grid.edges if name.get(a) != name.get(b))
        yield area((cell for cell in solution.cells if cell not in name), Paint(fill=style.solution, opacity=0.13))
        yield Path(between + outline(puzzle.grid.cells), _pen(style.solution))


def _labels(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """Shapes' letters; and areas, where the parts have no colours or dots and so are known by their size."""
    if solution.follows_paths or solution.shown_as not in (Shown.SHADE, Shown.OUTLINE):
        return
    by_size = solution.has_borders and not puzzle.layer(Layer.FILL) and not puzzle.layer(Layer.DOT)
    labels = solution.letters or (solution.numbers if by_size else {})
    for cell, label in ((cell, label) for cell, label in labels.items() if label):
        x, y = centre_of(cell)
        if _is_blank(puzzle, cell) and cell not in puzzle.layer(Layer.KEY_DOT):
            yield Text((x, y), str(label), 0.42, style.solution, bold=True)
        elif cell in puzzle.layer(Layer.KEY_DOT):
            yield Text((x - 0.26, y - 0.24), str(label), 0.32, style.solution, bold=True)


def _paths(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """A word is a band over its letters. Any other path stops short of a clue at its end."""
    for path in (path for path in solution.paths if len(path) > 1):
        points = [centre_of(cell) for cell in path]
        if solution.shown_as is Shown.WORDS:
            yield Path((tuple(points),), Paint(style.solution, 0.68, opacity=0.24, rounded=True))
            continue
        for end, inner in ((0, 1), (-1, -2)):
            if path[end] in puzzle.layer(Layer.TEXT):
                (x, y), (to_x, to_y) = points[end], centre_of(path[inner])
                points[end] = x + 0.44 * max(-1, min(1, to_x - x)), y + 0.44 * max(-1, min(1, to_y - y))
        yield Path((tuple(points),), _pen(style.solution))


def _true_clues(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """What a clue turned out to mean, small, at its upper right. A false number is struck out, or 5⁴ is a power."""
    for place, value in solution.true_clues.items():
        if place.layer in (Layer.TEXT, Layer.OUTSIDE) and value != puzzle.clues.get(place):
            yield from _beside_clue(puzzle, place, value.split(), style)


def _beside_clue(puzzle: Puzzle, place: Place, items: list[str], style: Style) -> Iterator[Primitive]:
    printed = puzzle.clues.get(place, "").split()
    in_cell = place.layer is Layer.TEXT
    centres = [centre_of(place.cell)] if in_cell else outside_centres(puzzle.grid, place.cell, len(items))
    for (x, y), old, new in zip(centres, printed, items, strict=False):
        if old.isdigit() and old != new and len(centres) == len(printed):
            yield Path((((x - 0.26, y + 0.24), (x + 0.18, y - 0.12)),), Paint(style.solution, 0.045, rounded=True))
    if in_cell:
        (x, y), text = centres[0], " ".join(items)
        is_tight = len(text) > 1 or len(puzzle.clues.get(place, "")) > 1
        size, rise = (0.25, 0.35) if is_tight else (0.36, 0.27)
        yield Text((x + 0.42 - 0.28 * size * len(text), y - rise), text, size, style.solution, bold=True)
        return
    for (x, y), item in zip(centres, items, strict=True):
        yield Text((x + 0.33, y - 0.27), item, 0.36 if len(item) == 1 else 0.3, style.solution, bold=True)
