"""Double Back."""

from puzzle_model.expected import Expected, Use
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import LOOP
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, LOOP_WORDS, LoopVisitsEveryWhiteCell, OneLoop
from solvers.vocabulary.loops import Loop


class LoopVisitsEachRegionTwice(Rule):
    sentence = "It visits every outlined region exactly twice."
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        for region in model.puzzle.regions:
            if not region <= model.puzzle.layer(Layer.FILL).keys():
                model.count(Loop.of(model).entries(region), 2, 2)

    def check(self, board: Board) -> Faults:
        white = (region.difference(board.puzzle.layer(Layer.FILL)) for region in board.puzzle.regions)
        return (region for region in white if region and len(board.stretches(region)) != 2)


GENRE = Genre(
    id="double-back",
    names=("Double Back", "Doubleback"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEveryWhiteCell(), LoopVisitsEachRegionTwice()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("doubleback",), (parts.BORDERS, parts.BLACK_CELLS), optional=frozenset({parts.BLACK_CELLS})),
    vocabulary=f"{LOOP_WORDS} exit leave two times bold area room unshaded",
)
