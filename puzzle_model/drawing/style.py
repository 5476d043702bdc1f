"""The choices that a typesetter makes. Lengths are in cells."""

from dataclasses import dataclass, replace
from enum import StrEnum

from puzzle_model.drawing.primitives import BLACK, WHITE, Face
from puzzle_model.expected import Bank, Expected
from puzzle_model.grid import Side
from puzzle_model.place import Layer
from puzzle_model.solution import Shown, Solution

# Of different darkness as well as hue, so that they stay apart in gray print and for colour-blind eyes.
BLUE = "#1859c4"
ORANGE = "#e8790c"
RED = "#c92a2a"


class Lines(StrEnum):
    SOLID = "solid"
    DASHED = "dashed"
    DOTS = "dots"
    DOTS_AND_DASHES = "dots-and-dashes"
    BOXES = "boxes"  # a box in each cell, with room for signs between them
    NONE = "none"  # only the frame


@dataclass(frozen=True)
class Style:
    lines: Lines = Lines.SOLID
    line_colour: str = "#7a7f87"
    thin: float = 0.025
    thick: float = 0.09
    face: Face = Face.SANS
    bold: bool = False
    text_size: float = 0.66
    text_in_corner: bool = False
    mark_size: float = 0.72
    paper: str = WHITE
    """The tint of plain cells."""
    gray: str = "#cfd2d6"
    black: str = BLACK
    fill_size: float = 1.0
    """Below 1, a gray cell shows a gray square inside it."""
    dot_size: float = 0.3
    key_dot_size: float = 0.2
    key_dot_colour: str = "#6b7078"
    bank_side: Side = Side.RIGHT
    bank_scale: float = 0.42
    bank_fill: str = "#cfd2d6"
    fleet: bool = False
    """Whether the bank's shapes are drawn as ships."""
    solution: str = BLUE
    second_loop: str = ORANGE

    def suited_to(self, answer: Solution, expected: Expected | None = None) -> "Style":
        """With the conventions of a kind of puzzle: dots for loops along edges, dashes where lines are drawn in."""
        has_loop = answer.lines is not None
        usual = Lines.DASHED if has_loop or answer.has_borders else Lines.SOLID
        lines = {Shown.OUTLINE: Lines.DOTS, Shown.WORDS: Lines.NONE}.get(answer.shown_as, usual)
        lines = Lines.BOXES if expected and expected.wanted(Layer.named("operator")) else lines
        fleet = expected.bank is Bank.FLEET if expected else answer.shown_as is Shown.SHIPS
        corner = bool(expected and expected.texts and expected.texts.in_corner)
        return replace(self, lines=lines, fleet=fleet, text_in_corner=corner)
