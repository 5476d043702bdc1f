"""Given Superset: the shapes in the solution are some of those of a bank."""

from puzzle_model.place import Layer
from solvers.genre import Modifier
from solvers.modifiers import given_set
from solvers.terms import BankUse

MODIFIER = Modifier(
    id="given-superset",
    names=("Given Superset",),
    summary="The shapes come from the set that is shown, each used at most once; they may be turned and mirrored.",
    # Only where parts cover the grid's letters: elsewhere it is not clear whether no shape at all would do.
    apply=lambda genre: given_set.with_bank(genre, BankUse.SOME) if Layer.SYMBOLS in genre.expects.captions else None,
    vocabulary=f"{given_set.MODIFIER.vocabulary} part all subset",
)
