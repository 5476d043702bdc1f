"""How like a rule set's own wording a page's rules are."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from booklet2answers.recognition.concepts import concepts
from booklet2answers.recognition.mentions import mentions
from booklet2answers.recognition.portrait import portrait, weight
from puzzle_model.puzzle import Rules
from solvers import catalogue

_CREDIT_FOR_VOCABULARY = 0.6
"""An idea that a wording merely may have speaks less for a genre than one that it should have."""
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


def likeness(rules: Rules, sentences: Sequence[str]) -> Likeness:
    own, ideas = portrait(rules), page_ideas(tuple(sentences))
    if not ideas:
        return Likeness()
    stated, allowed = weight(ideas & own.stated), weight(ideas & own.allowed - own.stated)
    precision, covered = (stated + _CREDIT_FOR_VOCABULARY * allowed) / weight(ideas), stated / weight(own.stated)
    whole = 2 * precision * covered / (precision + covered) if stated else 0
    return Likeness((stated + allowed) / weight(ideas), covered, whole)


def share_stated(variant: str, beyond: frozenset[str], sentences: Sequence[str]) -> float:
    """How much the sentences have of the ideas that a variant adds to these."""
    new = concepts(catalogue.variants()[variant].summary) - beyond
    return weight(new & page_ideas(tuple(sentences))) / weight(new) if new else 0


def refers_to_standard_rules(sentence: str) -> bool:
    return bool(_BY_REFERENCE.search(sentence.lower()))


@catalogue.cached
def page_ideas(sentences: tuple[str, ...]) -> frozenset[str]:
    """A reference to a genre's standard rules stands for all that they say."""
    ideas: set[str] = set()
    for sentence in sentences:
        named = [mention.genres[0] for mention in mentions(sentence) if mention.genres]
        if refers_to_standard_rules(sentence) and named and catalogue.rule_set(Rules(named[0])):
            ideas |= portrait(Rules(named[0])).stated
        ideas |= concepts(_BY_REFERENCE.sub(" ", sentence.lower()))
    return frozenset(ideas)
