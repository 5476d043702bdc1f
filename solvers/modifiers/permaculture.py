"""Permaculture. Each pairing is a genre of its own, which `solvers.halves` builds from the rules of its two halves."""

from solvers.genre import Modifier

MODIFIER = Modifier(
    id="permaculture",
    names=("Permaculture",),
    summary="The two puzzles share the grid. Every outlined region belongs to exactly one of them, and each has at "
    "least one.",
    apply=lambda genre: genre if genre.offers("permaculture") else None,
    vocabulary="combined either both note due nature contiguous",
)
