"""Ambiguous: a clue offers alternatives."""

from dataclasses import replace

from puzzle_model.expected import Expected
from solvers.genre import Genre
from solvers.variant import Variant

_LETTERS_IN_A_CELL = 2


def _with_alternatives(genre: Genre) -> Genre:
    texts = genre.expects.texts
    if texts and not genre.expects.words:
        genre = replace(genre, prints=genre.prints | Expected(texts=replace(texts, most_items=_LETTERS_IN_A_CELL)))
    return replace(genre, terms=replace(genre.terms, alternatives=True))


VARIANT = Variant(
    id="ambiguous",
    names=("Ambiguous",),
    fits=lambda genre: genre.offers("ambiguous"),
    change=_with_alternatives,
    sentence="A clue leaves a choice. In each row of a word list one word is not used; of two letters in a cell only "
    "one holds; a hydra's mark is an end or a fork.",
    vocabulary="several separated slash ignore other rectangle contain",
)
