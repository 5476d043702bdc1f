"""Fillomino."""

from collections import defaultdict

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import GivenBordersStay, cells_in_no_part
from solvers.vocabulary.division import Division
from solvers.vocabulary.sized_parts import SizedParts


class NumbersTellTheSize(Rule):
    sentence = "A number tells how many cells its part has; a part may hold any number of numbers, or none."
    reads = Expected(texts=Texts(lowest=1))

    def model(self, model: Model) -> None:
        SizedParts.of(model)

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board))
        yield from board.wrong_numbers(lambda cell: len(board.part_of.get(cell, ())))


class EqualSizesDoNotTouch(Rule):
    sentence = "No two parts of the same size share a side."
    claims = (Claim(Topic.TOUCHING_BY_SIDES, False),)

    def narrow(self, model: Model) -> None:
        beside_a_number = defaultdict(list)
        for clue, number in model.numbers().items():
            for cell in adjacent(clue) if len(number) == 1 else ():
                beside_a_number[cell, min(number)].append(clue)
        Division.of(model).admit_only(
            lambda cells: all(clue in cells for cell in cells for clue in beside_a_number.get((cell, len(cells)), ()))
        )

    def model(self, model: Model) -> None:
        SizedParts.of(model).differ_from_their_neighbours()

    def check(self, board: Board) -> Faults:
        return (a | b for a, b in board.touching_parts() if len(a) == len(b))


GENRE = Genre(
    id="fillomino",
    names=("Fillomino", "Polyominous", "Allied Occupation", "Area Occupation"),
    task="Divide the grid into connected parts.",
    answer=DIVISION,
    rules=(NumbersTellTheSize(), EqualSizesDoNotTouch(), GivenBordersStay()),
    prints=Expected(any_outline=True),
    variants=((), ("checkerboard",)),
    givens=frozenset(),
    link=LinkLayout(("fillomino",), (parts.NUMBERS, parts.BORDERS), optional=frozenset({parts.BORDERS})),
    vocabulary="region polyomino block area dotted line edge touch adjacent equal represent belong contain zero "
    "hidden value possible starting diagonally corner fill write",
)
