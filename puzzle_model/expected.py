"""What a genre prints, as data. It narrows the reading; anything else that is drawn is unexplained ink."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import reduce
from operator import or_
from string import ascii_uppercase, digits
from typing import Any

from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Mark, Option

DIGITS = digits
LETTERS = ascii_uppercase
UNKNOWN = "?"


@dataclass(frozen=True)
class Texts:
    """The numbers or letters that may stand in one cell, or at one spot outside the grid."""

    alphabet: str = DIGITS
    lowest: int = 0
    highest: int | None = None
    above_side: int | None = None
    """Where set, no number passes the grid's longer side by more than this."""
    most_items: int = 1
    in_every_cell: bool = False
    in_corner: bool = False
    """Whether it speaks of its region, and so is often set small, in a corner of its cell."""

    def allows(self, item: str, grid: Grid) -> bool:
        if not item or any(char not in self.alphabet for char in item):
            return False
        if not item.isdigit():
            return len(item) == 1
        fits_side = self.above_side is None or int(item) <= max(grid.rows, grid.cols) + self.above_side
        return fits_side and self.lowest <= int(item) and (self.highest is None or int(item) <= self.highest)

    def allows_all(self, value: str, grid: Grid) -> bool:
        """For a whole place's items. A question mark may stand for any number."""
        items = value.split()
        allowed = (self.allows(item, grid) or (item == UNKNOWN and self.are_numbers) for item in items)
        return len(items) <= self.most_items and all(allowed)

    @property
    def are_numbers(self) -> bool:
        return not any(map(str.isalpha, self.alphabet))

    def __or__(self, other: "Texts") -> "Texts":
        """What either allows."""
        highest, above_side = (
            None if a is None or b is None else max(a, b)
            for a, b in ((self.highest, other.highest), (self.above_side, other.above_side))
        )
        return Texts(
            "".join(dict.fromkeys(self.alphabet + other.alphabet)),
            min(self.lowest, other.lowest),
            highest,
            above_side,
            max(self.most_items, other.most_items),
            self.in_every_cell or other.in_every_cell,
            self.in_corner or other.in_corner,
        )


@dataclass(frozen=True)
class Wanted:
    """A kind of clue for which `Expected` has no field of its own, and which of its values a genre prints."""

    layer: Layer
    texts: Texts | None = None
    choices: frozenset[str] = frozenset()
    """All of them, if none is named."""

    def allows(self, text: str, grid: Grid) -> bool:
        return text in self.choices if self.choices else self.texts is None or self.texts.allows_all(text, grid)

    def __or__(self, other: "Wanted") -> "Wanted":
        texts = self.texts | other.texts if self.texts and other.texts else None
        return Wanted(
            self.layer, texts, self.choices | other.choices if self.choices and other.choices else frozenset()
        )


class Use(StrEnum):
    """What a genre makes of fills or of thick borders."""

    NONE = "none"  # seeing one is a doubt
    DECORATION = "decoration"  # harmless, and left out of the puzzle
    CLUE = "clue"


class Dots(StrEnum):
    CORNERS = "corners"
    ANYWHERE = "anywhere"  # centres, edges and corners


class Bank(StrEnum):
    SHAPES = "shapes"
    FLEET = "fleet"
    DOMINOES = "dominoes"


@dataclass(frozen=True)
class Expected:
    texts: Texts | None = None
    outside: Texts | None = None
    marks: frozenset[Mark] = frozenset()
    fills: Use = Use.NONE
    borders: Use = Use.NONE
    arrows: bool = False
    sums: bool = False
    dots: Dots | None = None
    bank: Bank | None = None
    words: bool = False
    captions: frozenset[Layer] = frozenset()
    """Which of SYMBOLS, RANGE and COUNT the genre takes, from beside the grid or from the rules' text."""
    guesses: tuple[tuple[Layer, str], ...] = ()
    """The usual values of a caption that the rules need. A repair may try them where the page gives none."""
    options: frozenset[Option] = frozenset()
    any_outline: bool = False
    """Whether the rules hold on a grid with cells cut out."""
    holes: bool = False
    """Whether an empty black cell can only mean such a cell. Set from the genre's answer."""
    open_borders: bool = False
    """Whether borders are given in pieces, and so need not enclose regions."""
    merged_cells: bool = False
    """Whether a region may be drawn as one large cell, with no lines inside it."""
    frame: bool = False
    """Whether a ring of cells round the clues, without its corners, belongs to the grid."""
    on_crossings: bool = False
    """Whether the clues may stand on the crossings of ruled lines, and not between them."""
    wraps: bool = False
    """Whether the grid wraps round, so that its rim holds clues as the inner edges do. Set by the variant."""
    key_dots: bool = False
    """Set from the Answer paragraph, not by the genre."""
    key_marks: bool = True
    """Whether arrows beside the grid matter; beside a bare grid they are its surroundings."""
    has_genre: bool = True
    """Without one, the grid's own look decides whether it has sums, arrows or dots."""
    others: tuple[Wanted, ...] = ()
    bare_arrows: bool = False
    """Whether its arrows stand alone, and not beside numbers."""

    def wanted(self, layer: Layer) -> Wanted | None:
        alike = [wanted for wanted in self.others if wanted.layer == layer]
        return reduce(or_, alike) if alike else None

    def __or__(self, other: "Expected") -> "Expected":
        """What two rules print together."""
        merged = {each.name: _merged(getattr(self, each.name), getattr(other, each.name)) for each in fields(self)}
        return replace(self, **merged)


def _merged(one: Any, other: Any) -> Any:
    if not one or not other:
        return one or other
    if isinstance(one, tuple):
        return tuple(dict.fromkeys(one + other))
    if isinstance(one, StrEnum):
        return max(one, other, key=list(type(one)).index)  # the later member takes in the earlier
    return one | other


ANYTHING = Expected(
    texts=Texts(DIGITS + LETTERS + "?", most_items=4),
    outside=Texts(DIGITS + LETTERS + "?", most_items=12),
    marks=frozenset(Mark),
    fills=Use.CLUE,
    borders=Use.CLUE,
    arrows=True,
    sums=True,
    dots=Dots.ANYWHERE,
    any_outline=True,
    key_marks=False,
    has_genre=False,
)
"""For a grid whose genre is not known: all that stands in and round it is transcribed."""
