"""A booklet under review: its results, the corrections behind them, and the way back."""

from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import groupby
from pathlib import Path

from booklet2answers import corrections
from booklet2answers.answering import answer
from booklet2answers.corrections import ADDED, Correction, same_place
from booklet2answers.output.names import made_unique
from booklet2answers.output.presentation import label_of
from ingest.source import Source
from puzzle_model.errors import InputError
from puzzle_model.result import Booklet, Reading, Result

_ID_ROUNDING = -1
"""A grid's middle counts to the nearest ten points, since a stored one is rounded."""


@dataclass(frozen=True)
class _State:
    id: str
    result: Result
    saved: Correction | None


class Session:
    def __init__(self, name: str, booklet: Booklet, source: Source, corrections_path: Path, timeout: float) -> None:
        self.name, self.source, self.timeout = name, source, timeout
        self.store = corrections.load(corrections_path, source.sha256)
        self._states: list[_State] = []
        self._history: list[tuple[int, _State | None, _State | None]] = []
        for _, results in groupby(booklet.results, lambda result: result.reading.page):
            self._adopt(list(results))

    @property
    def results(self) -> list[Result]:
        return [state.result for state in self._states]

    @property
    def ids(self) -> list[str]:
        """An id follows its puzzle through every edit. After a restart it means the same puzzle, or none."""
        return [state.id for state in self._states]

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def correction(self, index: int) -> Correction:
        """The puzzle as it is shown, with all that a person has set in it so far."""
        state = self._states[index]
        return replace(state.saved, reading=state.result.reading) if state.saved else Correction(state.result.reading)

    def is_added(self, index: int) -> bool:
        return ADDED in self.correction(index).corrected

    def put(self, index: int, correction: Correction) -> None:
        """Save, then solve. The index after the last adds a puzzle. If saving fails, nothing changes."""
        before = self._states[index] if index < len(self._states) else None
        if ADDED in correction.corrected:
            self._require_own_place(correction, before)
        self.store.save(before.saved if before else None, correction, self.name)
        result = answer(self.store.noted(correction, correction.reading), self.timeout)
        after = _State(before.id if before else self._new_id(correction.reading), result, correction)
        self._history.append((index, before, after))
        self._states[index : index + 1] = [after]

    def remove(self, index: int) -> None:
        if not self.is_added(index):
            raise InputError("only a puzzle that was added by hand can be removed")
        self.store.save(self._states[index].saved, None, self.name)
        self._history.append((index, self._states.pop(index), None))

    def undo(self) -> int:
        """Returns the index of the puzzle that changed back."""
        if not self._history:
            raise InputError("there is nothing to undo")
        index, before, after = self._history[-1]
        self.store.save(after.saved if after else None, before.saved if before else None, self.name)
        self._history.pop()
        self._states[index : index + bool(after)] = [before] if before else []
        return index

    def _adopt(self, results: list[Result]) -> None:
        """Results that were made without the saved corrections get them, or the next edit would replace them unseen."""
        pairs = self.store.paired([result.reading for result in results])
        for result, (reading, saved) in zip(results, pairs, strict=False):
            if saved and not set(reading.notes[-1:]) <= set(result.notes):
                result = answer(reading, self.timeout)
            self._states.append(_State(self._new_id(result.reading), result, saved))

    def _require_own_place(self, added: Correction, itself: _State | None) -> None:
        """Corrections are matched by position, so on the next run it would stand in for the listed puzzle."""
        for other in (state.result.reading for state in self._states if state is not itself):
            if same_place(added, other):
                raise InputError(f"this grid is listed already ({label_of(other)}): open it, and use Genre and grid")

    def _new_id(self, reading: Reading) -> str:
        middle = reading.lattice and [round(side, _ID_ROUNDING) for side in reading.lattice.box.centre]
        facts = f"{self.source.sha256} {reading.label!a} {reading.example} {middle}"
        return made_unique([*self.ids, f"p{reading.page}-{sha256(facts.encode()).hexdigest()[:8]}"])[-1]
