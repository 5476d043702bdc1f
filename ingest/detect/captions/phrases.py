"""What a caption's words mean. Each parser gives a place's value, or nothing."""

import re
from itertools import pairwise

from puzzle_model.place import Layer

LABELS = {"EXAMPLE", "SAMPLE", "SOLUTION", "PUZZLE", "ANSWER", "POINTS"}
MOST_WORDS = 4  # of a line that gives a count

_COUNTED = r"(?:stars?|mines?|bombs?|cells?|squares?|length|long|total)"
_FILLERS = ("each", "snake", "number", "column", "region")
_SPELLED = ("one", "two", "three", "four", "five")
_NUMBER = rf"(\d{{1,3}}|{'|'.join(_SPELLED)})"
_TO = r"\s*(?:[-‐‑–—−~∼～…]|\.{2,3}|\sto\s)\s*"
_SPAN = rf"([A-Z]){_TO}([A-Z])|(\d){_TO}(\d\d?)"
_LISTED = r"[A-Z0-9](?:\s*,\s*[A-Z0-9])+"
_AMOUNTS = r"\d{1,3}(?:\s*[,;]\s*\d{1,3})+|\d{1,3}(?: \d{1,3}){3,}"
CUE = re.compile(rf"\b{_COUNTED}\b", re.IGNORECASE)
COUNT_PHRASE = re.compile(
    rf"(?:{_NUMBER}[\s-]*[x×]?\s*(?:{_COUNTED}|[★☆⭐*])(?: long| each| in total| per [a-z/, ]+)?"
    rf"|(?:(?:snake|total|number of) )?(?:{_COUNTED}|[★☆⭐]|\b[NL](?=\s*=))\s*[:=x×]?\s*{_NUMBER}(?: cells)?)",
    re.IGNORECASE,
)
RANGE_PHRASE = re.compile(
    rf"(?i:(?:letters|digits|numbers|values|coins|range|use):?\s*)?(?:{_SPAN}|({_LISTED})|({_AMOUNTS}))"
)
SYMBOLS_PHRASE = re.compile(
    rf"(?i:(?:letters|symbols|(?:pass|key|code)? ?word|set|code|sequence)\s*[:=\s]\s*)?([A-Z]{{2,}}|{_LISTED})"
)


def parse(layer: Layer, line: str) -> str:
    """From a whole line, or from what it has in brackets."""
    parser = {Layer.COUNT: _count, Layer.RANGE: _range, Layer.SYMBOLS: _symbols}[layer]
    phrases = [line.strip("()[]{} ."), *re.findall(r"[(\[{]([^()\[\]{}]+)[)\]}]", line)]
    return next(filter(None, (parser(phrase.strip()) for phrase in phrases)), "")


def is_counting(line: str) -> bool:
    """Whether its number, however that was read, counts something of the puzzle's."""
    others = [word for word in re.findall(r"[a-z]{4,}", line.lower()) if not CUE.match(word) and word not in _FILLERS]
    return bool(CUE.search(line)) and len(line.split()) <= MOST_WORDS and not others


def _count(phrase: str) -> str:
    match = COUNT_PHRASE.fullmatch(phrase)
    number = (match[1] or match[2]).lower() if match else ""
    return str(_SPELLED.index(number) + 1) if number in _SPELLED else number


def _range(phrase: str) -> str:
    match = RANGE_PHRASE.fullmatch(phrase)
    if not match:
        return ""
    if match[6]:
        return _amounts([int(number) for number in re.findall(r"\d+", match[6])], is_spaced="," not in phrase)
    return re.sub(r"\W", "", match[5]) if match[5] else spelled_out(match[1] or match[3], match[2] or match[4])


def _amounts(numbers: list[int], is_spaced: bool) -> str:
    """Without commas, only a row that rises steeply is told from outside clues and from the columns' numbers."""
    rises = all(a < b for a, b in pairwise(numbers)) and numbers[0] == 1 and numbers[-1] > 3 * len(numbers)
    return " ".join(map(str, numbers)) if rises or not is_spaced else ""


def _symbols(phrase: str) -> str:
    match = SYMBOLS_PHRASE.fullmatch(phrase)
    return re.sub(r"\W", "", match[1]) if match and match[1] not in LABELS else ""


def spelled_out(first: str, last: str) -> str:
    """Digits count from 0 or 1: "17-18" and "3-4" are the labels of puzzles. Past 9, spaces part the numbers."""
    if first in ("0", "1") and last.isdigit() and len(last) == 2:
        return " ".join(map(str, range(int(first), int(last) + 1)))
    if len(first + last) != 2 or first >= last or (first.isdigit() and first not in "01"):
        return ""
    return "".join(map(chr, range(ord(first), ord(last) + 1)))
