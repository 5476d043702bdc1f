"""Measures whether the rules under a plain heading are the genre's own. Nothing here understands prose."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from booklet2answers.sections.lexicon import GENERAL, TOPICS, Topic, reads_as_rules
from booklet2answers.sections.spelling import plain, sentences, stem, stems, words
from booklet2answers.sections.stated import forbids_reflection
from booklet2answers.sections.twists import ANNOUNCEMENTS, CHANGES, Twist
from puzzle_model.expected import Bank, Expected, Use
from puzzle_model.puzzle import Rules
from solvers import catalogue

_TOO_FOREIGN = 2.25
"""Topics that the genre does not have; a word that we do not know at all counts less."""
_WEIGHT_OF_UNKNOWN_WORD = 0.3
_WEIGHT_OF_DAMAGED_WORD = 0.15
_TIMES_TOO_LONG = 2.5
"""Rules are too long if they pass both this many times the genre's summary and the limit below."""
_LONGEST_PLAIN_RULES = 170
"""In words; the wordiest publishers take about 140 for a plain genre."""
_QUOTED_CHARACTERS = 90
_QUOTED_WORDS = 6
_SHORT_WORD = 3  # in letters: a stem no longer is not judged,
_LONG_WORD = 6  # and one this long may have one slip more

_ON_ANSWERING = re.compile(
    r"\banswer|\bnot (?:required|necessary to)|\b(?:enough|sufficient|suffices) to|\bup to you\b|\bhelpful|\bnotation"
    r"|\byou (?:do not|don't) (?:need|have) to|\bscor(?:e|ing)\b|\b(?:partial|bonus|full|\d+) (?:points|credit|marks)"
)
_ON_THE_BOOKLET = re.compile(
    r"\bprint(?:ing|ers?)\b|\bconvenience|\bbooklet|\bglossary|\b(?:example|puzzle)s? (?:by|from|taken)"
    r"|\bauthor|\binvented|\bknown as\b|\baesthetic|\bdecorat|\bcosmetic|https?:|www\."
)
_BY_REFERENCE = re.compile(
    r"\b(?:standard|classic|regular|usual|normal|basic|original)\b[\w' -]{0,30} rules(?: apply)?\.$"
    r"|\brules of\b[\w' -]{0,30} apply\.$"
)
_COMMAND = re.compile(r"\W*(?:rules?\W+|then |also )?(?:shade|blacken|paint|draw|place|divide|enter|fill|put|locate)\b")
_FILLS = re.compile(
    r"\b(?:shaded|black(?:ened)?|gr[ae]y|(?:un)?painted|dark|colou?red|blocked) (?:cell|square|field)s?|\bholes?\b"
)
_OWN_FILLS = re.compile(r"shade|(?:black|gray|white) cell")
_BORDERS = re.compile(
    r"\b(?:internal|inner) (?:border|wall)|\b(?:given|some) (?:border|wall|edge|line|loop segment)s\b"
    r"|\bparts? of the (?:loop|path)[^.]*\b(?:given|drawn)"
)
_MARKS = re.compile(r"\b(crosses|(?<=\ba )cross|circle[sd]?|arrows?|question(?= ?mark)|dots?\b)")
_ROUND_WIDE = re.compile(
    r"\b(?:all|each|every|these|following)\b[\w ]{0,25}\b(?:puzzles?|grids?|clues?|numbers)\b|\bthis round\b"
)
_ABOUT_CLUES = re.compile(r"\b(?:clues?|hints?|given (?:numbers|digits)|cells?|interact|linked|shared?|hybrids?)\b")


@dataclass(frozen=True)
class Comparison:
    reasons: tuple[str, ...] = ()
    """Why the rules may be others than the genre's."""
    on_marks: tuple[str, ...] = ()
    """Sentences about marks that the genre does not have: they matter only where the grid shows such marks."""


@dataclass(frozen=True)
class _Wording:
    """What a rule set says of itself."""

    summary: str
    own: frozenset[str]
    """Its stems, with every word of each topic that it touches."""
    vocabulary: str
    other_names: tuple[str, ...]
    """Of the genres that it has no word in common with."""
    expects: Expected

    def is_twisted_by(self, sentence: str, twists: Iterable[Twist]) -> bool:
        return any(twist.is_in(sentence.lower(), self.summary, self.vocabulary) for twist in twists)


@catalogue.cached
def _wording(rules: Rules) -> _Wording:
    genre = catalogue.rule_set(rules)
    if genre is None:
        raise ValueError(f"{rules} is no rule set")
    summary = plain(genre.summary).lower()
    said = stems(" ".join((summary, genre.vocabulary, *genre.names, *genre.key_words.filled, *genre.key_words.empty)))
    topics = (topic.words for topic in TOPICS if (topic.words | topic.implied_by) & said)
    others = tuple(other.names[0] for other in catalogue.genres().values() if not stems(other.names[0]) & said)
    return _Wording(summary, said.union(*topics), genre.vocabulary, others, genre.expects)


