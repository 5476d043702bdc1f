"""Balance Loop."""

from itertools import chain, combinations, zip_longest

from puzzle_model.cell_names import cell_name
from puzzle_model.expected import Expected, Texts
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark, Place
from solvers.answers import LOOP
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import FALSE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import BLACK_AND_WHITE_CIRCLES, DRAW_A_LOOP, LOOP_WORDS, OneLoop
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.loops import Loop


class ArmsBalanceOnWhiteOnly(Rule):
    sentence = (
        "It visits every circle. The two straight lines from a circle to the next turns are equally long at a white "
        "circle, and of different lengths at a black one."
    )
    reads = BLACK_AND_WHITE_CIRCLES

    def model(self, model: Model) -> None:
        loop = Loop.of(model)
        for cell, mark in model.puzzle.layer(Layer.MARK).items():
            loop.passes([cell])
            for first, second in combinations(filter(None, loop.arms(cell)), 2):
                differences = [model.differ(a, b) for a, b in zip_longest(first, second, fillvalue=FALSE)]
                if mark == Mark.WHITE_CIRCLE:
                    model.none_of(differences, when=(first[0], second[0]))
                else:
                    model.any_of(~first[0], ~second[0], *differences)

    def check(self, board: Board) -> Faults:
        marks = board.puzzle.layer(Layer.MARK)
        return each(c for c in marks if len(set(board.arm_lengths(c))) != (1 if marks[c] == Mark.WHITE_CIRCLE else 2))


class NumbersTotalBothArms(Rule):
    sentence = "A number is the sum of the two lengths."
    reads = Expected(texts=Texts(lowest=2))
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for cell in model.puzzle.layer(Layer.TEXT).keys() - model.puzzle.layer(Layer.MARK).keys():
            raise MalformedPuzzleError(f"The number at {cell_name(cell)} has no circle.", Place(Layer.TEXT, *cell))
        for cell, number in model.numbers().items():
            model.count_is([*chain(*Loop.of(model).arms(cell))], number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: sum(board.arm_lengths(cell)))


GENRE = Genre(
    id="balance-loop",
    names=("Balance Loop", "Balanced Loop"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), ArmsBalanceOnWhiteOnly(), NumbersTotalBothArms()),
    link=LinkLayout(("balance",), (genre_parts.BALANCE_CLUES,)),
    vocabulary=f"{LOOP_WORDS} equal unequal same extend emanate coming before turning total direction",
    givens=frozenset(),
)
