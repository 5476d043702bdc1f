"""The words round a grid, sorted into names and rules."""

import re
from dataclasses import dataclass
from functools import cached_property

from booklet2answers.recognition.lexicon import RULE_NOUNS, is_variant_word, reads_as_rules
from booklet2answers.recognition.mentions import Mention, mentions
from booklet2answers.recognition.rule_text import rule_sentences
from booklet2answers.recognition.spelling import words
from booklet2answers.slot import Context
from solvers import catalogue

_LONGEST_REMARK = 45  # in words
_FEWEST_WORDS = 8
"""Of a text that can tell a genre by itself."""
_MOST_HEADING_WORDS = 20
_MOST_WORDS_OF_A_LABEL = 2
"""A caption or title with more words that are not harmless is no variant's name."""

_PLACE_IN_THE_BOOKLET = re.compile(
    r"^(?:\w+ [A-Z\d]:|(?:[A-Z] ?- ?)?[A-WYZ])\s(?=[A-Z]{2}|[A-Z][a-z])|\([^()]*\b(?:\d{4}|[Rr]ound \d+)\)"
)
"""A letter that labels the puzzle, or a bracket that tells where it comes from."""
_SERIES = re.compile(r".*[ #](?:[A-Z]|\d+):")
"""An occasion, with the puzzle's letter or number in it."""
_BASE = re.compile(r"(?:(?:follow|apply)(?: the)? ((?:[\w-]+ ){1,3})rules|((?:[\w-]+ ){1,4})rules apply)\b", re.I)


def _may_change_rules(mention: Mention) -> bool:
    return bool(mention.genres or mention.variants or is_variant_word(mention.words.lower()))


@dataclass(frozen=True)
class PageWords:
    context: Context
    rules: tuple[str, ...]
    """The sentences that state the section's rules. Where it has neither name nor rules, the round's."""
    preamble: tuple[str, ...]
    """The round's rules, if they are not those."""

    @staticmethod
    @catalogue.cached
    def of(context: Context) -> "PageWords":
        own, preamble = (rule_sentences(each.paragraphs, context.damaged) for each in (context.section, context.round))
        return PageWords(context, own, preamble) if own or context.section.name else PageWords(context, preamble, ())

    @cached_property
    def heading(self) -> tuple[Mention, ...]:
        name = _PLACE_IN_THE_BOOKLET.sub(" ", self.context.section.name)
        if (series := _SERIES.match(name)) and not any(map(_may_change_rules, mentions(series[0]))):
            name = name[series.end() :]
        return mentions(name, self.context.damaged)[:_MOST_HEADING_WORDS]

    @cached_property
    def base(self) -> tuple[Mention, ...]:
        """The names in an opening such as "Follow Diagonal Sudoku rules"."""
        opening = _BASE.match(self.rules[0]) if self.rules else None
        return mentions(opening[1] or opening[2], self.context.damaged) if opening else ()

    @property
    def variants_of_base(self) -> set[str]:
        return {variant for mention in self.base if not mention.genres for variant in mention.variants}

    @cached_property
    def states_rules(self) -> bool:
        text = " ".join(self.rules)
        return len(words(text)) >= _FEWEST_WORDS and reads_as_rules(text, RULE_NOUNS)

    @cached_property
    def says_nothing(self) -> bool:
        """Whether the section neither names a genre nor states rules."""
        return not self.states_rules and not any(mention.genres for mention in self.heading)

    @property
    def leaves_rules_open(self) -> bool:
        """A name with a long text under it is a genre of its own, even if that text has none of the usual words."""
        section = self.context.section
        return self.says_nothing and not (section.name and len(words(section.text)) > _LONGEST_REMARK)

    @cached_property
    def labels(self) -> dict[str, list[Mention]]:
        """The captions, and the round's title, that are short enough to be a variant's name; with their words."""
        said = {
            text: [mention for mention in mentions(text, self.context.damaged) if not mention.is_harmless]
            for text in (self.context.round.name, *self.context.captions)
        }
        return {text: own for text, own in said.items() if len(own) <= _MOST_WORDS_OF_A_LABEL}

    @cached_property
    def variants_beside(self) -> dict[str, str]:
        """The variants that those name, each with the words. A lone name that is also a genre's is the genre's.

        A round may be called "Regions" for its theme: only a variant that no mark would show counts there.
        """
        return {
            variant: text
            for text, said in self.labels.items()
            for mention in said
            if not mention.genres or len(said) > 1
            for variant in mention.variants
            if text in self.context.captions or not catalogue.variants()[variant].brings_marks
        }
