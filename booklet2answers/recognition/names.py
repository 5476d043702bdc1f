"""From a printed name to a rule set. A word that no genre or variant explains is never dropped."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from booklet2answers.recognition.lexicon import is_puzzle_word, is_variant_word
from booklet2answers.recognition.spelling import plain, skeleton
from puzzle_model.errors import BookletError
from puzzle_model.puzzle import Rules
from solvers import catalogue
from solvers.genre import Genre
from solvers.variant import Variant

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
"""Letters that OCR takes for each other, each pair in alphabetical order."""

# In letters of a known name: how long it must be to be recognised despite damage.
_SHORTEST_WITH_A_SLIP = 4  # one of the confused pairs
_SHORTEST_WITH_AN_ERROR = 8  # any one error as a NEAR fit, or the most errors as a FAR one
_SHORTEST_WITH_A_FAR_ERROR = 5  # any one error, as a FAR fit

_TELLING_END = 4  # the letters of a genre's name with which a variant's own name may end
_MOST_ERRORS = 2
_MOST_WORDS = 9  # of a name that is searched for variants


class Fit(IntEnum):
    """How well a name from OCR agrees with a known one."""

    EXACT = 0
    SAME_SHAPES = 1
    NEAR = 2  # one slip: the rules can bear it out
    FAR = 3  # a person should look


@dataclass(frozen=True)
class Named:
    rules: Rules
    fit: Fit = Fit.EXACT

    @property
    def is_known(self) -> bool:
        """Whether we know the genre, though perhaps not its variants."""
        return self.rules.genre in catalogue.genres()


class _Table:
    """The ids of genres or of variants, by the letters of each of their names."""

    def __init__(self, entries: Iterable[Genre | Variant]) -> None:
        ranked = sorted(
            (rank, name_key(name), each.id) for each in entries for rank, name in enumerate((each.id, *each.names))
        )
        ranked += [
            (rank, key.removesuffix("s"), id_) for rank, key, id_ in ranked if len(key) > _SHORTEST_WITH_AN_ERROR
        ]
        self.namesakes: dict[str, tuple[str, ...]] = {}
        """All that go by a name; first the one whose usual name it is."""
        for _, key, id_ in ranked:
            self.namesakes[key] = tuple(dict.fromkeys((*self.namesakes.get(key, ()), id_)))
        self.ids = {key: ids[0] for key, ids in self.namesakes.items()}
        self.by_shapes = {skeleton(key): ids for key, ids in self.namesakes.items()}
        self._skeletons = [(skeleton(key), id_) for key, id_ in self.ids.items()]
        self._by_length: dict[int, tuple[list[str], list[str]]] = {}

    def near(self, shapes: str) -> list[tuple[str, str]]:
        """The skeletons that differ from this one in few letters, each with its id."""
        if (size := len(shapes)) not in self._by_length:
            as_long = [entry for entry in self._skeletons if abs(len(entry[0]) - size) <= _MOST_ERRORS]
            self._by_length[size] = [known for known, _ in as_long], [id_ for _, id_ in as_long]
        known, ids = self._by_length[size]
        close = process.extract(shapes, known, scorer=Levenshtein.distance, score_cutoff=_MOST_ERRORS, limit=None)
        return [(its_shapes, ids[index]) for its_shapes, _, index in close]


def parse_rules(name: str) -> Rules:
    """The rule set that a name or an id means; for one that we do not know, the name in lower case with hyphens."""
    return identify(name).rules


def known_rules(name: str) -> Rules:
    """For a name that a person gave. Raises BookletError."""
    rules, key = parse_rules(name), name_key(name)
    if catalogue.rule_set(rules):
        return rules
    genres = catalogue.genres().values()
    usual = [
        (genre, catalogue.variants()[each]) for each in namesakes(key)[1] for genre in genres if genre.offers(each)
    ]
    if len(usual) != 1:
        raise BookletError(f"the genre {name!r} is not known: `booklet2answers genres` lists those that are")
    ((genre, variant),) = usual
    # "Sumscrapers" and "Killer" tell their genre. "Sums" and "Inequalities" are also the names of other puzzles.
    is_its_own = key == name_key(variant.id) and (is_variant_word(key) or not is_puzzle_word(key))
    if is_its_own or key.endswith(genre.id[-_TELLING_END:]):
        return Rules(genre.id, (variant.id,))
    raise BookletError(f"{name!r} is a variant: name its genre too, as in '{genre.names[0]} ({variant.names[0]})'")


@catalogue.cached
def identify(name: str, damaged: bool = False) -> Named:
    """With `damaged`, the name came from OCR."""
    name = plain(name).strip(" .:,;*-|_'\"")
    for fit in Fit if damaged else (Fit.EXACT,):
        rules = _known(name, fit)
        if rules and catalogue.rule_set(rules):
            return Named(rules, fit)
    fit = Fit.SAME_SHAPES if damaged else Fit.EXACT
    base, asides = _split_asides(name)
    variants = tuple(_find(aside, _variant_names(), fit) or _slug(aside) for aside in asides if _slug(aside))
    in_base = _with_variants(base, fit)
    is_other_puzzle = in_base and in_base.variants and not catalogue.rule_set(in_base)  # "Double Domino"
    return Named((None if is_other_puzzle else _known(name, fit)) or Rules(_slug(base) or UNKNOWN.genre, variants))


def namesakes(key: str, damaged: bool = False) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The genres and the variants that go by a name, given as its `name_key`. Booklets reuse names."""
    genres, variants = _genre_names(), _variant_names()
    if damaged and key not in genres.namesakes and key not in variants.namesakes:
        return genres.by_shapes.get(shapes := skeleton(key), ()), variants.by_shapes.get(shapes, ())
    return genres.namesakes.get(key, ()), variants.namesakes.get(key, ())


