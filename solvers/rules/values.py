"""Rules on numbers and letters that are written in."""

from collections.abc import Collection, Iterable

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Mark
from puzzle_model.solution import EMPTY, Value, value_of
from solvers.board import Board, Faults, each, unless
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values, side_of_square


class GivenNumbersStay(Rule):
    sentence = "Some numbers may be given."
    wraps = True
    is_incidental = True

    def narrow(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            Candidates.of(model).limit(cell, number)

    def model(self, model: Model) -> None:
        values = Values.of(model)
        model.none_of([values.holds(cell, EMPTY) for cell in model.puzzle.layer(Layer.TEXT)])
        for cell, number in model.numbers().items():
            for value, lit in number.items():
                model.same(lit, values.holds(cell, value))

    def check(self, board: Board) -> Faults:
        written = board.written
        return each(
            cell for cell, text in board.texts.items() if not (cell in written and board.means(text, written[cell]))
        )


class GivenLettersStay(Rule):
    sentence = "Some letters may be given."
    wraps = True
    is_incidental = True

    def narrow(self, model: Model) -> None:
        for cell, letter in model.puzzle.layer(Layer.TEXT).items():
            Candidates.of(model).limit(cell, [value_of(letter)])

    def model(self, model: Model) -> None:
        givens = model.puzzle.layer(Layer.TEXT)
        model.all_of([Values.of(model).holds(cell, value_of(letter)) for cell, letter in givens.items()])

    def check(self, board: Board) -> Faults:
        return each(cell for cell, text in board.texts.items() if text != str(board.values.get(cell)))


class CrossesHoldNoValue(CrossesStayEmpty):
    def model(self, model: Model) -> None:
        model.all_of([Values.of(model).holds(cell, EMPTY) for cell in model.puzzle.marked(Mark.CROSS)])


class ShadedCellsHoldNoValue(Rule):
    sentence = "Some black cells may be given."
    is_incidental = True
    reads = Expected(fills=Use.CLUE)
    givens = (Layer.FILL,)

    def model(self, model: Model) -> None:
        model.all_of([Values.of(model).holds(cell, EMPTY) for cell in model.puzzle.layer(Layer.FILL)])

    def check(self, board: Board) -> Faults:
        return each(board.filled.intersection(board.puzzle.layer(Layer.FILL)))


class EachNumberIsUsedOnce(Rule):
    sentence = "Each number is used once."
    reads = Expected(texts=Texts(lowest=1))
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE), Claim(Topic.REPEATS, False))

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, range(1, len(model.grid.cells) + 1))
        Candidates.of(model).differ([model.grid.cells])

    def model(self, model: Model) -> None:
        Values.of(model).has_each_once(range(1, len(model.grid.cells) + 1), [model.grid.cells])

    def check(self, board: Board) -> Faults:
        return unless(sorted(board.written.values()) == list(range(1, len(board.grid.cells) + 1)))


class LatinSquare(Rule):
    sentence = "Each row and each column holds each number once."
    reads = Expected(texts=Texts(lowest=1, above_side=0))
    wraps = True
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE), Claim(Topic.REPEATS, False))

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, range(1, side_of_square(model.grid) + 1))
        Candidates.of(model).differ(model.grid.lines)

    def model(self, model: Model) -> None:
        Values.of(model).has_each_once(range(1, model.grid.rows + 1), model.grid.lines)

    def check(self, board: Board) -> Faults:
        return lacking_a_number(board, board.grid.lines)


class BoxesHoldEachNumber(Rule):
    sentence = "So does each outlined box."
    reads = Expected(borders=Use.CLUE)

    def narrow(self, model: Model) -> None:
        if any(len(box) != model.grid.rows for box in model.puzzle.regions):
            raise MalformedPuzzleError(
                f"The thick borders should divide the grid into boxes of {model.grid.rows} cells."
            )
        Candidates.of(model).differ(model.puzzle.regions)

    def model(self, model: Model) -> None:
        Values.of(model).has_each_once(range(1, model.grid.rows + 1), map(sorted, model.puzzle.regions))

    def check(self, board: Board) -> Faults:
        return lacking_a_number(board, board.puzzle.regions)


def lacking_a_number(board: Board, houses: Iterable[Iterable[Cell]]) -> Faults:
    wanted = list(range(1, board.grid.rows + 1))
    return (house for house in houses if sorted(board.numbers_in(house)) != wanted)


def has_repeats(values: Collection[Value]) -> bool:
    return len(set(values)) < len(values)


WRITE_1_TO_N = "Write a number from 1 to the length of a side into every cell."
