"""An example tests our reading of the rules and of the key: its printed answer must be ours."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from booklet2answers.keys.words import skeleton, split_example
from booklet2answers.pipeline.page_tasks import Read
from booklet2answers.pipeline.printed_solutions import differs
from puzzle_model.result import Doubt, Result, Status
from puzzle_model.solution import EMPTY, Look

_OCR_SLIPS = 0.34
"""The share of an Example Answer's characters that OCR may get wrong."""


def check_examples(pairs: Sequence[tuple[Read, Result]]) -> list[Result]:
    """The results, with what their sections' examples show. A lone example that looks solved is dropped."""
    doubts: defaultdict[int | None, list[Doubt]] = defaultdict(list)
    notes: dict[int | None, list[str]] = {}
    kept = []
    for read, result in pairs:
        if (
            read.section is not None
            and result.reading.example
            and result.reading.puzzle
            and result.status is not Status.UNSUPPORTED
        ):
            if not read.has_solved_copy and _looks_solved(result):
                continue
            if not result.is_settled:
                notes[read.section] = ["The example was not read with confidence, so its answer was not compared."]
            elif mismatch := _mismatch(read, result):
                cause = "we may misread the rules, or the example itself may be misprinted"
                doubts[read.section].append(Doubt(f"{mismatch}: {cause}.", on_rules=True))
        kept.append((read.section, result))
    return [
        _with_remarks(result, doubts[section], [] if result.reading.example else notes.get(section, []))
        for section, result in kept
    ]


def _with_remarks(result: Result, doubts: list[Doubt], notes: list[str]) -> Result:
    reading = result.reading
    if reading.puzzle is None or reading.checked or result.status is Status.UNSUPPORTED:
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
    if read.printed_solution and puzzle and solution and differs(read.printed_solution, puzzle, solution):
        return f"The example's printed solution on page {result.reading.page} differs from ours"
    return None
