"""Nonconsecutive."""

from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class NeighboursAreNotConsecutive(Rule):
    sentence = "Two cells that share a side never hold consecutive numbers."

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for edge in model.grid.edges:
            for cell, other in (edge, edge[::-1]):
                for number, lit in values.numbers(cell).items():
                    model.not_all(lit, values.holds(other, number + 1))

    def check(self, board: Board) -> Faults:
        pairs = ((edge, board.numbers_in(edge)) for edge in board.grid.edges)
        return (edge for edge, numbers in pairs if numbers and max(numbers) - min(numbers) == 1)


VARIANT = latin_variant(
    "nonconsecutive",
    ("Nonconsecutive", "Non-Consecutive"),
    NeighboursAreNotConsecutive(),
    "adjacent neighbouring orthogonally horizontally vertically edge differ difference least one next touch "
    "contain pair",
)
