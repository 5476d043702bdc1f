"""What every address can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any

from puzzle_model.cell_names import cell_words
from puzzle_model.clues.form import Form
from puzzle_model.diagram import Box
from puzzle_model.grid import Cell, Grid

Values = Mapping[Cell, str]
LINES: Mapping[str, Any] = {"$ref": "#/$defs/lines"}
STRING: Mapping[str, Any] = {"type": "string"}


class Address(ABC):
    """Gives the row and column of a `Place` their meaning."""

    name: str
    """Tells the review page how a place is picked."""
    schema = LINES

    @abstractmethod
    def holds(self, grid: Grid, at: Cell) -> bool: ...

    @abstractmethod
    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        """As JSON data that a person can read and edit."""

    @abstractmethod
    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        """From data that the schema passed. Raises InputError."""

    def words(self, grid: Grid, at: Cell) -> str:
        return cell_words(at, grid)

    def box(self, grid: Grid, at: Cell, value: str) -> Box | None:
        """In cells, if the grid alone tells; banks, words and captions may stand anywhere."""
        return None

    def text(self, value: str) -> str:
        """The part of a value that the kind's form describes."""
        return value

    def fault(self, grid: Grid, at: Cell, value: str) -> str | None:
        """What the rest of a value should be, if it is not."""
        return None
