"""Answer keys, as the page's Answer paragraph defines them."""

from string import ascii_lowercase

from booklet2answers.keys.forming import form_key
from booklet2answers.keys.mending import mended
from booklet2answers.keys.paragraph import interpret
from booklet2answers.keys.recipe import NoKeyError
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Result
from puzzle_model.solution import Solution
from solvers.catalogue import rule_set


def key_or_none(paragraph: str | None, puzzle: Puzzle, solution: Solution) -> tuple[str, ...] | None:
    try:
        return form_key(interpret(paragraph, puzzle.rules), puzzle, solution) if paragraph else None
    except NoKeyError:
        return None


def as_printed(paragraph: str, example: str | None, rules: Rules) -> str:
    """A paragraph that OCR read, with its slips mended where they leave no doubt."""
    genre = rule_set(rules)
    return mended(paragraph, example or "", genre.key_words) if genre else paragraph


def key_fields(result: Result) -> dict[str, str]:
    """The key as the entry form has it: `17a` and `17b`, or just `17` for a key of one part."""
    label = result.reading.label or f"p{result.reading.page}"
    if len(result.key_parts) == 1:
        return {label: result.key_parts[0]}
    return {label + field_letters(index): part for index, part in enumerate(result.key_parts)}


def field_letters(index: int) -> str:
    """a to z, then aa."""
    before, last = divmod(index, len(ascii_lowercase))
    return (field_letters(before - 1) if before else "") + ascii_lowercase[last]
