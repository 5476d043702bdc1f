"""Double Choco."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts, Use
from puzzle_model.grid import groups
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import DIVISION, Answer
from solvers.board import Board, Faults, each, shape_of
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import cells_in_no_part
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.division import Division
from solvers.vocabulary.twins import Twins


class RegionsAreTwins(Rule):
    sentence = (
        "Each is made of one connected group of white cells and one of gray cells, and the two have the same shape, "
        "perhaps turned or mirrored. A number tells how many cells its own group has. A region may hold any number of "
        "numbers."
    )
    reads = Expected(texts=Texts(DIGITS + UNKNOWN, lowest=1), fills=Use.CLUE)
    claims = (Claim(Topic.REFLECTION),)

    def model(self, model: Model) -> None:
        gray, cells = model.puzzle.layer(Layer.FILL), model.grid.cells
        if 2 * len(gray) != len(cells):
            counts = f"{len(gray)} and {len(cells) - len(gray)}"
            raise MalformedPuzzleError(f"There should be as many gray cells as white, but they are {counts}.")
        Twins(Division.of(model), gray, model.numbers())
        Division.of(model).covers(cells)

    def check(self, board: Board) -> Faults:
        gray = board.puzzle.layer(Layer.FILL)
        yield from each(cells_in_no_part(board))
        for part in board.parts:
            dark, light = groups(part.intersection(gray)), groups(part.difference(gray))
            if len(dark) != 1 or len(light) != 1 or shape_of(dark[0]).canonical != shape_of(light[0]).canonical:
                yield part
        yield from board.wrong_numbers(lambda cell: len(board.part_of.get(cell, ())) // 2)


GENRE = Genre(
    id="double-choco",
    names=("Double Choco", "Double Chocolate"),
    task="Divide the grid into regions.",
    answer=Answer(DIVISION.blank, lambda model: Division(model, number=lambda part: len(part) // 2).share()),
    rules=(RegionsAreTwins(),),
    prints=Expected(any_outline=True),
    link=LinkLayout(("dbchoco",), (parts.GRAY_CELLS, parts.NUMBERS)),
    vocabulary="area size block pair grey shaded unshaded light dark colour color rotation reflection rotate reflect "
    "congruent identical contiguous line border dotted multiple half square distinctive poor printing condition",
    variants=((), ("off-by-one",)),
)
