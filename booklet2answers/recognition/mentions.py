"""Finds the names of genres and variants anywhere in a text, and tells which other words are harmless."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from booklet2answers.recognition.names import name_key, namesakes
from booklet2answers.recognition.spelling import plain
from solvers import catalogue

_LONGEST_NAME = 5  # in words
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|oct|nov|dec)(?:[eo]m?ber)?"
)
_HARMLESS = re.compile(
    rf"{_MONTH}|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?!0$)x?\d+(?:st|nd|rd|th|x\d+)?|[ivx]{{2,4}}|i"
    r"|easy|medium|hard|tough|tricky|difficult|difficulty|beginner|intermediate|advanced|expert|challenging|very|level"
    r"|classic(?:al|s)?|standard|regular|normal|basic|original|small|large|giant|jumbo|huge|supersized?"
    r"|puzzles?|examples?|bonus|daily|round|part|no|nr|vol|volume|book|pack|by|an?|the|and|of|for|from|aka|continued|cont"
    r"|individual|team|minutes|min|points",
    re.IGNORECASE,
)


class Mention(NamedTuple):
    """A name, with all that go by it; or else one other word."""

    words: str
    genres: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()

    @property
    def is_harmless(self) -> bool:
        """A date, a size, a number or a difficulty."""
        return not self.genres and not self.variants and bool(_HARMLESS.fullmatch(self.words))


@catalogue.cached
def mentions(text: str, damaged: bool = False) -> tuple[Mention, ...]:
    """In the text's order; of two names that begin at one word, the longer. With `damaged`, it came from OCR."""
    return tuple(
        _scan(re.findall(r"[A-Za-z0-9]+(?:'s\b)?|[+?]", re.sub(r"(?<=\d) ?x ?(?=\d)", "x", plain(text))), damaged)
    )


def _scan(words: list[str], damaged: bool) -> Iterator[Mention]:
    keys, start = list(map(name_key, words)), 0
    while start < len(words):
        mention = Mention(words[start])
        for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            genres, variants = namesakes("".join(keys[start:end]), damaged)
            if (genres or variants) and keys[start] and keys[end - 1]:
                mention = Mention(" ".join(words[start:end]), genres, variants)
        yield mention
        start += len(mention.words.split())
