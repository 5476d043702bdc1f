"""Parts that each hold the letters of one word."""

from collections import Counter
from collections.abc import Iterable

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from solvers.board import Board, Faults, each
from solvers.claims import Parameter
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import cells_in_no_part
from solvers.rules.shapes import unlike_the_bank
from solvers.terms import BankUse
from solvers.vocabulary.division import Division
from solvers.vocabulary.lettered_parts import lettered_parts

LETTERS_AND_A_WORD = Expected(
    texts=Texts(LETTERS + DIGITS, highest=9, in_every_cell=True), captions=frozenset({Layer.SYMBOLS})
)


class PartsSpellTheWord(Rule):
    sentence = "Each holds exactly the letters of the given word, in any order."
    reads = LETTERS_AND_A_WORD
    parameters = (Parameter.WORD,)

    def model(self, model: Model) -> None:
        Division.of(model).add_placements(lettered_parts(model))
        Division.of(model).covers(model.grid.cells)

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board))
        yield from (part for part in board.parts if not spells_the_word(board, part))
        if board.terms.bank is not BankUse.USUAL:
            yield from unlike_the_bank(board, board.parts, [shape for shape, _ in board.puzzle.bank])


def spells_the_word(board: Board, cells: Iterable[Cell]) -> bool:
    return Counter(board.texts.get(cell) for cell in cells) == Counter(board.puzzle.value(Layer.SYMBOLS))
