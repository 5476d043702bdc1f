"""The rule sets that the words round a grid suggest, each with how strongly a name speaks for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import product

from booklet2answers.recognition.likeness import likeness, share_stated
from booklet2answers.recognition.mentions import Mention, mentions
from booklet2answers.recognition.names import identify
from booklet2answers.recognition.page_words import PageWords
from booklet2answers.recognition.portrait import plainest_rule_sets
from booklet2answers.recognition.twists import claims_in
from booklet2answers.slot import Context
from puzzle_model.puzzle import Rules
from solvers import catalogue
from solvers.claims import Claim, Topic

_GENRES_BY_WORDING = 6
_SHARE_OF_A_VARIANT = 0.35
"""How much of a variant's rules the text must state, for the variant to be considered without its name."""
_GAIN_OF_A_VARIANT = 0.07
"""And how much more of the text it must explain."""
_TELLING = frozenset({Topic.OFFSET, Topic.ENCODED, Topic.WRAPPING, Topic.MAIN_DIAGONALS})
_MOST_UNNAMED_VARIANTS = 3


class Source(Enum):
    """Where a genre is named, with what that weighs."""

    HEADING = 3.0
    VARIANT_IN_HEADING = 2.0  # "Windoku", or "Diagonal" with no "Sudoku"
    CAPTION = 1.6
    TITLE = 1.5  # of the round or the document
    BASE_OF_THE_RULES = 1.4  # "Classic Sudoku rules apply", under a heading that names only variants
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
    elsewhere = _named_elsewhere(page.context)
    found = list(_from_heading(page, [genre for genre, sources in elsewhere.items() if Source.TITLE in sources]))
    worded = sorted(plainest_rule_sets(), key=lambda rules: -likeness(rules, page.rules).whole)
    likely = {*elsewhere, *(rules.genre for rules in worded[:_GENRES_BY_WORDING] if page.rules)}
    likely -= {hypothesis.rules.genre for hypothesis in found}
    further = tuple(mention.words for mention in page.heading if not mention.is_harmless)
    found += (Hypothesis(rules, frozenset(), further, rules.variants) for rules in worded if rules.genre in likely)
    grown = found = [replace(each, sources=each.sources | elsewhere.get(each.rules.genre, set())) for each in found]
    variants = _suggested_variants(page)
    for _ in range(_MOST_UNNAMED_VARIANTS):
        grown = [more for each in grown for variant in variants for more in _with_variant(each, variant, page)]
        found = found + grown
    return list({each.rules: each for each in reversed(found)}.values())


def is_stated_by(variant: str, sentences: tuple[str, ...]) -> bool:
    """Whether the sentences make the claims that set a variant apart, if it has such."""
    claims = _telling_claims(variant)
    return bool(claims) and claims <= claims_in(sentences)


@catalogue.cached
def _telling_claims(variant: str) -> set[Claim]:
    own = catalogue.variants()[variant]
    claims = (*own.claims, *(claim for rule in own.new_rules for claim in rule.claims))
    return {claim for claim in claims if claim.topic in _TELLING}


def _from_heading(page: PageWords, in_the_title: Sequence[str]) -> Iterator[Hypothesis]:
    heading, named = page.heading, identify(page.context.section.name, page.context.damaged).rules
    if catalogue.rule_set(named):
        yield Hypothesis(named, frozenset({Source.HEADING}))
    for mention in heading:
        for genre in mention.genres:
            rest = [other for other in heading if genre not in other.genres or (other.variants and other != mention)]
            yield from _combinations(genre, rest, Source.HEADING)
    if any(mention.variants for mention in heading):
        is_a_genres_name = all(mention.genres for mention in heading if mention.variants)  # "Skyscrapers"
        bases = [mention.genres[0] for mention in page.base if mention.genres]
        for genre in (*in_the_title, *bases) if is_a_genres_name else catalogue.genres():
            for each in _combinations(genre, heading, Source.VARIANT_IN_HEADING):
                if each.rules.variants and not each.unexplained:
                    yield replace(each, sources=each.sources | {Source.BASE_OF_THE_RULES}) if genre in bases else each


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


def _suggested_variants(page: PageWords) -> list[str]:
    """One that is set apart by its claims is suggested by those alone."""
    in_the_rules = {variant for each in mentions(" ".join(page.rules)) for variant in each.variants}
    return [
        variant
        for variant in catalogue.variants()
        if variant in page.variants_beside
        or variant in page.variants_of_base
        or is_stated_by(variant, page.rules + page.preamble)
        or (
            not _telling_claims(variant)
            and (variant in in_the_rules or share_stated(variant, page.rules) >= _SHARE_OF_A_VARIANT)
        )
    ]


def _with_variant(hypothesis: Hypothesis, variant: str, page: PageWords) -> Iterator[Hypothesis]:
    """Only if the variant explains what is otherwise left over."""
    rules = hypothesis.rules
    more = Rules(rules.genre, tuple(sorted((*rules.variants, variant))))
    if catalogue.rule_set(more) and (
        variant in page.variants_beside
        or variant in page.variants_of_base
        or is_stated_by(variant, page.rules + page.preamble)
        or likeness(more, page.rules).explained >= likeness(rules, page.rules).explained + _GAIN_OF_A_VARIANT
    ):
        yield replace(hypothesis, rules=more, unnamed=(*hypothesis.unnamed, variant))
