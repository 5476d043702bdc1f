"""Japanese Sums."""

from collections.abc import Sequence
from functools import partial

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.solution import EMPTY
from solvers.answers import SOME_VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Parameter, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.ranges import NUMBERS_OF_A_RANGE, numbers_of, runs_of_numbers
from solvers.rules.values import GivenNumbersStay, ShadedCellsHoldNoValue, has_repeats
from solvers.vocabulary.values import OFF_THE_GRID, Candidates, Values

_Progress = tuple[int, int | None]
"""The groups that are finished, and the sum so far of one that is under way."""
_START: _Progress = (0, None)


class NoNumberRepeatsInALine(Rule):
    sentence = "No number stands twice in a row or column."
    reads = NUMBERS_OF_A_RANGE
    claims = (Claim(Topic.REPEATS, False),)
    parameters = (Parameter.SYMBOLS,)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, (*numbers_of(model.puzzle), EMPTY))

    def model(self, model: Model) -> None:
        for line in model.grid.lines:
            Values.of(model).all_differ(line)

    def check(self, board: Board) -> Faults:
        yield from each(cell for cell, value in board.values.items() if value not in numbers_of(board.puzzle))
        yield from (line for line in board.grid.lines if has_repeats(board.numbers_in(line)))


class OutsideNumbersListSums(Rule):
    sentence = (
        "The numbers beside a row or column are the sums of its unbroken groups of numbers, in order, with at least "
        "one empty cell between two groups. A question mark stands for any sum."
    )
    reads = Expected(outside=Texts(DIGITS + UNKNOWN, most_items=32))
    claims = (Claim(Topic.SUMS), Claim(Topic.CLUES_IN_ORDER))

    def model(self, model: Model) -> None:
        values, numbers = Values.of(model), numbers_of(model.puzzle)
        for spot, meanings in model.number_lists(Layer.OUTSIDE).items():
            line = sorted(model.grid.seen_from(spot))
            for items, chosen in meanings.items():
                sums = () if items == (0,) and 0 not in numbers else items
                values.read_along(
                    [*line, OFF_THE_GRID], _START, partial(_moves, sums), (len(sums), None).__eq__, chosen
                )
                if None not in sums:  # implied: the line's total tells much about which numbers it has
                    used = [(model.either(*lits), int(number)) for number, lits in values.places(line).items()]
                    model.sum_is(used, {sum(filter(None, sums)): chosen})

    def check(self, board: Board) -> Faults:
        for spot, printed in board.puzzle.layer(Layer.OUTSIDE).items():
            sums = [sum(run) for run in runs_of_numbers(board, board.grid.seen_from(spot))]
            if not sums and printed != UNKNOWN and 0 not in numbers_of(board.puzzle):
                sums = [0]
            if len(printed.split()) != len(sums) or not all(map(board.means, printed.split(), sums)):
                yield board.grid.seen_from(spot)


def _moves(sums: Sequence[int | None], progress: _Progress, number: int | None) -> list[_Progress]:
    done, so_far = progress
    if number is None:
        return [progress] if so_far is None else [(done + 1, None)] if sums[done] in (so_far, None) else []
    if done == len(sums):
        return []
    wanted, total = sums[done], (so_far or 0) + number
    return [(done, 0)] if wanted is None else [(done, total)] if total <= wanted else []


GENRE = Genre(
    id="japanese-sums",
    names=("Japanese Sums", "Japanese Sum", "Japanische Summen"),
    task="Write numbers of the given range into some cells.",
    answer=SOME_VALUES,
    rules=(
        NoNumberRepeatsInALine(),
        GivenNumbersStay(),
        CrossesStayEmpty(),
        ShadedCellsHoldNoValue(),
        OutsideNumbersListSums(),
    ),
    key_words=KeyWords(empty=("black", "blackened", "shaded")),
    link=LinkLayout(
        ("japanesesums",), (parts.HIGHEST_NUMBER, parts.OUTSIDE_LISTS, parts.NUMBERS), frozenset({parts.NUMBERS})
    ),
    vocabulary="place enter fill digit shade blacken black blank remaining repeat appear most outside indicate block "
    "consecutive contiguous continuous connected adjacent separate single corresponding total",
    has_large_numbers=True,
)
