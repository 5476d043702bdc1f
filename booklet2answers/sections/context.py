"""Gathers, for each section, the words that bear on its grids."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from booklet2answers.sections.contents import Contents
from booklet2answers.sections.headings import Kind
from booklet2answers.sections.names import identify
from booklet2answers.sections.outline import Section
from booklet2answers.sections.prose import Prose
from booklet2answers.slot import Context, Passage
from puzzle_model.puzzle import Rules

_SHARE_OF_WHOLE_RULES = 0.5
"""A repeated heading with under this share of the earlier text adds to it and does not replace it."""


@dataclass(frozen=True)
class Words:
    context: Context
    prose: Prose
    lacks_key: bool


def gather_words(booklet: Sequence[Contents], everything: Sequence[Contents]) -> list[Words]:
    """For each section of `booklet`; `everything` also has the rounds' preambles."""
    passages = {contents.section: _passage(contents.section, contents.prose) for contents in everything}
    has_keys = 2 * sum(contents.prose.answer_paragraph is not None for contents in booklet) > len(booklet)
    has_rules = 2 * sum(bool(contents.prose.rules) for contents in booklet) > len(booklet)
    earlier: dict[tuple[Section | None, Rules], Prose] = {}
    found = []
    for contents in booklet:
        section, title = contents.section, contents.section.title
        rules = identify(title.name, title.damaged).rules
        prose = earlier[section.round, rules] = _inherit(contents.prose, earlier.get((section.round, rules)))
        context = Context(
            section=_passage(section, prose),
            authors=title.authors,
            round=passages[section.round] if section.round else Passage(),
            damaged=title.damaged,
            lacks_rules=section.kind is Kind.POSSIBLE and has_rules and not prose.rules,
        )
        is_key_due = bool(prose.example_answer or (has_keys and title.damaged))
        found.append(Words(context, prose, is_key_due and not prose.answer_paragraph))
    return found


def _passage(section: Section, prose: Prose) -> Passage:
    return Passage(section.title.name, section.title.name, (prose.rules,) if prose.rules else (), section.sheet.page)


def _inherit(own: Prose, earlier: Prose | None) -> Prose:
    if earlier is None:
        return own
    if len(own.rules) < _SHARE_OF_WHOLE_RULES * len(earlier.rules):
        own = replace(own, rules=f"{own.rules} {earlier.rules}".strip())
        if not own.answer_paragraph:
            return replace(own, answer_paragraph=earlier.answer_paragraph, example_answer=earlier.example_answer)
    return own
