"""A formula that knows its puzzle's clues, and the answer that a genre's model returns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Protocol

from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution
from solvers.formula import Formula, Lit, Truth
from solvers.terms import UNKNOWN, Terms

Number = Mapping[int, Lit]
"""The values that a printed number may stand for. Exactly one of the literals holds."""
NumberList = Mapping[tuple[int | None, ...], Lit]
"""The same for a clue of several numbers; None is a question mark."""


class Answer(Protocol):
    @property
    def variables(self) -> Sequence[Lit]:
        """Two assignments are the same solution exactly when they agree on these."""

    def read(self, truth: Truth) -> Solution: ...


class Guide(Protocol):
    """Leads a search that would be too slow as a whole through a series of narrow ones."""

    def focuses(self) -> Iterator[Lit]:
        """Literals to search under, each until it has no new solution. Together they must miss none."""

    def accept(self, truth: Truth) -> bool:
        """Whether this is a solution. If not, the guide adds a constraint that rules it out."""


@dataclass(frozen=True)
class CustomAnswer:
    """For a genre whose solution is not simply a shading, loop, filling or division."""

    variables: Sequence[Lit]
    read: Callable[[Truth], Solution]
    guide: Guide | None = None


class Model(Formula):
    def __init__(self, puzzle: Puzzle, terms: Terms, deadline: float) -> None:
        super().__init__(deadline)
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.terms = terms
        self._meanings: dict[Place, NumberList] = {}

    def numbers(self, layer: Layer = Layer.TEXT) -> dict[Cell, Number]:
        """The layer's single numbers. A question mark says nothing, and is left out."""
        return {
            cell: {items[0]: lit for items, lit in meanings.items() if items[0] is not None}
            for cell, meanings in self.number_lists(layer).items()
            if (None,) not in meanings
        }

    def number_lists(self, layer: Layer) -> dict[Cell, NumberList]:
        places = (Place(layer, *cell) for cell in self.puzzle.layer(layer))
        return {place.cell: self._meaning(place) for place in places if place not in self.terms.waived}

    def true_clues(self, truth: Truth) -> dict[Place, str]:
        """What the numbers turned out to mean, where that is not what is printed."""
        if self.terms.offsets == (0,):
            return {}
        return {
            place: " ".join(UNKNOWN if item is None else str(item) for item in items)
            for place, meanings in self._meanings.items()
            for items, lit in meanings.items()
            if lit in truth
        }

    def _meaning(self, place: Place) -> NumberList:
        if place not in self._meanings:
            self._meanings[place] = self.choice(product(*map(self._values, self.puzzle.clues[place].split())))
        return self._meanings[place]

    def _values(self, item: str) -> Sequence[int | None]:
        if item == UNKNOWN:
            return [None]
        return [int(item) + offset for offset in self.terms.offsets if int(item) + offset >= 0]
