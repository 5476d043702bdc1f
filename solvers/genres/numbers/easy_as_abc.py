"""Easy as ABC."""

from puzzle_model.expected import Expected
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.solution import EMPTY, value_of
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.ranges import SYMBOL, LinesHoldEachSymbol, symbols_of, written_along
from solvers.rules.values import CrossesHoldNoValue, GivenLettersStay
from solvers.vocabulary.values import Values


class OutsideLettersComeFirst(Rule):
    sentence = "A letter outside the grid is the first that is met from its side."
    reads = Expected(outside=SYMBOL)

    def model(self, model: Model) -> None:
        values, gaps = Values.of(model), model.grid.rows - len(symbols_of(model.puzzle))
        for spot, text in model.puzzle.layer(Layer.OUTSIDE).items():
            line, letter = model.grid.seen_from(spot), value_of(text)
            for distance, cell in enumerate(line):
                nearer = [values.holds(other, EMPTY) for other in line[:distance]]
                model.all_of(nearer, when=(values.holds(cell, letter),))
                model.any_of(
                    *(values.holds(other, letter) for other in line[: distance + 1]), values.holds(cell, EMPTY)
                )
            model.any_of(*(values.holds(cell, letter) for cell in line[: gaps + 1]))

    def check(self, board: Board) -> Faults:
        for spot, letter in board.puzzle.layer(Layer.OUTSIDE).items():
            if written_along(board, board.grid.seen_from(spot))[:1] != [letter]:
                yield board.grid.seen_from(spot)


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
    rules=(LinesHoldEachSymbol(), CrossesHoldNoValue(), GivenLettersStay(), OutsideLettersComeFirst()),
    link=LinkLayout(
        ("easyasabc",), (parts.LETTER_COUNT, parts.OUTSIDE_LETTERS, parts.LETTERS), optional=frozenset({parts.LETTERS})
    ),
    vocabulary="place fill enter specified list indicated character symbol appear remain blank seen visible closest "
    "nearest direction respective corresponding encountered most already",
    givens=frozenset({Layer.TEXT, Layer.OUTSIDE, Layer.MARK}),
    numbers_are_labels=True,
)
