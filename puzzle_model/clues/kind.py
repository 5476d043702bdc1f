"""What a kind of clue is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

from puzzle_model.cell_names import cell_name
from puzzle_model.clues.addresses.address import Address
from puzzle_model.clues.form import Form
from puzzle_model.clues.sketching import Sketching, usual_sketching
from puzzle_model.drawing.primitives import Picture, Primitive
from puzzle_model.drawing.style import Style
from puzzle_model.errors import InputError
from puzzle_model.expected import Expected
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution


class Level(IntEnum):
    """The order of drawing. A solution goes over the marks but under the texts, which stay legible."""

    FILLS = auto()
    BANDS = auto()  # wide, pale figures, under the grid's lines
    LINES = auto()
    MARKS = auto()
    TEXTS = auto()
    RIM = auto()
    CAPTIONS = auto()
    BANKS = auto()


@dataclass(frozen=True)
class ClueKind:
    layer: Layer
    name: str
    """For the editor: "Thermometer"."""
    wording: str
    """For messages: "the clue in {at}". The address gives `at`; `row` and `col` count from 1."""
    address: Address
    form: Form
    level: Level = Level.TEXTS
    draw: Callable[[Puzzle, Style], Iterable[Primitive]] | None = None
    """Draws all its clues, for a kind that lies on the grid."""
    attach: Callable[[Picture, Puzzle, Style, Solution | None], None] | None = None
    """Sets them beside what is drawn already, for a kind that does not."""
    icon: Callable[[str], Iterable[Primitive]] | None = None
    """One of the form's choices, drawn in the first cell."""
    usual_in: Callable[[Expected], object] | None = None
    """Whether a genre prints this kind; by default, whether `Expected.others` names it."""
    fits: Callable[[Expected, Grid, Place, str], bool] | None = None
    """Whether a genre has a use for one clue; by default, for any of a kind that it prints, within what it wants."""
    counts: bool = False
    """Whether its text is a number that measures something, and so could be off by one."""
    shortcut: str = ""
    """The key that steps through its values on the review page."""
    goes_with: Layer | None = None
    """The list that it says more about, and is edited with."""
    penpa: Sketching | None = None
    """How a Penpa+ link draws it, where what is usual for its address will not do."""

    def check(self, grid: Grid, place: Place, value: str) -> None:
        """Raises InputError unless this value may stand at this place."""
        if not self.address.holds(grid, place.cell):
            raise InputError(f"{self.layer}: {cell_name(place.cell)} is not on a grid of {grid.rows} by {grid.cols}")
        wanted = self.address.fault(grid, place.cell, value)
        if wanted or not self.form.allows(self.address.text(value)):
            where = f"{value[:40]!r} at {cell_name(place.cell)}"
            raise InputError(f"{self.layer}: {where} should be {wanted or self.form.wanted}")

    def words(self, place: Place, grid: Grid) -> str:
        return self.wording.format(at=self.address.words(grid, place.cell), row=place.row + 1, col=place.col + 1)

    def is_usual(self, expected: Expected) -> bool:
        return bool(self.usual_in(expected) if self.usual_in else expected.wanted(self.layer))

    def is_expected(self, expected: Expected, grid: Grid, place: Place, value: str) -> bool:
        if self.fits:
            return self.fits(expected, grid, place, value)
        wanted = expected.wanted(self.layer)
        return wanted.allows(self.address.text(value), grid) if wanted else self.is_usual(expected)

    @property
    def sketching(self) -> Sketching:
        return self.penpa or usual_sketching(self.address)

    @property
    def editor(self) -> dict[str, Any]:
        """All that the review page needs to edit it."""
        return {
            "layer": self.layer,
            "name": self.name,
            "address": self.address.name,
            "choices": list(self.form.choices),
            "pattern": self.form.pattern,
            "wanted": self.form.wanted,
            "key": self.shortcut,
            "goesWith": self.goes_with,
        }
