"""Snake."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, adjacent
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule, strays
from solvers.checks.shading import crosses_stay_empty, given_shading_is_kept, outside_counts
from solvers.formula import FALSE, TRUE
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading

_END_MARKS = (Mark.BLACK_CIRCLE, Mark.ROUNDED_SQUARE, Mark.BLACK_SQUARE)


def rules(puzzle: Puzzle, model: Model) -> Shading:
    snake = Shading(model)
    ends, middles = _given_ends(puzzle), puzzle.marked(Mark.WHITE_CIRCLE)
    snake.covers([*sorted(ends), *middles, *puzzle.layer(Layer.FILL)])
    is_end = {
        cell: TRUE if cell in ends else FALSE if len(ends) > 1 else model.new_bool() for cell in puzzle.grid.cells
    }
    model.all_of([~is_end[cell] for cell in middles])
    model.count(is_end.values(), 2, 2)
    for cell, end in is_end.items():
        model.any_of(~end, snake[cell])
        model.count_is(snake.beside(cell), {1: end, 2: ~end}, when=(snake[cell],))
    snake.has_no_2x2()
    snake.has_one_outline()
    snake.lines_match_outside_counts()
    if length := puzzle.value(Layer.COUNT):
        model.count(snake.variables, int(length), int(length))
    return snake


def _given_ends(puzzle: Puzzle) -> set[Cell]:
    """Black marks are ends. So are shaded cells, if there are exactly two and no black mark."""
    shaded = puzzle.layer(Layer.FILL)
    return set(puzzle.marked(*_END_MARKS) or (shaded if len(shaded) == 2 else ()))


def _ends(board: Board) -> set[Cell]:
    return {cell for cell in board.filled if board.count(adjacent(cell)) == 1}


@rule("The snake is not one path with two ends")
def one_path(board: Board) -> Faults:
    yield from strays(board.filled)
    yield from each(cell for cell in board.filled if board.count(adjacent(cell)) > 2)
    if len(_ends(board)) != 2:
        yield _ends(board)


@rule("The snake touches itself at a corner")
def no_touching_at_corners(board: Board) -> Faults:
    for a, b, c, d in board.grid.blocks:
        if board.filled.intersection((a, b, c, d)) in ({a, d}, {b, c}):
            yield a, b, c, d


@rule("A given end or middle of the snake is not one")
def given_pieces_are_kept(board: Board) -> Faults:
    yield from each(_given_ends(board.puzzle) - _ends(board))
    yield from each(set(board.puzzle.marked(Mark.WHITE_CIRCLE)) - (board.filled - _ends(board)))


@rule("The snake does not have the given length")
def given_length(board: Board) -> Faults:
    length = board.puzzle.value(Layer.COUNT)
    return [()] if length and int(length) != len(board.filled) else []


GENRE = Genre(
    id="snake",
    names=(
        "Snake",
        "Snake with Length",
        "Tunnel",
        "Snake (Ends)",
        "Snake (with Ends)",
        "Snake (Length)",
        "Snake (Length, Ends)",
    ),
    summary="Shade a snake: a path one cell wide that never touches itself, not even at a corner. A number outside the "
    "grid tells how many cells of its row or column it takes. Its head and tail may be given, as black marks or two "
    "shaded cells, and so may its length. A white circle is a cell between the ends; a cross is not part of it.",
    expects=Expected(
        outside=Texts(above_side=0),
        marks=frozenset({*_END_MARKS, Mark.WHITE_CIRCLE, Mark.CROSS}),
        fills=Use.CLUE,
        captions=frozenset({Layer.COUNT}),
    ),
    look=Look.SHADING,
    model=rules,
    checks=(
        one_path,
        no_touching_at_corners,
        outside_counts,
        given_pieces_are_kept,
        given_length,
        given_shading_is_kept,
        crosses_stay_empty,
    ),
    key_words=KeyWords(("snake",)),
    link=LinkLayout(("snake",), (Part.CIRCLES, Part.OUTSIDE_TWO_SIDES)),
    vocabulary="locate find draw start end long unknown diagonally loop branch body segment occupy horizontally "
    "vertically adjacent edge consecutive rounded rectangle gray grey marked",
    givens=frozenset({Layer.COUNT}),
)
