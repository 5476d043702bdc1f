"""The solver checks the reader: which uncertain findings matter, and which runners-up mend a broken reading."""

import heapq
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log

from booklet2answers.keys import key_or_none
from booklet2answers.wording import listed, place_words, sentence, value_words
from puzzle_model.diagram import Finding
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Status
from puzzle_model.solution import Solution
from solvers.checking import check
from solvers.solve import Outcome, solve

CLEAR = 0.998
"""A finding at least this sure is clearly printed: no repair touches it."""
RECHECKED_BELOW = 0.99
"""Below this, a finding is looked at again even though the puzzle solves. docs/figures.md has the evidence for both."""
_LEAST_RIVAL, _LEAST_RIVAL_OF_A_KEY_MARK = 0.005, 0.03
"""The least chance at which a runner-up can raise a doubt. The solver clears most, but never that of a key mark."""
_ILLEGIBLE = 0.5
"""A finding whose value and runners-up together have less chance than this may be anything at all."""
_MOST_CHANGES = 4  # in one repair
MOST_TRIES = 150
_COST_OF_ANY_CHANGE = 0.1
"""Costs are logarithms of odds. This is added to each, so that fewer changes come first."""
_CLEAR_LEAD = log(8)
"""A repair stands only if no other with a different solution comes within this of its cost."""
TRY_SHARE = 0.15
"""Of the time limit, what one try may take: a misread puzzle can be far harder than the true one."""
_FIRST_TRY = 0.5
"""In seconds, at the least: the cheapest repair is much the likeliest, and a busy machine should not lose it."""


@dataclass(frozen=True)
class Change:
    finding: Finding
    value: str
    chance: float

    @property
    def cost(self) -> float:
        return max(log(max(self.finding.confidence, self.chance) / self.chance), 0) + _COST_OF_ANY_CHANGE


@dataclass(frozen=True)
class Repair:
    puzzle: Puzzle
    outcome: Outcome
    changes: tuple[Change, ...]

    def doubts(self, status_before: Status) -> list[Doubt]:
        trouble = "no solution" if status_before is Status.NONE else "several solutions"
        return [Doubt(self._words(change, trouble), (change.finding.place,)) for change in self.changes]

    def _words(self, change: Change, trouble: str) -> str:
        where, seen = place_words(change.finding.place, self.puzzle.grid), change.finding.value
        sight = f"looked like {value_words(seen)}" if seen else "was not seen"
        deed = f"took it as {value_words(change.value)}" if change.value else "left it out"
        return f"Repaired: {where} {sight}, which gives {trouble}, so we {deed}. Check it against the page."


@dataclass(frozen=True)
class Erasure:
    """A puzzle without the clues that are in one ink."""

    puzzle: Puzzle
    outcome: Outcome
    ink: str
    places: tuple[Place, ...]

    @property
    def doubt(self) -> Doubt:
        where = listed(place_words(place, self.puzzle.grid) for place in self.places)
        return Doubt(
            f"Somebody seems to have written on the page: the clues conflict, so we left out what is in {self.ink} "
            f"({where}). Check that none of it is printed.",
            self.places,
        )


def find_erasure(puzzle: Puzzle, findings: Sequence[Finding], timeout: float) -> Erasure | None:
    """For clues that conflict: the ink without which they have a unique solution. Black is tried last."""
    inks = Counter(finding.ink for finding in findings if finding.ink)
    for ink in sorted(inks, key=lambda ink: (ink.startswith("black"), inks[ink])):
        places = tuple(finding.place for finding in findings if finding.ink == ink)
        erased = puzzle.changed(dict.fromkeys(places, ""))
        outcome = solve(erased, timeout * TRY_SHARE)
        if outcome.status is Status.UNIQUE:
            return Erasure(erased, outcome, ink, places)
    return None


