"""From the picture of a solved grid to a typed solution, and how that stands to ours and to the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from booklet2answers.printed.parts import PartReader, Take, clue_cells
from puzzle_model.drawn import Drawn
from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Verdict
from puzzle_model.solution import EMPTY, Shown, Solution, differing_cells
from solvers.checking import Violation, check

_FAMILIES = (
    Solution(values={}),
    Solution(lines=frozenset()),
    Solution(shaded=frozenset()),
    Solution(division={}),
    Solution(shaded=frozenset(), shown_as=Shown.STARS),
)
_FEW_CELLS = 0.15
"""A vague reading that differs from ours in less than this share of the cells suggests that the picture shows ours."""


class Candidate(NamedTuple):
    solution: Solution
    is_clear: bool


@dataclass(frozen=True)
class Comparison:
    verdict: Verdict
    printed: Solution | None = None
    cells: Sequence[Cell] = ()
    """Where it differs from ours."""
    violations: Sequence[Violation] = ()


def candidates(drawn: Drawn, puzzle: Puzzle, blank: Solution, ours: Solution | None = None) -> Iterator[Candidate]:
    """Every solution with the parts of `blank` that the picture may show."""
    if drawn.grid.without(puzzle.grid.absent) != puzzle.grid:
        return
    reader = PartReader(drawn, puzzle, blank, ours)
    parts: list[tuple[object, Iterator[Take]]] = [
        (blank.shaded, reader.shadings()),
        (blank.lines, reader.loops()),
        (blank.division, reader.paths() if blank.follows_paths else reader.divisions()),
        (blank.bridges, reader.bridges()),
        (blank.values, reader.values()),
        (blank.symbols, reader.symbols()),
    ]
    for takes in product(*(takes for part, takes in parts if part is not None)):
        fields = {name: value for take in takes for name, value in take.fields.items()}
        yield Candidate(replace(blank, cells=puzzle.grid.cells, **fields), all(take.is_clear for take in takes))


def of_any_family(drawn: Drawn, puzzle: Puzzle) -> Solution | None:
    """For rules that we do not know: the first kind of answer that the picture clearly adds to the puzzle."""
    return next(filter(None, (clearly_added(drawn, puzzle, blank) for blank in _FAMILIES)), None)


def clearly_added(drawn: Drawn, puzzle: Puzzle, blank: Solution) -> Solution | None:
    """A solution of this family, right or wrong, if the picture plainly has one beyond the clues."""
    for printed, is_clear in candidates(drawn, puzzle, blank):
        added = {cell for cell, token in printed.tokens.items() if token != EMPTY} - clue_cells(puzzle)
        if is_clear and (len(printed.division) > len(puzzle.regions) if printed.division else added):
            return printed
    return None


def against_ours(drawn: Drawn, puzzle: Puzzle, blank: Solution, ours: Solution) -> Comparison:
    """Any reading of the picture may agree, since chance does not draw our solution. Only a clear one may differ."""
    found = []
    for candidate in candidates(drawn, puzzle, blank, ours):
        if not (cells := differing_cells(puzzle.grid, ours, candidate.solution)):
            return Comparison(Verdict.AGREES, ours)
        found.append((cells, candidate))
    found.sort(key=lambda each: (len(each[0]), not each[1].is_clear))
    for cells, (printed, is_clear) in found:
        if is_clear:
            return Comparison(Verdict.DIFFERS, printed, cells, check(puzzle, printed))
        if len(cells) <= _FEW_CELLS * len(puzzle.grid.cells):
            break
    return Comparison(Verdict.UNCLEAR)


def against_rules(drawn: Drawn, puzzle: Puzzle, blank: Solution) -> Comparison:
    """For a puzzle of which we have no one solution."""
    broken = []
    for printed, is_clear in candidates(drawn, puzzle, blank):
        if not (violations := check(puzzle, printed)):
            return Comparison(Verdict.AGREES, printed)
        if is_clear:
            broken.append(Comparison(Verdict.DIFFERS, printed, violations=violations))
    return min(broken, key=lambda each: len(each.violations), default=Comparison(Verdict.UNCLEAR))
