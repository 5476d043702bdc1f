"""Where a kind of clue stands, and so how it is named, ringed and stored."""

from puzzle_model.clues.addresses.figures import AlongPath, OverCells
from puzzle_model.clues.addresses.off_grid import InList, InTable, Single
from puzzle_model.clues.addresses.on_grid import Between, Border, InCell, OnCells, Outside, WholeLine

__all__ = [
    "AlongPath", "Between", "Border", "InCell", "InList", "InTable", "OnCells", "Outside", "OverCells", "Single",
    "WholeLine",
]  # fmt: skip
