"""LITS and Putteria in one grid."""

from dataclasses import replace

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell
from puzzle_model.solution import Solution
from solvers.answers import Answer, Together
from solvers.board import Board
from solvers.genre import Genre
from solvers.genres.numbers import putteria
from solvers.genres.shading import lits
from solvers.halves import Halves, rules_of_halves
from solvers.model import Model
from solvers.rules.filled import GivenShadingStays

_LITS = replace(lits.GENRE, rules=tuple(rule for rule in lits.GENRE.rules if not isinstance(rule, GivenShadingStays)))


def _tetrominoes_and_numbers(model: Model) -> Together:
    in_lits, in_putteria = Halves.of(model).models
    return Together(_LITS.answer.unknowns(in_lits), putteria.GENRE.answer.unknowns(in_putteria))


def _lits_cells(board: Board) -> frozenset[Cell]:
    """A region with a number, written or given, is Putteria's."""
    numbered = {*board.written, *board.texts}
    return frozenset().union(
        *(region for region in board.puzzle.regions if region & board.filled and not region & numbered)
    )


GENRE = Genre(
    id="lits+putteria",
    names=("LITS + Putteria", "Putteria + LITS"),
    task="A LITS and a Putteria share the grid.",
    answer=Answer(Solution(shaded=frozenset(), values={}), _tetrominoes_and_numbers),
    rules=rules_of_halves(_LITS, putteria.GENRE, _lits_cells),
    prints=Expected(any_outline=True),
    key_words=lits.GENRE.key_words,
    vocabulary=f"{lits.GENRE.vocabulary} {putteria.GENRE.vocabulary}",
    variants=(("permaculture",),),
)
