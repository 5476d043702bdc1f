"""Toroidal: the grid wraps round, for every genre whose rules are all right on a torus."""

from dataclasses import replace

from solvers.claims import Claim, Topic
from solvers.variant import Variant

VARIANT = Variant(
    id="toroidal",
    names=("Toroidal", "Torus", "Wraparound", "Wrap-around"),
    fits=lambda genre: all(rule.wraps for rule in genre.rules),
    change=lambda genre: replace(genre, terms=replace(genre.terms, wraps=True)),
    sentence="The first and last rows are neighbours, and so are the first and last columns.",
    claims=(Claim(Topic.WRAPPING),),
    vocabulary="wrap around edge opposite top bottom left right adjacent connected continue",
    changes_all_clues=True,
)
