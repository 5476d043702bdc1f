"""Word lists: a row holds one word, or alternatives of which one is not used."""

from collections.abc import Collection
from itertools import groupby

from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from solvers.checks.board import Board
from solvers.formula import TRUE, Lit
from solvers.model import Model
from solvers.terms import MalformedPuzzleError


def word_rows(puzzle: Puzzle) -> list[dict[Cell, str]]:
    words = puzzle.layer(Layer.WORD)
    if not words:
        raise MalformedPuzzleError("The puzzle needs a word list, and has none.")
    return [dict(row) for _, row in groupby(words.items(), lambda item: item[0][0])]


def words_in_use(model: Model) -> dict[Cell, Lit]:
    used = dict.fromkeys(model.puzzle.layer(Layer.WORD), TRUE)
    for row in word_rows(model.puzzle):
        if model.terms.alternatives:
            if len(row) < 2:
                [(place, word)] = row.items()
                raise MalformedPuzzleError(f"The word {word} has no alternative in its row.", Place(Layer.WORD, *place))
            used.update({place: ~unused for place, unused in model.choice(row).items()})
    return used


def rows_are_used_up(board: Board, used: Collection[Cell]) -> bool:
    """For checkers: whether these are all the words of the list, less one in each row where there are alternatives."""
    spare = 1 if board.terms.alternatives else 0
    return all(sum(place not in used for place in row) == spare for row in word_rows(board.puzzle))
