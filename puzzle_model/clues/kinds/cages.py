"""Cages: cells within a dashed outline, with any sum in its first corner."""

from collections.abc import Collection, Iterator

from puzzle_model.clues.addresses import OverCells
from puzzle_model.clues.form import ITEM, Form
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.drawing.primitives import BLACK, Line, Paint, Path, Primitive, Text, polygon
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle

CAGE = Layer.named("cage")
_INSET = 0.1  # in cells


def _inset_outline(cells: Collection[Cell]) -> Iterator[Line]:
    for row, col in cells:
        for side in (side for side in Side if side.beyond((row, col)) not in cells):
            (down, across), ends = side.step, []
            for way in (-1, 1):
                along_down, along_across = way * abs(across), way * abs(down)
                goes_on = (row + along_down, col + along_across) in cells
                turns_out = goes_on and (row + along_down + down, col + along_across + across) in cells
                reach = 0.5 + _INSET * (turns_out - (not goes_on))
                x = col + 0.5 + across * (0.5 - _INSET) + along_across * reach
                ends.append((x, row + 0.5 + down * (0.5 - _INSET) + along_down * reach))
            yield tuple(ends)


def _draw(puzzle: Puzzle, style: Style) -> Iterator[Primitive]:
    size = 0.42 * style.text_size
    for (row, col), cage in puzzle.figures(CAGE).items():
        yield Path(tuple(_inset_outline(cage.cells)), Paint(BLACK, 0.8 * style.thin, dash=0.07))
        if cage.label:
            text = Text((col + 0.07, row + 0.18), cage.label, size, BLACK, style.face, style.bold, flush_left=True)
            yield polygon(text.box.corners, Paint(fill=style.paper))
            yield text


_SUM = Form(f"{ITEM}?", "a sum or nothing")
KIND = ClueKind(CAGE, "Cage", "the cage from {at}", OverCells(), _SUM, Level.MARKS, _draw, counts=True)
