"""Four Winds."""

from itertools import groupby, pairwise

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look, Solution
from solvers.checks.board import Board, Faults, each, rule
from solvers.formula import Lit, Truth
from solvers.genre import Genre
from solvers.model import CustomAnswer, Model
from solvers.vocabulary.division import part_tokens
from solvers.vocabulary.shading import ray
from solvers.vocabulary.shapes import Placement, covering


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    clues, numbers = puzzle.layer(Layer.TEXT), model.numbers()
    empty = Grid(puzzle.grid.rows, puzzle.grid.cols, puzzle.grid.absent.union(clues, puzzle.layer(Layer.FILL)))
    winds: list[tuple[Cell, dict[Cell, Lit]]] = []
    for clue in clues:
        longest = max(numbers[clue]) if clue in numbers else None
        arms = [{cell: model.new_bool() for cell in ray(empty, clue, side.step)[:longest]} for side in Side]
        for nearer, farther in (pair for arm in arms for pair in pairwise(arm.values())):
            model.any_of(nearer, ~farther)
        model.count_is([lit for arm in arms for lit in arm.values()], numbers.get(clue, {}))
        winds += [(clue, arm) for arm in arms]
    over = covering(Placement(lit, (cell,), "") for _, arm in winds for cell, lit in arm.items())
    for cell in empty.cells:
        model.exactly_one(over[cell])

    def read(truth: Truth) -> Solution:
        paths = [(clue, *(cell for cell, lit in arm.items() if lit in truth)) for clue, arm in winds]
        parts = [{cell for path in own for cell in path} for _, own in groupby(paths, lambda path: path[0])]
        totals = {cell: len(part) - 1 for part in parts for cell in part}
        drawn = tuple(path for path in paths if len(path) > 1)
        return Solution(Look.PATHS, part_tokens(puzzle.grid.cells, parts), numbers=totals, paths=drawn)

    return CustomAnswer([lit for _, arm in winds for lit in arm.values()], read)


@rule("The lines do not cover exactly the empty cells")
def empty_cells_are_covered(board: Board) -> Faults:
    walls = board.puzzle.layer(Layer.FILL).keys() - board.texts.keys()
    return each(set(board.grid.cells).difference(*board.parts) ^ walls)


@rule("Lines do not run straight from exactly one number")
def lines_start_at_one_number(board: Board) -> Faults:
    for part in board.parts:
        clues = list(part.intersection(board.texts))
        if len(clues) != 1 or any(row != clues[0][0] and col != clues[0][1] for row, col in part):
            yield part


@rule("A number is not the total length of its lines")
def line_lengths(board: Board) -> Faults:
    covered = {cell: len(part) - 1 for part in board.parts for cell in part}
    return board.wrong_numbers(lambda cell: covered.get(cell, 0))


GENRE = Genre(
    id="four-winds",
    names=("Four Winds", "Fourwinds", "4 Winds", "Line Game", "Eminent Domain"),
    summary="From each number draw straight lines up, down, left or right, so that every empty cell is covered by "
    "exactly one line. A number tells how many cells its lines cover, not counting its own. No line enters a black "
    "cell or another number's.",
    expects=Expected(texts=Texts(), fills=Use.CLUE, borders=Use.DECORATION, any_outline=True),
    look=Look.PATHS,
    model=rules,
    checks=(empty_cells_are_covered, lines_start_at_one_number, line_lengths),
    vocabulary="arrow horizontal vertical direction standard begin start edge numbered total sum length cross overlap "
    "intersect occupy white extend point",
)
