"""Easy as ABC."""

from collections.abc import Iterable

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.claims import Parameter
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import CrossesHoldNoValue, GivenLettersStay
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values, side_of_square

_SYMBOL = Texts(LETTERS + DIGITS, highest=9)


class LinesHoldEachLetter(Rule):
    sentence = "Each row and column holds each of them once; the other cells stay empty."
    reads = Expected(
        texts=_SYMBOL,
        captions=frozenset({Layer.RANGE}),
        guesses=tuple((Layer.RANGE, signs[:end]) for signs in ("ABCDEF", "123456") for end in range(3, 7)),
    )
    parameters = (Parameter.SYMBOLS,)

    def narrow(self, model: Model) -> None:
        side_of_square(model.grid)
        Candidates.of(model).offer(model.grid.cells, (*_letters(model.puzzle), EMPTY))

    def model(self, model: Model) -> None:
        values, letters = Values.of(model), _letters(model.puzzle)
        values.has_each_once(letters, model.grid.lines)
        for line in model.grid.lines:
            model.count(
                [values.holds(cell, EMPTY) for cell in line], len(line) - len(letters), len(line) - len(letters)
            )

    def check(self, board: Board) -> Faults:
        wanted = sorted(set(board.puzzle.value(Layer.RANGE)))
        return (line for line in board.grid.lines if sorted(_written(board, line)) != wanted)


class OutsideLettersComeFirst(Rule):
    sentence = "A letter outside the grid is the first that is met from its side."
    reads = Expected(outside=_SYMBOL)

    def model(self, model: Model) -> None:
        values, gaps = Values.of(model), model.grid.rows - len(_letters(model.puzzle))
        for spot, letter in model.puzzle.layer(Layer.OUTSIDE).items():
            line = model.grid.seen_from(spot)
            for distance, cell in enumerate(line):
                nearer = [values.holds(other, EMPTY) for other in line[:distance]]
                model.all_of(nearer, when=(values.holds(cell, letter),))
                model.any_of(
                    *(values.holds(other, letter) for other in line[: distance + 1]), values.holds(cell, EMPTY)
                )
            model.any_of(*(values.holds(cell, letter) for cell in line[: gaps + 1]))

    def check(self, board: Board) -> Faults:
        for spot, letter in board.puzzle.layer(Layer.OUTSIDE).items():
            if _written(board, board.grid.seen_from(spot))[:1] != [letter]:
                yield board.grid.seen_from(spot)


def _letters(puzzle: Puzzle) -> list[str]:
    if not puzzle.value(Layer.RANGE):
        raise MalformedPuzzleError("The puzzle does not say which letters to write in.", Place(Layer.RANGE))
    return sorted(set(puzzle.value(Layer.RANGE)))


def _written(board: Board, line: Iterable[Cell]) -> list[str]:
    return [str(board.values[cell]) for cell in line if cell in board.values]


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
    task="Write the letters of the given range into some cells.",
    answer=VALUES,
    rules=(LinesHoldEachLetter(), CrossesHoldNoValue(), GivenLettersStay(), OutsideLettersComeFirst()),
    link=LinkLayout(
        ("easyasabc",), (parts.LETTER_COUNT, parts.OUTSIDE_LETTERS, parts.LETTERS), optional=frozenset({parts.LETTERS})
    ),
    vocabulary="place fill enter specified list indicated character symbol appear remain blank seen visible closest "
    "nearest direction respective corresponding encountered most already",
    givens=frozenset({Layer.TEXT, Layer.OUTSIDE, Layer.MARK}),
    numbers_are_labels=True,
)
