"""What models and checkers both start from: how clues are to be taken, and how a puzzle can be malformed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from puzzle_model.expected import LETTERS, Expected, Texts
from puzzle_model.grid import Grid, Torus
from puzzle_model.place import Layer, Place


class BankUse(Enum):
    USUAL = auto()  # as the genre's plain rules say
    ALL = auto()  # each shape once
    SOME = auto()  # each shape at most once


@dataclass(frozen=True)
class Terms:
    """Variants change these, so that genres need not know of them."""

    offsets: tuple[int, ...] = (0,)
    """What may be added to a printed number to give the true one."""
    alternatives: bool = False
    """Whether a row of the word list, or a cell's letters, holds one item that is not used."""
    bank: BankUse = BankUse.USUAL
    waived: frozenset[Place] = frozenset()
    """Number clues that stay in place but may have any value."""
    code: Mapping[Layer, Texts] = field(default_factory=dict, hash=False)
    """The layers in which a letter may stand for a number, each with the numbers that it can hold."""
    wraps: bool = False

    def playing_field(self, grid: Grid) -> Grid:
        return Torus(grid.rows, grid.cols, grid.absent) if self.wraps else grid

    def as_printed(self, expected: Expected) -> Expected:
        """What a page may show, where the rules speak of the true numbers."""
        if self.offsets == (0,) and not self.code:
            return expected
        others = tuple(replace(wanted, texts=self._widened(wanted.texts)) for wanted in expected.others)
        return replace(
            expected, texts=self._widened(expected.texts), outside=self._widened(expected.outside), others=others
        )

    def _widened(self, texts: Texts | None) -> Texts | None:
        if texts is None or not texts.are_numbers:
            return texts
        if self.code:
            return replace(texts, alphabet=texts.alphabet + LETTERS)
        highest, above_side = (
            None if top is None else top - min(self.offsets) for top in (texts.highest, texts.above_side)
        )
        return replace(texts, lowest=max(texts.lowest - max(self.offsets), 0), highest=highest, above_side=above_side)


class MalformedPuzzleError(Exception):
    """The puzzle cannot be one of its genre. The message is a sentence."""

    def __init__(self, sentence: str, *places: Place) -> None:
        super().__init__(sentence)
        self.places = places
