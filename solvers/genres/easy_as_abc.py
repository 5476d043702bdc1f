"""Easy as ABC."""

from collections.abc import Iterable

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look
from solvers.checks.board import Board, Faults, lines, rule
from solvers.checks.shading import crosses_stay_empty
from solvers.checks.values import given_letters_are_kept
from solvers.genre import Genre
from solvers.model import Model
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Values, rows_and_columns, side_of_square


def rules(puzzle: Puzzle, model: Model) -> Values[str]:
    letters, givens, crosses = _letters(puzzle), puzzle.layer(Layer.TEXT), puzzle.marked(Mark.CROSS)
    side_of_square(puzzle.grid)
    values = Values(model, dict.fromkeys(puzzle.grid.cells, (*letters, EMPTY)))
    model.all_of([values.holds(cell, EMPTY) for cell in crosses] + [values.holds(*given) for given in givens.items()])
    values.has_each_once(letters, rows_and_columns(puzzle.grid))
    gaps = puzzle.grid.rows - len(letters)
    for line in rows_and_columns(puzzle.grid):
        model.count([values.holds(cell, EMPTY) for cell in line], gaps, gaps)
    for spot, letter in puzzle.layer(Layer.OUTSIDE).items():
        line = puzzle.grid.seen_from(spot)
        for distance, cell in enumerate(line):
            nearer = [values.holds(other, EMPTY) for other in line[:distance]]
            model.all_of(nearer, when=(values.holds(cell, letter),))
            model.any_of(*(values.holds(other, letter) for other in line[: distance + 1]), values.holds(cell, EMPTY))
        model.any_of(*(values.holds(cell, letter) for cell in line[: gaps + 1]))
    return values


def _letters(puzzle: Puzzle) -> list[str]:
    if not puzzle.value(Layer.RANGE):
        raise MalformedPuzzleError("The puzzle does not say which letters to write in.", Place(Layer.RANGE))
    return sorted(set(puzzle.value(Layer.RANGE)))


def _written(board: Board, line: Iterable[Cell]) -> list[str]:
    return [board.tokens[cell] for cell in line if board.tokens[cell] != EMPTY]


@rule("A row or column does not hold each letter once")
def lines_hold_each_letter(board: Board) -> Faults:
    return (line for line in lines(board.grid) if sorted(_written(board, line)) != _letters(board.puzzle))


@rule("The first letter of a row or column is not the given one")
def first_letters(board: Board) -> Faults:
    for spot, letter in board.puzzle.layer(Layer.OUTSIDE).items():
        if _written(board, board.grid.seen_from(spot))[:1] != [letter]:
            yield board.grid.seen_from(spot)


_SYMBOL = Texts(LETTERS + DIGITS, highest=9)

GENRE = Genre(
    id="easy-as-abc",
    names=(
        "Easy as ABC",
        "Easy As",
        "As Easy As ABC",
        "Easy as ABCD",
        "Easy as ABCDE",
        "ABC End View",
        "End View",
        "Easy as 123",
        "Easy as 1234",
    ),
    summary="Write the letters of the given range into some cells so that each row and column holds each of them once; "
    "the other cells stay empty, as do cells with a cross. A letter outside the grid is the first that is met from its "
    "side. Some letters may be given.",
    expects=Expected(
        texts=_SYMBOL,
        outside=_SYMBOL,
        marks=frozenset({Mark.CROSS}),
        captions=frozenset({Layer.RANGE}),
        guesses=tuple((Layer.RANGE, signs[:end]) for signs in ("ABCDEF", "123456") for end in range(3, 7)),
    ),
    look=Look.VALUES,
    model=rules,
    checks=(lines_hold_each_letter, first_letters, given_letters_are_kept, crosses_stay_empty),
    link=LinkLayout(
        ("easyasabc",), (Part.LETTER_COUNT, Part.OUTSIDE_LETTERS, Part.LETTERS), optional=frozenset({Part.LETTERS})
    ),
    vocabulary="place fill enter specified list indicated character symbol appear remain blank seen visible closest "
    "nearest direction respective corresponding encountered most already",
    givens=frozenset({Layer.TEXT, Layer.OUTSIDE, Layer.MARK}),
    numbers_are_labels=True,
)
