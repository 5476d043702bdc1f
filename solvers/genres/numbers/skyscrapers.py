"""Skyscrapers."""

from itertools import accumulate

from puzzle_model.expected import UNKNOWN, Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.literals import FALSE, Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import GivenNumbersStay, LatinSquare
from solvers.vocabulary.values import Values


class OutsideNumbersCountBuildings(Rule):
    sentence = (
        "A number outside the grid tells how many buildings are seen from there along its row or column; a building "
        "hides all lower ones behind it."
    )
    reads = Expected(outside=Texts(lowest=1, above_side=0))

    def model(self, model: Model) -> None:
        heights = Values.of(model)
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            line = model.grid.seen_from(spot)
            for distance, cell in enumerate(line):
                # Implied, but quicker said than found: a tall building this near would hide too many.
                too_tall = range(len(line) - min(number) + distance + 2, len(line) + 1)
                model.none_of([heights.holds(cell, height) for height in too_tall])
            model.count_is(_visible(heights, line), number)

    def check(self, board: Board) -> Faults:
        def seen(spot: Cell) -> int:
            return len(set(accumulate(board.numbers_in(board.grid.seen_from(spot)), max)))

        return board.wrong_numbers(seen, Layer.OUTSIDE)


def _visible(heights: Values, line: list[Cell]) -> list[Lit]:
    model = heights.model
    options = sorted({height for cell in line for height in heights.numbers(cell)}, reverse=True)
    reached = dict.fromkeys(options, FALSE)  # whether a building so far is at least this tall
    visible = []
    for cell in line:
        seen, at_least = model.new_bool(), FALSE
        for height in options:
            model.same(seen, ~reached[height], (heights.holds(cell, height),))
            at_least = model.either(at_least, heights.holds(cell, height))
            reached[height] = model.either(reached[height], at_least)
        model.not_all(seen, heights.holds(cell, EMPTY))
        visible.append(seen)
    return visible


def _has_no_question_mark(puzzle: Puzzle) -> bool:
    return UNKNOWN not in puzzle.clues.values()


GENRE = Genre(
    id="skyscrapers",
    names=("Skyscrapers", "Skyscraper", "Towers", "Buildings"),
    task="Write a height from 1 to the length of a side into every cell.",
    answer=VALUES,
    rules=(LatinSquare(), GivenNumbersStay(), OutsideNumbersCountBuildings()),
    link=LinkLayout(
        ("skyscrapers", "skyscraper", "building"),
        (parts.OUTSIDE_FOUR_SIDES, parts.NUMBERS),
        optional=frozenset({parts.NUMBERS}),
        plays=_has_no_question_mark,
    ),
    vocabulary="skyscraper tower digit place fill represent respective corresponding direction visible view look "
    "taller shorter higher smaller larger hidden block obscure floor repeat appear size range",
    variants=((), ("off-by-one",), ("gaps",), ("sums",), ("encoded",)),
)
