"""From one reading to its result: solve, look again, form the key, and say what is doubtful."""

from dataclasses import replace
from itertools import islice

from booklet2answers.answering.second_look import find_erasure, find_repair, lingering_doubts
from booklet2answers.answering.unstated import supply_unstated
from booklet2answers.keys import key_or_none
from booklet2answers.keys.forming import form_key
from booklet2answers.keys.paragraph import interpret
from booklet2answers.keys.recipe import NoKeyError
from booklet2answers.options import DEFAULT_TIMEOUT
from booklet2answers.output.play_links import with_links
from booklet2answers.wording import listed, place_words, sentence, whereabouts
from puzzle_model.expected import Expected
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Doubt, Reading, Result, Status
from puzzle_model.solution import Solution, differing_cells
from solvers.catalogue import rule_set
from solvers.conflict import find_conflict
from solvers.solve import Outcome, solutions, solve

_MOST_SOLUTIONS_COMPARED = 200
_EXPLAINING_SHARE = 0.15
"""Of the time limit, what explaining a broken puzzle may take."""


def answer(reading: Reading, timeout: float = DEFAULT_TIMEOUT) -> Result:
    genre = rule_set(reading.rules)
    if reading.puzzle is None or genre is None:
        status = reading.missing if reading.puzzle is None else Status.UNSUPPORTED
        return with_links(Result(reading, status, doubts=reading.doubts, notes=reading.notes))
    reading, outcome = _solve_and_look_again(reading, reading.puzzle, genre.expects, timeout)
    puzzle = reading.puzzle
    assert puzzle is not None
    first, second = (*outcome.solutions, None, None)[:2]
    key_parts: tuple[str, ...] = ()
    if outcome.status is Status.UNIQUE and first:
        key_parts, doubts = _key(reading.answer_paragraph, puzzle, first)
    elif outcome.status is Status.MULTIPLE and first and second:
        key_parts, doubts = _several(reading.answer_paragraph, puzzle, first, second, timeout * _EXPLAINING_SHARE)
    else:
        doubts = [_no_answer(puzzle, outcome, timeout)]
    return with_links(
        Result(reading, outcome.status, first, second, key_parts, (*reading.doubts, *doubts), reading.notes)
    )


def _solve_and_look_again(
    reading: Reading, puzzle: Puzzle, expected: Expected, timeout: float
) -> tuple[Reading, Outcome]:
    outcome = solve(puzzle, timeout)
    findings = () if reading.checked else reading.findings
    doubts: list[Doubt] = []
    if outcome.status is Status.NONE and (supplied := supply_unstated(puzzle, expected, findings, timeout)):
        findings = tuple(finding for finding in findings if finding.place != supplied.place)
        if supplied.is_forced and not (reading.heading or reading.rules_text):  # a bare grid has no page to check
            reading = replace(reading, notes=(*reading.notes, supplied.note))
        else:
            doubts = [supplied.doubt]
        puzzle, outcome = supplied.puzzle, supplied.outcome
    if outcome.status is Status.NONE and (erasure := find_erasure(puzzle, findings, timeout)):
        doubts = [erasure.doubt]
        puzzle, outcome = erasure.puzzle, erasure.outcome
    if outcome.status in (Status.NONE, Status.MULTIPLE) and (repair := find_repair(puzzle, findings, timeout)):
        doubts = repair.doubts(outcome.status)
        puzzle, outcome = repair.puzzle, repair.outcome
    if outcome.status is Status.UNIQUE:
        unsettled = [f for f in findings if not any(f.place in doubt.places for doubt in doubts)]
        doubts += lingering_doubts(puzzle, outcome.solutions[0], reading.answer_paragraph, unsettled, timeout)
    # A finding that has become a doubt is dropped, so that answering the result's reading again repeats nothing.
    kept = tuple(f for f in findings if not any(f.place in doubt.places for doubt in doubts))
    return replace(reading, puzzle=puzzle, findings=kept, doubts=(*reading.doubts, *doubts)), outcome


def _key(paragraph: str | None, puzzle: Puzzle, solution: Solution) -> tuple[tuple[str, ...], list[Doubt]]:
    if not paragraph:
        has_marks = puzzle.layer(Layer.KEY_DOT)
        return (), [Doubt("No key: the grid has key marks, but no Answer paragraph was found.")] if has_marks else []
    try:
        recipe = interpret(paragraph, puzzle.rules)
        key = form_key(recipe, puzzle, solution)
    except NoKeyError as error:
        return (), [Doubt(f"No key: {error}.")]
    doubts = [Doubt(text) for text in recipe.doubts]
    if recipe.leaves_long_numbers_open and form_key(replace(recipe, last_digit=True), puzzle, solution) != key:
        doubts.append(Doubt("The key has a two-digit number in full: check whether the Answer paragraph wants that."))
    return key, doubts


def _several(
    paragraph: str | None, puzzle: Puzzle, first: Solution, second: Solution, timeout: float
) -> tuple[tuple[str, ...], list[Doubt]]:
    cells = differing_cells(puzzle.grid, first, second)
    where = whereabouts(cells, puzzle.grid) or f"in {_other_difference(first, second)}"
    text = f"There are several solutions; two of them differ {where}."
    key = key_or_none(paragraph, puzzle, first)
    is_same = (
        key is not None
        and key == key_or_none(paragraph, puzzle, second)
        and _key_holds(paragraph, puzzle, key, timeout)
    )
    if key is not None:
        verdicts = {True: "The key is the same in all.", False: "The key is not the same in all."}
        text += " " + ("Their keys agree, but not all were compared." if is_same is None else verdicts[is_same])
    return key if key and is_same else (), [Doubt(text, tuple(Place(Layer.TEXT, *cell) for cell in cells))]


def _other_difference(first: Solution, second: Solution) -> str:
    return "the words that they use" if first.words_used != second.words_used else "the course of their lines"


def _key_holds(paragraph: str | None, puzzle: Puzzle, key: tuple[str, ...], timeout: float) -> bool | None:
    """Whether every solution gives this key; None where there are too many to tell."""
    count = 0
    try:
        for solution in islice(solutions(puzzle, timeout), _MOST_SOLUTIONS_COMPARED):
            if key_or_none(paragraph, puzzle, solution) != key:
                return False
            count += 1
    except TimeoutError:
        return None
    return True if count < _MOST_SOLUTIONS_COMPARED else None


def _no_answer(puzzle: Puzzle, outcome: Outcome, timeout: float) -> Doubt:
    if outcome.problem:
        return Doubt(sentence(outcome.problem))
    if outcome.status is Status.UNKNOWN:
        return Doubt(f"No proof within {timeout:g} s: check the clues as read, or give a longer --timeout.")
    if places := find_conflict(puzzle, timeout * _EXPLAINING_SHARE):
        conflict = listed(place_words(place, puzzle.grid) for place in places)
        return Doubt(f"There is no solution; these cannot all hold: {conflict}. Check them against the page.", places)
    return Doubt("There is no solution, and no few clues are to blame: check the rules, and the grid as it was read.")
