"""A phrase by which a page states a rule, and when that is at odds with a genre."""

import re
from dataclasses import dataclass
from functools import cached_property

from booklet2answers.recognition.numbers import number_value
from booklet2answers.recognition.portrait import Portrait
from booklet2answers.recognition.spelling import stems
from solvers.claims import Claim, Topic


@dataclass(frozen=True)
class Twist:
    phrase: str
    topic: Topic | None = None
    value: bool | int | None = True
    """What the phrase claims of the topic. None: the number that it names."""
    unless: str | None = ""
    """For a genre with no claim on the topic: words of which its vocabulary has one if the rule is its own.

    None if such a genre may say so freely.
    """
    among: Topic | None = None
    """Where set, the phrase matters only to genres that have a claim on this."""

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self.phrase)

    def is_in(self, sentence: str) -> bool:
        return bool(self._pattern.search(sentence.lower()))

    def claim_in(self, sentence: str) -> Claim | None:
        match = self._pattern.search(sentence.lower())
        if not match or self.topic is None:
            return None
        return Claim(self.topic, number_value(next(filter(None, match.groups()))) if self.value is None else self.value)

    def is_at_odds(self, sentence: str, own: Portrait) -> bool:
        """For a sentence that it is in."""
        if self.among and not own.values(self.among):
            return False
        claim = self.claim_in(sentence)
        if claim and (values := own.values(claim.topic)):
            return claim.value not in values
        return self.unless is not None and not stems(self.unless) & own.spoken


def foreign(phrase: str, unless: str = "", among: Topic | None = None) -> Twist:
    """A rule that few genres have."""
    return Twist(phrase, unless=unless, among=among)


def denial(phrase: str, topic: Topic, value: bool | int | None) -> Twist:
    """A rule that matters only to genres that claim otherwise."""
    return Twist(phrase, topic, value, unless=None)
