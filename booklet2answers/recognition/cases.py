"""All that speaks for and against one rule set, and the doubt that is left if it is taken."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from booklet2answers.recognition.hypotheses import Hypothesis, Source, is_stated_by
from booklet2answers.recognition.lexicon import CLUE_NOUNS, COLOURS, GENERAL, is_puzzle_word, is_variant_word
from booklet2answers.recognition.likeness import Likeness, likeness
from booklet2answers.recognition.lookalikes import Comparison, Objection, compare_rules, preamble_rule, quoted
from booklet2answers.recognition.mentions import mentions
from booklet2answers.recognition.names import Fit, identify
from booklet2answers.recognition.page_words import PageWords
from booklet2answers.recognition.parameters import read_parameters
from booklet2answers.recognition.portrait import portrait
from booklet2answers.recognition.spelling import stems, words
from booklet2answers.slot import Candidate
from puzzle_model.place import Option
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt
from solvers import catalogue

# What each kind of evidence weighs, beside the sources of names.
_LIKENESS = 6.0
_OBJECTION = -1.0
_UNEXPLAINED_HEADING = -1.0
_UNNAMED_VARIANT = -0.4
_VARIANT_CALLED_FOR = 1.0

_LEAST_LIKENESS = 0.3
"""Of rules that are worth a try under a genre that the heading does not name."""
_WHOLLY_UNDER_ITS_NAME = Likeness(explained=0.75, covered=0.45, whole=0.55)
"""Of rules that are wholly a genre's, where the heading has its name among other words."""
_WHOLLY = Likeness(explained=0.85, covered=0.65, whole=0.75)
"""And where it has not."""
_UNLIKE = Likeness(explained=0.4, covered=0.6, whole=0.2)
_NOTHING_FOREIGN = 0.95
"""How much of the rules must be explained for an unknown word in brackets to be harmless."""
_ON_ALL_MARKS = frozenset({Option.ALL_MARKS_GIVEN, Option.MARKS_MAY_BE_MISSING})


def candidate_as_given(rules: Rules, page: PageWords, example: bool) -> Candidate:
    genre, section = catalogue.rule_set(rules), page.context.section
    texts = (section.text, " ".join(page.preamble or page.rules))
    return Candidate(rules, read_parameters(genre, section.name, texts, example) if genre else {})


