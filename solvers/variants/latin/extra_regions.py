"""Extra Regions."""

from solvers.rules.extra_regions import ExtraRegionsHoldEachNumber
from solvers.variants.latin import latin_variant

VARIANT = latin_variant(
    "extra-regions",
    ("Extra Regions", "Extra Region", "Extraregion", "Extraregions"),
    ExtraRegionsHoldEachNumber(),
    "gray grey coloured marked additional connected area group set nine contain repeat different additionally",
)
