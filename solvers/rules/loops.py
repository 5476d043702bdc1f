"""Rules on a loop through the centres of cells."""

from puzzle_model.expected import Expected, Use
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
