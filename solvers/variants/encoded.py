"""Encoded: letters stand for the numbers."""

from dataclasses import replace

from puzzle_model.expected import Texts
from puzzle_model.place import Layer
from solvers.board import Board, Faults, unless
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import FALSE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import has_repeats
from solvers.variant import Variant


class LettersStandForDifferentNumbers(Rule):
    sentence = (
        "Letters stand for numbers: the same letter for the same number, and different letters for different ones."
    )
    claims = (Claim(Topic.ENCODED),)

    def model(self, model: Model) -> None:
        for layer in sorted(model.terms.code):
            model.number_lists(layer)
        for value in sorted({value for number in model.code.values() for value in number}):
            model.at_most_one(number.get(value, FALSE) for number in model.code.values())

    def check(self, board: Board) -> Faults:
        return unless(not has_repeats(list(board.solution.code.values())))


def _with_letters(genre: Genre) -> Genre:
    expects = genre.expects
    texts = {Layer.TEXT: expects.texts, Layer.OUTSIDE: expects.outside} | {
        each.layer: each.texts for each in expects.others
    }
    return replace(
        genre, terms=replace(genre.terms, code={layer: texts.get(layer) or Texts() for layer in genre.number_layers})
    )


VARIANT = Variant(
    id="encoded",
    names=("Encoded", "Coded", "Encrypted", "Cypher", "Cipher", "Cryptic"),
    fits=lambda genre: bool(genre.number_layers) and not genre.has_large_numbers and genre.terms.offsets == (0,),
    adds=(LettersStandForDifferentNumbers(),),
    change=_with_letters,
    vocabulary="replace represent digit value identical determine substitute",
    changes_all_clues=True,
)
