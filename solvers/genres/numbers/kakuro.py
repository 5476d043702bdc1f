"""Kakuro."""

from collections.abc import Iterator

from puzzle_model.cell_names import cell_name
from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Place
from solvers.answers import VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model, Number
from solvers.rule import Rule
from solvers.rules.values import GivenNumbersStay, has_repeats
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values, runs, ways_to_add_up

_DIGITS = tuple(range(1, 10))
_STEPS = {Layer.ACROSS: (0, 1), Layer.DOWN: (1, 0)}


class EntriesAddUp(Rule):
    sentence = (
        "No digit is repeated in an entry, an unbroken line of white cells across or down. A number above a diagonal "
        "is the sum of the entry to its right, and a number below one the sum of the entry under it."
    )
    reads = Expected(texts=Texts(lowest=1, highest=9), sums=True, fills=Use.CLUE)
    claims = (Claim(Topic.SUMS), Claim(Topic.REPEATS, False), Claim(Topic.EVERY_CELL_HOLDS_A_VALUE))

    def narrow(self, model: Model) -> None:
        white = model.puzzle.cells_without(Layer.FILL, *_STEPS)
        for cell in sorted(model.puzzle.layer(Layer.TEXT).keys() - white):
            raise MalformedPuzzleError(
                f"The digit at {cell_name(cell)} is not in a white cell.", Place(Layer.TEXT, *cell)
            )
        Candidates.of(model).offer(white, _DIGITS)
        for run, total in _entries(model):
            possible = {
                digit for value in total or () for way in ways_to_add_up(_DIGITS, len(run), value) for digit in way
            }
            for cell in run if total else ():
                Candidates.of(model).limit(cell, possible)

    def model(self, model: Model) -> None:
        for run, total in _entries(model):
            if total:
                Values.of(model).differ_and_add_up(run, total)
            else:
                Values.of(model).all_differ(run)

    def check(self, board: Board) -> Faults:
        def total_from(row: int, col: int, down: int, across: int) -> int:
            cell = row + down, col + across
            return board.written[cell] + total_from(*cell, down, across) if cell in board.written else 0

        white = set(board.puzzle.cells_without(Layer.FILL, Layer.ACROSS, Layer.DOWN))
        yield from each({cell for cell, number in board.written.items() if 1 <= number <= 9} ^ white)
        yield from (entry for entry in board.unbroken_lines(white) if has_repeats(board.numbers_in(entry)))
        yield from board.wrong_numbers(lambda cell: total_from(*cell, 0, 1), Layer.ACROSS)
        yield from board.wrong_numbers(lambda cell: total_from(*cell, 1, 0), Layer.DOWN)


def _entries(model: Model) -> Iterator[tuple[list[Cell], Number | None]]:
    white = model.puzzle.cells_without(Layer.FILL, *_STEPS)
    for layer, step in _STEPS.items():
        sums = model.numbers(layer)
        for run in runs(white, step):
            yield run, sums.pop((run[0][0] - step[0], run[0][1] - step[1]), None)
        for cell in sums:
            raise MalformedPuzzleError(f"The sum at {cell_name(cell)} has no cells to add up.", Place(layer, *cell))


GENRE = Genre(
    id="kakuro",
    names=("Kakuro", "Cross Sums", "Cross Sum", "Kakro"),
    task="Write a digit from 1 to 9 into every white cell.",
    answer=VALUES,
    rules=(EntriesAddUp(), GivenNumbersStay()),
    prints=Expected(borders=Use.DECORATION, any_outline=True),
    link=LinkLayout(("kakuro",), (parts.SUMS,)),
    vocabulary="place enter fill add total equal horizontal vertical group block run word consecutive contiguous "
    "triangle gray grey black left top duplicate different crossword corresponding",
)
