"""Borders: some pieces of border are given. The plain genres allow that already."""

from puzzle_model.place import Layer
from solvers.rules.divisions import EqualShapesDoNotTouch
from solvers.variant import Variant, having

VARIANT = Variant(
    id="borders",
    names=("Borders", "Given Borders"),
    fits=having(EqualShapesDoNotTouch),
    sentence="Every given piece of border lies between two parts.",
    vocabulary="drawn already separate different",
    shown_by=lambda puzzle: bool(puzzle.borders) and not puzzle.layer(Layer.TEXT),
)
