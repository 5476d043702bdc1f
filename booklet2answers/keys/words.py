"""An Answer paragraph as plain words: no articles, plurals or punctuation, and one word for all its synonyms."""

import re
import unicodedata
from collections.abc import Set
from typing import NamedTuple

from booklet2answers.keys.grammar import CLAUSES, PHRASES, SYNONYMS
from booklet2answers.keys.kinds import KIND_WORDS

QUOTES = "'\"‘’“”`´‚„"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLAIN = {
    **{other: word for word, others in SYNONYMS.items() for other in others.split()},
    **{word: str(number) for number, word in enumerate(_NUMBERS)},
    **dict.fromkeys(("a", "an", "the"), ""),
}
KNOWN_WORDS = frozenset(
    {*re.findall("[a-z]+", " ".join((*CLAUSES, *PHRASES.values()))), *_PLAIN, *KIND_WORDS, *ORDINALS}
)

_LOOKALIKES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοχ○◯×✕АВЕКМНОРСТХох−", "ABEZHIKMNOPTYXoxOOXXABEKMHOPCTXox-")
_LIGATURES = ("ft", "fi", "fl", "ff", "tt", "ti", "th")
_EXAMPLE = re.compile(r"\bExample\s*(?:Answer|Key)s?\s*[:;.]?", re.IGNORECASE)
_DEFINES = r"(?=\s(?:for|if|when|where|otherwise)\b)"
_TOKEN = re.compile(
    rf"""(?<!\w)[{QUOTES}]\ ?(?P<quoted>[^\s{QUOTES}]{{1,4}})\ ?[{QUOTES}]
    | (?P<abbreviation>\be\.\ ?g\b)
    | (?P<possessive>(?<=\w)['’]s\b)
    | (?<!\w)(?P<bare>[B-Zb-z](?!\w)|A{_DEFINES}|[-–/*.]{_DEFINES}(?<=\s.))
    | (?P<word>[^\W_]+)
    | (?P<sign>[^\s.,;:!()\[\]/*_‐‑–—{QUOTES}-])""",
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    """A symbol stands as <X>."""
    start: int
    """In the paragraph."""


def split_example(text: str) -> tuple[str, str]:
    """The paragraph proper, and the Example Answer that follows it."""
    paragraph, *example = _EXAMPLE.split(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES), maxsplit=1)
    return " ".join(paragraph.replace("\xad", "").split()), "".join(example).strip()


def plain_words(paragraph: str, known: Set[str]) -> list[Word]:
    """No spelling is changed: a word that is not known stays as it is, and no clause will take it."""
    words = []
    for token in _TOKEN.finditer(paragraph):
        if symbol := token["quoted"] or token["bare"] or token["sign"]:
            words.append(Word(f"<{symbol.upper().replace('–', '-')}>", token.start()))
        elif token["abbreviation"]:
            words.append(Word("eg", token.start()))
        elif token["word"]:
            word = known_form(token["word"].lower(), known) or token["word"].lower()
            words.append(Word(_PLAIN.get(word, word), token.start()))
    return [word for word in words if word.text]


def known_form(word: str, known: Set[str]) -> str | None:
    """In the singular. A font may give a ligature any character at all, so a foreign one is tried as each."""
    for form in dict.fromkeys(re.sub(r"[^\x00-\x7f]", letters, word) for letters in _LIGATURES):
        stems = (stem for stem in (form.removesuffix("s"), form.removesuffix("es")) if len(stem) > 2 or stem == "go")
        if found := next((each for each in (form, *stems) if each in known), None):
            return found
    return None


def skeleton(key: str) -> str:
    """A key without case, separators or the differences that OCR cannot see."""
    return re.sub(r"[^A-Z0-9]", "", key.replace("|", "I").upper()).translate(str.maketrans("01", "OI"))
