"""Addresses of one place on the grid or at its rim."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from puzzle_model.cell_names import cell_name, parse_cell
from puzzle_model.clues.addresses.address import STRING, Address, Values
from puzzle_model.clues.form import BLANK, NUMBER, Form, aligned
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import centre_of, outside_centres, side_of, square
from puzzle_model.errors import InputError
from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.place import PRESENT


def _tokens(line: str, count: int, where: str) -> list[str]:
    tokens = line.split()
    if len(tokens) != count:
        raise InputError(f"{where} has {len(tokens)} entries but should have {count}; write {BLANK} for a blank")
    return tokens


class InCell(Address):
    """Stored as a picture of the grid."""

    name = "cell"

    def holds(self, grid: Grid, at: Cell) -> bool:
        return at in grid

    def box(self, grid: Grid, at: Cell, value: str) -> Box:
        return square(centre_of(at), 1.04)

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        return aligned([[form.token(values.get((r, c), "")) for c in range(grid.cols)] for r in range(grid.rows)])

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        if len(data) != grid.rows:
            raise InputError(f"it has {len(data)} rows but the grid has {grid.rows}")
        for row, line in enumerate(data):
            for col, token in enumerate(_tokens(line, grid.cols, f"row {row + 1}")):
                yield (row, col), form.value(token)


class OnCells(InCell):
    """For what is either in a cell or not; stored as the names of the cells."""

    schema = STRING

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        return " ".join(map(cell_name, values))

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        return ((parse_cell(name), PRESENT) for name in data.replace(",", " ").split())


class Border(OnCells):
    """One side of a cell, inside the grid."""

    def __init__(self, side: Side) -> None:
        self.side, self.name = side, f"{side}-side"

    def holds(self, grid: Grid, at: Cell) -> bool:
        return at in grid and self.side.beyond(at) in grid

    def box(self, grid: Grid, at: Cell, value: str) -> Box:
        return Box.around(side_of(at, self.side)).grown(0.16)


class Between(Address):
    """In half cells: (2r, 2c) is a grid point, (2r + 1, 2c + 1) a centre, and the others are the middles of edges."""

    _ODD_COORDINATES: Mapping[str, tuple[int, ...]] = {"point": (0,), "edge": (1,), "anywhere": (0, 1, 2)}

    def __init__(self, name: str) -> None:
        """`point`, `edge` or `anywhere`; the rim of the grid has them too."""
        self.name = name

    def holds(self, grid: Grid, at: Cell) -> bool:
        row, col = at
        is_near = 0 <= row <= 2 * grid.rows and 0 <= col <= 2 * grid.cols
        return is_near and row % 2 + col % 2 in self._ODD_COORDINATES[self.name]

    def words(self, grid: Grid, at: Cell) -> str:
        return ", ".join(
            f"in {line} {half // 2 + 1}" if half % 2 else f"between {line}s {half // 2} and {half // 2 + 1}"
            for line, half in zip(("row", "column"), at, strict=True)
        )

    def box(self, grid: Grid, at: Cell, value: str) -> Box:
        return square((at[1] / 2, at[0] / 2), 0.6)

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        return [f"{row / 2:g} {col / 2:g} {value}" for (row, col), value in values.items()]

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        for line in data:
            match = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[05])?)\s+([0-9]{1,3}(?:\.[05])?)\s+(\S.*?)\s*", line)
            if not match:
                raise InputError(f"{line[:40]!r} should be cells down, cells across and a value, such as '1 2.5 white'")
            yield (int(2 * float(match[1])), int(2 * float(match[2]))), form.value(match[3])


class Outside(Address):
    """A spot of `Grid.outside`."""

    name = "outside"
    schema: Mapping[str, Any] = {
        "type": "object",
        "propertyNames": {"enum": list(map(str, Side))},
        "additionalProperties": STRING,
    }

    def holds(self, grid: Grid, at: Cell) -> bool:
        return any(at in grid.outside(side) for side in Side)

    def box(self, grid: Grid, at: Cell, value: str) -> Box:
        return Box.around(outside_centres(grid, at, len(value.split()) or 1)).grown(0.46)

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        sides = {side.value: [form.token(values.get(spot, "")) for spot in grid.outside(side)] for side in Side}
        return {side: aligned([line])[0] for side, line in sides.items() if any(line)}

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        for side, line in data.items():
            spots = grid.outside(Side(side))
            yield from zip(spots, map(form.value, _tokens(line, len(spots), side)), strict=True)


class WholeLine(Address):
    """A row, at column 0; or a column, at row 0."""

    schema = STRING

    def __init__(self, name: str) -> None:
        """`row` or `column`."""
        self.name, self._is_row = name, name == "row"

    def holds(self, grid: Grid, at: Cell) -> bool:
        index, other = at if self._is_row else at[::-1]
        return other == 0 and 0 <= index < (grid.rows if self._is_row else grid.cols)

    def box(self, grid: Grid, at: Cell, value: str) -> Box:
        row, col = at
        return Box(0, row, grid.cols, row + 1) if self._is_row else Box(col, 0, col + 1, grid.rows)

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        return " ".join(str(row + col + 1) for row, col in values)

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        for number in data.replace(",", " ").split():
            if not NUMBER.allows(number):
                raise InputError(f"{number[:40]!r} should be a number")
            yield (int(number) - 1, 0) if self._is_row else (0, int(number) - 1), PRESENT
