"""The rule sets that the words round a grid suggest, each with how strongly a name speaks for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import product

from booklet2answers.recognition.likeness import likeness, share_stated
from booklet2answers.recognition.mentions import Mention, mentions
from booklet2answers.recognition.names import identify
from booklet2answers.recognition.page_words import PageWords
from booklet2answers.recognition.portrait import plainest_rule_sets, portrait
from booklet2answers.recognition.twists import claims_in
from booklet2answers.slot import Context
from puzzle_model.puzzle import Rules
from solvers import catalogue

_GENRES_BY_WORDING = 4
_SHARE_OF_A_VARIANT = 0.4
"""How much of what a variant adds the text must state, for the variant to be considered without its name."""
_MOST_UNNAMED_VARIANTS = 2


class Source(Enum):
    """Where a genre is named, with what that weighs."""

    HEADING = 3.0
    VARIANT_IN_HEADING = 2.0  # "Windoku", or "Diagonal" with no "Sudoku"
    CAPTION = 1.6
    TITLE = 1.5  # of the round or the document
    TEXT = 0.7


@dataclass(frozen=True)
class Hypothesis:
    rules: Rules
    sources: frozenset[Source] = frozenset()
    unexplained: tuple[str, ...] = ()
    """The words of the heading that are neither its names nor harmless."""
    unnamed: tuple[str, ...] = ()
    """Its variants that the heading does not name."""


def hypotheses(page: PageWords) -> list[Hypothesis]:
    elsewhere, found = _named_elsewhere(page.context), list(_from_heading(page))
    worded = sorted(plainest_rule_sets(), key=lambda rules: -likeness(rules, page.rules).whole)
    likely = {*elsewhere, *(rules.genre for rules in worded[:_GENRES_BY_WORDING] if page.rules)}
    likely -= {hypothesis.rules.genre for hypothesis in found}
    further = tuple(mention.words for mention in page.heading if not mention.is_harmless)
    found += (Hypothesis(rules, frozenset(), further, rules.variants) for rules in worded if rules.genre in likely)
    grown = found = [replace(each, sources=each.sources | elsewhere.get(each.rules.genre, set())) for each in found]
    for _ in range(_MOST_UNNAMED_VARIANTS):
        grown = [more for each in grown for more in _with_one_more_variant(each, page)]
        found = found + grown
    return list({each.rules: each for each in reversed(found)}.values())


def is_stated_by(variant: str, sentences: tuple[str, ...]) -> bool:
    """Whether the sentences make every claim of a variant that has some."""
    claims = catalogue.variants()[variant].claims
    return bool(claims) and claims_in(sentences).issuperset(claims)


def _from_heading(page: PageWords) -> Iterator[Hypothesis]:
    heading, named = page.heading, identify(page.context.section.name, page.context.damaged).rules
    if catalogue.rule_set(named):
        yield Hypothesis(named, frozenset({Source.HEADING}))
    for mention in heading:
        for genre in mention.genres:
            rest = [other for other in heading if genre not in other.genres or (other.variants and other != mention)]
            yield from _combinations(genre, rest, Source.HEADING)
    if any(mention.variants for mention in heading):
        for genre in catalogue.genres():
            combined = _combinations(genre, heading, Source.VARIANT_IN_HEADING)
            yield from (each for each in combined if each.rules.variants and not each.unexplained)


def _combinations(genre: str, rest: Sequence[Mention], source: Source) -> Iterator[Hypothesis]:
    """The genre under the variants that the other words name, in each way that has a clear meaning."""
    unexplained = tuple(mention.words for mention in rest if not mention.variants and not mention.is_harmless)
    for variants in product(*dict.fromkeys(mention.variants for mention in rest if mention.variants)):
        if catalogue.rule_set(rules := Rules(genre, tuple(sorted(set(variants))))):
            yield Hypothesis(rules, frozenset({source}), unexplained)
            return
    every_word = tuple(mention.words for mention in rest if not mention.is_harmless)
    if source is Source.HEADING and catalogue.rule_set(Rules(genre)):
        yield Hypothesis(Rules(genre), frozenset({source}), every_word)


def _named_elsewhere(context: Context) -> dict[str, set[Source]]:
    """A title that names several genres is a list of contents, and says nothing of this grid."""
    sources: dict[str, set[Source]] = {}
    for source, texts in ((Source.CAPTION, context.captions), (Source.TEXT, context.section.paragraphs)):
        for genre in _genres_in(texts, context.damaged):
            sources.setdefault(genre, set()).add(source)
    for title in (context.round.name, context.document.name):
        if len(genres := _genres_in([title], context.damaged)) == 1:
            sources.setdefault(genres.pop(), set()).add(Source.TITLE)
    return sources


def _genres_in(texts: Iterable[str], damaged: bool) -> set[str]:
    """Names have capitals: "islands" and "mines" are things."""
    found = (mention for text in texts for mention in mentions(text, damaged))
    return {mention.genres[0] for mention in found if mention.genres and not mention.words.islower()}


def _with_one_more_variant(hypothesis: Hypothesis, page: PageWords) -> Iterator[Hypothesis]:
    rules, texts = hypothesis.rules, [text for text in (page.rules, page.preamble) if text]
    for variant in catalogue.variants():
        more = Rules(rules.genre, tuple(sorted((*rules.variants, variant))))
        is_worded = any(
            share_stated(variant, portrait(rules).stated, text) >= _SHARE_OF_A_VARIANT or is_stated_by(variant, text)
            for text in texts
        )
        if (is_worded or variant in page.variants_beside) and catalogue.rule_set(more):
            yield replace(hypothesis, rules=more, unnamed=(*hypothesis.unnamed, variant))