def is_rule_name(text: str, damaged: bool = False) -> bool:
    """Whether it names a genre or a variant."""
    fit = Fit.NEAR if damaged else Fit.EXACT
    return bool(_find(text, _genre_names(), fit) or _find(text, _variant_names(), fit))


def _known(name: str, fit: Fit) -> Rules | None:
    if genre := _genre(name, fit):
        return Rules(genre)
    base, asides = _split_asides(name)
    rules = _with_variants(base, fit)
    if not rules and asides and (genre := _genre(f"{base} {asides[0]}", fit)):
        rules, asides = Rules(genre), asides[1:]
    if not rules:
        return None
    variants = list(rules.variants)
    for aside in asides:
        if variant := _find(aside, _variant_names(), fit):
            variants.append(variant)
        elif not _says_nothing_new(aside, base, rules.genre, fit):
            variants.append(_slug(aside))
    return Rules(rules.genre, tuple(sorted(set(variants))))


def _says_nothing_new(aside: str, base: str, genre: str, fit: Fit) -> bool:
    other_name = re.sub(r"^(?:aka|a\.k\.a\.?|or|also known as)\s+", "", aside, flags=re.IGNORECASE)
    names = (_genre(other_name, fit), _genre(f"{base} {aside}", fit))
    return genre in names or bool(_HARMLESS.fullmatch(aside)) or not _slug(aside)


def _split_asides(name: str) -> tuple[str, list[str]]:
    """The name proper, and each item in brackets."""
    bracket = r"[(\[{]([^()\[\]{}]*)[)\]}]?"
    asides = [item.strip() for group in re.findall(bracket, name) for item in group.split(",")]
    return re.sub(bracket, " ", name).strip(), asides


def _with_variants(base: str, fit: Fit) -> Rules | None:
    """A genre's name, with variants before or after it that stand in no brackets."""
    if genre := _genre(base, fit):
        return Rules(genre)
    parts = re.findall(r"[^\s,:-]+", base)
    if len(parts) > _MOST_WORDS:
        return None
    starts = [(n, found) for n in range(len(parts)) if (found := _variants(parts[:n], fit)) is not None]
    ends = [(n, found) for n in range(len(parts), 0, -1) if (found := _variants(parts[n:], fit)) is not None]
    for (start, before), (end, after) in product(starts, ends):
        if genre := _genre(" ".join(parts[start:end]), fit):
            return Rules(genre, (*before, *after))
    return None


def _variants(parts: list[str], fit: Fit) -> tuple[str, ...] | None:
    """The variants that these words spell, if they spell nothing else."""
    if not parts:
        return ()
    for end in range(len(parts), 0, -1):
        variant = _find(" ".join(parts[:end]), _variant_names(), fit)
        if variant and (rest := _variants(parts[end:], fit)) is not None:
            return (variant, *rest)
    return None


@catalogue.cached
def _genre(name: str, fit: Fit) -> str | None:
    bare = re.sub(rf"^(?i:{_CATEGORY}\s*|{_PLAIN_WORD}\s+)|[\s-]+(?:{_SERIAL}|(?i:{_PLAIN_WORD}|puzzles?))$", "", name)
    for text in dict.fromkeys((name, bare, _LETTER_RUN.sub("ABC", bare))):
        if genre := _find(text, _genre_names(), fit):
            return genre
    synonyms = {_find(part, _genre_names(), fit) for part in re.split(r"/| - ", bare)}
    return synonyms.pop() if len(synonyms) == 1 else None


@catalogue.cached
def _find(text: str, table: _Table, fit: Fit) -> str | None:
    key = name_key(text)
    if key in table.ids or fit is Fit.EXACT or not key:
        return table.ids.get(key)
    shapes = skeleton(key)
    if not (close := table.near(shapes)):
        return None
    is_word = is_puzzle_word(key)  # Pentominoes is no slip for Pentominous
    for level, is_alike in ((Fit.SAME_SHAPES, str.__eq__), (Fit.NEAR, _is_slip), (Fit.FAR, _is_garbled)):
        found = {id_ for its_shapes, id_ in close if is_alike(shapes, its_shapes)}
        if found or level is fit or is_word:
            return found.pop() if len(found) == 1 else None
    return None


def _is_slip(read: str, known: str) -> bool:
    """One letter taken for a similar one, or any one error inside a long name. Variants add theirs at the ends."""
    if len(known) < _SHORTEST_WITH_A_SLIP or Levenshtein.distance(read, known, score_cutoff=1) != 1:
        return False
    if len(known) >= _SHORTEST_WITH_AN_ERROR and (len(read) <= len(known) or known not in read):
        return read.count("+") == known.count("+")
    swapped = ("".join(sorted(pair)) for pair in zip(read, known, strict=False) if pair[0] != pair[1])
    return len(read) == len(known) and next(swapped) in _CONFUSED


def _is_garbled(read: str, known: str) -> bool:
    """Letters lost or changed, but none added."""
    errors = _MOST_ERRORS if len(known) >= _SHORTEST_WITH_AN_ERROR else int(len(known) >= _SHORTEST_WITH_A_FAR_ERROR)
    return len(read) <= len(known) and Levenshtein.distance(read, known, score_cutoff=errors) <= errors


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    return re.sub(r"\band\b|[^a-z0-9+?]", "", plain(name).lower())


def _slug(name: str) -> str:
    text = re.sub(r"\s*\+\s*", "+", name.lower().replace("'", ""))
    return re.sub(r"[^a-z0-9+?]+", "-", text).strip("-")


@catalogue.cached
def _genre_names() -> _Table:
    return _Table(catalogue.genres().values())


@catalogue.cached
def _variant_names() -> _Table:
    return _Table(catalogue.variants().values())
