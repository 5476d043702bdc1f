"""A formula that knows its puzzle's clues, and the variables that its rules share."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import product
from typing import Any, Protocol, Self

from puzzle_model.clues.catalogue import kinds
from puzzle_model.expected import UNKNOWN
from puzzle_model.figure import label_of
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from solvers.formula import Formula
from solvers.literals import TRUE, Lit, Truth
from solvers.terms import MalformedPuzzleError, Terms

Number = Mapping[int, Lit]
"""The values that a printed number may stand for. Exactly one of the literals holds."""
NumberList = Mapping[tuple[int | None, ...], Lit]
"""The same for a clue of several numbers; None is a question mark."""
Regions = Mapping[frozenset[Cell], Lit]
"""For each region, whether it belongs to a puzzle."""


class Guide(Protocol):
    """Leads a search that would be too slow as a whole through a series of narrow ones."""

    def focuses(self) -> Iterator[Lit]:
        """Literals to search under, each until it has no new solution. Together they must miss none."""

    def accept(self, truth: Truth) -> bool:
        """Whether this is a solution. If not, the guide adds a constraint that rules it out."""


class Model(Formula):
    def __init__(self, puzzle: Puzzle, terms: Terms, deadline: float) -> None:
        super().__init__(deadline)
        self.puzzle = puzzle
        self.grid = terms.playing_field(puzzle.grid)
        self.terms = terms
        self.shared: dict[type, Any] = {}
        self.guide: Guide | None = None
        self.code: dict[str, Number] = {}
        """What each letter stands for."""
        self._meanings: dict[Place, NumberList] = {}

    @cached_property
    def regions(self) -> Regions:
        """All of them, unless two puzzles share the grid."""
        return dict.fromkeys(self.puzzle.regions, TRUE)

    def within(self, regions: Regions) -> "Model":
        """The same formula, for a second puzzle on the grid, which has variables of its own."""
        part = copy(self)
        part.regions, part.shared = regions, {}
        return part

    def numbers(self, layer: Layer = Layer.TEXT) -> dict[Cell, Number]:
        """The layer's single numbers. A question mark says nothing, and is left out."""
        return {
            cell: {items[0]: lit for items, lit in meanings.items() if items[0] is not None}
            for cell, meanings in self.number_lists(layer).items()
            if (None,) not in meanings and () not in meanings
        }

    def number_lists(self, layer: Layer) -> dict[Cell, NumberList]:
        places = (Place(layer, *cell) for cell in self.puzzle.layer(layer))
        return {place.cell: self._meaning(place) for place in places if place not in self.terms.waived}

    def true_clues(self, truth: Truth) -> dict[Place, str]:
        """What the numbers turned out to mean, where that is not what is printed."""
        if self.terms.offsets == (0,) and not self.code:
            return {}
        return {
            place: " ".join(UNKNOWN if item is None else str(item) for item in items)
            for place, meanings in self._meanings.items()
            for items, lit in meanings.items()
            if lit in truth
        }

    def _meaning(self, place: Place) -> NumberList:
        if place not in self._meanings:
            items = (label := label_of(self.puzzle.clues[place])).split()
            if label.isdecimal() and self.terms.offsets == (0,):  # nearly every clue
                self._meanings[place] = {(int(label),): TRUE}
            elif any(map(str.isalpha, items)):
                numbers = product(*(self._decoded(item, place.layer).items() for item in items))
                self._meanings[place] = {
                    tuple(n for n, _ in way): self.both(*(lit for _, lit in way)) for way in numbers
                }
            else:
                self._meanings[place] = self.choice(product(*(self._values(item, place.layer) for item in items)))
        return self._meanings[place]

    def _decoded(self, item: str, layer: Layer) -> dict[int | None, Lit]:
        if not item.isalpha():
            return self.choice(self._values(item, layer))
        if layer not in self.terms.code:
            raise MalformedPuzzleError(f"The letter {item} stands where a number should.")
        if item not in self.code:
            limits = self.terms.code.values()
            possible = range(max(len(self.grid.cells), *(texts.highest or 0 for texts in limits)) + 1)
            self.code[item] = self.choice(
                n for n in possible if any(texts.allows(str(n), self.grid) for texts in limits)
            )
        return dict(self.code[item].items())

    def _values(self, item: str, layer: Layer) -> Sequence[int | None]:
        if item == UNKNOWN:
            return [None]
        values = (int(item) + offset for offset in self.terms.offsets)
        return [value for value in values if value >= 0 or kinds()[layer].form.allows(str(value))]


class Shared:
    """Variables that several rules speak of. `Shading.of(model)` is the same for all of them."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @classmethod
    def of(cls, model: Model) -> Self:
        if cls not in model.shared:
            model.shared[cls] = cls(model)
        found: Self = model.shared[cls]
        return found

    def share(self) -> Self:
        """Makes this the one that `of` gives, for a genre that sets it up in its own way."""
        self.model.shared[type(self)] = self
        return self
