"""Where the words leave a grid's rules open, its marks and the solver choose among the candidates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from booklet2answers.answering.second_look import MOST_TRIES, TRY_SHARE, find_repair
from booklet2answers.recognition.marks import Fitting, fitting, fittings, lacks_its_clues, lacks_its_regions
from booklet2answers.recognition.portrait import portrait
from booklet2answers.slot import Candidate, Slot
from booklet2answers.wording import listed
from puzzle_model.diagram import Diagram
from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Doubt, Reading, Status
from solvers.solve import solve

# Shares of the marks that a rule set may have no use for: a reading with no genre has more faults than one with.
_MISFIT_OF_A_CANDIDATE = 0.4
_MISFIT_OF_A_GUESS = 0.15
# Shares of the time limit.
_GLANCE = 1 / 60
_GLANCE_AT_A_RIVAL = _GLANCE / 4
_SECOND_GLANCE = 0.05
_MOST_SECOND_TRIES = 3
_MOST_LACKING = 1
_REPAIRS_OF_A_LONG_SHOT = 6  # among more, one may give a unique solution by chance
_NEAREST_FIRST = (Status.UNIQUE, Status.UNKNOWN, Status.MULTIPLE, Status.NONE)


@dataclass(frozen=True)
class Trial:
    slot: Slot
    transcription: Diagram | None
    """The grid as read with no genre, if it was."""
    read: Callable[[Slot], Reading]
    """Reads the grid afresh, for a slot's rules."""
    timeout: float

    def outcome(self) -> Slot:
        """The slot under the rules that the grid bears out, or as it was."""
        found = self._among_candidates()
        if found is None and self.slot.is_open and self.transcription:
            found = self._among_all(self.transcription)
        return self.slot.under(found) if found else self.slot

    def _among_candidates(self) -> Candidate | None:
        allowed = list(filter(self._marks_allow, self.slot.candidates))
        for candidate in sorted(allowed, key=lambda each: bool(each.doubts) or each.has_another_name):
            reading = self.read(self.slot.under(candidate))
            if not _is_far_fetched(candidate, reading) and self._is_unique(reading.puzzle, TRY_SHARE):
                return candidate
        if not allowed or allowed[0] is not self.slot.candidates[0]:
            return None
        # Rules that are plainly stated hold even if the puzzle is broken or misread.
        if not allowed[0].doubts and not allowed[0].has_another_name:
            return allowed[0]
        reading = self.read(self.slot.under(allowed[0]))
        tries = _REPAIRS_OF_A_LONG_SHOT if _is_long_shot(allowed[0]) else MOST_TRIES
        return allowed[0] if not _is_far_fetched(allowed[0], reading) and self._is_repairable(reading, tries) else None

    def _marks_allow(self, candidate: Candidate) -> bool:
        if not self.transcription:
            return True
        fit = fitting(self.transcription, candidate.rules)
        return fit.misfit <= _MISFIT_OF_A_CANDIDATE and not (_is_long_shot(candidate) and lacks_its_regions(fit.puzzle))

    def _among_all(self, transcription: Diagram) -> Candidate | None:
        """Those that lack no kind of clue go first, and spare the others if one of them is borne out."""
        allowed = fittings(transcription, _MISFIT_OF_A_GUESS)
        for lacking in range(_MOST_LACKING + 1):
            statuses = self._glances([each for each in allowed if each.lacking == lacking])
            found = [rules for rules, status in statuses.items() if status is Status.UNIQUE]
            if found := found or list(islice(self._second_tries(statuses), 1)):
                return Candidate(found[0], doubts=(self._guess_doubt(found),))
        return None

    def _glances(self, closest_first: Sequence[Fitting]) -> dict[Rules, Status]:
        """Once one is borne out, only those that use as many of the marks can rival it, and they get less time."""
        statuses: dict[Rules, Status] = {}
        best: Fitting | None = None
        for each in closest_first:
            if best is None or len(each.puzzle.clues) >= len(best.puzzle.clues):
                statuses[each.puzzle.rules] = self._glance(each.puzzle, _GLANCE_AT_A_RIVAL if best else _GLANCE)
                best = best or (each if statuses[each.puzzle.rules] is Status.UNIQUE else None)
        return statuses

    def _glance(self, puzzle: Puzzle, share: float) -> Status:
        """With each usual value of a caption that the rules need and the page lacks."""
        guesses = [(Place(layer), value) for layer, value in portrait(puzzle.rules).genre.expects.guesses]
        tries = [puzzle.changed({place: value}) for place, value in guesses if place not in puzzle.clues] or [puzzle]
        statuses = {solve(each, self.timeout * share).status for each in tries}
        return min(statuses, key=_NEAREST_FIRST.index)

    def _second_tries(self, statuses: dict[Rules, Status]) -> Iterator[Rules]:
        """Those that a reading of their own, more time or a repair bears out. The nearest misses go first."""
        order = sorted(statuses, key=lambda rules: _NEAREST_FIRST.index(statuses[rules]))
        for rules in order[:_MOST_SECOND_TRIES]:
            reading = self.read(self.slot.under(Candidate(rules)))
            if self._is_unique(reading.puzzle, _SECOND_GLANCE) or self._is_repairable(reading):
                yield rules

    def _is_unique(self, puzzle: Puzzle | None, share: float) -> bool:
        return puzzle is not None and solve(puzzle, self.timeout * share).status is Status.UNIQUE

    def _is_repairable(self, reading: Reading, tries: int = MOST_TRIES) -> bool:
        return reading.puzzle is not None and bool(
            find_repair(reading.puzzle, reading.findings, self.timeout * _GLANCE, tries)
        )

    def _guess_doubt(self, found: Sequence[Rules]) -> Doubt:
        text = (
            f"Page {self.slot.page} does not state this grid's rules. It was taken as {found[0]}, "
            "because its marks fit that genre and give a unique solution"
        )
        rivals = f", as they do under {listed(map(str, found[1:]))}" if found[1:] else ""
        return Doubt(f"{text}{rivals}. Name the rules with --genre.", on_rules=True, on_wording=True)


def _is_long_shot(candidate: Candidate) -> bool:
    """The page has another name for it, and other words."""
    return candidate.has_another_name and bool(candidate.doubts)


def _is_far_fetched(candidate: Candidate, reading: Reading) -> bool:
    """A long shot's unique solution is chance if the grid's marks are not the genre's."""
    if not (reading.puzzle and _is_long_shot(candidate)):
        return False
    has_other_ink = any(not doubt.on_rules and not doubt.on_key for doubt in reading.doubts)
    return lacks_its_clues(reading.puzzle) or (bool(candidate.rules_on_marks) and has_other_ink)


def with_their_sections_rules(slots: Sequence[Slot], readings: Sequence[Reading]) -> list[Reading]:
    """A puzzle that is announced but not printed has the rules that its section's grids turned out to have."""
    pairs = list(zip(slots, readings, strict=True))
    settled = {slot.section: reading.rules for slot, reading in pairs if slot.grid and reading.rules != slot.rules}
    return [
        replace(reading, rules=settled[slot.section]) if not slot.grid and slot.section in settled else reading
        for slot, reading in pairs
    ]
