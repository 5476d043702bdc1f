"""A solution as colour to lay over its grid. No line is longer than a cell, so it can follow a bent page."""

from collections.abc import Callable, Iterable, Iterator

from puzzle_model.drawing.board import line_between, outside_centres
from puzzle_model.drawing.marks import bulb, draw_mark, mine, ship_piece
from puzzle_model.drawing.primitives import Circle, Line, Paint, Path, Primitive, Text, area, beyond, centre_of, outline
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, FILLED, LOOP_EXITS, Look, Solution

# Widths are in cells.
_LINE_WIDTH = 0.13
_BAND_WIDTH, _BAND_OPACITY = 0.22, 0.6
"""A loop among regions is wider and paler than their borders, or gray print would confuse them."""
_SHADE = 0.42
"""Opacity: plainly darker than a gray clue cell, yet black print shows through."""

Painter = Callable[[Puzzle, Solution, Style], Iterable[Primitive]]


def draw_solution(puzzle: Puzzle, solution: Solution, style: Style) -> list[Primitive]:
    return [item for part in (*_LOOKS[solution.look], _true_clues) for item in part(puzzle, solution, style)]


def _filled(solution: Solution) -> list[Cell]:
    return [cell for cell, token in solution.tokens.items() if token == FILLED]


def _is_blank(puzzle: Puzzle, cell: Cell) -> bool:
    return cell not in puzzle.layer(Layer.MARK) and cell not in puzzle.layer(Layer.TEXT)


def _pen(colour: str) -> Paint:
    return Paint(colour, _LINE_WIDTH, rounded=True)


def _shading(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    yield area(_filled(solution), Paint(fill=style.solution, opacity=_SHADE))


def _circles(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    for cell, token in solution.tokens.items():
        if cell not in puzzle.layer(Layer.MARK):
            # Translucent, and wide enough to ring a letter that stands in the cell.
            yield Circle(centre_of(cell), 0.37, Paint(style.solution, 0.05))
            if token == FILLED:
                opacity = 0.85 if _is_blank(puzzle, cell) else _SHADE
                yield Circle(centre_of(cell), 0.37, Paint(fill=style.solution, opacity=opacity))


def _symbols(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    filled = set(_filled(solution))
    for cell in sorted(filled - puzzle.layer(Layer.MARK).keys()):
        where = centre_of(cell), style.mark_size, style.solution
        if solution.look is Look.SHIPS:
            yield ship_piece(cell, filled, *where)
        elif solution.look is Look.STARS:
            yield draw_mark(Mark.STAR, *where)
        else:
            yield from (bulb if solution.look is Look.BULBS else mine)(*where)


def _outline(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    yield area(_filled(solution), Paint(fill=style.solution, opacity=0.13))
    yield Path(outline(_filled(solution)), _pen(style.solution))


def _loops(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """Two colours in turn, so that loops which cross can be told apart."""
    exits = {(cell, side) for cell, token in solution.tokens.items() for side in LOOP_EXITS.get(token, ())}
    colours = [style.solution, style.second_loop]
    while exits:
        (cell, side), steps = min(exits), list[Line]()
        while (cell, side) in exits:
            ahead = beyond(cell, side)
            back = next(way for way in Side if beyond(ahead, way) == cell)
            exits -= {(cell, side), (ahead, back)}
            steps.append((centre_of(cell), centre_of(ahead)))
            cell, side = ahead, next((way for way in (side, *Side) if (ahead, way) in exits), side)
        band = Paint(colours[0], _BAND_WIDTH, opacity=_BAND_OPACITY, rounded=True)
        yield Path(tuple(steps), band if puzzle.borders else _pen(colours[0]))
        colours.reverse()


def _values(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    for cell, token in solution.tokens.items():
        if token.isalnum() and cell not in puzzle.layer(Layer.TEXT):
            yield Text(centre_of(cell), token, 0.64 * min(1, 1.8 / len(token)), style.solution, bold=True)


def _parts(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    tokens = solution.tokens
    between = tuple(line_between((a, b)) for a, b in puzzle.grid.edges if tokens.get(a) != tokens.get(b))
    yield area((cell for cell in tokens if tokens[cell] == EMPTY), Paint(fill=style.solution, opacity=0.13))
    yield Path(between + outline(puzzle.grid.cells), _pen(style.solution))


def _labels(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """Shapes' letters; and areas, where the parts have no colours or dots and so are known by their size."""
    by_size = solution.look is Look.PARTS and not puzzle.layer(Layer.FILL) and not puzzle.layer(Layer.DOT)
    labels = solution.letters or (solution.numbers if by_size else {})
    for cell, label in ((cell, label) for cell, label in labels.items() if label):
        x, y = centre_of(cell)
        if _is_blank(puzzle, cell) and cell not in puzzle.layer(Layer.KEY_DOT):
            yield Text((x, y), str(label), 0.42, style.solution, bold=True)
        elif cell in puzzle.layer(Layer.KEY_DOT):
            yield Text((x - 0.26, y - 0.24), str(label), 0.32, style.solution, bold=True)


def _paths(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    """Each stops short of a clue at its end."""
    for path in (path for path in solution.paths if len(path) > 1):
        points = [centre_of(cell) for cell in path]
        for end, inner in ((0, 1), (-1, -2)):
            if path[end] in puzzle.layer(Layer.TEXT):
                (x, y), (to_x, to_y) = points[end], centre_of(path[inner])
                points[end] = x + 0.44 * max(-1, min(1, to_x - x)), y + 0.44 * max(-1, min(1, to_y - y))
        yield Path((tuple(points),), _pen(style.solution))


def _words(puzzle: Puzzle, solution: Solution, style: Style) -> Iterator[Primitive]:
    for path in solution.paths:
        yield Path((tuple(map(centre_of, path)),), Paint(style.solution, 0.68, opacity=0.24, rounded=True))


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


_LOOKS: dict[Look, tuple[Painter, ...]] = {
    Look.SHADING: (_shading, _loops, _values, _labels),
    Look.CIRCLES: (_circles,),
    Look.SHIPS: (_symbols,),
    Look.STARS: (_symbols,),
    Look.BULBS: (_symbols,),
    Look.MINES: (_symbols,),
    Look.OUTLINE: (_outline, _labels),
    Look.LOOP: (_shading, _loops),
    Look.VALUES: (_values,),
    Look.PARTS: (_parts, _labels),
    Look.PATHS: (_paths,),
    Look.WORDS: (_words,),
}
