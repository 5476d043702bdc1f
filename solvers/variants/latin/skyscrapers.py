"""Skyscrapers, as a variant."""

from solvers.genres.numbers.skyscrapers import OutsideNumbersCountBuildings
from solvers.variants.latin import latin_variant

VARIANT = latin_variant(
    "skyscrapers",
    ("Skyscrapers", "Skyscraper", "Buildings"),
    OutsideNumbersCountBuildings(),
    "height tower clue represent respective corresponding direction side visible view look taller shorter higher "
    "smaller larger hidden block obscure floor indicate consider",
)
