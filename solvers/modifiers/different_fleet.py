"""Different Fleet. The fleet is always read from its picture, so the rules stay as they are."""

from puzzle_model.expected import Bank
from solvers.genre import Modifier

MODIFIER = Modifier(
    id="different-fleet",
    names=("Different Fleet", "Non-standard Fleet", "Special Fleet"),
    summary="The fleet is not the usual one, and its ships may be bent.",
    apply=lambda genre: genre if genre.expects.bank is Bank.FLEET else None,
    vocabulary="note standard reflect reflecting possible shape",
)
