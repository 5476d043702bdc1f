"""Other ways to draw the same clues. The first of each is the plain one."""

from dataclasses import dataclass
from random import Random

CHOICES = {
    "holes": ("open", "black", "gray"),
    "pairs": ("side by side", "slash", "aslant", "diagonal"),
    "gray_cells": ("plain", "inner square", "outlined square", "corner square", "corner squares"),
    "crossings": ("plus", "gray", "on a tint", "road"),
    "regions": ("plain", "tinted"),
    "numbers": ("black", "coloured", "gray", "on a tint"),
    "column_numbers": ("bare", "in circles", "on discs"),
    "rectangles": ("outline", "band", "gray band", "outlined band", "rounded", "dashed", "coloured"),
    "list_tags": ("none", "above", "close", "below"),
    "list_type": ("mono", "sans", "serif"),
}


@dataclass(frozen=True)
class Looks:
    holes: str = "open"
    """The places of a Criss Cross that are no cells."""
    pairs: str = "side by side"
    """Two letters in one cell."""
    gray_cells: str = "plain"
    crossings: str = "plus"
    regions: str = "plain"
    numbers: str = "black"
    """Those in cells, and letters too."""
    column_numbers: str = "bare"
    rectangles: str = "outline"
    """On a word list."""
    list_tags: str = "none"
    """A tag with an arrow for each rectangle."""
    list_type: str = "mono"


def random_looks(seed):
    rng = Random(seed)
    return Looks(**{name: rng.choice(choices) for name, choices in CHOICES.items()})
