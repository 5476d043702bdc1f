"""Rules on a loop through the centres of cells."""

from puzzle_model.clues.kinds.given_lines import GIVEN_LINE
from puzzle_model.expected import Expected, Use, Wanted
from puzzle_model.grid import cells_at
from puzzle_model.place import Layer, Mark
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.literals import FALSE
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.loops import Loop


class OneLoop(Rule):
    sentence = "It is closed, and never meets itself."
    claims = (Claim(Topic.LOOPS, 1), Claim(Topic.CROSSING, False))

    def model(self, model: Model) -> None:
        loop = Loop.of(model)  # which can be nothing else
        for region, belongs in model.regions.items():
            model.none_of([loop.visits.get(cell, FALSE) for cell in sorted(region)], when=(~belongs,))

    def check(self, board: Board) -> Faults:
        links = board.links
        yield from each(cell for cell, others in links.items() if len(others) != 2 or not links.keys() >= set(others))
        yield from sorted(board.stretches(links), key=len)[:-1] if links else [()]


class LoopVisitsEveryCell(Rule):
    sentence = "It visits every cell."
    claims = (Claim(Topic.EVERY_CELL_IS_USED),)

    def model(self, model: Model) -> None:
        loop = Loop.of(model)
        for region, belongs in model.regions.items():
            model.all_of([loop.visits.get(cell, FALSE) for cell in sorted(region)], when=(belongs,))
        loop.is_balanced()

    def check(self, board: Board) -> Faults:
        return each(set(board.grid.cells).difference(board.links))


class LoopVisitsEachRegionOnce(Rule):
    sentence = "It visits every outlined region exactly once."
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        for region, belongs in model.regions.items():
            is_alone = model.both(belongs, *(~lit for other, lit in model.regions.items() if other is not region))
            model.exactly_one([*Loop.of(model).entries(region), is_alone, ~belongs])

    def check(self, board: Board) -> Faults:
        return (region for region in board.puzzle.regions if len(board.stretches(region)) != 1)


DRAW_A_LOOP = "Draw one loop that steps between the centres of neighbouring cells."


class LoopVisitsEveryWhiteCell(Rule):
    sentence = "It visits every cell but the black ones."
    reads = Expected(fills=Use.CLUE)
    claims = (Claim(Topic.EVERY_CELL_IS_USED),)

    def model(self, model: Model) -> None:
        loop = Loop.of(model)
        loop.avoids(model.puzzle.layer(Layer.FILL))
        loop.passes(model.puzzle.cells_without(Layer.FILL))
        loop.is_balanced()

    def check(self, board: Board) -> Faults:
        return each(
            cell for cell in board.grid.cells if (cell in board.links) == (cell in board.puzzle.layer(Layer.FILL))
        )


class GivenLinesStay(Rule):
    sentence = "Some pieces of it may be given."
    reads = Expected(others=(Wanted(GIVEN_LINE),))
    givens = (GIVEN_LINE,)

    def model(self, model: Model) -> None:
        model.all_of([Loop.of(model).joins(*cells_at(at)) for at in model.puzzle.layer(GIVEN_LINE)])

    def check(self, board: Board) -> Faults:
        crossed = {(a[0] + b[0] + 1, a[1] + b[1] + 1) for a, others in board.links.items() for b in others}
        return (
            filter(board.grid.__contains__, cells_at(at)) for at in board.puzzle.layer(GIVEN_LINE) if at not in crossed
        )


BLACK_AND_WHITE_CIRCLES = Expected(marks=frozenset({Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE}))


LOOP_WORDS = "pass enter intersect cross touch branch overlap path horizontally vertically segment adjacent"
"""For a genre's vocabulary."""
