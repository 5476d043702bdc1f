"""The sections of a puzz.link body that have a code of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.links import codes
from puzzle_model.links.codes import BASE36, QUESTION, Body
from puzzle_model.place import Fill, Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import PENTOMINOES, TETROMINOES, Shape

_TAPA_LISTS = {2: (360, 6), 3: (396, 4), 4: (460, 2)}
"""For each length of list, its first code and the base in which its numbers are packed."""
_DIRECTIONS = ("", *Side)
_ARROW_RUNS = BASE36[10:]
_SUMS = BASE36[:20] + BASE36[10:].upper()
"""Each sum's character, at that sum's index."""
_WHITE_RUNS = BASE36[20:]


def _fleet(longest: int) -> list[Shape]:
    return [Shape.parse("#" * length) for length in range(longest, 0, -1) for _ in range(longest + 1 - length)]


_STOCK = {"p": [*PENTOMINOES.values()], "t": [*TETROMINOES.values()], "z": []}
"""The banks that a URL names by one letter."""
SHAPE_SETS = _STOCK | {"d": [*TETROMINOES.values()] * 2}
FLEETS = _STOCK | {"c": _fleet(3), "d": _fleet(4), "e": _fleet(5)}


def read_tapa(body: Body, puzzle: Puzzle) -> Puzzle:
    def clue(char: str) -> tuple[str, int]:
        if char in ".0123456789":
            return {".": "?", "9": "1 1 1 1"}.get(char, char), 0
        code = int(char + body.take(), 36)
        length = max(length for length, (first, _) in _TAPA_LISTS.items() if code >= first)
        first, base = _TAPA_LISTS[length]
        return " ".join(str((code - first) // base**power % base or "?") for power in reversed(range(length))), 0

    cells = puzzle.grid.cells
    return puzzle.changed({Place(Layer.TEXT, *cells[i]): v for i, v in codes.read_runs(body, len(cells), clue).items()})


def write_tapa(puzzle: Puzzle) -> str:
    def code(items: list[str]) -> str:
        if len(items) == 1:
            return items[0].replace("?", ".")
        first, base = _TAPA_LISTS[len(items)]
        high, low = divmod(first + int("".join(items).replace("?", "0"), base), 36)
        return BASE36[high] + BASE36[low]

    clues = {cell: code(text.split()) for cell, text in puzzle.layer(Layer.TEXT).items()}
    return codes.write_runs([clues.get(cell) for cell in puzzle.grid.cells])


def read_arrows(body: Body, puzzle: Puzzle) -> Puzzle:
    def clue(char: str) -> tuple[tuple[str, str], int]:
        is_long, direction = divmod(int(char), 5)
        number = body.take(1 + is_long)
        return (_DIRECTIONS[direction], "?" if number == "." else str(int(number, 16))), 0

    cells, changes = puzzle.grid.cells, {}
    for index, (arrow, text) in codes.read_runs(body, len(cells), clue, _ARROW_RUNS).items():
        changes[Place(Layer.ARROW, *cells[index])] = arrow
        changes[Place(Layer.TEXT, *cells[index])] = text
    return puzzle.changed(changes)


def write_arrows(puzzle: Puzzle) -> str:
    def code(cell: Cell, text: str) -> str:
        direction = _DIRECTIONS.index(puzzle.layer(Layer.ARROW).get(cell, ""))
        number = "." if text == "?" else f"{int(text):x}"
        return f"{direction + 5 * (len(number) - 1)}{number}"

    texts = dict.fromkeys(puzzle.layer(Layer.FILL), "?") | dict(puzzle.layer(Layer.TEXT))
    return codes.write_runs([code(c, texts[c]) if c in texts else None for c in puzzle.grid.cells], _ARROW_RUNS)


def _inner_cells(grid: Grid) -> list[Cell]:
    return [cell for cell in grid.cells if all(cell)]


def _rim_sums(puzzle: Puzzle) -> list[Place]:
    """The places of the clue row and column that have a white cell next to them."""
    black = puzzle.layer(Layer.FILL)
    top = [Place(Layer.DOWN, 0, col) for col in range(1, puzzle.grid.cols) if (1, col) not in black]
    return top + [Place(Layer.ACROSS, row, 0) for row in range(1, puzzle.grid.rows) if (row, 1) not in black]


def read_sums(body: Body, puzzle: Puzzle) -> Puzzle:
    def total(char: str) -> str:
        return "" if char in "-0" else str(_SUMS.index(char))

    def clue(char: str) -> tuple[tuple[str, str], int]:
        return ("", "") if char == "." else (total(char), total(body.take())), 0

    grid = Grid(puzzle.grid.rows + 1, puzzle.grid.cols + 1)
    cells = _inner_cells(grid)
    changes: dict[Place, str] = {Place(Layer.FILL, *cell): Fill.BLACK for cell in grid.cells if not all(cell)}
    for index, sums in codes.read_runs(body, len(cells), clue, _WHITE_RUNS).items():
        for layer, value in zip((Layer.FILL, Layer.DOWN, Layer.ACROSS), (Fill.BLACK, *sums), strict=True):
            changes[Place(layer, *cells[index])] = value
    puzzle = replace(puzzle, grid=grid).changed(changes)
    return puzzle.changed({place: total(body.take()) for place in _rim_sums(puzzle) if not body.at_section_end})


def write_sums(puzzle: Puzzle) -> str:
    def total(place: Place) -> str:
        return _SUMS[int(puzzle.clues[place])] if place in puzzle.clues else "-"

    black = {c: total(Place(Layer.DOWN, *c)) + total(Place(Layer.ACROSS, *c)) for c in puzzle.layer(Layer.FILL)}
    inner = ["." if black.get(cell) == "--" else black.get(cell) for cell in _inner_cells(puzzle.grid)]
    return codes.write_runs(inner, _WHITE_RUNS) + "".join(map(total, _rim_sums(puzzle)))


def _list_places(grid: Grid) -> list[tuple[Cell, int]]:
    """Each outside spot once for each place of its list, the one nearest the grid first."""
    top = [(spot, depth) for spot in grid.outside(Side.TOP) for depth in range((grid.rows + 1) // 2)]
    return top + [(spot, depth) for spot in grid.outside(Side.LEFT) for depth in range((grid.cols + 1) // 2)]


def read_lists(body: Body, puzzle: Puzzle) -> Puzzle:
    places = _list_places(puzzle.grid)
    lists: dict[Cell, list[str]] = {}
    for index, value in codes.read_numbers(body, len(places)).items():
        lists.setdefault(places[index][0], []).insert(0, "?" if value == QUESTION else str(value))
    return puzzle.changed({Place(Layer.OUTSIDE, *spot): " ".join(items) for spot, items in lists.items()})


def write_lists(puzzle: Puzzle) -> str:
    values = {
        (spot, depth): QUESTION if item == "?" else int(item)
        for spot, text in puzzle.layer(Layer.OUTSIDE).items()
        for depth, item in enumerate(reversed(text.split()))
    }
    return codes.write_numbers([values.get(place) for place in _list_places(puzzle.grid)])


def _dot_places(grid: Grid, step: int) -> list[Cell]:
    return [(row, col) for row in range(step, 2 * grid.rows, step) for col in range(step, 2 * grid.cols, step)]


def read_galaxy_dots(body: Body, puzzle: Puzzle) -> Puzzle:
    places = _dot_places(puzzle.grid, 1)
    dots = codes.read_runs(body, len(places), lambda char: (("white", "black")[int(char, 16) % 2], int(char, 16) // 2))
    return puzzle.changed({Place(Layer.DOT, *places[index]): colour for index, colour in dots.items()})


def write_galaxy_dots(puzzle: Puzzle) -> str:
    dots = {place: "1" if colour == "black" else "0" for place, colour in puzzle.layer(Layer.DOT).items()}
    return codes.write_runs([dots.get(place) for place in _dot_places(puzzle.grid, 1)])


def read_corner_dots(body: Body, puzzle: Puzzle) -> Puzzle:
    places, position, dots = _dot_places(puzzle.grid, 2), 0, {}
    while position < len(places) and not body.at_section_end:
        char = body.take()
        position += 36 if char == "." else int(char, 36) + 1
        if char != "." and position <= len(places):
            dots[Place(Layer.DOT, *places[position - 1])] = "black"
    return puzzle.changed(dots)


def write_corner_dots(puzzle: Puzzle) -> str:
    text, skipped = "", 0
    for place in _dot_places(puzzle.grid, 2):
        if place in puzzle.layer(Layer.DOT):
            text, skipped = text + BASE36[skipped], 0
        elif (skipped := skipped + 1) == 36:
            text, skipped = text + ".", 0
    return text + (BASE36[skipped] if skipped else "")


def read_bank(body: Body, puzzle: Puzzle, stock: Mapping[str, Sequence[Shape]]) -> Puzzle:
    fields, body.rest = body.rest.strip("/").split("/"), ""
    shapes = stock[fields[0]] if fields[0] in stock else [_read_shape(field) for field in fields[1:]]
    return puzzle.changed({Place(Layer.SHAPE, index): str(shape) for index, shape in enumerate(shapes)})


def _read_shape(field: str) -> Shape:
    body = Body(field)
    cols, rows = int(body.take(), 36), int(body.take(), 36)
    return Shape.of(divmod(index, cols) for index, bit in enumerate(codes.read_bits(body, rows * cols)) if bit)


def write_bank(puzzle: Puzzle) -> str:
    def code(shape: Shape) -> str:
        bits = [cell in shape.cells for cell in Grid(shape.rows, shape.cols).cells]
        return BASE36[shape.cols] + BASE36[shape.rows] + codes.write_bits(bits).rstrip("0")

    return "/".join(["", str(len(puzzle.bank)), *(code(shape) for shape, _ in puzzle.bank)])
