"""Skyscrapers."""

from itertools import accumulate

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.values import given_numbers_are_kept, latin_square
from solvers.formula import FALSE, Lit
from solvers.genre import Genre
from solvers.model import Model
from solvers.vocabulary.values import Values, numbers_with_givens, rows_and_columns, side_of_square


def rules(puzzle: Puzzle, model: Model) -> Values[int]:
    options = range(1, side_of_square(puzzle.grid) + 1)
    heights = numbers_with_givens(model, dict.fromkeys(puzzle.grid.cells, options))
    heights.has_each_once(options, rows_and_columns(puzzle.grid))
    for spot, number in model.numbers(Layer.OUTSIDE).items():
        line = puzzle.grid.seen_from(spot)
        for distance, cell in enumerate(line):
            # Implied, but quicker said than found: a tall building this near would hide too many.
            model.all_of([~heights.holds(cell, height) for height in options[len(line) - min(number) + distance + 1 :]])
        model.count_is(_visible(heights, line), number)
    return heights


def _visible(heights: Values[int], line: list[Cell]) -> list[Lit]:
    model = heights.model
    options = range(len(line), 0, -1)
    reached = dict.fromkeys(options, FALSE)  # whether a building so far is at least this tall
    visible = []
    for cell in line:
        seen, at_least = model.new_bool(), FALSE
        for height in options:
            model.same(seen, ~reached[height], (heights.holds(cell, height),))
            at_least = model.either(at_least, heights.holds(cell, height))
            reached[height] = model.either(reached[height], at_least)
        visible.append(seen)
    return visible


@rule("The wrong number of buildings is seen along a row or column")
def buildings_seen(board: Board) -> Faults:
    def seen(spot: Cell) -> int:
        return len(set(accumulate((board.written.get(cell, 0) for cell in board.grid.seen_from(spot)), max)))

    return board.wrong_numbers(seen, Layer.OUTSIDE)


GENRE = Genre(
    id="skyscrapers",
    names=("Skyscrapers", "Skyscraper", "Towers", "Buildings"),
    summary="Write a height from 1 to the length of a side into every cell, so that each row and column holds each "
    "height once. A number outside the grid tells how many buildings are seen from there along its row or column; a "
    "building hides all lower ones behind it. Some heights may be given.",
    expects=Expected(texts=Texts(lowest=1, above_side=0), outside=Texts(lowest=1, above_side=0)),
    look=Look.VALUES,
    model=rules,
    checks=(latin_square, given_numbers_are_kept, buildings_seen),
    link=LinkLayout(
        ("skyscrapers", "skyscraper", "building"),
        (Part.OUTSIDE_FOUR_SIDES, Part.NUMBERS),
        optional=frozenset({Part.NUMBERS}),
    ),
    vocabulary="skyscraper tower digit place fill represent respective corresponding direction visible view look "
    "taller shorter higher smaller larger hidden block obscure floor repeat appear size range",
    variants=((), ("off-by-one",)),
)
