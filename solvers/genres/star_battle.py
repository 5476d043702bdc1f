"""Star Battle."""

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, lines, rule, touching
from solvers.checks.shading import crosses_stay_empty
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import rows_and_columns


def rules(puzzle: Puzzle, model: Model) -> Shading:
    wanted = _stars_in_a_row(puzzle)
    stars = Shading(model)
    stars.covers(puzzle.marked(Mark.STAR))
    for house in rows_and_columns(puzzle.grid) + [sorted(region) for region in puzzle.regions]:
        model.count(stars.at(house), wanted, wanted)
    stars.never_touches()
    for index in range(puzzle.grid.rows - 1):
        _two_lines_hold(stars, puzzle.grid.row(index), (1, 0), 2 * wanted)
    for index in range(puzzle.grid.cols - 1):
        _two_lines_hold(stars, puzzle.grid.column(index), (0, 1), 2 * wanted)
    return stars


def _two_lines_hold(stars: Shading, line: list[Cell], step: Cell, total: int) -> None:
    """Implied, but the solver gains from counting in 2x2 blocks, which hold one star at most."""
    blocks = [
        [*pair, *((row + step[0], col + step[1]) for row, col in pair)]
        for pair in (line[i : i + 2] for i in range(0, len(line), 2))
    ]
    stars.model.count([stars.model.one_of(stars.at(block)) for block in blocks], total, total)


def _stars_in_a_row(puzzle: Puzzle) -> int:
    if not puzzle.value(Layer.COUNT):
        raise MalformedPuzzleError("The puzzle does not say how many stars each row holds.", Place(Layer.COUNT))
    return int(puzzle.value(Layer.COUNT))


@rule("A row, column or region has the wrong number of stars")
def star_counts(board: Board) -> Faults:
    wanted = _stars_in_a_row(board.puzzle)
    return (house for house in (*lines(board.grid), *board.puzzle.regions) if board.count(house) != wanted)


@rule("Two stars touch")
def stars_do_not_touch(board: Board) -> Faults:
    return ((a, b) for a in sorted(board.filled) for b in touching(a) if a < b and b in board.filled)


@rule("A given star is missing")
def given_stars_are_kept(board: Board) -> Faults:
    return each(board.unfilled.intersection(board.puzzle.marked(Mark.STAR)))


GENRE = Genre(
    id="star-battle",
    names=("Star Battle", "Starbattle", "Star Wars", "Two Not Touch", "Doppelstern"),
    summary="Put stars into some cells so that each row, each column and each outlined region holds the given number "
    "of them. No two stars touch, not even at a corner. Cells with a cross stay empty.",
    expects=Expected(
        marks=frozenset({Mark.STAR, Mark.CROSS}),
        borders=Use.CLUE,
        captions=frozenset({Layer.COUNT}),
        guesses=tuple((Layer.COUNT, count) for count in "123"),
    ),
    look=Look.STARS,
    model=rules,
    checks=(star_counts, stars_do_not_touch, given_stars_are_kept, crosses_stay_empty),
    key_words=KeyWords(("star",)),
    link=LinkLayout(("starbattle",), (Part.COUNT, Part.BORDERS)),
    vocabulary="place size single diagonally adjacent edge bold thick area same indicated outside next top right most",
)
