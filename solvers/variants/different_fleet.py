"""Different Fleet. The fleet is always read from its picture, so the rules stay as they are."""

from puzzle_model.expected import Bank
from solvers.variant import Variant

VARIANT = Variant(
    id="different-fleet",
    names=("Different Fleet", "Non-standard Fleet", "Special Fleet"),
    fits=lambda genre: genre.expects.bank is Bank.FLEET,
    sentence="The fleet is not the usual one, and its ships may be bent.",
    vocabulary="note standard reflect reflecting possible shape",
)
