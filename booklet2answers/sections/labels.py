"""Puzzle numbers and points, as headings and captions print them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rapidfuzz.distance import Levenshtein

from booklet2answers.recognition.spelling import DIGIT_LIKE, as_digits

Points = int | float

MOST_PUZZLES = 30
"""Under one heading."""

_WORD = r"(?:(?i:round ?\d+\W+)?(?i:puzzles?|problems?|tasks?|no\.|nr\.)\s*#?|#)"
_UNIT = r"(?i:points?\b|pts?\b\.?|marks\b|p\b)"
_ONE = r"(?:[A-Z]{1,2}[.-]?)?\d{1,3}(?:\.\d{1,3}){0,2}(?:[a-d]\b)?"
_JOINER = r"\s*(?:-+|~|\bto\b|\band\b|[+,&/])\s*"
_LEADING = re.compile(
    rf"(?P<word>{_WORD})?\s*[(\[]?(?P<labels>{_ONE}(?:\.?{_JOINER}{_ONE})*)(?!\s*{_UNIT})"
    r"(?:\s*[.,:;)\]-]+(?!\d)|\s|$)[\s:|-]*"
)
_DAMAGED_START = re.compile(rf"(?P<word>{_WORD}\s*)?(?P<labels>(?:{DIGIT_LIKE}|[A-Z](?=\.)|[.,-]| ?- ?)+)(?=[\s:)]|$)")
_VALUE = r"\d{1,4}(?:\.\d(?!\d))?"
_VALUES = rf"{_VALUE}(?:(?:\s*(?:[,;+/&x*-]|and)\s*|\.\s*){_VALUE})*"
_POINTS = re.compile(
    rf"(?<![\w.])(?P<before>{_VALUES})\s*{_UNIT}(?P<each>\s+each)?|\b{_UNIT}\s*:\s*(?P<after>{_VALUES})", re.IGNORECASE
)
_DAMAGED_POINTS = re.compile(rf"(?<=[(\[{{])(?:{DIGIT_LIKE}|[,.+ ])+(?={_UNIT})")
_LOST_SIGN = r"(?<=\d) (?=\d)|(?<=\d\d)4(?=\d\d)"
"""Between two values: a comma that OCR lost, or a plus that it read as 4."""
_IN_BRACKETS = rf"[(\[]\s*{_VALUE}(?:\s*[,+]\s*{_VALUE})*\s*[)\]]"
_BARE_POINTS = re.compile(rf"^{_IN_BRACKETS}|{_IN_BRACKETS}$|\s{_VALUE}(?:\s*\+\s*{_VALUE})+$")
_SLIPS_IN_A_KEYWORD = 2  # in letters


@dataclass(frozen=True, order=True)
class Label:
    """`B.3.4` is the prefix `B.3.` and the number 4."""

    prefix: str
    number: int
    digits: int = field(default=1, compare=False)
    """How far the number is padded with zeros."""

    def __str__(self) -> str:
        return f"{self.prefix}{self.number:0{self.digits}}"

    def plus(self, steps: int) -> "Label":
        return replace(self, number=self.number + steps)


@dataclass(frozen=True)
class Numbering:
    """The labels at the start of a line: a list, or the two ends of a range."""

    printed: tuple[Label, ...] = ()
    is_range: bool = False
    with_word: bool = False
    """Whether a word such as "Puzzle" stands before them."""

    @property
    def labels(self) -> tuple[Label, ...]:
        if not self.is_range:
            return self.printed
        first, last = self.printed
        if first.prefix == last.prefix or not last.prefix:
            count = last.number - first.number + 1
            if 1 < count <= MOST_PUZZLES:
                return tuple(first.plus(step) for step in range(count))
            if not first.prefix or not last.prefix:
                return (replace(last, prefix=f"{first}-"),)  # a round and its puzzle: 3-1
        return self.printed


def parse_label(text: str) -> Label | None:
    """Also of a tag, whose last letter counts the rows of a key: 17a is 17."""
    match = re.fullmatch(r"([A-Z0-9.-]{0,12}?)(\d{1,3})[a-z]?\.?", text.strip())
    return Label(match[1], int(match[2]), len(match[2]) if match[2][0] == "0" else 1) if match else None


def with_keywords_mended(text: str) -> str:
    """Spells out "Puzzle" before a number and "points" after one, where letters are lost or misread."""

    def mend(keyword: str) -> Callable[[re.Match[str]], str]:
        return lambda match: keyword if Levenshtein.distance(match[0], keyword) <= _SLIPS_IN_A_KEYWORD else match[0]

    text = re.sub(r"^[A-Za-z][A-Za-z1]{3,6}(?= [A-Z]?\.?\d)", mend("Puzzle"), text)
    return re.sub(r"(?<=[\dOlS] )[A-Za-z][A-Za-z01]*(?: [a-z]{1,3})?(?=[)\]}]|$)", mend("points"), text)


def split_numbering(text: str, damaged: bool = False) -> tuple[Numbering, str]:
    """The labels that a line starts with, and the rest of it."""
    match = _LEADING.match(_with_label_mended(text) if damaged else text)
    if not match:
        return Numbering(), text
    found = re.findall(_ONE, match["labels"])[:MOST_PUZZLES]
    printed = tuple(label for part in found if (label := parse_label(part)))
    is_range = len(printed) == 2 and bool(re.search(r"\d[a-d.]?\s*(?:-|~|to)", match["labels"]))
    return Numbering(printed, is_range, bool(match["word"])), match.string[match.end() :]


def _with_label_mended(text: str) -> str:
    text = re.sub(r"^[^\d\s]{1,2}\s+(?=\d[\d.-]*[.,:)] )", "", text)  # a speck in the margin
    text = re.sub(r"\b([A-Z]) (?=\d\.\d)", r"\1.", text)
    if joined := re.match(r"(\d\d)(\d\d)(?=[.,:)] )|(\d\d?)[ ~=_]+(\d\d?)(?=[.,:)] )", text):
        text = "-".join(filter(None, joined.groups())) + text[joined.end() :]
    match = _DAMAGED_START.match(text)
    if not match or not (match["word"] or re.search(r"\d|[.)]$", match["labels"]) or text[match.end() :][:1] == ")"):
        return text
    labels = match["labels"]
    if re.search(r"\d\.\d|[A-Z][.,]\d", labels):
        labels = re.sub(r",(?=\w)", ".", labels)
    letter = r"(?<![\w.])(?:[A-Z](?=\.\w)|Z(?=\d))"
    labels = re.sub(rf"({letter})|.", lambda part: part[1] or as_digits(part[0]), labels)
    return f"{match['word'] or ''}{labels}{text[match.end() :]}"


def split_points(text: str, damaged: bool = False) -> tuple[tuple[Points, ...], bool, str]:
    """The points that a line names, whether they hold for each puzzle, and the line without them."""
    if damaged:
        text = _DAMAGED_POINTS.sub(lambda match: re.sub(_LOST_SIGN, ",", as_digits(match[0])), text)
    matches = list(_POINTS.finditer(text))
    if not matches:
        return (), False, text
    values = tuple(value for match in matches for value in _values(match["before"] or match["after"]))
    rest = f"{text[: matches[0].start()].rstrip(' ([{,-:|.')} {text[matches[-1].end() :].lstrip(' )]},|.')}"
    return values[:MOST_PUZZLES], bool(matches[-1]["each"]), rest.strip()


def split_bare_points(text: str) -> tuple[tuple[Points, ...], str]:
    """Numbers in brackets at either end of a name, or joined by plus signs after it, with no word for them."""
    match = _BARE_POINTS.search(text)
    return (tuple(_values(match[0]))[:MOST_PUZZLES], text.replace(match[0], "").strip()) if match else ((), text)


def _values(text: str) -> list[Points]:
    values: list[Points] = []
    for times, value in re.findall(rf"(?:(\d\d?)\s*[x*]\s*)?({_VALUE})", text):
        values += [float(value) if "." in value else int(value)] * int(times or 1)
    return values
