"""The parts of a heading's text: labels, name, authors and points."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from booklet2answers.sections.labels import (
    Numbering,
    Points,
    split_bare_points,
    split_numbering,
    split_points,
    with_keywords_mended,
)
from booklet2answers.sections.lexicon import is_puzzle_word
from booklet2answers.sections.names import Fit, identify, is_rule_name
from booklet2answers.sections.spelling import plain, words
from solvers import catalogue

_BY = r"(?:(?:puzzles?|examples?|created|written|set)\s+)?by\b:?"
_CREDIT = rf"(?:{_BY}|examples? from\b|(?:puzzle )?authors?\s*:|designers?\s*:)"

_LONGEST_TEXT = 300  # in characters
_NAME_PARTICLES = frozenset({"and", "de", "van", "der", "den", "von", "da", "di", "la", "al"})
_HEADINGS_OF_AN_AUTHOR = 2
"""Under so many different names the same capitalised tail is a person, not a variant."""
_SAME_WORD = 0.75
"""The share of its letters that a word must have in common with an author's name."""


@dataclass(frozen=True)
class Title:
    name: str
    numbering: Numbering = field(default_factory=Numbering)
    points: tuple[Points, ...] = ()
    points_each: bool = False
    authors: str = ""
    damaged: bool = False

    @property
    def is_known(self) -> bool:
        named = identify(self.name, self.damaged)
        return named.is_known and (named.fit < Fit.FAR or bool(self.numbering.printed))


@catalogue.cached
def parse_title(text: str, damaged: bool = False) -> Title:
    """With `damaged`, the text came from OCR."""
    text = re.sub(r"(?: ?[._]){4,}", " ", plain(text)[:_LONGEST_TEXT]).strip(" |_-*'\"" if damaged else " ")
    text, numbering = with_keywords_mended(text), Numbering()
    if split_points(text, damaged)[2].strip("()[] "):
        numbering, text = split_numbering(text, damaged)
    points, each, text = split_points(text, damaged)
    if points and not numbering.printed:
        numbering, text = split_numbering(text, damaged)  # the points came first
    if damaged and points and not numbering.printed:
        text = re.sub(r"^(?![A-Za-z]{3})\S{1,6}[.,)] ", "", text)  # a label beyond repair
    if not points and numbering.printed:
        points, text = split_bare_points(text)
    name, authors = _split_authors(text, damaged)
    return Title(name.strip(" ,:;|-"), numbering, points, each, authors, damaged)


def _split_authors(text: str, damaged: bool) -> tuple[str, str]:
    for square in re.finditer(r"\[([^\[\]]*)\]|\[([^\[\]()]*)(?:[)}]|$)|[({]([^\[\]()]*)\]", text):
        authors = "".join(filter(None, square.groups()))
        if square.start() and _may_be_credit(authors, damaged):
            return f"{text[: square.start()]} {text[square.end() :]}".strip(), authors
    for credit in re.finditer(rf"(?:^|[\s(\[]){_CREDIT}\s*", text, re.IGNORECASE):
        name, authors = text[: credit.start()], text[credit.end() :].strip(" )]")
        is_sure = credit[0].strip(" ([").lower() != "by" or not name or identify(name, damaged).is_known
        if is_people(authors) or (is_sure and _may_be_credit(authors, damaged)):
            return name, authors
    return text, ""


def _may_be_credit(text: str, damaged: bool) -> bool:
    items = [item for item in re.split(r"[,()]", text) if words(item)]
    return not any(is_rule_name(item, damaged) or all(map(is_puzzle_word, words(item))) for item in items)


def is_people(text: str) -> bool:
    """Two or more capitalised words that say nothing of puzzles."""
    parts = [part for part in re.findall(r"[A-Za-z][\w']*", text) if part not in _NAME_PARTICLES]
    capitalised = len(parts) > 1 and all(part[0].isupper() for part in parts)
    return capitalised and not any(map(is_puzzle_word, words(" ".join(parts)))) and _may_be_credit(text, False)


def without_authors(titles: Sequence[Title]) -> list[Title]:
    """Names rid of the authors that only the whole booklet shows: in round brackets, or with brackets lost."""
    tails = [re.fullmatch(r"(.+?)\s*(?:\(([^()]+)\)|[-,/|] (.+))", title.name) for title in titles]
    names_by_tail = defaultdict(set)
    for tail in filter(None, tails):
        names_by_tail[tail[2] or tail[3]].add(tail[1])
    people = [tail for tail in names_by_tail if is_people(tail)]
    regulars = [tail for tail in people if len(names_by_tail[tail]) >= _HEADINGS_OF_AN_AUTHOR]
    is_custom = 2 * sum(len(names_by_tail[tail]) for tail in people) > len(titles) and regulars
    known = set(words(" ".join([*(people if is_custom else ()), *(title.authors for title in titles)])))
    return [replace(title, name=_without_tail(title.name, known)) for title in titles]


def _without_tail(name: str, authors: set[str]) -> str:
    if identify(name).rules == identify(name.split("(")[0]).rules and identify(name).is_known:
        return name
    parts = name.split()
    kept = len(parts)
    while kept > 1 and _is_author(parts[kept - 1], authors):
        kept -= 1
    return " ".join(parts[:kept]).rstrip(" ,/|-") if len(words(" ".join(parts[kept:]))) > 1 else name


def _is_author(part: str, authors: set[str]) -> bool:
    found = words(part)
    scorer = Levenshtein.normalized_similarity
    return bool(found) and all(process.extractOne(w, authors, scorer=scorer, score_cutoff=_SAME_WORD) for w in found)
