"""Rules that some pages of a genre have and others lack. Each is told from the text, in lower case."""

import re
from collections.abc import Callable

from booklet2answers.recognition.twist import denial
from puzzle_model.place import Option
from solvers.claims import Topic

_ALL_CELLS = re.compile(
    r"\b(?:all|every|each)(?: of)?(?: the)?(?: \w+)? (?:cell|square)s?(?: \w+ the grid)? (?:\w+ ){1,3}?"
    r"(?:used|visited|filled|covered|occupied)\b(?! (?:\w+ )?(?:at most|no more|only|once at most))"
    r"|\b(?:use|visit|fill|cover|(?:pass|go)(?:es)? through)s? (?:all|every)(?: of)?(?: the)?(?: \w+)? "
    r"(?:cell|square|grid)"
)
_HEDGED = re.compile(r"\b(?:not|no|can|may|need|at most)\b|n't")
_GRAY = r"\b(?:gr[ae]y|shaded|colou?red|marked|highlighted|dark)\b"
_WHITE = r"\b(?:white|unshaded|unmarked|others|other (?:cell|square|digit|number|one)s?|remaining)\b"
_EVEN = r"\beven\b(?! (?:if|though|when|diagonally|at|by)\b)"
_ODD = r"\bodd\b"
_USUAL_ORDER = r"\b(?:usual|normal|standard|mathematical) (?:\w+ ){0,2}(?:priorit|precedence|order)"
_IGNORED = r"\b(?:not?|ignor\w+|disregard\w*|regardless|without)\b"
_MARKS = r"(?:dots|circles|marks|bars|signs|x'?s?(?: and v'?s?)?|symbols|pairs|cases|clues|arrows)"
_SHOWN = r"(?:given|marked|shown|drawn|indicated)"

NO_REFLECTION = denial(
    r"(?:\bnot|n't|cannot|\bno|\bnever|\bwithout)(?: be| being)?(?: (?:turn|rotat)\w+ n?or)? (?:reflect|mirror|flip)"
    r"|(?<!and )(?<!or )(?:reflect|mirror|flipp)\w*(?: \w+){0,2} (?:is|are) (?:not allowed|not permitted|forbidden)",
    Topic.REFLECTION,
    False,
)
ALL_MARKS_GIVEN = denial(
    rf"(?<!not )(?<!necessarily )\b(?:all|whenever|wherever)\b[^.]*\b(?:are|have been|is) {_SHOWN}|\bif and only if\b"
    rf"|\b(?:absence of|without|no) (?:an? |any )?(?:dot|bar|circle|mark|x\b)[^.]*\b(?:not?|neither|cannot)\b"
    rf"|\b(?:dot|bar|circle|mark|sign) is not {_SHOWN}[^.]*\b(?:not?|neither|cannot)\b"
    r"|\bin (?:all cases|every case) where\b"
    r"|(?:\bif\b|\bcells (?:which|that|containing|with)\b)[^.]*\b(?:consecutive|differ\w*|sum\w*)\b[^.]*"
    r"(?:\b(?:is|are)|'re) (?:separated|marked)",
    Topic.ALL_MARKS_GIVEN,
    True,
)
SOME_MARKS_MISSING = denial(
    rf"\bnot (?:necessarily )?all (?:the )?(?:possible |such )?(?:\w+ ){{0,2}}{_MARKS} [^.]*{_SHOWN}"
    rf"|\ball (?:the )?(?:possible )?{_MARKS} (?:are not|may not|need not)|\bno negative constraint",
    Topic.ALL_MARKS_GIVEN,
    False,
)


def _clauses(text: str) -> list[str]:
    return re.split(r"[.,;:]| and | but | while ", text)


def _uses_all_cells(text: str) -> bool:
    return any(_ALL_CELLS.search(clause) and not _HEDGED.search(clause) for clause in _clauses(text))


def _says(*patterns: str) -> Callable[[str], bool]:
    """Whether one clause has them all."""
    return lambda text: any(all(re.search(pattern, clause) for pattern in patterns) for clause in _clauses(text))


def _gray_is(parity: str, other: str) -> Callable[[str], bool]:
    """A text that names one parity alone can mean no other cells than the gray ones."""
    return lambda text: (
        (_says(_GRAY, parity)(text) and not _says(_GRAY, other)(text))
        or bool(re.search(parity, text) and not re.search(other, text))
    )


def _multiplies_first(text: str) -> bool:
    is_usual = _says(_USUAL_ORDER)(text) and not _says(_USUAL_ORDER, _IGNORED)(text)
    return is_usual or bool(re.search(r"multipli\w+[^.]*\b(?:first|before|prior)|first[^.]{0,20}multipli", text))


def _works_from_the_left(text: str) -> bool:
    says_so = re.search("left[ -]to[ -]right", text) and not re.search(r"multipli\w+[^.]*\b(?:first|before)", text)
    return bool(_says(r"priorit|precedence", _IGNORED)(text) or (says_so and not _multiplies_first(text)))


SWITCHES: dict[Option, Callable[[str], bool]] = {
    Option.ALL_CELLS_USED: _uses_all_cells,
    Option.NO_REFLECTIONS: NO_REFLECTION.is_in,
    Option.ALL_MARKS_GIVEN: lambda text: ALL_MARKS_GIVEN.is_in(text) and not SOME_MARKS_MISSING.is_in(text),
    Option.MARKS_MAY_BE_MISSING: SOME_MARKS_MISSING.is_in,
    Option.GRAY_IS_ODD: _gray_is(_ODD, _EVEN),
    Option.GRAY_IS_EVEN: _gray_is(_EVEN, _ODD),
    Option.WHITE_IS_THE_OPPOSITE: lambda text: (
        _says(_WHITE, f"{_ODD}|{_EVEN}", r"^(?!.*\b(?:may|can|either|or|circles?)\b)")(text)
        or _says(rf"\ball (?:the )?(?:cells with )?(?:{_ODD}|{_EVEN}) (?:\w+ ){{1,2}}are", _GRAY)(text)
    ),
    Option.EVERY_SHIP_IS_SEEN: _says(
        r"\b(?:each|every|all)(?: the)? (?:ship|boat)s?\b", r"\b(?:lit|seen|illuminated)\b"
    ),
    Option.ALL_COPIES_GIVEN: _says(
        r"\b(?:all|every|each)\b(?: \w+){0,2} (?:instance|occurrence|cop(?:y|ie)|appearance)s? of"
        r"|\ball (?:the )?letters? ['\"]?[a-z]\b|\ball (?:the )?['\"]?[a-z]['\"]{0,2}s\b",
        r"\b(?:given|shown|placed|marked|entered)\b",
    ),
    Option.CROSSINGS_MARKED: _says(
        r"\b(?:all|every)\b", r"\b(?:cross|intersect)\w*", r"\b(?:given|marked|shaded|gr[ae]y)\b\s*$"
    ),
    Option.ONE_GIVEN_IN_EACH_WORD: _says(
        r"\b(?:each|every) word\b", r"\b(?:one|a single)\b.*\bletter", r"\bgiven\b", "^(?!.*least)"
    ),
    Option.LEFT_TO_RIGHT: _works_from_the_left,
    Option.MULTIPLY_FIRST: lambda text: _multiplies_first(text) and not _works_from_the_left(text),
}
