"""What an example says of our reading of the rules and of the key."""

from dataclasses import dataclass, replace

from rapidfuzz.distance import Levenshtein

from booklet2answers.answering.second_look import RECHECKED_BELOW
from booklet2answers.keys import key_or_none
from booklet2answers.keys.words import skeleton, split_example
from booklet2answers.printed.parts import clue_cells
from booklet2answers.printed.solutions import Comparison, against_ours, against_rules
from booklet2answers.wording import whereabouts
from puzzle_model.drawn import Drawn
from puzzle_model.expected import Expected, Use
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Reading, Result, Status, Verdict
from puzzle_model.solution import Solution
from solvers.catalogue import rule_set
from solvers.checking import Violation
from solvers.genre import Genre
from solvers.solve import solve

_OCR_SLIPS = 0.34
"""The share of an Example Answer's characters that OCR may get wrong."""
_KINDEST_FIRST = (Verdict.AGREES, Verdict.UNCLEAR, Verdict.DIFFERS)
_SOLVING_SECONDS = 5.0  # an example is small


@dataclass(frozen=True)
class Evidence:
    rules: Rules
    verdict: Verdict
    text: str = ""
    """What differs, or why nothing could be compared, as a sentence with no full stop."""


def of_unsolved(result: Result, copy: Drawn | None, is_damaged: bool) -> Evidence | None:
    """An example that we solved ourselves, against its solved copy and its Example Answer. None if it has neither."""
    reading, genre = result.reading, rule_set(result.reading.rules)
    if not reading.puzzle or not genre or not (copy or _example_answer(reading)):
        return None
    ours = result.solution if result.status is Status.UNIQUE else None
    comparison = Comparison(Verdict.UNCLEAR)
    if copy and ours:
        comparison = against_ours(copy, reading.puzzle, genre.answer.blank, ours)
    elif copy and (broken := against_rules(copy, reading.puzzle, genre.answer.blank)).verdict is Verdict.DIFFERS:
        comparison = broken
    is_sure = _is_sure(reading) and (ours is None or all(doubt.on_rules for doubt in result.doubts))
    return _weighed(reading, comparison, result.key_parts if ours else (), is_sure, is_damaged)


def of_solved(reading: Reading, drawn: Drawn, is_damaged: bool) -> Evidence:
    """An example that is printed only solved, against the rules and its Example Answer."""
    assert reading.puzzle is not None
    tried = [(puzzle, *_checked(puzzle, drawn)) for puzzle in _as_meant(reading.puzzle)]
    puzzle, comparison, solution = min(tried, key=lambda each: _KINDEST_FIRST.index(each[1].verdict))
    key = key_or_none(reading.answer_paragraph, puzzle, solution) if solution else None
    if not _is_sure(reading) and not (key and _example_answer(reading)):
        comparison = Comparison(Verdict.UNCLEAR)  # with clues missing, any drawing may keep the rules
    is_sure = _is_sure(reading) and comparison.verdict is not Verdict.UNCLEAR
    return _weighed(reading, comparison, key or (), is_sure, is_damaged)


def unread(rules: Rules, page: int) -> Evidence:
    return Evidence(rules, Verdict.UNCLEAR, f"The example's printed solution on page {page} could not be read")


def _as_meant(puzzle: Puzzle) -> list[Puzzle]:
    """Where a variant makes the numbers lie, a solved picture may show the true ones."""
    rules = puzzle.rules
    honest = tuple(variant for variant in rules.variants if not _lies(Rules(rules.genre, (variant,))))
    return [replace(puzzle, rules=each) for each in dict.fromkeys((Rules(rules.genre, honest), rules))]


def _lies(rules: Rules) -> bool:
    genre = rule_set(rules)
    return genre is not None and genre.terms.offsets != (0,)


