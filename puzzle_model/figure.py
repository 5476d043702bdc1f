"""A clue that spans cells: a cage, a thermometer, a line."""

from collections.abc import Iterable
from dataclasses import dataclass

from puzzle_model.cell_names import cell_name, parse_cell
from puzzle_model.grid import Cell


@dataclass(frozen=True)
class Figure:
    """As a value it is written `12: r1c1 r1c2`, or `r1c1 r1c2; r1c1 r2c1` if it has no label and two branches."""

    branches: tuple[tuple[Cell, ...], ...]
    """A set of cells is one branch, in reading order. A path's branches each run from its start to a tip."""
    label: str = ""

    @classmethod
    def of_cells(cls, cells: Iterable[Cell], label: str = "") -> "Figure":
        return cls((tuple(sorted(cells)),), label)

    @classmethod
    def parse(cls, value: str) -> "Figure":
        label, _, cells = value.rpartition(":")
        return cls(tuple(tuple(map(parse_cell, branch.split())) for branch in cells.split(";")), label.strip().upper())

    def __str__(self) -> str:
        cells = "; ".join(" ".join(map(cell_name, branch)) for branch in self.branches)
        return f"{self.label}: {cells}" if self.label else cells

    @property
    def start(self) -> Cell:
        """The cell of its place."""
        return self.branches[0][0]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for branch in self.branches for cell in branch))


def label_of(value: str) -> str:
    """What is printed as text: a figure's label, or the whole of any other value."""
    return value.rpartition(":")[0] if value.startswith("r") or ": r" in value else value
