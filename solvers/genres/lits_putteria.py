"""LITS and Putteria in one grid."""

from dataclasses import replace

from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look, Solution
from solvers.checks.board import Board
from solvers.checks.shading import given_shading_is_kept
from solvers.formula import Truth
from solvers.genre import Genre
from solvers.genres import lits, putteria
from solvers.halves import checks_of_halves, share_regions
from solvers.model import CustomAnswer, Model


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    in_lits, in_putteria = share_regions(model)
    tetrominoes = lits.within(puzzle, model, in_lits)
    numbers = putteria.within(puzzle, model, in_putteria)

    def read(truth: Truth) -> Solution:
        shading = tetrominoes.read(truth)
        written = {cell: token for cell, token in numbers.read(truth).tokens.items() if token != EMPTY}
        return replace(shading, tokens={**shading.tokens, **written})

    return CustomAnswer([*tetrominoes.variables, *numbers.variables], read)


def _lits_cells(board: Board) -> frozenset[Cell]:
    """A region with a number, written or given, is Putteria's."""
    numbered = {*board.written, *board.texts}
    return frozenset().union(
        *(region for region in board.puzzle.regions if region & board.filled and not region & numbered)
    )


GENRE = Genre(
    id="lits+putteria",
    names=("LITS + Putteria", "Putteria + LITS"),
    summary=f"LITS: {lits.GENRE.summary} Putteria: {putteria.GENRE.summary}",
    expects=putteria.GENRE.expects,
    look=Look.SHADING,
    model=rules,
    checks=checks_of_halves(
        replace(lits.GENRE, checks=tuple(check for check in lits.GENRE.checks if check is not given_shading_is_kept)),
        putteria.GENRE,
        _lits_cells,
    ),
    key_words=lits.GENRE.key_words,
    vocabulary=f"{lits.GENRE.vocabulary} {putteria.GENRE.vocabulary}",
    variants=(("permaculture",),),
)
