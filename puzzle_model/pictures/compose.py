"""Whole pictures of puzzles and results."""

from collections.abc import Iterable, Iterator

from puzzle_model.clues.catalogue import kinds
from puzzle_model.clues.kind import Level
from puzzle_model.drawing.primitives import (
    BLACK,
    Circle,
    Paint,
    Path,
    Picture,
    Primitive,
    area,
    centre_of,
    line_between,
    outline,
    square,
)
from puzzle_model.drawing.style import Lines, Style
from puzzle_model.grid import Grid
from puzzle_model.pictures.highlights import draw_differences, draw_doubts
from puzzle_model.pictures.solutions import draw_solution
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Result
from puzzle_model.solution import Solution

_DASH, _BOX = 0.1, 0.62  # in cells


def draw_puzzle(puzzle: Puzzle, solution: Solution | None = None, style: Style | None = None) -> Picture:
    """Everything that the puzzle prints, with a solution drawn in if one is given."""
    style = style or (Style().suited_to(solution) if solution else Style())
    picture = draw_grid(puzzle, solution, style)
    attach_extras(picture, puzzle, style, solution)
    return picture


def draw_grid(puzzle: Puzzle, solution: Solution | None, style: Style) -> Picture:
    """Only what has a fixed place on the grid or at its edge."""
    picture = draw_board(puzzle, style, draw_solution(puzzle, solution, style) if solution else ())
    _add_clues(picture, puzzle, style, solution, Level.RIM)
    return picture


def draw_board(puzzle: Puzzle, style: Style, solution: Iterable[Primitive] = ()) -> Picture:
    """The grid and its clues, without the key's arrows."""
    picture = Picture([area(puzzle.grid.cells, Paint(fill=style.paper))])
    _add_clues(picture, puzzle, style, None, Level.FILLS, Level.BANDS)
    picture.items += _ruling(puzzle.grid, style)
    _add_clues(picture, puzzle, style, None, Level.LINES, Level.MARKS)
    picture.items += solution
    _add_clues(picture, puzzle, style, None, Level.TEXTS)
    return picture


def attach_extras(picture: Picture, puzzle: Puzzle, style: Style, solution: Solution | None = None) -> None:
    """Set captions, banks and lists round what the picture already holds."""
    _add_clues(picture, puzzle, style, solution, Level.CAPTIONS, Level.BANKS)


def draw_result(result: Result, style: Style | None = None) -> list[Picture]:
    """The puzzle with its doubts ringed: once for each solution, and not at all where nothing was read."""
    puzzle, first, second = result.reading.puzzle, result.solution, result.second_solution
    if puzzle is None:
        return []
    pictures = [draw_puzzle(puzzle, solution, style) for solution in ((first, second) if second else (first,))]
    for picture in pictures:
        if first and second:
            picture.items += draw_differences(puzzle.grid, first, second)
        picture.items += draw_doubts(result, picture.spots)
    return pictures


def _add_clues(picture: Picture, puzzle: Puzzle, style: Style, solution: Solution | None, *levels: Level) -> None:
    for level in levels:
        for kind in (kind for kind in kinds().values() if kind.level is level and puzzle.layer(kind.layer)):
            if kind.draw:
                picture.items += kind.draw(puzzle, style)
            if kind.attach:
                kind.attach(picture, puzzle, style, solution)


def _ruling(grid: Grid, style: Style) -> Iterator[Primitive]:
    if style.lines is Lines.BOXES:
        yield area(grid.cells, Paint(BLACK, 1.2 * style.thin), _BOX)
        return
    inner, frame = tuple(map(line_between, grid.edges)), outline(grid.cells)
    thin = Paint(style.line_colour, style.thin, dash=0 if style.lines is Lines.SOLID else _DASH)
    dotted = style.lines in (Lines.DOTS, Lines.DOTS_AND_DASHES)
    if style.lines not in (Lines.DOTS, Lines.NONE):
        yield Path(inner + frame if dotted else inner, thin)
    if dotted:
        corners = {corner for cell in grid.cells for corner in square(centre_of(cell), 1).corners}
        yield from (Circle(corner, 0.035 + style.thick / 3, Paint(fill=BLACK)) for corner in sorted(corners))
    else:
        yield Path(frame, Paint(BLACK, style.thick))
