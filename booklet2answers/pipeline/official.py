"""Holds each result against its solved grid in an official solution booklet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from booklet2answers.printed.evidence import fault
from booklet2answers.printed.pairing import Match, labels_of, resemblance
from booklet2answers.printed.pictures import read_any, read_drawn
from booklet2answers.printed.solutions import Comparison, against_ours, against_rules, of_any_family
from booklet2answers.sections.furniture import read_sheets
from booklet2answers.sections.sheets import PlacedGrid
from ingest.survey import Surveyed
from puzzle_model.diagram import Survey
from puzzle_model.grid import Grid
from puzzle_model.result import Doubt, Official, Result, Status, Verdict
from solvers.catalogue import rule_set

_MOST_TRIES = 4
"""Of the grids of a puzzle's size, how many are read: reading one with values costs as much as reading a puzzle."""
_SLIP = 0.2
"""A solution that differs from ours in no more than this share of the cells is that of our puzzle."""


@dataclass(frozen=True)
class _Pair:
    grid: PlacedGrid
    comparison: Comparison


class SolutionBooklet:
    def __init__(self, surveys: Sequence[Survey], surveyed: Callable[[int], Surveyed]) -> None:
        sheets = read_sheets(surveys)
        self._surveyed = lru_cache(maxsize=2)(surveyed)
        self._grids = [grid for sheet in sheets for grid in sheet.grids]
        self._labels = {grid: label for sheet in sheets for grid, label in labels_of(sheet).items()}
        self._taken: list[PlacedGrid] = []

    def compare(self, result: Result, own: PlacedGrid | None) -> Result:
        """In the booklet's order, as each solved grid is taken once. `own` is the puzzle's grid on its page."""
        if result.reading.puzzle is None or result.reading.example:
            return result
        pair = self._find(result, own)
        if pair is None:
            return replace(result, notes=(*result.notes, "No solved grid of the solution booklet was paired with it."))
        self._taken.append(pair.grid)
        page = pair.grid.ref.page
        lattice = pair.grid.lattice.mapped(self._surveyed(page).frame.to_source)
        official = Official(page, lattice, pair.comparison.verdict, pair.comparison.printed)
        return _with_remarks(replace(result, official=official), pair.comparison, page)

    def _find(self, result: Result, own: PlacedGrid | None) -> _Pair | None:
        """A grid that shows our solution, or nearly, is the puzzle's. Any other must show its label or its clues."""
        assert result.reading.puzzle is not None
        grid = result.reading.puzzle.grid
        close: list[_Pair] = []
        likely: list[_Pair] = []
        for match in self._matches(result.reading.label, grid, own)[:_MOST_TRIES]:
            if not match.is_likely and (likely or result.status is not Status.UNIQUE):
                break
            pair = _Pair(match.grid, self._compared(result, match.grid))
            if pair.comparison.verdict is Verdict.AGREES:
                return pair
            if 0 < len(pair.comparison.cells) <= _SLIP * len(grid.cells):
                close.append(pair)
            elif match.is_sure or (match.is_likely and pair.comparison.verdict is Verdict.UNCLEAR):
                likely.append(pair)
        return next(iter(close + likely), None)

    def _matches(self, label: str | None, grid: Grid, own: PlacedGrid | None) -> list[Match]:
        """The free grids of its size, the likeliest first; of equals, the first after the last that was taken."""
        start = self._grids.index(self._taken[-1]) + 1 if self._taken else 0
        found = [
            Match(
                each,
                resemblance(own, each) if own else None,
                label is not None and self._labels.get(each) == label,
                index == 0 and bool(self._taken),
            )
            for index, each in enumerate(self._grids[start:] + self._grids[:start])
            if each.shape == (grid.rows, grid.cols) and each not in self._taken
        ]
        return sorted(found, key=lambda match: match.rank, reverse=True)

    def _compared(self, result: Result, grid: PlacedGrid) -> Comparison:
        puzzle, genre = result.reading.puzzle, rule_set(result.reading.rules)
        assert puzzle is not None
        page, survey, _ = self._surveyed(grid.ref.page)
        if genre is None:
            return Comparison(Verdict.UNCLEAR, of_any_family(read_any(page, survey, grid.ref.index), puzzle))
        drawn = read_drawn(page, survey, grid.ref.index, genre, puzzle.grid)
        if result.status is Status.UNIQUE and result.solution:
            return against_ours(drawn, puzzle, genre.answer.blank, result.solution)
        return against_rules(drawn, puzzle, genre.answer.blank)


def _with_remarks(result: Result, comparison: Comparison, page: int) -> Result:
    subject, doubts = f"The official solution on page {page}", result.doubts
    assert result.reading.puzzle is not None
    if comparison.verdict is Verdict.DIFFERS:
        doubt = Doubt(f"{subject} {fault(comparison, result.reading.puzzle)}: check the clues as read, and that grid.")
        return replace(result, doubts=(*doubts, doubt))
    if comparison.verdict is Verdict.UNCLEAR:
        is_known = result.status is not Status.UNSUPPORTED
        note = f"{subject} could not be read." if is_known else f"{subject} is not checked: the rules are not known."
    elif result.status is Status.UNIQUE:
        note, doubts = f"{subject} is the same as ours.", tuple(doubt for doubt in doubts if not doubt.on_wording)
    else:
        note = f"{subject} keeps the rules."
    return replace(result, doubts=doubts, notes=(*result.notes, note))
