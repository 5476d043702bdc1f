"""Permaculture. Each pairing is a genre of its own, which `solvers.halves` builds from the rules of its two halves."""

from solvers.halves import BothArePresent
from solvers.variant import Variant, having

VARIANT = Variant(
    id="permaculture",
    names=("Permaculture",),
    fits=having(BothArePresent),
    sentence="The two puzzles share the grid, region by region.",
    vocabulary="combined either both note due nature contiguous",
)
