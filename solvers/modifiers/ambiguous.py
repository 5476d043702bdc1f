"""Ambiguous: a clue offers alternatives."""

from dataclasses import replace

from solvers.genre import Genre, Modifier

_LETTERS_IN_A_CELL = 2


def apply(genre: Genre) -> Genre | None:
    if not genre.offers("ambiguous"):
        return None
    texts = genre.expects.texts
    if texts and not genre.expects.words:
        genre = replace(genre, expects=replace(genre.expects, texts=replace(texts, most_items=_LETTERS_IN_A_CELL)))
    return replace(genre, terms=replace(genre.terms, alternatives=True))


MODIFIER = Modifier(
    id="ambiguous",
    names=("Ambiguous",),
    summary="A clue leaves a choice. In each row of a word list one word is not used; of two letters in a cell only "
    "one holds; a hydra's mark is an end or a fork.",
    apply=apply,
    vocabulary="several separated slash ignore other rectangle contain",
)
