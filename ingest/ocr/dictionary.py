"""English words, for mending text that came out damaged."""

import re
from functools import cache
from itertools import product

from spellchecker import SpellChecker

UNMAPPED = "\ufffd"
"""A glyph for which a PDF's font names no character. Within a word it is most often a ligature."""
_LIGATURES = ("fi", "fl", "ft", "ff", "tt", "ti", "ffi", "ffl", "Th")
_MOST_IN_A_WORD = 2


@cache
def english() -> SpellChecker:
    return SpellChecker()


def with_ligatures(text: str) -> str:
    """Each unmapped glyph as the ligature that makes the commonest word; it is left out where none makes one."""
    return re.sub(rf"[A-Za-z]*{UNMAPPED}[A-Za-z{UNMAPPED}]*", lambda match: _spelt_out(match[0]), text)


def _spelt_out(word: str) -> str:
    count, form = word.count(UNMAPPED), word.replace(UNMAPPED, "{}")
    guesses = (form.format(*each) for each in product(_LIGATURES, repeat=count)) if count <= _MOST_IN_A_WORD else ()
    known = [guess for guess in guesses if guess in english()]
    return max(known, key=lambda guess: english()[guess.lower()], default=word.replace(UNMAPPED, ""))
