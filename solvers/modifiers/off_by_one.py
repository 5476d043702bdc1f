"""Off-by-One, for any genre with number clues."""

from dataclasses import replace

from puzzle_model.expected import Texts
from puzzle_model.place import Layer
from solvers.genre import Genre, Modifier


def apply(genre: Genre) -> Genre | None:
    layers, expects = genre.number_layers, genre.expects
    if not layers:
        return None
    texts = _widened(expects.texts) if Layer.TEXT in layers else expects.texts
    outside = _widened(expects.outside) if Layer.OUTSIDE in layers else expects.outside
    return replace(
        genre, terms=replace(genre.terms, offsets=(-1, 1)), expects=replace(expects, texts=texts, outside=outside)
    )


def _widened(texts: Texts | None) -> Texts | None:
    return texts and replace(
        texts,
        lowest=max(texts.lowest - 1, 0),
        highest=None if texts.highest is None else texts.highest + 1,
        above_side=None if texts.above_side is None else texts.above_side + 1,
    )


MODIFIER = Modifier(
    id="off-by-one",
    names=("Off-by-One", "Off by 1", "Knapp Daneben"),
    summary="Every printed number is wrong: its true value is one more or one less.",
    apply=apply,
    vocabulary="change given increase decrease higher lower greater smaller differ incorrect correct then",
)
