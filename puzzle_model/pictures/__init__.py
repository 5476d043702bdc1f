"""Puzzles, solutions and results as pictures."""

from puzzle_model.pictures import notebook
from puzzle_model.pictures.compose import draw_grid, draw_puzzle, draw_result

__all__ = ["draw_grid", "draw_puzzle", "draw_result", "notebook"]
