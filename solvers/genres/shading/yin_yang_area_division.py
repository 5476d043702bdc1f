"""Yin Yang whose white cells can be divided as in Area Division. Only the colours make the answer."""

from collections import Counter

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell, adjacent
from puzzle_model.place import Layer
from puzzle_model.shape import Shape
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.genres.divisions import area_division
from solvers.genres.shading import yin_yang
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.letters import LETTERS_AND_A_WORD, spells_the_word
from solvers.rules.shapes import kind_of
from solvers.terms import BankUse
from solvers.vocabulary.lettered_parts import lettered_parts
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import is_made_of


class WhiteCellsSpellTheWord(Rule):
    sentence = (
        "It must also be possible to divide the white cells into connected parts that each hold exactly the letters "
        "of the given word, in any order."
    )
    reads = LETTERS_AND_A_WORD

    def model(self, model: Model) -> None:
        is_made_of(Shading.of(model).inverse(), lettered_parts(model))

    def check(self, board: Board) -> Faults:
        shapes = Counter(kind_of(board, shape.cells) for shape, _ in board.puzzle.bank)
        bank = None if board.terms.bank is BankUse.USUAL else shapes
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
    task=yin_yang.GENRE.task,
    answer=yin_yang.GENRE.answer,
    rules=(*yin_yang.GENRE.rules, WhiteCellsSpellTheWord()),
    prints=Expected(any_outline=True),
    key_words=yin_yang.GENRE.key_words,
    vocabulary=f"{yin_yang.GENRE.vocabulary} {area_division.GENRE.vocabulary} addition",
    variants=((), ("given-superset",)),
)
