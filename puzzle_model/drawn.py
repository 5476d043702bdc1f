"""What the picture of a solved grid shows, before any genre says which of it is the answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from puzzle_model.diagram import Finding
from puzzle_model.grid import Cell, Edge, Grid
from puzzle_model.solution import Symbol


@dataclass(frozen=True)
class Drawn:
    """Each measure is a darkness, from 0 to 1."""

    grid: Grid
    grounds: Mapping[Cell, float]
    """In a cell's corners, where only shading reaches."""
    bodies: Mapping[Cell, float]
    """Of most of a cell, so also of a black circle or a ship."""
    objects: Mapping[Cell, float]
    """By how much a cell's middle differs from its ground."""
    borders: Mapping[Edge, float]
    """Of an unbroken line along an edge; a thicker one counts for more."""
    links: Mapping[Edge, float]
    """Of an unbroken line from one cell into the other."""
    doubled: frozenset[Edge] = frozenset()
    """The links that are two lines side by side."""
    symbols: Mapping[Cell, Symbol | None] = field(default_factory=dict)
    """For each cell that holds something, the symbol that it looks like, if any."""
    texts: Mapping[Cell, Finding] = field(default_factory=dict)
    """Read only where the answer is written in."""