def find_repair(
    puzzle: Puzzle, findings: Sequence[Finding], timeout: float, most_tries: int = MOST_TRIES
) -> Repair | None:
    """The cheapest runners-up that give a unique solution, unless others nearly as cheap give another."""
    deadline = time.monotonic() + timeout
    changes = [c for f in findings if f.confidence < CLEAR and not f.place.layer.is_for_key for c in _changes(f)]
    best, limit = None, float("inf")
    for tries, (cost, chosen) in enumerate(_cheapest_first(changes)):
        left = deadline - time.monotonic()
        if cost > limit or tries >= most_tries or left <= 0:
            break
        if best and set(best.changes) <= set(chosen):
            continue
        changed = puzzle.changed({change.finding.place: change.value for change in chosen})
        outcome = solve(changed, min(left, max(timeout * TRY_SHARE, 0 if tries else _FIRST_TRY)))
        if outcome.status is not Status.UNIQUE:
            continue
        if best is None:
            best, limit = Repair(changed, outcome, chosen), cost + _CLEAR_LEAD
        elif not are_same(best.outcome.solutions[0], outcome.solutions[0]):
            return None
    return best


def _changes(finding: Finding) -> list[Change]:
    return [Change(finding, value, chance) for value, chance in finding.runners_up if chance > 0]


def _cheapest_first(changes: list[Change]) -> Iterator[tuple[float, tuple[Change, ...]]]:
    """Sets of changes, at most one for each place, by rising total cost."""
    changes = sorted(changes, key=lambda change: change.cost)
    heap: list[tuple[float, tuple[int, ...]]] = [(changes[0].cost, (0,))] if changes else []
    while heap:
        cost, indices = heapq.heappop(heap)
        chosen = tuple(changes[index] for index in indices)
        is_consistent = len({change.finding.place for change in chosen}) == len(chosen)
        if is_consistent:
            yield cost, chosen
        if (following := indices[-1] + 1) < len(changes):
            step = changes[following].cost
            heapq.heappush(heap, (cost - chosen[-1].cost + step, (*indices[:-1], following)))
            if is_consistent and len(indices) < _MOST_CHANGES:
                heapq.heappush(heap, (cost + step, (*indices, following)))


def lingering_doubts(
    puzzle: Puzzle, solution: Solution, paragraph: str | None, findings: Sequence[Finding], timeout: float
) -> list[Doubt]:
    """Unique is not yet right: name each uncertain finding whose runner-up would give another sound answer."""
    deadline = time.monotonic() + timeout
    key = key_or_none(paragraph, puzzle, solution)

    def changes_answer(place: Place, value: str) -> bool:
        changed = puzzle.changed({place: value})
        if place.layer.is_for_key and key is None:
            return False
        if place.layer.startswith("key-"):
            return key_or_none(paragraph, changed, solution) != key
        is_ours_too = not _may_quote(solution, place) and not check(changed, solution)
        if is_ours_too and key_or_none(paragraph, changed, solution) == key:
            return False  # ours still holds, so no other can be the only one
        outcome = solve(changed, max(min(deadline - time.monotonic(), timeout * TRY_SHARE), 0))
        if outcome.status is not Status.UNIQUE:
            return outcome.status is Status.UNKNOWN
        return (
            not are_same(outcome.solutions[0], solution) or key_or_none(paragraph, changed, outcome.solutions[0]) != key
        )

    doubts = []
    for finding in sorted((f for f in findings if f.confidence < RECHECKED_BELOW), key=lambda f: f.confidence):
        where, value = place_words(finding.place, puzzle.grid), value_words(finding.value)
        least = _LEAST_RIVAL_OF_A_KEY_MARK if finding.place.layer.is_for_key else _LEAST_RIVAL
        rivals = (rival for rival, chance in finding.runners_up if chance >= least)
        if finding.confidence + sum(chance for _, chance in finding.runners_up) < _ILLEGIBLE:
            doubts.append(Doubt(sentence(f"{where} is hardly legible: check that it is {value}"), (finding.place,)))
        elif (rival := next((rival for rival in rivals if changes_answer(finding.place, rival)), None)) is not None:
            text = f"{where} looks like {value} but may be {value_words(rival)}: check it, as the answer may differ"
            doubts.append(Doubt(sentence(text), (finding.place,)))
    return doubts


def _may_quote(solution: Solution, place: Place) -> bool:
    """Whether a part of it may be copied from that clue, and so pass the checker though a rival would change it."""
    if solution.true_clues or solution.code:
        return True
    if solution.division and not solution.paths and place.layer is Layer.TEXT:
        return False  # a part has its letter and its number from its shape; a path may have them from its ends
    return bool(solution.letters or solution.numbers)


def are_same(first: Solution, second: Solution) -> bool:
    return first.in_each_cell == second.in_each_cell and first.words_used == second.words_used
