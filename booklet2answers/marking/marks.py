"""Marks one answer as the booklets do: case and spacing are free, and so are symbols where the paragraph says so."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate, combinations, pairwise
from string import ascii_lowercase

from booklet2answers.keys import field_letters
from booklet2answers.keys.forming import form_key
from booklet2answers.keys.paragraph import interpret
from booklet2answers.keys.recipe import NoKeyError, Recipe, Scope
from booklet2answers.marking.sheet import WHOLE
from booklet2answers.wording import counted
from puzzle_model.place import PRESENT, Layer, Place
from puzzle_model.result import Result


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    WRONG_ROW = "wrong row"
    BLANK = "blank"
    UNMARKED = "not marked"


@dataclass(frozen=True)
class Mark:
    result: Result
    given: str
    verdict: Verdict
    remark: str = ""

    @property
    def points(self) -> float:
        return (self.result.reading.points or 0) if self.verdict is Verdict.RIGHT else 0


def mark(result: Result, fields: Mapping[str, str]) -> Mark:
    key, paragraph = result.key_parts, result.reading.answer_paragraph
    parts = _parts(fields, key)
    given = ", ".join(parts)
    if not any(parts):
        return Mark(result, "", Verdict.BLANK)
    if not key or not paragraph:
        return Mark(result, given, Verdict.UNMARKED, f"we have no key for it ({result.status})")
    recipe = interpret(paragraph, result.reading.rules)
    verdict, remarks = Verdict.WRONG, []
    if _agree(parts, key, recipe):
        verdict = Verdict.RIGHT
    elif len(parts) != len(key):
        remarks.append(f"the key has {counted(len(key), 'part')}, not {len(parts)}")
    elif swapped := _swapped(parts, key, recipe):
        verdict = Verdict.WRONG_ROW if recipe.scope is Scope.MARKED_LINES else Verdict.WRONG
        remarks.append(f"parts {swapped} are swapped")
    elif recipe.scope is Scope.MARKED_LINES and _are_other_rows(parts, result, recipe):
        verdict = Verdict.WRONG_ROW
        remarks += _faults(parts, key, recipe, verdict)
    else:
        remarks += _faults(parts, key, recipe, verdict)
    if not result.is_settled:
        remarks.append("our own key has a doubt: review it")
    return Mark(result, given, verdict, "; ".join(remarks))


def _parts(fields: Mapping[str, str], key: Sequence[str]) -> list[str]:
    if WHOLE not in fields:
        count = max([len(key), *(ascii_lowercase.index(letter) + 1 for letter in fields)])
        return [_bare(fields.get(letter, "")) for letter in ascii_lowercase[:count]]
    for pieces in (fields[WHOLE].split(","), fields[WHOLE].replace(",", " ").split()):
        if len(pieces) == len(key):
            return [_bare(piece) for piece in pieces]
    whole = _bare(fields[WHOLE])
    if len(whole) == sum(map(len, key)):
        return [whole[start:end] for start, end in pairwise(accumulate(map(len, key), initial=0))]
    return [whole] if len(key) == 1 else [_bare(piece) for piece in fields[WHOLE].split(",")]


def _bare(text: str) -> str:
    return text.replace(",", "").replace(" ", "")


def _agree(parts: Sequence[str], key: Sequence[str], recipe: Recipe) -> bool:
    """Only the paragraph's own symbols may be replaced, each by one character throughout the puzzle."""
    if list(map(len, parts)) != list(map(len, key)):
        return False
    free = recipe.own_symbols if recipe.any_symbols else set()
    pairs = set(zip("".join(key), "".join(parts), strict=True))
    is_one_to_one = len(pairs) == len({ours for ours, _ in pairs}) == len({theirs for _, theirs in pairs})
    return is_one_to_one and all(ours == theirs or ours in free for ours, theirs in pairs)


def _swapped(parts: Sequence[str], key: Sequence[str], recipe: Recipe) -> str | None:
    for (first, one), (second, other) in combinations(enumerate(parts), 2):
        exchanged = [{first: other, second: one}.get(index, part) for index, part in enumerate(parts)]
        if _agree(exchanged, key, recipe):
            return f"{field_letters(first)} and {field_letters(second)}"
    return None


def _faults(parts: Sequence[str], key: Sequence[str], recipe: Recipe, verdict: Verdict) -> list[str]:
    """What is amiss with each part, without giving the key away."""
    faults = []
    right = [index for index, part in enumerate(parts) if part == key[index]]  # these settle the symbols
    for index, (part, wanted) in enumerate(zip(parts, key, strict=True)):
        name = f"part {field_letters(index)}" if len(key) > 1 else "the answer"
        if not part:
            faults.append(f"{name} is missing")
        elif len(part) != len(wanted) and verdict is Verdict.WRONG:
            size = "short" if len(part) < len(wanted) else "long"
            faults.append(f"{name} is too {size}: {counted(len(part), 'character')}, not {len(wanted)}")
        elif _agree([parts[i] for i in (*right, index)], [key[i] for i in (*right, index)], recipe):
            right.append(index)
        else:
            faults.append(f"{name} is {'wrong' if verdict is Verdict.WRONG else 'right for another row'}")
    return faults


def _are_other_rows(parts: Sequence[str], result: Result, recipe: Recipe) -> bool:
    puzzle, solution = result.reading.puzzle, result.solution
    assert puzzle is not None and solution is not None
    unmarked = puzzle.changed({p: "" for p in puzzle.clues if p.layer in (Layer.KEY_ROW, Layer.KEY_COLUMN)})
    rows: list[str] = []
    for row in range(puzzle.grid.rows):
        marked = unmarked.changed({Place(Layer.KEY_ROW, row): PRESENT})
        with contextlib.suppress(NoKeyError):
            rows += form_key(replace(recipe, marked_count=None), marked, solution)

    def fits(chosen: list[str]) -> bool:
        if not _agree(parts[: len(chosen)], chosen, recipe):
            return False
        return len(chosen) == len(parts) or any(fits([*chosen, row]) for row in set(rows))

    return fits([])
