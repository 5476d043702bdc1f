"""The parts of a heading's text: labels, date, name, authors and points."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from booklet2answers.recognition.lexicon import is_puzzle_word
from booklet2answers.recognition.names import Fit, identify, is_rule_name
from booklet2answers.recognition.spelling import plain, words
from booklet2answers.sections.labels import (
    Numbering,
    Points,
    split_bare_points,
    split_numbering,
    split_points,
    with_keywords_mended,
)
from solvers import catalogue

ROUND = re.compile(
    r"\b(?:round|part|session|chapter)\s*(?:\d+|[ivx]+|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten)\b"
    r"|\b(?:team|individual|\d+(?:st|nd|rd|th)) round\b|\bplay-?offs?\b|\bmin(?:ute)?s\b|\d ?min\b",
    re.IGNORECASE,
)

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day\b"
_DATE = re.compile(
    rf"[(\[]?\b(?:(?:{_WEEKDAY},? )?(?:(?:{_MONTH},? {_DAY}|{_DAY}\.? (?:of )?{_MONTH})(?:,? ?\d{{4}})?"
    rf"|{_MONTH} \d{{4}}|\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{4}}|\d\d?/\d\d?/\d\d)"
    rf"|^{_WEEKDAY}(?= ?[:,-]))\b[)\]]?",
    re.IGNORECASE,
)
_SERIAL = re.compile(
    r"(?P<series>(?:[A-Z][a-z]+ ){1,3}?)(?:[Pp]uzzle ?)?(?:#|No\. ?)?\d{1,4}(?:-\d+)? ?(?::|- |\|)\s*(?=\w)"
)
"""A series and its number before the name: "Day 12:", "Extra Puzzle #3 -"."""
_LAST_LABEL = re.compile(r"(?<=[A-Za-z)])[ ,:-]+((?:#|No\. ?|Nr\. ?|Puzzle #?)\d{1,3})$")

_BY = r"(?:(?:puzzles?|examples?|created|written|set)\s+)?by\b:?"
_CREDIT = rf"(?:{_BY}|examples? from\b|(?:puzzle )?authors?\s*:|designers?\s*:)"

_SERIES_WORDS = frozenset({"bonus", "extra", "daily", "day", "week", "level", "challenge"})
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
    serial: str = ""
    """A date, or a number in a series that is no label."""

    @property
    def is_bare(self) -> bool:
        """Whether it is a name and no more."""
        return not (self.numbering.printed or self.points or self.serial)

    @property
    def is_sentence(self) -> bool:
        outside_brackets = re.sub(r"\(.*", "", self.name)
        has_stop = re.search(r"[a-z]{2}(?:[.;](?: |$)|,(?: [a-z]|$))", outside_brackets) or self.name.endswith(".)")
        return self.name[:1].islower() or bool(has_stop and not self.points)

    @cached_property
    def is_known(self) -> bool:
        named = identify(self.name, self.damaged)
        return named.is_known and (named.fit < Fit.FAR or bool(self.numbering.printed))


@catalogue.cached
def parse_title(text: str, damaged: bool = False) -> Title:
    """With `damaged`, the text came from OCR."""
    text = re.sub(r"(?: ?[._]){4,}", " ", plain(text)[:_LONGEST_TEXT]).strip(" |_-*'\"" if damaged else " ")
    serial, text = _split_serial(with_keywords_mended(text))
    numbering = Numbering()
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
    if not numbering.printed and (last := _LAST_LABEL.search(name)):
        numbering, name = replace(split_numbering(last[1])[0], with_word=False), name[: last.start()]
    return Title(name.strip(" ,:;|-"), numbering, points, each, authors, damaged, serial)


def _split_serial(text: str) -> tuple[str, str]:
    if date := _DATE.search(text):
        return date[0], f"{text[: date.start()].rstrip(' ,:|-')} {text[date.end() :].lstrip(' ,.:|-')}".strip()
    serial = _SERIAL.match(text)
    if not serial or ROUND.match(text) or split_numbering(text)[0].printed or is_rule_name(serial["series"]):
        return "", text
    is_about_rules = any(is_puzzle_word(word) for word in words(serial["series"]) if word not in _SERIES_WORDS)
    return ("", text) if is_about_rules else (serial[0], text[serial.end() :])


def _split_authors(text: str, damaged: bool) -> tuple[str, str]:
    name, bar, authors = text.rpartition(" |")
    if bar and not ROUND.match(name) and may_be_credit(authors.split("(")[0], damaged):
        return name, authors.strip()
    for square in re.finditer(r"\[([^\[\]]*)\]|\[([^\[\]()]*)(?:[)}]|$)|[({]([^\[\]()]*)\]", text):
        authors = "".join(filter(None, square.groups()))
        if square.start() and may_be_credit(authors, damaged):
            return f"{text[: square.start()]} {text[square.end() :]}".strip(), authors
    for credit in re.finditer(rf"(?:^|[\s(\[]){_CREDIT}\s*", text, re.IGNORECASE):
        name, authors = text[: credit.start()], text[credit.end() :].strip(" )]")
        is_sure = credit[0].strip(" ([").lower() != "by" or not name or identify(name, damaged).is_known
        if is_people(authors) or (is_sure and may_be_credit(authors, damaged)):
            return name, authors
    return text, ""


def may_be_credit(text: str, damaged: bool) -> bool:
    items = [item for item in re.split(r"[,()]", text) if words(item)]
    return not any(is_rule_name(item, damaged) or all(map(is_puzzle_word, words(item))) for item in items)


def is_people(text: str) -> bool:
    """Two or more capitalised words that say nothing of puzzles."""
    parts = [part for part in re.findall(r"[A-Za-z][\w']*", text) if part not in _NAME_PARTICLES]
    capitalised = len(parts) > 1 and all(part[0].isupper() for part in parts)
    is_of_puzzles = any(is_puzzle_word(word) or identify(word).is_known for word in words(" ".join(parts)))
    return capitalised and not is_of_puzzles and may_be_credit(text, False)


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
