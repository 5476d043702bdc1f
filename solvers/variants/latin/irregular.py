"""Irregular. Boxes are read from the thick borders in any case, so this only says so."""

from solvers.rules.values import BoxesHoldEachNumber
from solvers.variant import Variant, having

VARIANT = Variant(
    id="irregular",
    names=("Irregular", "Jigsaw", "Chaos", "Amorphous", "Squiggly", "Geometric"),
    fits=having(BoxesHoldEachNumber),
    sentence="The boxes are regions of irregular shape.",
    vocabulary="irregularly shaped outlined bold boldly thick bordered marked area instead piece",
)
