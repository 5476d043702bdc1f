"""How like a rule set's own wording a page's rules are."""

import re
from typing import NamedTuple

from booklet2answers.recognition.concepts import concepts
from booklet2answers.recognition.mentions import mentions
from booklet2answers.recognition.portrait import portrait, weight
from puzzle_model.puzzle import Rules
from solvers import catalogue

_CREDIT_FOR_VOCABULARY = 0.6
"""An idea that a wording merely may have speaks less for a genre than one that it should have."""
_ARITHMETIC = concepts("sum consecutive")
"""Ideas that no wording of a rule can do without."""
_USUAL = r"(?:standard|classic(?:al)?|regular|usual|normal|basic|original)"
_BY_REFERENCE = re.compile(
    rf"\b{_USUAL}\b[\w' -]{{0,30}} rules\b|\brules of\b[\w' -]{{0,30}} apply"
    rf"|\b(?:apply|follow)\b[\w' -]{{0,30}} rules\b|\b(?:solve|as in) (?:\w+ ){{0,3}}{_USUAL}\b"
)


class Likeness(NamedTuple):
    """Each from 0 to 1."""

    explained: float = 0
    """How much of the page's text belongs to the rule set."""
    covered: float = 0
    """How much of the rule set the page states."""
    whole: float = 0


def likeness(rules: Rules, sentences: tuple[str, ...]) -> Likeness:
    own, (ideas, total) = portrait(rules), _page_ideas(sentences)
    if not (stated := weight(ideas & own.stated)):
        return Likeness(weight(ideas & own.allowed) / (total or 1))
    allowed = weight(ideas & own.allowed) - stated
    precision, covered = (stated + _CREDIT_FOR_VOCABULARY * allowed) / total, stated / own.stated_weight
    return Likeness((stated + allowed) / total, covered, 2 * precision * covered / (precision + covered))


@catalogue.cached
def share_stated(variant: str, sentences: tuple[str, ...]) -> float:
    """How much of a variant's own rules the sentences have; nothing, if they lack its arithmetic."""
    own, stated = concepts(catalogue.variants()[variant].summary), _page_ideas(sentences)[0]
    return weight(own & stated) / (weight(own) or 1) if own & _ARITHMETIC <= stated else 0


def refers_to_standard_rules(sentence: str) -> bool:
    return bool(_BY_REFERENCE.search(sentence.lower()))


@catalogue.cached
def _page_ideas(sentences: tuple[str, ...]) -> tuple[frozenset[str], float]:
    """With their weight. A reference to a genre's standard rules stands for all that they say."""
    ideas: set[str] = set()
    for sentence in sentences:
        is_reference = refers_to_standard_rules(sentence)
        named = [mention.genres[0] for mention in mentions(sentence) if mention.genres] if is_reference else []
        if named and catalogue.rule_set(Rules(named[0])):
            ideas |= portrait(Rules(named[0])).stated
        ideas |= concepts(_BY_REFERENCE.sub(" ", sentence.lower()))
    return frozenset(ideas), weight(ideas)