def compare_rules(rules: Rules, text: str, damaged: bool = False) -> Comparison:
    """With `damaged`, the text came from OCR."""
    wording = _wording(rules)
    binding = [sentence for sentence in sentences(text) if not _is_aside(sentence, wording)]
    on_marks = [sentence for sentence in binding if _is_on_marks(sentence, wording)]
    kept = [sentence for sentence in binding if sentence not in on_marks]
    reasons = [f'they say "{_quoted(sentence)}"' for sentence in _twisted(kept, wording)[:1]]
    if _swaps_inside_and_outside(" ".join(kept).lower(), wording.summary):
        reasons.append("they swap inside and outside")
    if foreign := _foreign_words(" ".join(kept), wording, damaged):
        reasons.append(f"they speak of {', '.join(foreign)}")
    if len(words(" ".join(kept))) > max(_LONGEST_PLAIN_RULES, _TIMES_TOO_LONG * len(words(wording.summary))):
        reasons.append("they are much longer than the genre needs")
    return Comparison(tuple(reasons), tuple(on_marks))


def preamble_rule(preamble: str, rules: Rules) -> str | None:
    """A sentence under a round's title that may be a rule for all its puzzles."""
    wording = _wording(rules)
    said = [sentence for sentence in sentences(preamble) if not _is_about_other_things(sentence, wording)]
    if rules.variants or not any(_ROUND_WIDE.search(sentence.lower()) for sentence in said):
        return None
    for sentence in said:
        text = sentence.lower()
        if _ABOUT_CLUES.search(text) or wording.is_twisted_by(text, CHANGES):
            return _quoted(sentence)
    return None


def _quoted(sentence: str) -> str:
    return sentence if len(sentence) <= _QUOTED_CHARACTERS else f"{sentence[:_QUOTED_CHARACTERS].rsplit(' ', 1)[0]} ..."


def _is_aside(sentence: str, wording: _Wording) -> bool:
    return _is_about_other_things(sentence, wording) and not _COMMAND.match(sentence.lower())


def _is_about_other_things(sentence: str, wording: _Wording) -> bool:
    """A rule stays one though it mentions the booklet or an author; only keys and marking use rules' words freely."""
    text = sentence.lower()
    return bool(
        _ON_ANSWERING.search(text) or (_ON_THE_BOOKLET.search(text) and not wording.is_twisted_by(text, CHANGES))
    )


def _is_on_marks(sentence: str, wording: _Wording) -> bool:
    """Marks that the reader passes over as decoration could never show that such a rule applies."""
    text, expects = sentence.lower(), wording.expects
    has_borders = _BORDERS.search(wording.summary)
    on_fills = _FILLS.search(text) and expects.fills is not Use.DECORATION and not _OWN_FILLS.search(wording.summary)
    on_borders = _BORDERS.search(text) and expects.borders is not Use.DECORATION and not has_borders
    on_others = any(stem(mark) not in wording.own for mark in _MARKS.findall(re.sub(r"['\"]x['\"]", "a cross", text)))
    return bool(on_fills or on_borders or on_others) and not _COMMAND.match(text)


def _twisted(kept: list[str], wording: _Wording) -> list[str]:
    found = [sentence for sentence in kept if wording.is_twisted_by(sentence, (*ANNOUNCEMENTS, *CHANGES))]
    found += (sentence for sentence in kept if any(name in sentence for name in wording.other_names))
    if wording.expects.bank is not Bank.FLEET:
        found += filter(forbids_reflection, kept)
    further = [sentence for sentence in kept if not _BY_REFERENCE.search(sentence.lower())]
    # Whoever names the standard rules has no need to repeat them, so what follows is new.
    return found + [sentence for sentence in further if len(further) < len(kept) and reads_as_rules(sentence)]


def _swaps_inside_and_outside(text: str, summary: str) -> bool:
    own = _negated_side(summary)
    return own is not None and _negated_side(text) not in (None, own)


def _negated_side(text: str) -> str | None:
    """Of the two sides of a loop, the one whose clues count what is not used."""
    clauses = re.findall(r"\b(inside|outside)\b((?:(?!\b(?:in|out)side\b)[^.;])*)", text)
    negation = r"\b(?:not|unused|omit\w*|skip\w*|miss\w*|leaves?|avoid\w*|free)\b|n't"
    negated = {side for side, clause in clauses if re.search(negation, clause)}
    return negated.pop() if len(negated) == 1 and len({side for side, _ in clauses}) == 2 else None


def _foreign_words(text: str, wording: _Wording, damaged: bool) -> list[str]:
    """The words that do not belong, where they are too many."""
    topics: dict[Topic, str] = {}
    unknown: dict[str, str] = {}
    for word in words(re.sub(r"\b[A-Z]{2,}\b|rectangular (?:grid|board)|in a row\b(?! or)", " ", text)):
        root = stem(word)
        if root in GENERAL or root in wording.own:
            continue
        if topic := next((topic for topic in TOPICS if root in topic.words), None):
            topics.setdefault(topic, word)
        elif not _is_misspelt(root, wording, damaged):
            unknown.setdefault(root, word)
    weight = sum(_TOO_FOREIGN if topic.is_telling else 1 for topic in topics)
    weight += len(unknown) * (_WEIGHT_OF_DAMAGED_WORD if damaged else _WEIGHT_OF_UNKNOWN_WORD)
    return [*topics.values(), *unknown.values()][:_QUOTED_WORDS] if weight >= _TOO_FOREIGN else []


def _is_misspelt(root: str, wording: _Wording, damaged: bool) -> bool:
    """Too short to judge, or within a slip of the pen or of OCR from a word that belongs."""
    slips = (len(root) >= _LONG_WORD) + damaged
    near = process.extractOne(root, GENERAL | wording.own, scorer=Levenshtein.distance, score_cutoff=slips)
    return len(root) <= _SHORT_WORD or near is not None
