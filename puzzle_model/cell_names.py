"""Cells as files and people name them. Rows and columns count from 1."""

import re

from puzzle_model.errors import InputError
from puzzle_model.grid import Cell, Grid


def cell_name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def parse_cell(name: str) -> Cell:
    match = re.fullmatch(r"r([0-9]{1,4})c([0-9]{1,4})", name.strip().lower())
    if not match:
        raise InputError(f"{name[:40]!r} should be a cell such as r3c4")
    return int(match[1]) - 1, int(match[2]) - 1


def cell_words(cell: Cell, grid: Grid) -> str:
    row, col = cell
    if not 0 <= row < grid.rows:
        return f"{'above' if row < 0 else 'below'} column {min(max(col + 1, 1), grid.cols)}"
    if not 0 <= col < grid.cols:
        return f"{'left' if col < 0 else 'right'} of row {row + 1}"
    return f"row {row + 1}, column {col + 1}"
