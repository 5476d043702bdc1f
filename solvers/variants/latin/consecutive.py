"""Consecutive."""

from solvers.rules.edges import MarksJoinConsecutiveNumbers
from solvers.variants.latin import latin_variant

VARIANT = latin_variant(
    "consecutive",
    ("Consecutive",),
    MarksJoinConsecutiveNumbers(),
    "white gray grey circle adjacent neighbouring orthogonally separated marked possible pair difference exactly "
    "edge side share border absence contain",
)
