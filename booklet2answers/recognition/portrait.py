"""What a rule set says of itself: its words, as a bag, and its claims. No fact is taken from its sentences."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from math import log

from booklet2answers.recognition.concepts import concepts
from booklet2answers.recognition.lexicon import GENERAL, THEMES
from booklet2answers.recognition.spelling import plain, stems
from puzzle_model.puzzle import Rules
from solvers import catalogue
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.variant import Variant

_WEIGHT_OF_A_STRANGE_IDEA = 2.0
"""One that no genre has may be a turn of speech, and so weighs less than a rare one."""


@dataclass(frozen=True)
class Portrait:
    genre: Genre
    claims: frozenset[Claim]
    spoken: frozenset[str]
    """The stems of its names, sentences and vocabulary."""
    own: frozenset[str]
    """Those, with every word of each theme that it touches."""
    stated: frozenset[str]
    """The ideas that any wording of its rules should have."""
    allowed: frozenset[str]
    """The ideas that a wording may have."""

    @cached_property
    def stated_weight(self) -> float:
        return weight(self.stated)

    def values(self, topic: Topic) -> set[bool | int]:
        return {claim.value for claim in self.claims if claim.topic is topic}


@catalogue.cached
def portrait(rules: Rules) -> Portrait:
    genre = catalogue.rule_set(rules)
    if genre is None:
        raise ValueError(f"{rules} is no rule set")
    text = plain(" ".join((genre.summary, genre.vocabulary, *genre.names)))
    key_words = " ".join((*genre.key_words.filled, *genre.key_words.empty))
    said = stems(f"{text} {key_words}")
    own = said.union(*(theme.words for theme in THEMES if (theme.words | theme.implied_by) & said))
    essential = " ".join((genre.task, *(rule.sentence for rule in genre.rules if not rule.is_incidental)))
    return Portrait(genre, genre.claims, stems(text), own, concepts(essential), concepts(f"{text} {key_words}"))


@catalogue.cached
def plainest_rule_sets() -> list[Rules]:
    """Each genre with no more variants than it must have."""
    return [Rules(genre.id, min(genre.variants, key=len)) for genre in catalogue.genres().values()]


@catalogue.cached
def known_words() -> frozenset[str]:
    """The stems that some puzzle's rules use."""
    entries: list[Genre | Variant] = [*catalogue.genres().values(), *catalogue.variants().values()]
    spoken = stems(" ".join(f"{entry.summary} {entry.vocabulary}" for entry in entries))
    return GENERAL.union(spoken, *(theme.words for theme in THEMES))


def weight(ideas: Iterable[str]) -> float:
    weights = _weights()
    return sum(map(weights.get, ideas, repeat(_WEIGHT_OF_A_STRANGE_IDEA)))


@catalogue.cached
def _weights() -> dict[str, float]:
    """An idea weighs the more, the fewer genres have it."""
    users = Counter(idea for rules in plainest_rule_sets() for idea in portrait(rules).allowed)
    users.update(idea for variant in catalogue.variants().values() for idea in concepts(variant.summary))
    return {idea: log(1 + len(catalogue.genres()) / count) for idea, count in users.items()}
