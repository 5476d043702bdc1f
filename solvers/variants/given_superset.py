"""Given Superset: the shapes in the solution are some of those of a bank."""

from puzzle_model.place import Layer
from solvers.terms import BankUse
from solvers.variant import Variant
from solvers.variants import given_set

VARIANT = Variant(
    id="given-superset",
    names=("Given Superset",),
    # Only where parts cover the grid's letters: elsewhere it is not clear whether no shape at all would do.
    fits=lambda genre: given_set.takes_a_bank(genre) and Layer.SYMBOLS in genre.expects.captions,
    change=lambda genre: given_set.with_bank(genre, BankUse.SOME),
    sentence="The shapes come from the set that is shown, each used at most once; they may be turned and mirrored.",
    claims=given_set.VARIANT.claims,
    vocabulary=f"{given_set.VARIANT.vocabulary} part all subset",
)
