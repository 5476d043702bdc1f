"""How a solved copy of a grid differs from the unsolved one."""

from collections.abc import Mapping
from dataclasses import dataclass

from puzzle_model.grid import Cell, Edge


@dataclass(frozen=True)
class AddedInk:
    """Darkness that only the solved copy has, from 0 to 1."""

    in_cells: Mapping[Cell, float]
    along_edges: Mapping[Edge, float]
    """As a border or an edge loop would add it."""
    across_edges: Mapping[Edge, float]
    """As a line from one cell's centre to the other's would add it."""
