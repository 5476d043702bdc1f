"""A booklet under review: its results, the corrections behind them, and the way back."""

from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from booklet2answers import corrections
from booklet2answers.answering import answer
from booklet2answers.corrections import Correction
from ingest.source import Source
from puzzle_model.errors import InputError
from puzzle_model.result import Booklet, Result


@dataclass(frozen=True)
class _State:
    result: Result
    saved: Correction | None


class Session:
    def __init__(self, name: str, booklet: Booklet, source: Source, corrections_path: Path, timeout: float) -> None:
        self.name, self.source, self.timeout = name, source, timeout
        self.store = corrections.load(corrections_path, source.sha256)
        self._states: list[_State] = []
        self._history: list[tuple[int, _State | None]] = []
        for _, results in groupby(booklet.results, lambda result: result.reading.page):
            self._adopt(list(results))

    @property
    def results(self) -> list[Result]:
        return [state.result for state in self._states]

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def correction(self, index: int) -> Correction:
        """The puzzle as it is shown, with all that a person has set in it so far."""
        state = self._states[index]
        return replace(state.saved, reading=state.result.reading) if state.saved else Correction(state.result.reading)

    def put(self, index: int, correction: Correction) -> None:
        """Save, then solve. The index after the last adds a puzzle. If saving fails, nothing changes."""
        before = self._states[index] if index < len(self._states) else None
        self.store.save(before.saved if before else None, correction, self.name)
        reading = self.store.noted(correction, correction.reading)
        self._history.append((index, before))
        self._states[index : index + 1] = [_State(answer(reading, self.timeout), correction)]

    def undo(self) -> int:
        """Returns the index of the puzzle that changed back."""
        if not self._history:
            raise InputError("there is nothing to undo")
        index, before = self._history[-1]
        self.store.save(self._states[index].saved, before.saved if before else None, self.name)
        self._history.pop()
        self._states[index : index + 1] = [before] if before else []
        return min(index, len(self._states) - 1)

    def _adopt(self, results: list[Result]) -> None:
        """Results that were made without the saved corrections get them, or the next edit would replace them unseen."""
        pairs = self.store.paired([result.reading for result in results])
        for result, (reading, saved) in zip(results, pairs, strict=False):
            if saved and not set(reading.notes[-1:]) <= set(result.notes):
                result = answer(reading, self.timeout)
            self._states.append(_State(result, saved))
