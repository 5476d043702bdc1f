"""A solution as the marks that a solver makes in Penpa+, and the check that asks for just those."""

from itertools import pairwise, product

from puzzle_model.clues.sketch import GREEN_LINE, Sketch, Stamp, Writing, centre, segment, side_between
from puzzle_model.grid import adjacent
from puzzle_model.penpa.board import Numbering
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Shown, Solution, Symbol

_DOUBLE_LINE = 30
_OBJECTS = {
    Shown.CIRCLES: Stamp("circle_M", 2),
    Shown.STARS: Stamp("star", 1),
    Shown.BULBS: Stamp("sun_moon", 3),
    Shown.MINES: Stamp("sun_moon", 4),
    Shown.TENTS: Stamp("tents", 2),
}
_SYMBOLS = {
    Symbol.PLUS: Stamp("math", 2),
    Symbol.MINUS: Stamp("math", 3),
    Symbol.UPPER_LEFT: Stamp("tri", 1),
    Symbol.LOWER_LEFT: Stamp("tri", 2),
    Symbol.LOWER_RIGHT: Stamp("tri", 3),
    Symbol.UPPER_RIGHT: Stamp("tri", 4),
    **{Symbol(arrow): Stamp("arrow_S", number) for number, arrow in enumerate("←↖↑↗→↘↓↙", 1)},
}
_STROKES = {
    Symbol.RISING: ("lineE", (-1, 1)),
    Symbol.FALLING: ("lineE", (1, 1)),
    Symbol.BAR_ACROSS: ("wall", (0, 1)),
    Symbol.BAR_DOWN: ("wall", (1, 0)),
}
"""Each runs from this point, in half cells from the centre, to the opposite one."""
_CHECKED_STAMPS = {
    "circle_M": ("circle", "A"),
    "tri": ("tri", "B"),
    "arrow_S": ("arrow", "C"),
    "star": ("star", "E"),
    "tents": ("tent", "F"),
    "math": ("math", "G"),
}


def tool_for(blank: Solution) -> str:
    """The one that is in a solver's hand at the start."""
    if blank.lines is not None or blank.bridges is not None or blank.follows_paths:
        return '"line"~["1",3]'
    if blank.has_borders or blank.shown_as is Shown.OUTLINE:
        return '"lineE"~["1",3]'
    if blank.shown_as in _OBJECTS:
        return f'"symbol"~["{_OBJECTS[blank.shown_as].name}",1]'
    return '"number"~["1",2]' if blank.values is not None and blank.shaded is None else '"surface"~["",1]'


def marks_of(puzzle: Puzzle, solution: Solution) -> Sketch:
    """Without what is given. Found words have none, since a word may lie in two places."""
    marks, grid, shaded = Sketch(puzzle.grid), puzzle.grid, solution.shaded or frozenset()
    if solution.shown_as is Shown.WORDS:
        return marks
    if solution.shown_as is Shown.OUTLINE:
        sides = (side_between(cell, other) for cell in shaded for other in adjacent(cell) if other not in shaded)
        marks.segments["lineE"] = dict.fromkeys(sides, GREEN_LINE)
    elif solution.shown_as in _OBJECTS:
        other = Stamp("circle_M", 1) if solution.shown_as is Shown.CIRCLES else None
        stamps = (
            (cell, _OBJECTS[solution.shown_as] if cell in shaded else other)
            for cell in puzzle.cells_without(Layer.MARK)
        )
        marks.stamps = {centre(cell): stamp for cell, stamp in stamps if stamp}
    else:
        marks.surfaces = {centre(cell): 1 for cell in shaded if cell not in puzzle.layer(Layer.FILL)}
    if solution.has_borders:
        walls = (pair for pair in grid.edges if not solution.are_alike(*pair) and pair not in puzzle.borders)
        inner = (pair for pair in walls if all(solution.tokens[cell] != EMPTY for cell in pair))
        marks.segments["lineE"] = {side_between(*pair): GREEN_LINE for pair in inner}
    steps = dict.fromkeys([*(solution.lines or ()), *(step for path in solution.paths for step in pairwise(path))], 1)
    for ((top, left), (bottom, right)), count in (solution.bridges or {}).items():
        steps |= dict.fromkeys(pairwise(product(range(top, bottom + 1), range(left, right + 1))), count)
    marks.segments["line"] = {
        segment(centre(a), centre(b)): GREEN_LINE if n == 1 else _DOUBLE_LINE for (a, b), n in steps.items()
    }
    written = {} if solution.paths else solution.values or {}
    marks.writings = {
        centre(cell): Writing(str(value)) for cell, value in written.items() if cell not in puzzle.layer(Layer.TEXT)
    }
    for cell, symbol in (solution.symbols or {}).items():
        if symbol in _SYMBOLS:
            marks.stamps[centre(cell)] = _SYMBOLS[symbol]
        else:
            (key, (down, across)), (y, x) = _STROKES[symbol], centre(cell)
            marks.segments[key][segment((y - down, x - across), (y + down, x + across))] = GREEN_LINE
    return marks


def answer_check(marks: Sketch, numbering: Numbering) -> tuple[dict[str, bool], list[list[str]]]:
    """Which kinds of mark are compared, and the six lists that they must equal."""

    def strokes(key: str) -> list[str]:
        return [f"{numbering.key(ends)},{1 + (style == _DOUBLE_LINE)}" for ends, style in marks.segments[key].items()]

    def checked(stamp: Stamp) -> tuple[str, str]:
        return _CHECKED_STAMPS.get(stamp.name) or (("akari", "H") if stamp == _OBJECTS[Shown.BULBS] else ("mine", "I"))

    lists = {
        "surface": [str(numbering.index(point)) for point in marks.surfaces],
        "loopline": strokes("line"),
        "loopedge": strokes("lineE"),
        "wall": list(map(numbering.key, marks.segments["wall"])),
        "number": [f"{numbering.index(point)},{writing.text}" for point, writing in marks.writings.items()],
    }
    stamps = [f"{numbering.index(point)},{stamp.variant}{checked(stamp)[1]}" for point, stamp in marks.stamps.items()]
    switches = [*(name for name in lists if lists[name]), *(checked(stamp)[0] for stamp in marks.stamps.values())]
    return {f"sol_{name}": True for name in switches}, list(map(sorted, [*lists.values(), stamps])) if switches else []
