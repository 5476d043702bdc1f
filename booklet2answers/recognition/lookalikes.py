"""Measures whether a page's rules are a rule set's own. Nothing here understands prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from booklet2answers.recognition.lexicon import GENERAL, THEMES, Theme, reads_as_rules
from booklet2answers.recognition.likeness import Likeness, likeness, refers_to_standard_rules
from booklet2answers.recognition.mentions import mentions
from booklet2answers.recognition.portrait import Portrait, portrait
from booklet2answers.recognition.rule_text import is_command
from booklet2answers.recognition.spelling import stem, stems, words
from booklet2answers.recognition.twists import ANNOUNCEMENTS, twists_in
from puzzle_model.expected import Bank, Use
from puzzle_model.place import Option
from puzzle_model.puzzle import Rules
from solvers import catalogue
from solvers.claims import Topic

_TOO_FOREIGN = 2.25
"""Themes that the genre does not have; a word that we do not know at all counts less."""
_WEIGHT_OF_UNKNOWN_WORD = 0.3
_WEIGHT_OF_DAMAGED_WORD = 0.15
_TIMES_TOO_LONG = 2.5
"""Rules are too long if they pass both this many times the genre's summary and the limit below."""
_LONGEST_PLAIN_RULES = 170
"""In words; the wordiest publishers take about 140 for a plain genre."""
_LONGEST_PREAMBLE = 8
"""In sentences. A longer one also lists the rules of single puzzles."""
_REPEATED = Likeness(explained=0.85, covered=0.2)
"""Of a sentence of a preamble that only says what the genre's rules say."""
_QUOTED_CHARACTERS = 90
_QUOTED_WORDS = 6
_SHORT_WORD = 3  # in letters: a stem no longer is not judged,
_LONG_WORD = 6  # and one this long may have one slip more

_FILLS = re.compile(
    r"\b(?:shaded|black(?:ened)?|gr[ae]y|(?:un)?painted|dark|colou?red|blocked) (?:cell|square|field)s?|\bholes?\b"
)
_BORDERS = re.compile(
    r"\b(?:internal|inner) (?:border|wall)|\b(?:given|some) (?:border|wall|edge|line|loop segment)s\b"
    r"|\bparts? of the (?:loop|path)[^.]*\b(?:given|drawn)"
)
_MARKS = re.compile(
    r"\b(crosses(?! itself)|(?<=\ba )cross|circle[sd]?\b(?! letter)|arrows?|question(?= ?mark)|dots?\b)"
)
_ROUND_WIDE = re.compile(
    r"\b(?:all|each|every|these|following)\b[\w ]{0,25}\b(?:puzzles?|grids?|clues?|numbers)\b|\bthis (?:round|part)\b"
)
_ABOUT_CLUES = re.compile(r"\b(?:clues?|hints?|given (?:numbers|digits)|cells?|interact|linked|shared?|hybrids?)\b")
_SWITCHES = {
    Topic.EVERY_CELL_IS_USED: Option.ALL_CELLS_USED,
    Topic.ALL_MARKS_GIVEN: Option.MARKS_MAY_BE_MISSING,
}
"""Topics on which a genre with this option does as the page says."""


class Objection(NamedTuple):
    reason: str
    is_about_wording: bool = False
    """Whether the text is merely unfamiliar, and no sentence was seen to change a rule."""


@dataclass(frozen=True)
class Comparison:
    objections: tuple[Objection, ...] = ()
    on_marks: tuple[str, ...] = ()
    """Sentences about marks that the genre does not have: they matter only where the grid shows such marks."""


def compare_rules(rules: Rules, sentences: Sequence[str], damaged: bool = False) -> Comparison:
    """With `damaged`, the text came from OCR."""
    own = portrait(rules)
    on_marks = [sentence for sentence in sentences if _is_on_marks(sentence, own)]
    kept = [sentence for sentence in sentences if sentence not in on_marks]
    objections = [Objection(f'they say "{quoted(sentence)}"') for sentence in _twisted(kept, rules)][:1]
    objections += _foreign_words(" ".join(kept), own, damaged)
    if len(words(" ".join(kept))) > max(_LONGEST_PLAIN_RULES, _TIMES_TOO_LONG * len(words(own.genre.summary))):
        objections.append(Objection("they are much longer than the genre needs", is_about_wording=True))
    return Comparison(tuple(objections), tuple(on_marks))


