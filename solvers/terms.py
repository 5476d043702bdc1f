"""What models and checkers both start from: how clues are to be taken, and how a puzzle can be malformed."""

from dataclasses import dataclass
from enum import Enum, auto

from puzzle_model.place import Place

UNKNOWN = "?"


class BankUse(Enum):
    USUAL = auto()  # as the genre's plain rules say
    ALL = auto()  # each shape once
    SOME = auto()  # each shape at most once


@dataclass(frozen=True)
class Terms:
    """Modifiers change these, so that genres need not know of them."""

    offsets: tuple[int, ...] = (0,)
    """What may be added to a printed number to give the true one."""
    alternatives: bool = False
    """Whether a row of the word list, or a cell's letters, holds one item that is not used."""
    bank: BankUse = BankUse.USUAL
    waived: frozenset[Place] = frozenset()
    """Number clues that stay in place but may have any value."""


class MalformedPuzzleError(Exception):
    """The puzzle cannot be one of its genre. The message is a sentence."""

    def __init__(self, sentence: str, *places: Place) -> None:
        super().__init__(sentence)
        self.places = places
