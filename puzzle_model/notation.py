"""A puzzle as plain, readable data: the form that it has in every stored file. Rows and columns count from 1."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from puzzle_model.errors import InputError
from puzzle_model.grid import MAX_SIDE, Cell, Grid, Side
from puzzle_model.place import PRESENT, Fill, Layer, Mark, Option, Place
from puzzle_model.puzzle import Puzzle, Rules

_BLANK = "."
_CELL_LAYERS = (Layer.TEXT, Layer.MARK, Layer.FILL, Layer.ARROW, Layer.ACROSS, Layer.DOWN)
IN_A_CELL = (*_CELL_LAYERS, Layer.KEY_DOT)
_SINGLE_LAYERS = (Layer.SYMBOLS, Layer.RANGE, Layer.COUNT, Layer.KEY_RECTANGLES)
_LISTED_LAYERS = (Layer.SHAPE, Layer.SHAPE_LETTER, Layer.DOMINO, Layer.OPTION)
_CELL_SET_LAYERS = (Layer.BORDER_RIGHT, Layer.BORDER_BELOW, Layer.KEY_DOT)
_SYMBOLS: dict[Layer, dict[str, str]] = {
    Layer.MARK: dict(zip(Mark, "o@#Rx+*~^v<>FTLJ", strict=True)),
    Layer.FILL: {Fill.GRAY: "g", Fill.BLACK: "#"},
    Layer.ARROW: dict(zip(Side, "^v<>", strict=True)),
}
_ITEM = r"([0-9]{1,4}|[A-Z?])"
_NUMBER = (r"[0-9]{1,4}", "a number")
_ITEMS = (rf"{_ITEM}( {_ITEM}){{0,31}}", "numbers or capital letters")
_FORMS: dict[Layer, tuple[str, str]] = {
    Layer.TEXT: _ITEMS,
    Layer.OUTSIDE: _ITEMS,
    Layer.ACROSS: _NUMBER,
    Layer.DOWN: _NUMBER,
    Layer.COUNT: _NUMBER,
    Layer.KEY_RECTANGLES: (r"[1-9][0-9]?", "a number"),
    Layer.DOT: ("black|white", "black or white"),
    Layer.SHAPE: (r"(?=.*#)[#./]{1,400}", "a shape such as #./##"),
    Layer.SHAPE_LETTER: (r"[A-Z0-9]", "one capital letter"),
    Layer.DOMINO: (rf"{_ITEM} {_ITEM}", "two values such as 1 3"),
    Layer.WORD: (r"[A-Z0-9]{1,64}", "a word in capitals"),
    Layer.SYMBOLS: (r"[A-Z0-9]{1,64}", "a word in capitals"),
    Layer.RANGE: (r"[A-Z0-9]{1,36}", "all the letters, such as ABC"),
    Layer.KEY_LETTERS: (r"[1-9][0-9]?:[1-9][0-9]?( [1-9][0-9]?:[1-9][0-9]?)*", "rectangle:letter, such as 1:4"),
    Layer.OPTION: ("|".join(Option), " or ".join(Option)),
    **{layer: ("|".join(names), "one of " + ", ".join(names)) for layer, names in _SYMBOLS.items()},
}


def check_clue(grid: Grid, place: Place, value: str) -> None:
    """Raise InputError unless this value may stand at this place."""
    form, wanted = _FORMS.get(place.layer, (PRESENT, PRESENT))
    if not _is_on_grid(grid, place):
        raise InputError(f"{place.layer}: {cell_name(place.cell)} is not on a grid of {grid.rows} by {grid.cols}")
    if not re.fullmatch(form, value):
        raise InputError(f"{place.layer}: {value[:40]!r} at {cell_name(place.cell)} should be {wanted}")


def _is_on_grid(grid: Grid, place: Place) -> bool:
    row, col = place.cell
    match place.layer:
        case Layer.OUTSIDE:
            return any(place.cell in grid.outside(side) for side in Side)
        case Layer.BORDER_RIGHT:
            return place.cell in grid and (row, col + 1) in grid
        case Layer.BORDER_BELOW:
            return place.cell in grid and (row + 1, col) in grid
        case Layer.DOT:
            return 0 <= row <= 2 * grid.rows and 0 <= col <= 2 * grid.cols
        case Layer.KEY_ROW:
            return 0 <= row < grid.rows and col == 0
        case Layer.KEY_COLUMN:
            return row == 0 and 0 <= col < grid.cols
    return place.cell in grid if place.layer in IN_A_CELL else row >= 0 and col >= 0


def cell_name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def parse_cell(name: str) -> Cell:
    match = re.fullmatch(r"r([0-9]{1,4})c([0-9]{1,4})", name.strip().lower())
    if not match:
        raise InputError(f"{name[:40]!r} should be a cell such as r3c4")
    return int(match[1]) - 1, int(match[2]) - 1


def aligned(rows: list[list[str]]) -> list[str]:
    """Rows of tokens as lines whose columns line up."""
    width = max((len(token) for row in rows for token in row), default=1)
    return [" ".join((token or _BLANK).rjust(width) for token in row) for row in rows]


def puzzle_to_data(puzzle: Puzzle) -> dict[str, Any]:
    """Everything but the rules, which the enclosing entry names."""
    grid = puzzle.grid
    data: dict[str, Any] = {"rows": grid.rows, "cols": grid.cols}
    if grid.absent:
        data["absent"] = " ".join(map(cell_name, sorted(grid.absent)))
    if len(puzzle.regions) > 1 and puzzle.borders:
        region = {cell: str(index + 1) for index, cells in enumerate(puzzle.regions) for cell in cells}
        data["regions"] = _picture(grid, region)
        puzzle = puzzle.changed({Place.of_border((a, b)): "" for a, b in puzzle.borders if region[a] != region[b]})
    data.update({layer.value: _layer_to_data(puzzle, layer) for layer in Layer if puzzle.layer(layer)})
    return data


def _picture(grid: Grid, tokens: Mapping[Cell, str]) -> list[str]:
    return aligned([[tokens.get((r, c), "") for c in range(grid.cols)] for r in range(grid.rows)])


def _layer_to_data(puzzle: Puzzle, layer: Layer) -> Any:
    values = puzzle.layer(layer)
    tokens = {cell: _SYMBOLS.get(layer, {}).get(value, value.replace(" ", ",")) for cell, value in values.items()}
    if layer in _CELL_LAYERS:
        return _picture(puzzle.grid, tokens)
    if layer in _SINGLE_LAYERS:
        return puzzle.value(layer)
    if layer in _CELL_SET_LAYERS:
        return " ".join(map(cell_name, values))
    if layer in (Layer.KEY_ROW, Layer.KEY_COLUMN):
        return " ".join(str(row + col + 1) for row, col in values)
    if layer is Layer.DOT:
        return [f"{row / 2:g} {col / 2:g} {colour}" for (row, col), colour in values.items()]
    if layer is Layer.OUTSIDE:
        sides = {side.value: [tokens.get(spot, "") for spot in puzzle.grid.outside(side)] for side in Side}
        return {side: aligned([line])[0] for side, line in sides.items() if any(line)}
    rows, cols = (max(cell[axis] for cell in values) + 1 for axis in (0, 1))
    return [" / ".join(values.get((row, col), _BLANK) for col in range(cols)) for row in range(rows)]


def puzzle_from_data(rules: Rules, data: Mapping[str, Any]) -> Puzzle:
    """The inverse of `puzzle_to_data`, for data of the right JSON types. An InputError names a wrong place."""
    rows, cols = int(data["rows"]), int(data["cols"])
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE):
        raise InputError(f"a grid has 1 to {MAX_SIDE} rows and columns, not {rows} by {cols}")
    grid = Grid(rows, cols, frozenset(map(parse_cell, data.get("absent", "").split())))
    if not grid.cells or len(grid.cells) + len(grid.absent) != rows * cols:
        raise InputError("absent: name only cells of the grid, and not all of them")
    clues = {}
    if "regions" in data:
        region = dict(_read_picture(grid, "regions", data["regions"]))
        clues = {Place.of_border((a, b)): PRESENT for a, b in grid.edges if region[a] != region[b]}
    for layer in (layer for layer in Layer if layer in data):
        for cell, value in _layer_from_data(grid, layer, data[layer]):
            if value != _BLANK:
                check_clue(grid, Place(layer, *cell), value)
                clues[Place(layer, *cell)] = value
    return Puzzle(rules, grid, clues)


def _tokens(line: str, count: int, where: str) -> list[str]:
    tokens = line.split()
    if len(tokens) != count:
        raise InputError(f"{where} has {len(tokens)} entries but should have {count}; write {_BLANK} for a blank")
    return tokens


def _read_picture(grid: Grid, name: str, lines: list[str]) -> Iterator[tuple[Cell, str]]:
    if len(lines) != grid.rows:
        raise InputError(f"{name} has {len(lines)} rows but the grid has {grid.rows}")
    for row, line in enumerate(lines):
        for col, token in enumerate(_tokens(line, grid.cols, f"{name}: row {row + 1}")):
            yield (row, col), token


def _layer_from_data(grid: Grid, layer: Layer, data: Any) -> Iterator[tuple[Cell, str]]:
    if layer in _CELL_LAYERS:
        names = {symbol: str(name) for name, symbol in _SYMBOLS.get(layer, {}).items()}
        for cell, token in _read_picture(grid, layer, data):
            yield cell, names.get(token, token) if names else token.replace(",", " ").upper()
    elif layer in _SINGLE_LAYERS:
        yield (0, 0), str(data).upper()
    elif layer in _CELL_SET_LAYERS:
        yield from ((parse_cell(name), PRESENT) for name in data.replace(",", " ").split())
    elif layer in (Layer.KEY_ROW, Layer.KEY_COLUMN):
        for number in data.replace(",", " ").split():
            if not re.fullmatch(_NUMBER[0], number):
                raise InputError(f"{layer}: {number[:40]!r} should be a number")
            yield (int(number) - 1, 0) if layer is Layer.KEY_ROW else (0, int(number) - 1), PRESENT
    elif layer is Layer.DOT:
        yield from map(_parse_dot, data)
    elif layer is Layer.OUTSIDE:
        for side, line in data.items():
            spots = grid.outside(Side(side))
            for spot, token in zip(spots, _tokens(line, len(spots), f"outside: {side}"), strict=True):
                yield spot, token.replace(",", " ").upper()
    elif layer in _LISTED_LAYERS:
        yield from (((row, 0), value.strip()) for row, value in enumerate(data))
    else:
        for row, line in enumerate(data):
            yield from (((row, col), word.strip().upper()) for col, word in enumerate(line.split("/")))


def _parse_dot(line: str) -> tuple[Cell, str]:
    match = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[05])?)\s+([0-9]{1,3}(?:\.[05])?)\s+(\S+)\s*", line)
    if not match:
        raise InputError(f"dot: {line[:40]!r} should be cells down, cells across and a colour, such as '1 2.5 white'")
    return (int(2 * float(match[1])), int(2 * float(match[2]))), match[3]
