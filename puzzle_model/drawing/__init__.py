"""Puzzles and solutions as pictures: a few primitives in cell units, which SVG and PDF writers share."""

from puzzle_model.drawing.compose import draw_puzzle, draw_result
from puzzle_model.drawing.primitives import Picture
from puzzle_model.drawing.style import Style
from puzzle_model.drawing.svg import to_svg

__all__ = ["Picture", "Style", "draw_puzzle", "draw_result", "to_svg"]
