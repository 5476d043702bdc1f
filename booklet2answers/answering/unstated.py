"""What the rules need and the page does not say, such as the number of stars: the solver tries the usual values."""

from collections.abc import Sequence
from dataclasses import dataclass

from booklet2answers.answering.second_look import TRY_SHARE, are_same
from booklet2answers.wording import place_words, sentence, value_words
from puzzle_model.diagram import Finding
from puzzle_model.expected import Expected
from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Status
from solvers.solve import Outcome, solve


@dataclass(frozen=True)
class Supplied:
    """A puzzle with the one usual value that gives it a unique solution."""

    puzzle: Puzzle
    outcome: Outcome
    place: Place
    is_forced: bool
    """Whether there are other values, and none of them allows another solution."""

    @property
    def note(self) -> str:
        return sentence(f"{self._taken}: no other usual value gives another solution")

    @property
    def doubt(self) -> Doubt:
        text = f"{self._taken}, which gives a unique solution: check it against the page"
        return Doubt(sentence(text), (self.place,))

    @property
    def _taken(self) -> str:
        what, value = place_words(self.place, self.puzzle.grid), value_words(self.puzzle.clues[self.place])
        return f"{what} was not found, and was taken as {value}"


def supply_unstated(puzzle: Puzzle, expected: Expected, findings: Sequence[Finding], timeout: float) -> Supplied | None:
    """None where nothing is missing, or the usual values give no unique solution or different ones."""
    missing = (f.place for f in findings if f.place not in puzzle.clues and f.place.layer in dict(expected.guesses))
    if (place := next(missing, None)) is None:
        return None
    puzzles = [puzzle.changed({place: value}) for layer, value in expected.guesses if layer is place.layer]
    tried = [(each, solve(each, timeout * TRY_SHARE)) for each in puzzles]
    unique = [(each, outcome) for each, outcome in tried if outcome.status is Status.UNIQUE]
    if not unique or not all(are_same(unique[0][1].solutions[0], outcome.solutions[0]) for _, outcome in unique):
        return None
    is_forced = len(tried) > 1 and all(outcome.status in (Status.UNIQUE, Status.NONE) for _, outcome in tried)
    return Supplied(*unique[0], place, is_forced)
