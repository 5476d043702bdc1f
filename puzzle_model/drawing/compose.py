"""Whole pictures of puzzles and results."""

from puzzle_model.drawing.board import draw_board
from puzzle_model.drawing.extras import attach_extras
from puzzle_model.drawing.highlights import draw_differences, draw_doubts
from puzzle_model.drawing.primitives import BLACK, Picture, arrow
from puzzle_model.drawing.solutions import draw_solution
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Result
from puzzle_model.solution import Solution


def draw_puzzle(puzzle: Puzzle, solution: Solution | None = None, style: Style | None = None) -> Picture:
    """Everything that the puzzle prints, with a solution drawn in if one is given."""
    style = style or (Style().suited_to(solution.look) if solution else Style())
    picture = draw_grid(puzzle, solution, style)
    attach_extras(picture, puzzle, style, solution)
    return picture


def draw_grid(puzzle: Puzzle, solution: Solution | None, style: Style) -> Picture:
    """Only what has a fixed place on the grid or at its edge."""
    picture = draw_board(puzzle, style, draw_solution(puzzle, solution, style) if solution else ())
    left, top, _, _ = picture.box.grown(0.2)
    for row, _ in puzzle.layer(Layer.KEY_ROW):
        picture.items.append(arrow((left, row + 0.5), Side.RIGHT, 0.7, 0.34, BLACK))
    for _, col in puzzle.layer(Layer.KEY_COLUMN):
        picture.items.append(arrow((col + 0.5, top), Side.BOTTOM, 0.7, 0.34, BLACK))
    return picture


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
