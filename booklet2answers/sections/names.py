"""From a printed name to a rule set. A word that no genre or modifier explains is never dropped."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from booklet2answers.sections.spelling import plain, skeleton
from puzzle_model.puzzle import Rules
from solvers import catalogue

UNKNOWN = Rules("unknown")

_CATEGORY = r"(?:shading|objects?|paths?|loops?|regions?|numbers?|words?|placement|division)\s*:"
_PLAIN_WORD = r"(?:classic(?:al)?|standard|regular|normal|basic|original|small|large|giant)"
_SERIAL = r"(?:#?\d\d?|I{1,3}|IV|VI{0,3})"
_HARMLESS = re.compile(
    rf"{_PLAIN_WORD}|easy|medium|hard|{_SERIAL}|\d+ ?x ?\d+|(?:\d|one|two|three) stars?|[a-z1] ?[-~] ?[a-z2-9]"
    r"|examples?|cont(?:inued|d?\.?)",
    re.IGNORECASE,
)
_LETTER_RUN = re.compile(r"\b(?:A-?B-?C(?:-?D)?(?:-?E)?(?:-?F)?)\b")
_CONFUSED = ("ce", "ao", "eo", "co", "vy", "uv", "nu", "hn", "bh", "ft", "it", "ij", "gq", "ae", "as")
_SHORTEST_WITH_A_SLIP = 4
_SHORTEST_WITH_AN_ERROR = 9
_MOST_WORDS = 12


class _Fit(IntEnum):
    EXACT = 0
    SAME_SHAPES = 1
    NEAR = 2


@dataclass(frozen=True)
class Named:
    rules: Rules
    is_guess: bool = False
    """Whether the name is a letter away from the genre's, so that only its rules can bear it out."""

    @property
    def is_known(self) -> bool:
        """Whether we know the genre, though perhaps not its variants."""
        return self.rules.genre in catalogue.genres()


def parse_rules(name: str) -> Rules:
    """The rule set that a name or an id means; for one that we do not know, the name in lower case with hyphens."""
    return identify(name).rules


@lru_cache(maxsize=1024)
def identify(name: str, damaged: bool = False) -> Named:
    """With `damaged`, the name came from OCR."""
    name = plain(name).strip(" .:,;*-|_'\"")
    for fit in _Fit if damaged else (_Fit.EXACT,):
        rules = _known(name, fit)
        if rules and ((fit is _Fit.EXACT and not damaged) or catalogue.rule_set(rules)):
            return Named(rules, fit is _Fit.NEAR)
    base, asides = _split_asides(name)
    fit = _Fit.SAME_SHAPES if damaged else _Fit.EXACT
    variants = tuple(_find(aside, _modifier_names(), fit) or _slug(aside) for aside in asides if _slug(aside))
    return Named(_known(name, fit) or Rules(_slug(base) or UNKNOWN.genre, variants))


def is_rule_name(text: str, damaged: bool = False) -> bool:
    """Whether it names a genre or a modifier."""
    fit = _Fit.NEAR if damaged else _Fit.EXACT
    return bool(_find(text, _genre_names(), fit) or _find(text, _modifier_names(), fit))


def _known(name: str, fit: _Fit) -> Rules | None:
    if genre := _genre(name, fit):
        return Rules(genre)
    base, asides = _split_asides(name)
    rules = _with_modifiers(base, fit)
    if not rules and len(asides) > 0 and (genre := _genre(f"{base} {asides[0]}", fit)):
        rules, asides = Rules(genre), asides[1:]
    if not rules:
        return None
    variants = list(rules.variants)
    for aside in asides:
        if modifier := _find(aside, _modifier_names(), fit):
            variants.append(modifier)
        elif not _says_nothing_new(aside, base, rules.genre, fit):
            variants.append(_slug(aside))
    return Rules(rules.genre, tuple(dict.fromkeys(variants)))


def _says_nothing_new(aside: str, base: str, genre: str, fit: _Fit) -> bool:
    other_name = re.sub(r"^(?:aka|a\.k\.a\.?|or|also known as)\s+", "", aside, flags=re.IGNORECASE)
    names = (_genre(other_name, fit), _genre(f"{base} {aside}", fit))
    return genre in names or bool(_HARMLESS.fullmatch(aside)) or not _slug(aside)


