"""Masyu (Full): booklet2answers round.pdf --rules full_masyu.py"""

from booklet2answers.rules import Board, Claim, Faults, Loop, Model, Rule, Topic, Variant, each, only


class LoopVisitsEveryCell(Rule):
    sentence = "The loop visits every cell."
    claims = (Claim(Topic.EVERY_CELL_IS_USED),)

    def model(self, model: Model) -> None:
        Loop.of(model).passes(model.grid.cells)

    def check(self, board: Board) -> Faults:
        return each(cell for cell in board.grid.cells if cell not in board.links)


FULL = Variant("full", names=("Full",), fits=only("masyu"), adds=(LoopVisitsEveryCell(),))
