"""Sections of a puzz.link body that hold the kinds of clue of a few genres."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from puzzle_model.clues.kinds.arrow_sets import ARROW_SET
from puzzle_model.clues.kinds.compasses import COMPASS
from puzzle_model.clues.kinds.edge_marks import place_of
from puzzle_model.clues.kinds.pictures import FISH, MOON, PICTURE, SUN, TREE
from puzzle_model.clues.kinds.point_numbers import POINT_NUMBER
from puzzle_model.clues.kinds.poles import MINUS_COUNT, PLUS_COUNT, POLE
from puzzle_model.expected import UNKNOWN
from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.links import codes, parts
from puzzle_model.links.codes import BASE36, QUESTION, Body
from puzzle_model.links.layout import Part
from puzzle_model.place import Fill, Layer, Mark, Option, Place
from puzzle_model.puzzle import Puzzle

_CASTLE_FILLS = (Fill.GRAY, "", Fill.BLACK)
_DIRECTIONS = ("", *Side)
_LONG_RUNS = BASE36[10:]
_FISH, _BLOCKED = 1, 0


def _points(puzzle: Puzzle) -> list[Cell]:
    return [(2 * row, 2 * col) for row, col in Grid(puzzle.grid.rows + 1, puzzle.grid.cols + 1).cells]


def _in_cells(
    clue: Callable[[str, Body], tuple[Mapping[Layer, str], int]],
    code: Callable[[Puzzle, Cell], str | None],
    runs: str = BASE36[16:],
) -> Part:
    """`clue` reads what a cell holds, and how many empty cells follow; `code` writes it."""

    def read(body: Body, puzzle: Puzzle) -> Puzzle:
        cells = parts.all_cells(puzzle)
        found = codes.read_runs(body, len(cells), lambda char: clue(char, body), runs)
        return puzzle.changed({Place(layer, *cells[i]): value for i in found for layer, value in found[i].items()})

    return Part(read, lambda puzzle: codes.write_runs([code(puzzle, cell) for cell in parts.all_cells(puzzle)], runs))


def _number(char: str, body: Body) -> str:
    return UNKNOWN if char == "." else str(int(body.take(2) if char == "-" else char, 16))


def _number_code(text: str) -> str:
    return codes.write_numbers([QUESTION if text == UNKNOWN else int(text)])


def _base_36_code(puzzle: Puzzle, cell: Cell) -> str:
    high, low = divmod(int(puzzle.layer(Layer.TEXT)[cell]), 36)
    return (f"-{BASE36[high]}" if high else "") + BASE36[low]


def _read_trees(body: Body, puzzle: Puzzle) -> Puzzle:
    cells = parts.all_cells(puzzle)
    trees = codes.read_runs(body, len(cells), lambda char: (TREE, int(char, 18)), BASE36[18:])
    return puzzle.changed({Place(PICTURE, *cells[index]): TREE for index in trees})


def _write_trees(puzzle: Puzzle) -> str:
    return codes.write_runs(
        ["0" if cell in puzzle.layer(PICTURE) else None for cell in parts.all_cells(puzzle)], BASE36[18:]
    )


def _castle_clue(char: str, body: Body) -> tuple[Mapping[Layer, str], int]:
    is_long, direction = divmod(int(body.take()), 5)
    number = body.take(1 + is_long)
    text = UNKNOWN if number == "." or not direction else str(int(number, 16))
    return {Layer.FILL: _CASTLE_FILLS[int(char)], Layer.ARROW: _DIRECTIONS[direction], Layer.TEXT: text}, 0


def _castle_code(puzzle: Puzzle, cell: Cell) -> str | None:
    fill, arrow, text = (puzzle.layer(layer).get(cell, "") for layer in (Layer.FILL, Layer.ARROW, Layer.TEXT))
    if not fill and not text and len(puzzle.region_of[cell]) > 1:
        return None
    number = f"{int(text):x}" if text.isdecimal() else "."
    return f"{_CASTLE_FILLS.index(fill)}{_DIRECTIONS.index(arrow) + 5 * (len(number) - 1)}{number}"


def _castle_essence(puzzle: Puzzle) -> Puzzle:
    """A frame round a cell says only that it is a clue."""
    clues = (cell for cell in puzzle.grid.cells if _castle_code(puzzle, cell) and cell not in puzzle.layer(Layer.TEXT))
    frames = dict.fromkeys(map(Place.of_border, puzzle.borders), "")
    return puzzle.changed(frames | {Place(Layer.TEXT, *cell): UNKNOWN for cell in clues})


def _compass(char: str, body: Body) -> tuple[Mapping[Layer, str], int]:
    return {COMPASS: " ".join([_number(char, body), *(_number(body.take(), body) for _ in range(3))])}, 0


def _compass_code(puzzle: Puzzle, cell: Cell) -> str | None:
    return "".join(map(_number_code, puzzle.layer(COMPASS).get(cell, "").split())) or None


def _sashigane_clue(char: str, body: Body) -> tuple[Mapping[Layer, str], int]:
    if char in "ghij":
        return {Layer.ARROW: list(Side)["ghij".index(char)]}, 0
    return {Layer.MARK: Mark.WHITE_CIRCLE, Layer.TEXT: _number(char, body).replace(UNKNOWN, "")}, 0


def _sashigane_code(puzzle: Puzzle, cell: Cell) -> str | None:
    if cell in puzzle.layer(Layer.ARROW):
        return "ghij"[list(Side).index(Side(puzzle.layer(Layer.ARROW)[cell]))]
    is_circle = cell in puzzle.layer(Layer.MARK) or cell in puzzle.layer(Layer.TEXT)
    return _number_code(puzzle.layer(Layer.TEXT).get(cell, UNKNOWN)) if is_circle else None


def _balance_clue(char: str, body: Body) -> tuple[Mapping[Layer, str], int]:
    number, is_black = divmod(int(_number(char, body)), 2)
    return {Layer.MARK: Mark.BLACK_CIRCLE if is_black else Mark.WHITE_CIRCLE, Layer.TEXT: str(number or "")}, 0


def _balance_code(puzzle: Puzzle, cell: Cell) -> str | None:
    mark, number = puzzle.layer(Layer.MARK).get(cell), int(puzzle.layer(Layer.TEXT).get(cell, 0))
    return mark and _number_code(str(2 * number + (mark == Mark.BLACK_CIRCLE)))


def _pole_places(puzzle: Puzzle) -> list[Place]:
    spots = parts.outside_spots(Side.TOP, Side.LEFT)(puzzle)
    return [Place(layer, *spot) for spot in spots for layer in (MINUS_COUNT, PLUS_COUNT)]


def _read_pole_counts(body: Body, puzzle: Puzzle) -> Puzzle:
    places = _pole_places(puzzle)
    return puzzle.changed(
        {places[i]: str(n) for i, n in codes.read_numbers(body, len(places)).items() if n != QUESTION}
    )


def _write_pole_counts(puzzle: Puzzle) -> str:
    clues = _counts_above_and_left(puzzle).clues
    return codes.write_numbers([int(clues[place]) if place in clues else None for place in _pole_places(puzzle)])


def _counts_above_and_left(puzzle: Puzzle) -> Puzzle:
    def moved(place: Place) -> Place:
        row, col = (
            -1 if index == end else index
            for index, end in zip(place.cell, (puzzle.grid.rows, puzzle.grid.cols), strict=True)
        )
        return Place(place.layer, row, col)

    return replace(puzzle, clues={moved(place): value for place, value in puzzle.clues.items()})


def _read_given_poles(body: Body, puzzle: Puzzle) -> Puzzle:
    return parts.CUT_CELLS.read(body, _POLES.read(body, puzzle))


def _read_all_lists(body: Body, puzzle: Puzzle) -> Puzzle:
    """There, a line with no list is empty."""
    empty = {Place(Layer.OUTSIDE, *spot): "0" for spot in parts.outside_spots(Side.TOP, Side.LEFT)(puzzle)}
    return parts.OUTSIDE_LISTS.read(body, puzzle.changed(empty))


def _write_all_lists(puzzle: Puzzle) -> str:
    return parts.OUTSIDE_LISTS.write(puzzle.changed({place: "" for place, text in puzzle.clues.items() if text == "0"}))


def _angler_places(puzzle: Puzzle) -> list[Cell]:
    return [*parts.all_cells(puzzle), *parts.outside_spots(*Side)(puzzle)]


def _angler_clue(puzzle: Puzzle, spot: Cell, code: int) -> tuple[Place, str]:
    if code in (_FISH, _BLOCKED):
        return (Place(PICTURE, *spot), FISH) if code == _FISH else (Place(Layer.FILL, *spot), Fill.BLACK)
    return Place(Layer.TEXT if spot in puzzle.grid else Layer.OUTSIDE, *spot), UNKNOWN if code == QUESTION else str(
        code - 1
    )


def _read_anglers(body: Body, puzzle: Puzzle) -> Puzzle:
    spots = _angler_places(puzzle)
    clues = dict(
        _angler_clue(puzzle, spots[index], code) for index, code in codes.read_numbers(body, len(spots)).items()
    )
    return puzzle.changed(clues | {Place(Layer.OPTION): Option.ALL_CELLS_USED})


def _write_anglers(puzzle: Puzzle) -> str:
    texts = {**puzzle.layer(Layer.TEXT), **puzzle.layer(Layer.OUTSIDE)}
    found = dict.fromkeys(puzzle.layer(Layer.FILL), _BLOCKED) | dict.fromkeys(puzzle.layer(PICTURE), _FISH)
    found |= {spot: QUESTION if text == UNKNOWN else int(text) + 1 for spot, text in texts.items()}
    return codes.write_numbers([found.get(spot) for spot in _angler_places(puzzle)])


def _sign_places(puzzle: Puzzle) -> list[Place]:
    return [place_of(edge) for edge in sorted(puzzle.grid.edges, key=lambda edge: edge[0][0] != edge[1][0])]


def _read_signs(body: Body, puzzle: Puzzle) -> Puzzle:
    places = _sign_places(puzzle)
    signs = codes.read_runs(body, len(places), lambda char: ("<>"["gh".index(char)], 0), BASE36[18:])
    return puzzle.changed({places[index]: sign for index, sign in signs.items()})


def _write_signs(puzzle: Puzzle) -> str:
    signs = ({"<": "g", ">": "h"}.get(puzzle.clues.get(place, "")) for place in _sign_places(puzzle))
    return codes.write_runs(list(signs), BASE36[18:])


_POLES = parts.packed(parts.lettered(POLE, "+-", 1), 3, 3)
_ARROW_BITS = {bits: " ".join(side for bit, side in enumerate(Side) if bits >> bit & 1) for bits in range(1, 16)}

POINT_NUMBERS = parts.numbers(_points, parts.counting(POINT_NUMBER, 4), codes.read_small_numbers)
BASE_36_CELLS = _in_cells(
    lambda char, body: ({Layer.TEXT: str(int(body.take(2) if char == "-" else char, 36))}, 0), _base_36_code, "."
)
TREES = Part(_read_trees, _write_trees)
SUNS_AND_MOONS = parts.packed(parts.lettered(PICTURE, (SUN, MOON), 1), 3, 3)
ARROW_SETS = parts.numbers(parts.all_cells, {bits: (ARROW_SET, sides) for bits, sides in _ARROW_BITS.items()})
CASTLE_CLUES = replace(_in_cells(_castle_clue, _castle_code, _LONG_RUNS), essence=_castle_essence)
COMPASSES = _in_cells(_compass, _compass_code)
SASHIGANE_CLUES = replace(
    _in_cells(_sashigane_clue, _sashigane_code, BASE36[20:]), essence=parts.CIRCLED_NUMBERS.essence
)
BALANCE_CLUES = _in_cells(_balance_clue, _balance_code)
POLE_COUNTS = Part(_read_pole_counts, _write_pole_counts, _counts_above_and_left)
GIVEN_POLES = Part(_read_given_poles, lambda puzzle: _POLES.write(puzzle) + parts.CUT_CELLS.write(puzzle))
ALL_OUTSIDE_LISTS = Part(_read_all_lists, _write_all_lists)
ANGLERS = Part(_read_anglers, _write_anglers)
SIGNS = Part(_read_signs, _write_signs)