def _checked(puzzle: Puzzle, drawn: Drawn) -> tuple[Comparison, Solution | None]:
    """Also the solution to take the key from. Ours knows its shapes' letters and its parts' numbers; a picture not."""
    genre = rule_set(puzzle.rules)
    if genre is None:
        return Comparison(Verdict.UNCLEAR), None
    outcome = solve(puzzle, _SOLVING_SECONDS)
    ours = outcome.solutions[0] if outcome.status is Status.UNIQUE else None
    beside_ours = against_ours(drawn, puzzle, genre.answer.blank, ours) if ours else None
    if beside_ours and beside_ours.verdict is Verdict.AGREES:
        return beside_ours, ours
    comparison = against_rules(drawn, puzzle, genre.answer.blank)
    if comparison.verdict is Verdict.AGREES:
        return comparison, comparison.printed
    certain = [broken for broken in comparison.violations if _is_certain(broken, puzzle, genre)]
    lacks_clues = outcome.status is Status.MULTIPLE
    if certain and not lacks_clues and (beside_ours is None or beside_ours.verdict is Verdict.DIFFERS):
        return replace(comparison, violations=certain), None
    return Comparison(Verdict.UNCLEAR), ours


def _is_certain(violation: Violation, puzzle: Puzzle, genre: Genre) -> bool:
    """The drawing may hide a clue or add a border, and the rules' text may give the example a number of its own.

    So the rule must need no clue, or be broken where one was read.
    """
    rule = next((rule for rule in genre.rules if rule.name == violation.rule), None)
    if rule is None or rule.parameters or rule.reads.borders is Use.CLUE or rule.reads.bank or rule.reads.dots:
        return False
    is_at_a_clue = not clue_cells(puzzle, Layer.FILL).isdisjoint(violation.cells)
    return rule.reads == Expected() or rule.reads.outside is not None or is_at_a_clue


def _is_sure(reading: Reading) -> bool:
    return all(doubt.on_rules for doubt in reading.doubts) and all(
        f.confidence >= RECHECKED_BELOW for f in reading.findings
    )


def _weighed(reading: Reading, picture: Comparison, key: tuple[str, ...], is_sure: bool, is_damaged: bool) -> Evidence:
    """Agreement speaks for itself. A difference counts only if it cannot come from a misread."""
    rules, page, printed = reading.rules, reading.page, _example_answer(reading)
    if printed.endswith(","):  # its last line was not found
        key = key[: printed.count(",")]
    slips = Levenshtein.normalized_distance(skeleton(printed), skeleton("".join(key))) if printed and key else None
    if slips is not None and slips > (_OCR_SLIPS if is_damaged else 0):
        has_sure_marks = not any(doubt.on_key for doubt in reading.doubts) and _is_as_long(key, printed)
        if is_sure or (picture.verdict is Verdict.AGREES and has_sure_marks):
            text = f"The example's key comes out as {', '.join(key)}, but the page prints {printed[:60]}"
            return Evidence(rules, Verdict.DIFFERS, text)
    if picture.verdict is Verdict.AGREES or (slips == 0 and picture.verdict is Verdict.UNCLEAR):
        return Evidence(rules, Verdict.AGREES)
    if not is_sure:
        return Evidence(rules, Verdict.UNCLEAR, f"The example on page {page} was not read with confidence")
    if picture.verdict is Verdict.UNCLEAR:
        return unread(rules, page)
    assert reading.puzzle is not None
    return Evidence(
        rules, Verdict.DIFFERS, f"The example's printed solution on page {page} {fault(picture, reading.puzzle)}"
    )


def fault(comparison: Comparison, puzzle: Puzzle) -> str:
    """What is wrong with a printed solution, as the rest of a sentence about it."""
    where = whereabouts(comparison.cells, puzzle.grid)
    faults = [f"differs from ours {where}"] if where else []
    faults += [f"breaks a rule ({broken.text.rstrip('.')})" for broken in comparison.violations[:1]]
    return ", and ".join(faults)


def _example_answer(reading: Reading) -> str:
    return split_example(reading.answer_paragraph or "")[1]


def _is_as_long(key: tuple[str, ...], printed: str) -> bool:
    """A key mark that was missed, or taken from a neighbour, changes the length of a key."""
    return len(skeleton("".join(key))) == len(skeleton(printed))
