"""Addresses of clues that span cells. The place is the figure's first cell, and the value is a `Figure`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from puzzle_model.cell_names import cell_name
from puzzle_model.clues.addresses.address import Address, Values
from puzzle_model.clues.form import Form
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import centre_of
from puzzle_model.errors import InputError
from puzzle_model.figure import Figure, label_of
from puzzle_model.grid import Cell, Grid, touching


class OverCells(Address):
    """A set of cells, at the first in reading order."""

    name = "cells"

    def holds(self, grid: Grid, at: Cell) -> bool:
        return at in grid

    def text(self, value: str) -> str:
        return label_of(value)

    def fault(self, grid: Grid, at: Cell, value: str) -> str | None:
        try:
            figure = Figure.parse(value)
        except InputError:
            return "cells such as r1c1 r1c2, after any label and a colon"
        if not all(figure.branches) or str(figure) != value or not all(cell in grid for cell in figure.cells):
            return "cells of the grid, such as r1c1 r1c2, after any label and a colon"
        return self._misshapen(at, figure)

    def _misshapen(self, at: Cell, figure: Figure) -> str | None:
        is_sound = figure == Figure.of_cells(figure.cells, figure.label) and figure.start == at
        return None if is_sound else f"different cells in reading order, from {cell_name(at)}"

    def box(self, grid: Grid, at: Cell, value: str) -> Box:
        return Box.around(map(centre_of, Figure.parse(value).cells if value else [at])).grown(0.52)

    def store(self, grid: Grid, form: Form, values: Values) -> Any:
        return list(values.values())

    def restore(self, grid: Grid, form: Form, data: Any) -> Iterator[tuple[Cell, str]]:
        figures: dict[Cell, Figure] = {}
        for line in data:
            figure = Figure.parse(line)
            if not all(figure.branches):
                raise InputError(f"{line[:40]!r} should name cells, such as r1c1 r1c2")
            figure = self._joined(figure, figures)
            figures[figure.start] = figure
        return ((start, str(figure)) for start, figure in figures.items())

    def _joined(self, figure: Figure, earlier: dict[Cell, Figure]) -> Figure:
        figure = Figure.of_cells(figure.cells, figure.label)
        if figure.start in earlier:
            raise InputError(f"two of them begin at {cell_name(figure.start)}: keep one")
        return figure


class AlongPath(OverCells):
    """Steps between cells that touch, at the cell where they start. Paths from one cell are branches of one figure."""

    name = "path"

    def _misshapen(self, at: Cell, figure: Figure) -> str | None:
        is_sound = all(
            len(branch) > 1 and branch[0] == at and all(b in touching(a) for a, b in pairwise(branch))
            for branch in figure.branches
        )
        return None if is_sound else f"two or more cells from {cell_name(at)}, each touching the one before"

    def _joined(self, figure: Figure, earlier: dict[Cell, Figure]) -> Figure:
        before = earlier[figure.start].branches if figure.start in earlier else ()
        return Figure((*before, *figure.branches), figure.label)
