"""What pictures are drawn with: a few primitives in cell units, which SVG and PDF writers share."""

from puzzle_model.drawing.primitives import Picture
from puzzle_model.drawing.style import Style
from puzzle_model.drawing.svg import to_svg

__all__ = ["Picture", "Style", "to_svg"]
