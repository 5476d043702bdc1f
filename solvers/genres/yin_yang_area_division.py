"""Yin Yang whose white cells can be divided as in Area Division. Only the colours make the answer."""

from collections import Counter
from dataclasses import replace

from puzzle_model.grid import Cell, adjacent
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import kind_of
from solvers.genre import Genre
from solvers.genres import area_division, yin_yang
from solvers.letter_clues import lettered_parts, spells_the_word
from solvers.model import Model
from solvers.terms import BankUse
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import is_made_of


def rules(puzzle: Puzzle, model: Model) -> Shading:
    black = yin_yang.rules(puzzle, model)
    is_made_of(black.inverse(), lettered_parts(model))
    return black


@rule("The white cells cannot be divided into parts that each hold the word's letters and have an allowed shape")
def white_cells_can_be_divided(board: Board) -> Faults:
    bank = (
        None
        if board.terms.bank is BankUse.USUAL
        else Counter(kind_of(board, shape.cells) for shape, _ in board.puzzle.bank)
    )
    return [] if _can_divide(board, board.unfilled, bank) else [board.unfilled]


def _can_divide(board: Board, cells: frozenset[Cell], bank: Counter[Shape] | None) -> bool:
    if not cells:
        return board.terms.bank is not BankUse.ALL or not bank
    word = Counter(board.puzzle.value(Layer.SYMBOLS))
    parts = {frozenset([min(cells)])}
    for _ in range(word.total() - 1):
        grown = {
            part | {other}
            for part in parts
            for cell in part
            for other in adjacent(cell)
            if other in cells and other not in part
        }
        parts = {part for part in grown if Counter(board.texts[cell] for cell in part) <= word}
    return any(
        _can_divide(board, cells - part, bank and bank - Counter([kind_of(board, part)]))
        for part in parts
        if spells_the_word(board, part) and (bank is None or bank[kind_of(board, part)])
    )


GENRE = Genre(
    id="yin-yang-area-division",
    names=("Yin Yang Area Division", "Yin-Yang Area Division"),
    summary=f"{yin_yang.GENRE.summary} It must also be possible to divide the white cells into connected parts that "
    "each hold exactly the letters of the given word, in any order.",
    expects=replace(area_division.GENRE.expects, marks=yin_yang.GENRE.expects.marks),
    look=Look.CIRCLES,
    model=rules,
    checks=(*yin_yang.GENRE.checks, white_cells_can_be_divided),
    key_words=yin_yang.GENRE.key_words,
    vocabulary=f"{yin_yang.GENRE.vocabulary} {area_division.GENRE.vocabulary} addition",
    variants=((), ("given-superset",)),
)
