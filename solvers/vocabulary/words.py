"""Word lists: a row holds one word, or alternatives of which one is not used."""

from itertools import groupby

from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution
from solvers.literals import TRUE, Truth
from solvers.model import Model, Shared
from solvers.terms import MalformedPuzzleError


def word_rows(puzzle: Puzzle) -> list[dict[Cell, str]]:
    words = puzzle.layer(Layer.WORD)
    if not words:
        raise MalformedPuzzleError("The puzzle needs a word list, and has none.")
    return [dict(row) for _, row in groupby(words.items(), lambda item: item[0][0])]


class UsedWords(Shared):
    """For each place of the list, whether its word is used."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.used = dict.fromkeys(model.puzzle.layer(Layer.WORD), TRUE)
        for row in word_rows(model.puzzle):
            if model.terms.alternatives:
                if len(row) < 2:
                    [(at, word)] = row.items()
                    raise MalformedPuzzleError(
                        f"The word {word} has no alternative in its row.", Place(Layer.WORD, *at)
                    )
                self.used |= {place: ~unused for place, unused in model.choice(row).items()}
        self.variables = list(self.used.values())

    def read(self, truth: Truth) -> Solution:
        return Solution(words_used=frozenset(place for place, lit in self.used.items() if lit in truth))
