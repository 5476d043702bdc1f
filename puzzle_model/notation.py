"""A puzzle as plain, readable data: the form that it has in every stored file. Rows and columns count from 1."""

from collections.abc import Iterator, Mapping
from typing import Any

from puzzle_model.cell_names import cell_name, parse_cell
from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.addresses.address import Address
from puzzle_model.clues.catalogue import kinds
from puzzle_model.clues.form import BLANK, Form
from puzzle_model.errors import InputError
from puzzle_model.grid import MAX_SIDE, Cell, Grid
from puzzle_model.place import PRESENT, Place
from puzzle_model.puzzle import Puzzle, Rules

_REGION_NAMES = Form(".+", "a name", choices=("",))
"""Any word names a region, and its case counts."""


def check_clue(grid: Grid, place: Place, value: str) -> None:
    """Raise InputError unless this value may stand at this place."""
    if place.layer not in kinds():
        raise InputError(f"{place.layer[:40]!r} is no kind of clue")
    kinds()[place.layer].check(grid, place, value)


def puzzle_to_data(puzzle: Puzzle) -> dict[str, Any]:
    """Everything but the rules, which the enclosing entry names."""
    grid = puzzle.grid
    data: dict[str, Any] = {"rows": grid.rows, "cols": grid.cols}
    if grid.absent:
        data["absent"] = " ".join(map(cell_name, sorted(grid.absent)))
    if len(puzzle.regions) > 1 and puzzle.borders:
        region = {cell: str(index + 1) for index, cells in enumerate(puzzle.regions) for cell in cells}
        data["regions"] = InCell().store(grid, _REGION_NAMES, region)
        puzzle = puzzle.changed({Place.of_border((a, b)): "" for a, b in puzzle.borders if region[a] != region[b]})
    for kind in kinds().values():
        if values := puzzle.layer(kind.layer):
            data[kind.layer.value] = kind.address.store(grid, kind.form, values)
    return data


def puzzle_from_data(rules: Rules, data: Mapping[str, Any]) -> Puzzle:
    """The inverse of `puzzle_to_data`, for data of the right JSON types. An InputError names a wrong place."""
    rows, cols = int(data["rows"]), int(data["cols"])
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE):
        raise InputError(f"a grid has 1 to {MAX_SIDE} rows and columns, not {rows} by {cols}")
    grid = Grid(rows, cols, frozenset(map(parse_cell, data.get("absent", "").split())))
    if not grid.cells or len(grid.cells) + len(grid.absent) != rows * cols:
        raise InputError("absent: name only cells of the grid, and not all of them")

    def restored(name: str, address: Address, form: Form) -> Iterator[tuple[Cell, str]]:
        try:
            yield from address.restore(grid, form, data[name])
        except InputError as error:
            raise InputError(f"{name}: {error}") from None

    clues = {}
    if "regions" in data:
        region = dict(restored("regions", InCell(), _REGION_NAMES))
        clues = {Place.of_border((a, b)): PRESENT for a, b in grid.edges if region[a] != region[b]}
    for kind in (kind for layer, kind in kinds().items() if layer in data):
        for cell, value in restored(kind.layer, kind.address, kind.form):
            if value != BLANK:
                kind.check(grid, Place(kind.layer, *cell), value)
                clues[Place(kind.layer, *cell)] = value
    return Puzzle(rules, grid, clues)
