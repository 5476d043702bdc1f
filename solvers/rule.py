"""One rule of a puzzle: the sentence, the clues that it reads, and two independent statements of it."""

import re
from abc import ABC, abstractmethod

from puzzle_model.expected import Expected
from puzzle_model.place import Layer
from solvers.board import Board, Faults
from solvers.claims import Claim, Parameter
from solvers.model import Model


class Rule(ABC):
    """`model` and `check` share no helper that gives a clue its meaning, or they would share its mistakes."""

    sentence: str
    """In our own words. A genre may word it anew, for its own things: `NoFilled2x2("No 2x2 block is all water.")`."""
    reads = Expected()
    claims: tuple[Claim, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    is_incidental = False
    """Whether most wordings of the genre leave it out, as they do with "some numbers may be given"."""
    holds_unmarked = False
    """Whether it says the same where none of the clues that it reads is drawn, as with a Sudoku's diagonals."""
    givens: tuple[Layer, ...] = ()
    """Layers of its own whose clues only rule solutions out, so that taking one away loses none."""
    wraps = False
    """Whether model and check are right on a torus too, where `grid.edges`, `blocks` and `neighbours` wrap round."""

    def __init__(self, sentence: str | None = None) -> None:
        if sentence is not None:
            self.sentence = sentence

    @property
    def name(self) -> str:
        return re.sub(r"(?<=[a-z])(?=[A-Z]|\dx)", "_", type(self).__name__).lower()

    def narrow(self, model: Model) -> None:  # noqa: B027
        """Runs for all rules before any `model`, to say which values or pieces need a variable at all."""

    @abstractmethod
    def model(self, model: Model) -> None:
        """States it to the solver. May raise MalformedPuzzleError."""

    @abstractmethod
    def check(self, board: Board) -> Faults:
        """Tests a solution with plain code."""
