"""ABC-Box."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from operator import contains

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.place import Layer
from puzzle_model.solution import EMPTY, Value
from solvers.answers import VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.ranges import written_along
from solvers.rules.values import GivenLettersStay
from solvers.vocabulary.automata import follows
from solvers.vocabulary.values import OFF_THE_GRID, Candidates, Values

_LETTERS = "ABC"
_Progress = tuple[int, Value, int]
"""The block that is under way, its letter and its length."""
_START: _Progress = (-1, EMPTY, 0)


class CellsHoldALetter(Rule):
    sentence = "No cell stays empty."
    reads = Expected(texts=Texts(_LETTERS))
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE),)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, _LETTERS)

    def model(self, model: Model) -> None:
        """The candidates say it all."""

    def check(self, board: Board) -> Faults:
        return each(cell for cell in board.grid.cells if board.values.get(cell) not in set(_LETTERS))


class OutsideCluesDescribeBlocks(Rule):
    sentence = (
        "The clues beside a row or column stand, in order, for its blocks of equal letters: a letter tells a block's "
        "letter, a number its length, and a question mark neither."
    )
    reads = Expected(outside=Texts(_LETTERS + DIGITS + UNKNOWN, lowest=1, above_side=0, most_items=32))
    claims = (Claim(Topic.CLUES_IN_ORDER),)

    def model(self, model: Model) -> None:
        for spot, printed in model.puzzle.layer(Layer.OUTSIDE).items():
            clues = printed.split()
            line = [Values.of(model).options(cell) for cell in (*sorted(model.grid.seen_from(spot)), OFF_THE_GRID)]
            follows(model, line, _START, partial(_moves, clues), (len(clues), EMPTY, 1).__eq__)

    def check(self, board: Board) -> Faults:
        for spot, printed in board.puzzle.layer(Layer.OUTSIDE).items():
            letters = written_along(board, sorted(board.grid.seen_from(spot)))
            blocks = [(letter, str(len(list(block))), UNKNOWN) for letter, block in groupby(letters)]
            if len(blocks) != len(printed.split()) or not all(map(contains, blocks, printed.split())):
                yield board.grid.seen_from(spot)


def _moves(clues: Sequence[str], progress: _Progress, letter: Value) -> list[_Progress]:
    index, current, length = progress
    if letter == current:
        return [(index, letter, length + 1)]
    is_sound = index < 0 or (index < len(clues) and clues[index] in (current, str(length), UNKNOWN))
    return [(index + 1, letter, 1)] if is_sound else []


GENRE = Genre(
    id="abc-box",
    names=("ABC-Box", "ABC Box"),
    task="Write A, B or C into every cell.",
    answer=VALUES,
    rules=(CellsHoldALetter(), GivenLettersStay(), OutsideCluesDescribeBlocks()),
    vocabulary="place enter fill outside edge indicate sequence group run consecutive adjacent same identical correct "
    "unknown symbol represent appropriate corresponding succeed often once",
    givens=frozenset({Layer.TEXT, Layer.OUTSIDE}),
)
