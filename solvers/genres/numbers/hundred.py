"""Hundred."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.place import Layer
from solvers.answers import VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.values import Candidates, Values

_TOTAL = 100


class NumbersKeepTheirDigit(Rule):
    sentence = "So each cell holds a number of one or two digits that contains the printed one."
    reads = Expected(texts=Texts(highest=9, in_every_cell=True))

    def narrow(self, model: Model) -> None:
        for cell, text in model.puzzle.layer(Layer.TEXT).items():
            Candidates.of(model).offer([cell], (number for number in range(_TOTAL) if text in str(number)))

    def model(self, model: Model) -> None:
        """The candidates say it all."""

    def check(self, board: Board) -> Faults:
        def digits(number: int) -> tuple[int, ...]:
            return (number,) if number < 10 else divmod(number, 10) if number < _TOTAL else ()

        return each(cell for cell, text in board.texts.items() if int(text) not in digits(board.written.get(cell, -1)))


class LinesAddUpToAHundred(Rule):
    sentence = "The numbers of each row and each column add up to 100."
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for line in model.grid.lines:
            Values.of(model).add_up(line, {_TOTAL: TRUE})

    def check(self, board: Board) -> Faults:
        return (line for line in board.grid.lines if sum(board.numbers_in(line)) != _TOTAL)


GENRE = Genre(
    id="hundred",
    names=("Hundred", "Hundreds", "One Hundred"),
    task="Write one more digit before or after some of the digits.",
    answer=VALUES,
    rules=(NumbersKeepTheirDigit(), LinesAddUpToAHundred()),
    vocabulary="place enter fill left right front behind create leave square sum total equal already shown given "
    "additional necessary",
    numbers_are_labels=True,
)
