"""An example tests our reading of the rules and of the key: its printed answer must be ours."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from booklet2answers.pipeline.page_tasks import Read
from booklet2answers.printed.evidence import Evidence, of_unsolved
from booklet2answers.printed.solutions import against_ours, clearly_added
from puzzle_model.place import Layer
from puzzle_model.result import Doubt, Result, Status, Verdict
from puzzle_model.solution import EMPTY, Shown
from solvers.catalogue import rule_set

T = TypeVar("T")

_CAUSE = "we may misread the rules, or the example itself may be misprinted"


def check_examples(pairs: Sequence[tuple[Read, Result]]) -> list[tuple[Read, Result]]:
    """The results, with what their sections' examples show. A lone example that looks solved is dropped."""
    shown: defaultdict[int | None, list[Evidence]] = defaultdict(list)
    kept = []
    for read, result in pairs:
        shown[read.section] += read.pictures.alone
        is_read = result.reading.puzzle and result.status is not Status.UNSUPPORTED
        if read.section is not None and result.reading.example and is_read:
            is_solved = not read.has_solved_copy and _shows_our_solution(read, result)
            if not read.has_solved_copy and not is_solved and _looks_solved(read, result):
                continue
            picture = read.pictures.copy if read.has_solved_copy or is_solved else None
            if evidence := of_unsolved(result, picture, read.is_damaged):
                shown[read.section].append(evidence)
                result = _confirmed(result) if evidence.verdict is Verdict.AGREES else result
            if is_solved:
                continue
        kept.append((read, result))
    return [(read, _in_the_light_of(shown[read.section], result)) for read, result in kept]


def _confirmed(example: Result) -> Result:
    """An example that comes out as printed was read well enough. Under doubted rules, odd ink may show a variant."""
    if any(doubt.on_rules for doubt in example.doubts):
        return example
    settled = [d for d in example.doubts if d.places and not d.on_key and not any(p.layer.is_for_key for p in d.places)]
    notes = [f"The example comes out as it is printed, which settles this: {doubt.text}" for doubt in settled]
    return _with_remarks(example, (), notes, settled)


def _in_the_light_of(evidence: Sequence[Evidence], result: Result) -> Result:
    reading = result.reading
    if reading.puzzle is None or reading.checked:
        return result
    own = [each for each in evidence if each.rules == reading.rules]
    doubts = [Doubt(f"{each.text}: {_CAUSE}.", on_rules=True) for each in own if each.verdict is Verdict.DIFFERS]
    notes = [f"{each.text}, so it was not compared." for each in own if each.verdict is Verdict.UNCLEAR]
    settled = []
    if not doubts and any(each.verdict is Verdict.AGREES for each in own):
        settled = [doubt for doubt in reading.doubts if doubt.on_wording]
        notes = [f"The example's printed answer fits these rules, which settles this: {d.text}" for d in settled]
    return _with_remarks(result, doubts, notes, settled)


def _with_remarks(result: Result, doubts: Sequence[Doubt], notes: Sequence[str], settled: Sequence[Doubt]) -> Result:
    reading = result.reading
    reading = replace(reading, doubts=_merged(reading.doubts, doubts, settled), notes=_merged(reading.notes, notes))
    return replace(
        result, reading=reading, doubts=_merged(result.doubts, doubts, settled), notes=_merged(result.notes, notes)
    )


def _merged(old: Sequence[T], new: Sequence[T], dropped: Sequence[T] = ()) -> tuple[T, ...]:
    """Each once: a corrected reading has the new ones already."""
    return tuple(each for each in dict.fromkeys((*old, *new)) if each not in dropped)


def _shows_our_solution(read: Read, result: Result) -> bool:
    puzzle, ours, genre = result.reading.puzzle, result.solution, rule_set(result.reading.rules)
    if not (read.pictures.copy and puzzle and ours and genre and result.status is Status.UNIQUE):
        return False
    return against_ours(read.pictures.copy, puzzle, genre.answer.blank, ours).verdict is Verdict.AGREES


def _looks_solved(read: Read, result: Result) -> bool:
    """Its clues, as read, are its whole solution; or they have no one solution, and something is drawn among them."""
    puzzle, solution, genre = result.reading.puzzle, result.solution, rule_set(result.reading.rules)
    assert puzzle and genre
    if result.status is not Status.UNIQUE or not solution:
        blank, drawn = genre.answer.blank, read.pictures.copy
        is_full = blank.values is not None and not puzzle.cells_without(Layer.TEXT, Layer.FILL)
        return is_full or bool(drawn and clearly_added(drawn, puzzle, blank))
    if solution.has_borders:
        return all(solution.are_alike(a, b) != ((a, b) in puzzle.borders) for a, b in puzzle.grid.edges)
    printed = {place.cell for place in puzzle.clues if not place.layer.startswith(("border", "key", "outside"))}
    used = {cell for cell, token in solution.tokens.items() if token != EMPTY}
    return used <= printed and solution.shown_as is not Shown.WORDS
