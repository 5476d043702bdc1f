"""Greater Than."""

from solvers.rules.edges import SignsOpenToTheLarger
from solvers.variants.latin import latin_variant

VARIANT = latin_variant(
    "greater-than",
    ("Greater Than", "Inequality", "Inequalities", "Comparative", "Comparison", "Relation", "Greater and Less"),
    SignsOpenToTheLarger(),
    "greater less bigger higher lower symbol adjacent neighbouring satisfy obey follow respect hold relation "
    "relationship indicate show according compare",
)
