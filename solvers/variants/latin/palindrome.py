"""Palindrome."""

from puzzle_model.clues.kinds.gray_lines import GRAY_LINE
from puzzle_model.expected import Expected, Wanted
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class LinesArePalindromes(Rule):
    sentence = "The numbers along a gray line form a palindrome: they read the same from both ends."
    reads = Expected(others=(Wanted(GRAY_LINE),))
    givens = (GRAY_LINE,)

    def model(self, model: Model) -> None:
        for line in model.puzzle.figures(GRAY_LINE).values():
            for branch in line.branches:
                for index in range(len(branch) // 2):
                    Values.of(model).relate(branch[index], branch[-1 - index], lambda a, b: a == b)

    def check(self, board: Board) -> Faults:
        branches = (branch for line in board.puzzle.figures(GRAY_LINE).values() for branch in line.branches)
        return (branch for branch in branches if board.numbers_in(branch) != board.numbers_in(branch[::-1]))


VARIANT = latin_variant(
    "palindrome",
    ("Palindrome", "Palindromes"),
    LinesArePalindromes(),
    "grey marked shaded drawn palindromic sequence direction either way side forward backward identical order",
)