@dataclass(frozen=True, eq=False)
class Case:
    hypothesis: Hypothesis
    page: PageWords

    @property
    def rules(self) -> Rules:
        return self.hypothesis.rules

    @property
    def sources(self) -> frozenset[Source]:
        return self.hypothesis.sources

    @cached_property
    def likeness(self) -> Likeness:
        is_on_the_cover = any(map(self._is_on_the_cover, self.hypothesis.unnamed))
        return likeness(self.rules, self.page.rules + (self.page.preamble if is_on_the_cover else ()))

    @cached_property
    def support(self) -> float:
        """The score before any objection."""
        support = sum(source.value for source in self.sources) + _LIKENESS * self.likeness.whole
        support += _UNEXPLAINED_HEADING * (Source.HEADING in self.sources and bool(self.hypothesis.unexplained))
        called_for = map(self._is_called_for, self.hypothesis.unnamed)
        return support + sum(_VARIANT_CALLED_FOR if is_there else _UNNAMED_VARIANT for is_there in called_for)

    @cached_property
    def score(self) -> float:
        objections = (*self._objections_to_rules, *self._objections_of_round)
        return self.support + _OBJECTION * sum(not each.is_about_wording for each in objections)

    @property
    def is_cued(self) -> bool:
        """Whether a heading, caption or title points to it."""
        return bool(self.sources - {Source.TEXT})

    @property
    def is_named(self) -> bool:
        """Whether the page calls it so, in words that need no help from the grid."""
        if self.hypothesis.unexplained or not all(map(self._is_called_for, self.hypothesis.unnamed)):
            return False
        return bool(self.sources & {Source.HEADING, Source.TITLE, Source.CAPTION, Source.BASE_OF_THE_RULES})

    @property
    def is_weak(self) -> bool:
        """Whether the page states rules that are not much like these."""
        return self.page.states_rules and self.likeness.whole < _WHOLLY_UNDER_ITS_NAME.whole

    @property
    def is_tenable(self) -> bool:
        if Source.HEADING in self.sources:
            return not self.hypothesis.unexplained or not self._is_look_alike
        if Source.VARIANT_IN_HEADING in self.sources and (Source.TITLE in self.sources or not self.page.rules):
            return True
        if self.likeness.whole < _LEAST_LIKENESS:
            return self.is_cued and self.page.says_nothing
        if not self.is_cued and self.is_weak and any(mention.genres for mention in self.page.heading):
            return False  # the heading names another genre, and the wording does not outweigh it
        return self.is_cued or sum(not each.is_about_wording for each in self._comparison.objections) <= 1

    def candidate(self, example: bool) -> Candidate:
        given, section = candidate_as_given(self.rules, self.page, example), self.page.context.section
        # What a round says of its puzzles need not hold for an example, whose printed solution will show.
        of_round = (each._replace(is_about_wording=example) for each in self._objections_of_round)
        objections = list(dict.fromkeys((*self._objections_to_rules, *of_round, *self._objections_to_names())))
        if _ON_ALL_MARKS & portrait(self.rules).genre.expects.options and not _ON_ALL_MARKS & {*given.stated.values()}:
            objections.append(Objection("they do not say that all possible marks are given", is_about_wording=True))
        doubt = Doubt(
            f"The rules on page {section.page} may not be those of {self.rules}: "
            f"{'; '.join(objection.reason for objection in objections)}. If they are, say so with --genre.",
            on_rules=True,
            on_wording=all(objection.is_about_wording for objection in objections),
        )
        is_plain = self.is_named and self._fit < Fit.NEAR
        note = f'The heading reads "{section.name}" and was taken as {self.rules}.'
        return replace(
            given,
            doubts=(doubt,) if objections else (),
            notes=(note,) if section.name and not is_plain else (),
            rules_on_marks=self._comparison.on_marks,
            has_another_name=bool(section.name) and not self.is_cued,
        )

    @cached_property
    def _comparison(self) -> Comparison:
        return compare_rules(self.rules, self.page.rules, self.page.context.damaged)

    @property
    def _fit(self) -> Fit:
        context = self.page.context
        return identify(context.section.name, context.damaged).fit if Source.HEADING in self.sources else Fit.EXACT

    def _is_on_the_cover(self, variant: str) -> bool:
        return is_stated_by(variant, self.page.preamble)

    def _is_called_for(self, variant: str) -> bool:
        return self._is_on_the_cover(variant) or variant in self.page.variants_of_base

    @cached_property
    def _is_wholly_stated(self) -> bool:
        least = _WHOLLY_UNDER_ITS_NAME if self.is_cued else _WHOLLY
        is_alike = all(own >= limit for own, limit in zip(self.likeness, least, strict=True))
        return is_alike and not self._comparison.objections and not self._comparison.on_marks

    @property
    def _is_unlike(self) -> bool:
        """Whether the section states rules, and hardly these."""
        own = likeness(self.rules, self.page.rules)
        is_unlike = (own.explained < _UNLIKE.explained and own.covered < _UNLIKE.covered) or own.whole < _UNLIKE.whole
        return is_unlike and self.page.states_rules and self.is_cued

    @property
    def _has_guessed_variant(self) -> bool:
        return not all(
            is_stated_by(variant, self.page.rules + self.page.preamble) for variant in self.hypothesis.unnamed
        )

    @property
    def _is_look_alike(self) -> bool:
        """Whether the heading's further words name a variant that we do not know."""
        further = self.hypothesis.unexplained
        if self._describes_its_clues:
            return False
        if self.hypothesis.unnamed and not any(map(_is_a_name, further)):
            return bool(self._comparison.objections)
        is_taken_up = stems(" ".join(further)) & stems(" ".join(self.page.rules)) - portrait(self.rules).own
        if is_taken_up or any(is_variant_word(word.lower()) or _is_a_name(word) for word in further):
            return True
        return bool(self._comparison.objections) or (self._is_qualified and not self._is_wholly_stated)

    @property
    def _describes_its_clues(self) -> bool:
        """Whether the heading's further words only say what the grid shows, as in "Masyu (black circles)"."""
        further, own = self.hypothesis.unexplained, portrait(self.rules).own
        said = stems(" ".join(further))
        is_plain = said <= own | GENERAL | COLOURS and not any(map(is_variant_word, said))
        is_no_name = all(word == word.lower() for word in further)
        return self.page.states_rules and is_plain and is_no_name and bool(said & CLUE_NOUNS or "?" in further)

    @property
    def _has_a_title_of_its_own(self) -> bool:
        """Whether it is one of a pack of this genre, under words that say nothing of puzzles."""
        said = [word for word in words(" ".join(self.hypothesis.unexplained)) if len(word) > 1]
        is_a_title = not any(is_puzzle_word(word) or is_variant_word(word) or _is_a_name(word) for word in said)
        return is_a_title and self.sources == {Source.TITLE} and not self.page.rules and not self.hypothesis.unnamed

    @property
    def _is_qualified(self) -> bool:
        """Whether the heading's further words stand as a variant's do: in brackets, or where no rules follow."""
        asides = " ".join(re.findall(r"[(\[]([^\d()\[\]]*)[)\]]", self.page.context.section.name))
        return not self.page.rules or any(word in asides for word in self.hypothesis.unexplained)

    @cached_property
    def _objections_to_rules(self) -> list[Objection]:
        page = self.page
        beside = [text for text in self._names_of_other_variants if text in page.context.captions]
        foreign = (text for text in page.context.captions if not stems(text) & portrait(self.rules).spoken)
        beside += (text for text in foreign if text in page.labels and any(map(is_variant_word, words(text))))
        named = (Objection(f'the words "{text}" may name a variant') for text in beside[:1])
        return [*self._comparison.objections, *named]

    @cached_property
    def _objections_of_round(self) -> list[Objection]:
        if sentence := preamble_rule(self.page.preamble, self.rules):
            return [Objection(f'the round\'s preamble says "{sentence}"')]
        title = self.page.context.round.name
        is_a_variant = title in self._names_of_other_variants
        return [Objection(f'the round\'s title "{quoted(title)}" may name a variant')] if is_a_variant else []

    @property
    def _names_of_other_variants(self) -> list[str]:
        return [text for variant, text in self.page.variants_beside.items() if variant not in self.rules.variants]

    def _objections_to_names(self) -> Iterator[Objection]:
        name, further = self.page.context.section.name, self.hypothesis.unexplained
        reason = f'the heading reads "{name}"' if name else "no heading names them"
        if self._fit is Fit.FAR or (self._fit is Fit.NEAR and not self.page.rules):
            yield Objection(reason, is_about_wording=True)
        if self.page.context.lacks_rules:
            yield Objection("the name stands alone, where other puzzles have their rules", is_about_wording=True)
        if self._is_unlike:
            yield Objection("they have little in common with that genre's", is_about_wording=True)
        if self.is_named or self._has_a_title_of_its_own:
            return
        is_further = Source.HEADING in self.sources and bool(further)
        has_puzzle_word = any(len(word) == 1 or is_puzzle_word(word.lower()) for word in further)
        if is_further and self._describes_its_clues:
            yield Objection(reason, is_about_wording=True)
        elif any(map(is_variant_word, words(" ".join(further)))) or (
            is_further and self._is_qualified and self.likeness.explained < _NOTHING_FOREIGN
        ):
            yield Objection(reason)
        elif not self._is_wholly_stated or (is_further and has_puzzle_word) or self._has_guessed_variant:
            yield Objection(reason, is_about_wording=True)


def _is_a_name(text: str) -> bool:
    return any(mention.genres or mention.variants for mention in mentions(text))