def _split_asides(name: str) -> tuple[str, list[str]]:
    """The name proper, and each item in brackets."""
    bracket = r"[(\[{]([^()\[\]{}]*)[)\]}]?"
    asides = [item.strip() for group in re.findall(bracket, name) for item in group.split(",")]
    return re.sub(bracket, " ", name).strip(), asides


def _with_modifiers(base: str, fit: _Fit) -> Rules | None:
    """A genre's name, with modifiers before or after it that stand in no brackets."""
    if genre := _genre(base, fit):
        return Rules(genre)
    parts = re.findall(r"[^\s,:-]+", base)
    if len(parts) > _MOST_WORDS:
        return None
    spans = ((start, end) for start in range(len(parts)) for end in range(len(parts), start, -1))
    for start, end in spans:
        before, after = _modifiers(parts[:start], fit), _modifiers(parts[end:], fit)
        if before is not None and after is not None and (genre := _genre(" ".join(parts[start:end]), fit)):
            return Rules(genre, (*before, *after))
    return None


def _modifiers(parts: list[str], fit: _Fit) -> tuple[str, ...] | None:
    """The modifiers that these words spell, if they spell nothing else."""
    if not parts:
        return ()
    for end in range(len(parts), 0, -1):
        modifier = _find(" ".join(parts[:end]), _modifier_names(), fit)
        if modifier and (rest := _modifiers(parts[end:], fit)) is not None:
            return (modifier, *rest)
    return None


def _genre(name: str, fit: _Fit) -> str | None:
    bare = re.sub(rf"^(?i:{_CATEGORY}\s*|{_PLAIN_WORD}\s+)|[\s-]+(?:{_SERIAL}|(?i:{_PLAIN_WORD}|puzzles?))$", "", name)
    for text in dict.fromkeys((name, bare, _LETTER_RUN.sub("ABC", bare))):
        if genre := _find(text, _genre_names(), fit):
            return genre
    synonyms = {_find(part, _genre_names(), fit) for part in re.split(r"/| - ", bare)}
    return synonyms.pop() if len(synonyms) == 1 else None


def _find(text: str, table: Mapping[str, str], fit: _Fit) -> str | None:
    key = _key(text)
    if key in table or fit is _Fit.EXACT or not key:
        return table.get(key)
    shapes = skeleton(key)
    found = {id_ for known, id_ in table.items() if skeleton(known) == shapes}
    if not found and fit is _Fit.NEAR:
        found = {id_ for known, id_ in table.items() if _is_slip(shapes, skeleton(known))}
    return found.pop() if len(found) == 1 else None


def _is_slip(read: str, known: str) -> bool:
    """One letter taken for a similar one, or any one error inside a long name. Variants add theirs at the ends."""
    if len(known) < _SHORTEST_WITH_A_SLIP or Levenshtein.distance(read, known, score_cutoff=1) != 1:
        return False
    if len(known) >= _SHORTEST_WITH_AN_ERROR and (len(read) <= len(known) or known not in read):
        return read.count("+") == known.count("+")
    swapped = ("".join(sorted(pair)) for pair in zip(read, known, strict=False) if pair[0] != pair[1])
    return len(read) == len(known) and next(swapped) in _CONFUSED


def _key(name: str) -> str:
    return re.sub(r"\band\b|[^a-z0-9+?]", "", plain(name).lower())


def _slug(name: str) -> str:
    text = re.sub(r"\s*\+\s*", "+", name.lower().replace("'", ""))
    return re.sub(r"[^a-z0-9+?]+", "-", text).strip("-")


def _table(entries: Iterable[tuple[str, tuple[str, ...]]]) -> dict[str, str]:
    return {_key(name): id_ for id_, names in entries for name in (id_, *names)}


@cache
def _genre_names() -> Mapping[str, str]:
    table = _table((genre.id, genre.names) for genre in catalogue.genres().values())
    return {key.removesuffix("s"): id_ for key, id_ in table.items() if len(key) >= _SHORTEST_WITH_AN_ERROR} | table


@cache
def _modifier_names() -> Mapping[str, str]:
    return _table((modifier.id, modifier.names) for modifier in catalogue.modifiers().values())