def preamble_rule(sentences: Sequence[str], rules: Rules) -> str | None:
    """Of the rules under a round's title, one that holds for all its puzzles and is not the rule set's."""
    own = portrait(rules)
    is_round_wide = any(_ROUND_WIDE.search(sentence.lower()) for sentence in sentences)
    if not is_round_wide and any(map(is_command, sentences)):
        return None  # the rules of a puzzle whose heading was not found
    if len(sentences) > _LONGEST_PREAMBLE:
        sentences = [sentence for sentence in sentences if _ROUND_WIDE.search(sentence.lower())]
    if twisted := next((sentence for sentence in sentences if _has_twist(sentence, own, bool(rules.variants))), None):
        return quoted(twisted)
    if rules.variants or not is_round_wide:
        return None
    on_clues = (sentence for sentence in sentences if _ABOUT_CLUES.search(sentence.lower()))
    return next((quoted(each) for each in on_clues if not _repeats_a_rule(each, rules)), None)


def quoted(sentence: str) -> str:
    return sentence if len(sentence) <= _QUOTED_CHARACTERS else f"{sentence[:_QUOTED_CHARACTERS].rsplit(' ', 1)[0]} ..."


def _repeats_a_rule(sentence: str, rules: Rules) -> bool:
    own = likeness(rules, (sentence,))
    return own.explained >= _REPEATED.explained and own.covered >= _REPEATED.covered


def _has_twist(sentence: str, own: Portrait, may_announce: bool = False) -> bool:
    """With `may_announce`, the sentence may say that the rules are changed."""
    options = own.genre.expects.options
    free = {topic for topic, option in _SWITCHES.items() if option in options}
    if own.genre.expects.bank is Bank.FLEET:
        free.add(Topic.REFLECTION)  # a straight ship is its own mirror image
    binding = (twist for twist in twists_in(sentence) if not (may_announce and twist in ANNOUNCEMENTS))
    return any(twist.is_at_odds(sentence, own) for twist in binding if twist.topic not in free)


def _is_on_marks(sentence: str, own: Portrait) -> bool:
    """Marks that the reader passes over as decoration could never show that such a rule applies."""
    text, expects = sentence.lower(), own.genre.expects
    is_about_shading = stem("shade") in own.spoken or "black" in own.genre.key_words.filled
    on_fills = _FILLS.search(text) and expects.fills is Use.NONE and not is_about_shading
    on_borders = _BORDERS.search(text) and expects.borders is Use.NONE
    on_others = any(stem(mark) not in own.own for mark in _MARKS.findall(re.sub(r"['\"]x['\"]", "a cross", text)))
    return bool(on_fills or on_borders or on_others) and not is_command(text)


def _twisted(sentences: Sequence[str], rules: Rules) -> Iterator[str]:
    own = portrait(rules)
    yield from (sentence for sentence in sentences if _has_twist(sentence, own, bool(rules.variants)))
    yield from (sentence for sentence in sentences if _names_another_genre(sentence, own))
    further = [sentence for sentence in sentences if not refers_to_standard_rules(sentence)]
    if len(further) < len(sentences) and not rules.variants:
        # Whoever names the standard rules has no need to repeat them, so what follows is new.
        yield from filter(reads_as_rules, further)


def _names_another_genre(sentence: str, own: Portrait) -> bool:
    """By its usual name, with a capital, and not as the sentence's first word."""
    return any(
        mention.words == catalogue.genres()[genre].names[0]
        and not sentence.startswith(mention.words)
        and not stems(mention.words) & own.own
        for mention in mentions(sentence)
        for genre in mention.genres
    )


def _foreign_words(text: str, own: Portrait, damaged: bool) -> Iterator[Objection]:
    """The words that do not belong, where they are too many."""
    themes: dict[Theme, str] = {}
    unknown: dict[str, str] = {}
    for word in words(re.sub(r"\b[A-Z]{2,}\b|rectangular (?:grid|board)|in a row\b(?! or)", " ", text)):
        root = stem(word)
        if root in GENERAL or root in own.own:
            continue
        if theme := next((theme for theme in THEMES if root in theme.words), None):
            themes.setdefault(theme, word)
        elif not _is_misspelt(root, own, damaged):
            unknown.setdefault(root, word)
    of_themes = sum(_TOO_FOREIGN if theme.is_telling else 1 for theme in themes)
    if of_themes + len(unknown) * (_WEIGHT_OF_DAMAGED_WORD if damaged else _WEIGHT_OF_UNKNOWN_WORD) >= _TOO_FOREIGN:
        foreign = [*themes.values(), *unknown.values()][:_QUOTED_WORDS]
        yield Objection(f"they speak of {', '.join(foreign)}", is_about_wording=of_themes < _TOO_FOREIGN)


def _is_misspelt(root: str, own: Portrait, damaged: bool) -> bool:
    """Too short to judge, or within a slip of the pen or of OCR from a word that belongs."""
    slips = (len(root) >= _LONG_WORD) + damaged
    near = process.extractOne(root, GENERAL | own.own, scorer=Levenshtein.distance, score_cutoff=slips)
    return len(root) <= _SHORT_WORD or near is not None
