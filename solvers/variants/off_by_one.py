"""Off-by-One, for any genre with number clues."""

from dataclasses import replace

from solvers.claims import Claim, Topic
from solvers.variant import Variant

VARIANT = Variant(
    id="off-by-one",
    names=("Off-by-One", "Off by 1", "Knapp Daneben", "Wrong", "Liars"),
    fits=lambda genre: bool(genre.number_layers),
    change=lambda genre: replace(genre, terms=replace(genre.terms, offsets=(-1, 1))),
    sentence="Every printed number is wrong: its true value is one more or one less.",
    claims=(Claim(Topic.OFFSET, 1),),
    vocabulary="change given increase decrease higher lower greater smaller differ incorrect correct then",
    changes_all_clues=True,
)
