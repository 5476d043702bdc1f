"""Addresses of what stands anywhere beside the grid."""

from collections.abc import Iterator, Mapping
from typing import Any

from puzzle_model.clues.addresses.address import Address, Values
from puzzle_model.clues.form import BLANK, Form
from puzzle_model.grid import Cell, Grid


class InTable(Address):
    """A row of a list, and one of the entries that slashes part in it."""

    name = "table"

    def holds(self, grid: Grid, at: Cell) -> bool:
        return min(at) >= 0

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        rows, cols = (max(cell[axis] for cell in values) + 1 for axis in (0, 1))
        return [" / ".join(values.get((row, col), BLANK) for col in range(cols)) for row in range(rows)]

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        for row, line in enumerate(data):
            yield from (((row, col), word.strip().upper()) for col, word in enumerate(line.split("/")))


class InList(InTable):
    """The row counts the items."""

    def __init__(self, name: str = "list") -> None:
        """Items that are shapes, which are drawn and not typed, are a `shape-list`."""
        self.name = name

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        return (((row, 0), value.strip()) for row, value in enumerate(data))


class Single(InTable):
    """One value for the whole puzzle, at row 0 and column 0."""

    name = "single"
    schema: Mapping[str, Any] = {"type": ["string", "integer"]}

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        return values.get((0, 0), "")

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        yield (0, 0), str(data).upper()
