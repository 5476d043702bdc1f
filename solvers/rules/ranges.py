"""Rules of genres whose page says which digits or letters are written in."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from puzzle_model.clues.kinds.captions import items_of_range
from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Value, value_of
from solvers.board import Board, Faults
from solvers.claims import Claim, Parameter, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values, side_of_square

_DIGIT_RANGES = tuple((Layer.RANGE, DIGITS[1:end]) for end in range(4, 11))
NUMBERS_OF_A_RANGE = Expected(texts=Texts(), captions=frozenset({Layer.RANGE}), guesses=_DIGIT_RANGES)
SYMBOL = Texts(LETTERS + DIGITS, highest=9)


class LinesHoldEachSymbol(Rule):
    sentence = "Each row and column holds each of them once; the other cells stay empty."
    reads = Expected(
        texts=SYMBOL,
        captions=frozenset({Layer.RANGE}),
        guesses=tuple((Layer.RANGE, signs[:end]) for signs in ("ABCDEF", "123456") for end in range(3, 7)),
    )
    claims = (Claim(Topic.REPEATS, False),)
    parameters: tuple[Parameter, ...] = (Parameter.SYMBOLS,)

    def symbols(self, puzzle: Puzzle) -> Sequence[Value]:
        return symbols_of(puzzle)

    def narrow(self, model: Model) -> None:
        side_of_square(model.grid)
        Candidates.of(model).offer(model.grid.cells, (*self.symbols(model.puzzle), EMPTY))

    def model(self, model: Model) -> None:
        values, symbols = Values.of(model), self.symbols(model.puzzle)
        values.has_each_once(symbols, model.grid.lines)
        for line in model.grid.lines:
            gaps = len(line) - len(symbols)
            model.count([values.holds(cell, EMPTY) for cell in line], gaps, gaps)

    def check(self, board: Board) -> Faults:
        wanted = sorted(map(str, self.symbols(board.puzzle)))
        return (line for line in board.grid.lines if sorted(written_along(board, line)) != wanted)


class LinesHoldEachNumber(LinesHoldEachSymbol):
    reads = NUMBERS_OF_A_RANGE

    def symbols(self, puzzle: Puzzle) -> Sequence[Value]:
        return numbers_of(puzzle)


class LinesHoldNumbersAndGaps(LinesHoldEachSymbol):
    """The size of the grid tells the range: the numbers from 1 on, in all cells of a line but a few."""

    parameters = ()

    def __init__(self, gaps: int, sentence: str) -> None:
        super().__init__(sentence)
        self.gaps = gaps
        self.reads = Expected(texts=Texts(lowest=1, above_side=-gaps))

    def symbols(self, puzzle: Puzzle) -> Sequence[Value]:
        return range(1, puzzle.grid.rows + 1 - self.gaps)


def symbols_of(puzzle: Puzzle) -> list[Value]:
    """In their printed order."""
    if not puzzle.value(Layer.RANGE):
        raise MalformedPuzzleError("The puzzle does not say which digits or letters to write in.", Place(Layer.RANGE))
    return list(dict.fromkeys(map(value_of, items_of_range(puzzle.value(Layer.RANGE)))))


def numbers_of(puzzle: Puzzle) -> list[int]:
    numbers = [symbol for symbol in symbols_of(puzzle) if isinstance(symbol, int)]
    if numbers != symbols_of(puzzle):
        raise MalformedPuzzleError("The range should hold numbers, but has a letter.", Place(Layer.RANGE))
    return numbers


def written_along(board: Board, line: Iterable[Cell]) -> list[str]:
    return [str(board.values[cell]) for cell in line if cell in board.values]


def runs_of_numbers(board: Board, line: Iterable[Cell]) -> list[list[int]]:
    """The unbroken groups of numbers, read rightwards or downwards."""
    return [board.numbers_in(run) for is_used, run in groupby(sorted(line), board.written.__contains__) if is_used]
