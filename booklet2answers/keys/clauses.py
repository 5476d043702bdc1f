"""Parses an Answer paragraph: every word must belong to one of the grammar's clauses."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

from booklet2answers.keys.grammar import CLAUSES, PHRASES
from booklet2answers.keys.kinds import Kind, kind_named
from booklet2answers.keys.words import KNOWN_WORDS, ORDINALS, plain_words
from solvers.genre import KeyWords

_LONGEST_CLAUSE = 32  # in words
_MOST_WORDS = 400
_SLOTS = {
    "CELLS": r"(?:(?!each |row |column |longest |number of )[a-z]+ ){1,16}?",
    "SYMBOL": r"(?:<\S+>|[0-9]) ",
    "QUOTED": r"<\S+> ",
    "COUNT": r"(?:[1-9][0-9]?|<[1-9][0-9]>) ",
    "ORDINAL": rf"(?:[1-9][0-9]?(?:st|nd|rd|th)|{'|'.join(ORDINALS)}) ",
    "ANYTHING": r"(?:(?!enter |use |not |ignore )[a-z]+ ){1,8}",
}
_SYNTAX = {"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|"}


@dataclass(frozen=True)
class Clause:
    says: Mapping[str, Any]
    cells: Kind | None = None
    symbol: str | None = None
    number: int | None = None


@dataclass(frozen=True)
class Parse:
    clauses: tuple[Clause, ...]
    rest: str = ""
    """The paragraph from the first words that no clause takes."""
    words_left: int = 0


def vocabulary(genre_words: KeyWords) -> frozenset[str]:
    return KNOWN_WORDS.union(*(phrase.split() for phrase in (*genre_words.filled, *genre_words.empty)))


def parse(paragraph: str, genre_words: KeyWords) -> Parse:
    """Longer clauses go first. Punctuation plays no part: OCR mixes up commas and full stops."""
    known = vocabulary(genre_words)
    words = plain_words(paragraph, known)
    text = "".join(f"{word.text} " for word in words[:_MOST_WORDS])
    starts = list(accumulate((len(word.text) + 1 for word in words[:_MOST_WORDS]), initial=0))
    genre_words = KeyWords(*(_as_plain(phrases, known) for phrases in (genre_words.filled, genre_words.empty)))
    reached: dict[int, tuple[Clause, ...]] = {}
    waiting: list[tuple[int, tuple[Clause, ...]]] = [(0, ())]
    while waiting and len(words) not in reached:
        index, before = waiting.pop()
        if index not in reached:
            reached[index] = before
            found = _clauses_at(text, starts[index : index + _LONGEST_CLAUSE + 1], genre_words)
            ranked = sorted(found, key=lambda pair: -pair[0])
            waiting += [(index + length, (*before, clause)) for length, clause in reversed(ranked)]
    furthest = max(reached)
    left = words[furthest:]
    return Parse(reached[furthest], paragraph[left[0].start :] if left else "", len(left))


def _as_plain(phrases: tuple[str, ...], known: frozenset[str]) -> tuple[str, ...]:
    """A genre's "pentomino" is any "shape" here, which means the same in all genres."""
    last_words = (word.text for phrase in phrases for word in plain_words(phrase, known)[-1:])
    return tuple(word for word in last_words if word != "shape")


def _clauses_at(text: str, starts: list[int], genre_words: KeyWords) -> Iterator[tuple[int, Clause]]:
    """Each clause that starts at the first of these words, with its length."""
    for pattern, says in _patterns():
        if pattern.match(text, starts[0]):
            for length, end in enumerate(starts[1:], 1):
                if (match := pattern.fullmatch(text, starts[0], end)) and (clause := _clause(match, says, genre_words)):
                    yield length, clause


def _clause(match: re.Match[str], says: Mapping[str, Any], genre_words: KeyWords) -> Clause | None:
    slots = {name.partition("_")[0]: text.strip() for name, text in match.groupdict().items() if text}
    cells = kind_named(slots["CELLS"], genre_words) if "CELLS" in slots else None
    if "CELLS" in slots and cells is None:
        return None
    symbol, number = slots.get("SYMBOL"), slots.get("COUNT") or slots.get("ORDINAL")
    if number in ORDINALS:
        number = str(ORDINALS.index(number) + 1)
    return Clause(says, cells, symbol and (symbol[1:-1] or symbol), int(number.strip("<>stndrh")) if number else None)


@cache
def _patterns() -> list[tuple[re.Pattern[str], Mapping[str, Any]]]:
    return [(re.compile(_expression(pattern)), says) for pattern, says in CLAUSES.items()]


def _expression(pattern: str) -> str:
    """Slots are numbered, since several choices of one pattern may have the same."""
    return "".join(
        f"(?P<{token}_{index}>{_SLOTS[token]})" if token.isupper() else _SYNTAX.get(token, f"{token} ")
        for index, token in enumerate(_tokens(pattern))
    )


def _tokens(pattern: str) -> Iterator[str]:
    for token in re.findall(r"\w+|\S", pattern):
        yield from ("(", *_tokens(PHRASES[token]), ")") if token in PHRASES else (token,)
