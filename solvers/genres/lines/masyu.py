"""Masyu."""

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell, adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Mark
from solvers.answers import LOOP
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, OneLoop
from solvers.vocabulary.loops import Loop


class StraightThroughWhiteCircles(Rule):
    sentence = "It goes straight through every white circle, and turns in the cell before, the cell after, or both."
    reads = Expected(marks=frozenset({Mark.WHITE_CIRCLE}))

    def model(self, model: Model) -> None:
        loop = Loop.of(model)
        for cell in model.puzzle.marked(Mark.WHITE_CIRCLE):
            loop.passes([cell])
            loop.goes_straight(cell)
            up, down, left, right = _two_steps(loop, cell)
            model.not_all(*up, *down)
            model.not_all(*left, *right)

    def check(self, board: Board) -> Faults:
        circles = board.puzzle.marked(Mark.WHITE_CIRCLE)
        return each(c for c in circles if not (board.is_straight(c) and any(map(board.is_turn, board.links[c]))))


class TurnsOnBlackCircles(Rule):
    sentence = "It turns on every black circle, and goes straight through the cell before and the cell after."
    reads = Expected(marks=frozenset({Mark.BLACK_CIRCLE}))
    claims = (Claim(Topic.TURNS_ON_BLACK),)

    def model(self, model: Model) -> None:
        loop = Loop.of(model)
        for cell in model.puzzle.marked(Mark.BLACK_CIRCLE):
            loop.passes([cell])
            loop.turns(cell)
            for first, second in _two_steps(loop, cell):
                model.any_of(~first, second)

    def check(self, board: Board) -> Faults:
        circles = board.puzzle.marked(Mark.BLACK_CIRCLE)
        return each(c for c in circles if not (board.is_turn(c) and all(map(board.is_straight, board.links[c]))))


def _two_steps(loop: Loop, cell: Cell) -> list[tuple[Lit, Lit]]:
    """The first two in each direction."""
    row, col = cell
    return [(loop.joins(cell, (r, c)), loop.joins((r, c), (2 * r - row, 2 * c - col))) for r, c in adjacent(cell)]


GENRE = Genre(
    id="masyu",
    names=("Masyu", "Mashu", "Pearls", "Pearl", "Pearl Necklace", "White and Black Pearls"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), StraightThroughWhiteCircles(), TurnsOnBlackCircles()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("mashu", "masyu", "pearl"), (parts.CIRCLES,)),
    vocabulary="pearl pass enter intersect cross touch branch immediately adjacent previous next preceding following "
    "angle degree right bend corner segment extend continue least",
)
