"""An example tests our reading of the rules and of the key: its printed answer must be ours."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import TypeVar

from rapidfuzz.distance import Levenshtein

from booklet2answers.keys.symbols import skeleton
from booklet2answers.keys.words import split_example
from booklet2answers.pipeline.page_tasks import Read
from puzzle_model.added_ink import AddedInk
from puzzle_model.grid import Edge, Side
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Result, Status
from puzzle_model.solution import EMPTY, FILLED, LOOP_EXITS, Look, Solution

Spot = TypeVar("Spot")
_OCR_SLIPS = 0.34
"""The share of an Example Answer's characters that OCR may get wrong."""
_LEAST_CONTRAST = 0.04
"""In added darkness, 0 to 1: less is no ink, and no difference between drawn and bare places."""
_MOST_MISFITS = 0.06
"""Of the places that are compared, the share that may disagree: clues hide ink, and solutions are drawn loosely."""


def check_examples(pairs: Sequence[tuple[Read, Result]]) -> list[Result]:
    """One section's results, with what its examples show. A lone example that reads as a solved picture is dropped."""
    doubts: list[Doubt] = []
    notes: list[str] = []
    kept = []
    for read, result in pairs:
        if result.reading.example and result.reading.puzzle:
            if read.printed_solution is None and _looks_solved(result):
                continue
            mismatch = _mismatch(read, result) if result.is_settled else None
            if mismatch:
                doubts.append(Doubt(f"{mismatch}: we may misread the rules, or the example itself may be misprinted."))
            elif not result.is_settled:
                notes.append("The example was not read with confidence, so its answer was not compared.")
        kept.append(result)
    return [_with_remarks(result, doubts, [] if result.reading.example else notes[:1]) for result in kept]


def _with_remarks(result: Result, doubts: list[Doubt], notes: list[str]) -> Result:
    reading = result.reading
    if reading.puzzle is None or reading.checked:
        return result
    doubts = [doubt for doubt in dict.fromkeys(doubts) if doubt not in reading.doubts]  # a corrected one has them
    notes = [note for note in notes if note not in reading.notes]
    reading = replace(reading, doubts=(*reading.doubts, *doubts), notes=(*reading.notes, *notes))
    return replace(result, reading=reading, doubts=(*result.doubts, *doubts), notes=(*result.notes, *notes))


def _looks_solved(result: Result) -> bool:
    puzzle, solution = result.reading.puzzle, result.solution
    if result.status is not Status.UNIQUE or not puzzle or not solution:
        return bool(result.reading.doubts)
    if solution.look is Look.PARTS:
        return all(
            (solution.tokens[a] != solution.tokens[b]) == ((a, b) in puzzle.borders) for a, b in puzzle.grid.edges
        )
    printed = {place.cell for place in puzzle.clues if not place.layer.startswith(("border", "key", "outside"))}
    return (
        all(cell in printed for cell, token in solution.tokens.items() if token != EMPTY)
        and solution.look is not Look.WORDS
    )


def _mismatch(read: Read, result: Result) -> str | None:
    _, printed = split_example(result.reading.answer_paragraph or "")
    if printed and result.key:
        slips = Levenshtein.normalized_distance(skeleton(printed), skeleton(result.key))
        if slips > (_OCR_SLIPS if read.is_damaged else 0):
            return f"The example's key comes out as {result.key}, but the page prints {printed[:60]}"
        return None
    puzzle, solution = result.reading.puzzle, result.solution
    if read.printed_solution and puzzle and solution and _differs(read.printed_solution, puzzle, solution):
        return f"The example's printed solution on page {result.reading.page} differs from ours"
    return None


def _differs(printed: AddedInk, puzzle: Puzzle, solution: Solution) -> bool:
    tokens, edges = solution.tokens, puzzle.grid.edges
    clued = {place.cell for place in puzzle.clues if place.layer in ("text", "mark", "fill")}
    match solution.look:
        case Look.LOOP:
            open_edges = [(a, b) for a, b in edges if FILLED not in (tokens[a], tokens[b]) and not {a, b} <= clued]
            return _misfit(printed.across_edges, {edge: _is_crossed(solution, edge) for edge in open_edges})
        case Look.PARTS | Look.OUTLINE:
            borders = {(a, b): tokens[a] != tokens[b] for a, b in edges if (a, b) not in puzzle.borders}
            return _misfit(printed.along_edges, borders) and _misfit_cells(printed, solution, clued)
        case Look.PATHS | Look.WORDS | Look.VALUES:
            return False  # their ink says too little without being read
    return _misfit_cells(printed, solution, clued)


def _misfit_cells(printed: AddedInk, solution: Solution, clued: set[tuple[int, int]]) -> bool:
    """Either colour may be the one that is shaded in print."""
    plain = {cell: token for cell, token in solution.tokens.items() if cell not in clued and token in (FILLED, EMPTY)}
    filled = {cell: token == FILLED for cell, token in plain.items()}
    if solution.look is Look.PARTS:
        return True
    return _misfit(printed.in_cells, filled) and _misfit(printed.in_cells, {c: not f for c, f in filled.items()})


def _is_crossed(solution: Solution, edge: Edge) -> bool:
    first, second = edge
    return (Side.RIGHT if first[0] == second[0] else Side.BOTTOM) in LOOP_EXITS.get(solution.tokens[first], ())


def _misfit(ink: Mapping[Spot, float], ours: Mapping[Spot, bool]) -> bool:
    """Whether the added ink fails to be where our solution has it, and only there."""
    inked, bare = ([ink[spot] for spot, drawn in ours.items() if drawn is wanted] for wanted in (True, False))
    if not inked or not bare or max(inked + bare) < _LEAST_CONTRAST:
        return False
    if median(inked) - median(bare) < _LEAST_CONTRAST:
        return True
    divide = (median(inked) + 2 * median(bare)) / 3
    misfits = sum(value < divide for value in inked) + sum(value > divide for value in bare)
    return misfits > max(1, _MOST_MISFITS * len(ours))
