"""Thermo."""

from puzzle_model.clues.kinds.thermometers import THERMOMETER
from puzzle_model.expected import Expected, Wanted
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class NumbersRiseAlongThermometers(Rule):
    sentence = "Along a thermometer, the numbers rise from the bulb to every tip."
    reads = Expected(others=(Wanted(THERMOMETER),))
    givens = (THERMOMETER,)

    def model(self, model: Model) -> None:
        for thermometer in model.puzzle.figures(THERMOMETER).values():
            for branch in thermometer.branches:
                Values.of(model).rise(branch)

    def check(self, board: Board) -> Faults:
        branches = (branch for figure in board.puzzle.figures(THERMOMETER).values() for branch in figure.branches)
        return (branch for branch in branches if board.numbers_in(branch) != sorted(set(board.numbers_in(branch))))


VARIANT = latin_variant(
    "thermo",
    ("Thermo", "Thermometer", "Thermometers"),
    NumbersRiseAlongThermometers(),
    "strictly increase increasing ascending order round rounded circle bulb end flat top shape larger smallest "
    "gray grey line start sequence must necessarily consecutive",
)
