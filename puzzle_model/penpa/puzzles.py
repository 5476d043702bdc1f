"""Puzzles as Penpa+ sketches, kind by kind."""

from collections.abc import Sequence

from puzzle_model.clues.addresses.on_grid import Between
from puzzle_model.clues.catalogue import kinds
from puzzle_model.clues.kind import ClueKind
from puzzle_model.clues.sketch import Point, Sketch, cell_of
from puzzle_model.clues.sketching import Job
from puzzle_model.drawing.style import Lines, Style
from puzzle_model.errors import InputError
from puzzle_model.expected import Expected
from puzzle_model.grid import Cell, Grid, cells_at
from puzzle_model.penpa.answers import marks_of, tool_for
from puzzle_model.penpa.document import Document
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.solution import Solution

_RULINGS = {Lines.DASHED: ("2", "2", "1"), Lines.DOTS: ("3", "1", "2"), Lines.NONE: ("3", "2", "1")}


def document_of(
    puzzle: Puzzle, expected: Expected, blank: Solution, solution: Solution | None, rules: Sequence[str]
) -> Document:
    """`blank` tells the family of its answers. With a solution, the link has the answer check."""
    sketch = Sketch(puzzle.grid, remarks=list(rules))
    for kind in sorted(kinds().values(), key=lambda kind: kind.level):
        if values := puzzle.layer(kind.layer):
            kind.sketching.write(_job(sketch, kind, expected), values)
    ruling = _RULINGS.get(Style().suited_to(blank).lines, ("1", "2", "1"))
    return Document(
        sketch, ruling=ruling, tool=tool_for(blank), answer=marks_of(puzzle, solution) if solution else None
    )


def puzzle_in(document: Document, rules: Rules, expected: Expected) -> tuple[Puzzle, list[Cell]]:
    """Its clues under these rules, and the cells with marks that they do not explain. It empties the sketch.

    A kind that only some genres have goes first, since its marks could pass for those of a commoner one.
    """
    sketch, grid = document.sketch, document.sketch.grid
    clues, unexplained = {}, []
    for kind in sorted(kinds().values(), key=lambda kind: (kind.layer in _TAKEN_LAST, not kind.is_usual(expected))):
        if kind.is_usual(expected) or kind.layer.is_for_key or kind.layer in _MAY_BE_DECORATION:
            try:
                found = kind.sketching.take(_job(sketch, kind, expected))
            except (InputError, ValueError, TypeError, AttributeError):
                raise InputError(
                    f"the line “{kind.name}: ...” of this Penpa+ link's rules cannot be read: mend it there"
                ) from None
            for at, value in found.items():
                if _is_sound(kind, expected, grid, Place(kind.layer, *at), value):
                    clues[Place(kind.layer, *at)] = value
                else:
                    unexplained.append(cell_of(at) if isinstance(kind.address, Between) else at)
    sketch.segments.pop("deletelineE", None)
    for ends in [ends for ends in sketch.segments["lineE"] if _is_on_the_rim(ends, grid)]:
        del sketch.segments["lineE"][ends]
    return Puzzle(rules, grid, clues), sorted({*unexplained, *map(cell_of, sketch.points)})


_MAY_BE_DECORATION = (Layer.FILL, Layer.BORDER_RIGHT, Layer.BORDER_BELOW, Layer.SHAPE)
_TAKEN_LAST = (Layer.TEXT, Layer.OUTSIDE, Layer.FILL)


def _job(sketch: Sketch, kind: ClueKind, expected: Expected) -> Job:
    return Job(sketch, kind.name, kind.address, kind.form, expected)


def _is_sound(kind: ClueKind, expected: Expected, grid: Grid, place: Place, value: str) -> bool:
    try:
        kind.check(grid, place, value)
    except InputError:
        return False
    return kind.layer.is_for_key or kind.is_expected(expected, grid, place, value)


def _is_on_the_rim(ends: tuple[Point, Point], grid: Grid) -> bool:
    beside = cells_at(((ends[0][0] + ends[1][0]) // 2, (ends[0][1] + ends[1][1]) // 2))
    return len(beside) == 2 and not all(cell in grid for cell in beside)
