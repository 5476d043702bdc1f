"""Regions: Yajilin with numbered regions in place of its clue cells."""

from dataclasses import replace

from solvers.answers import Answer
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genres.lines.yajilin import ArrowsCountShadedCells, OtherCellsAreShaded, shading_of_skipped_cells
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import RegionNumbersCountCells
from solvers.variant import Variant, having
from solvers.vocabulary.loops import Loop
from solvers.vocabulary.shading import Shading


class LoopTakesAllOtherCells(Rule):
    sentence = "It passes through all the cells that are not shaded."
    claims = (Claim(Topic.EVERY_CELL_IS_USED),)

    def model(self, model: Model) -> None:
        for cell, visit in Loop.of(model).visits.items():
            model.same(visit, ~Shading.of(model)[cell])

    def check(self, board: Board) -> Faults:
        return each(board.unfilled.symmetric_difference(board.links))


VARIANT = Variant(
    id="regions",
    names=("Regions", "Regional"),
    fits=having(ArrowsCountShadedCells),
    swaps={OtherCellsAreShaded: [LoopTakesAllOtherCells()], ArrowsCountShadedCells: [RegionNumbersCountCells()]},
    change=lambda genre: replace(
        genre, answer=Answer(genre.answer.blank, lambda model: shading_of_skipped_cells(Loop.of(model)))
    ),
    vocabulary="bold area room",
)
