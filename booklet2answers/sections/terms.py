"""What a section's words settle for all its puzzles: the rule set, its parameters, the key, and any misgivings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from booklet2answers.sections.contents import Contents
from booklet2answers.sections.headings import Kind
from booklet2answers.sections.lexicon import reads_as_rules
from booklet2answers.sections.lookalikes import compare_rules, preamble_rule
from booklet2answers.sections.names import Fit, identify
from booklet2answers.sections.outline import Section
from booklet2answers.sections.prose import Prose
from booklet2answers.sections.stated import read_stated
from puzzle_model.place import Place
from puzzle_model.puzzle import Rules
from solvers import catalogue

_SHARE_OF_WHOLE_RULES = 0.5
"""A repeated heading with under this share of the earlier text adds to it and does not replace it."""


@dataclass(frozen=True)
class Terms:
    rules: Rules
    is_supported: bool
    answer_paragraph: str | None = None
    example_answer: str | None = None
    stated: Mapping[Place, str] = field(default_factory=dict)
    stated_for_example: Mapping[Place, str] = field(default_factory=dict)
    doubts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    rules_on_marks: tuple[str, ...] = ()


def read_terms(booklet: Sequence[Contents], everything: Sequence[Contents], genre: Rules | None) -> list[Terms]:
    """For each section of `booklet`; `everything` also has the rounds' preambles."""
    preambles = {contents.section: contents.prose.rules for contents in everything}
    has_keys = 2 * sum(contents.prose.answer_paragraph is not None for contents in booklet) > len(booklet)
    has_rules = 2 * sum(bool(contents.prose.rules) for contents in booklet) > len(booklet)
    earlier: dict[tuple[Section | None, Rules], Prose] = {}
    found = []
    for contents in booklet:
        section = contents.section
        rules = identify(section.title.name, section.title.damaged).rules
        prose = earlier[section.round, rules] = _inherit(contents.prose, earlier.get((section.round, rules)))
        terms = _terms(contents, prose, genre or rules)
        if genre is None and terms.is_supported:
            preamble = preambles[section.round] if section.round else ""
            terms = _with_misgivings(terms, section, prose.rules, preamble, has_rules)
        is_key_due = prose.example_answer or (has_keys and section.title.damaged)
        if is_key_due and terms.is_supported and not prose.answer_paragraph:
            doubt = f"No Answer paragraph was found on page {section.sheet.page}, though the booklet asks for keys."
            terms = replace(terms, doubts=(*terms.doubts, doubt))
        found.append(terms)
    return found


def _inherit(own: Prose, earlier: Prose | None) -> Prose:
    if earlier is None:
        return own
    if len(own.rules) < _SHARE_OF_WHOLE_RULES * len(earlier.rules):
        own = replace(own, rules=f"{own.rules} {earlier.rules}".strip())
        if not own.answer_paragraph:
            return replace(own, answer_paragraph=earlier.answer_paragraph, example_answer=earlier.example_answer)
    return own


def _terms(contents: Contents, prose: Prose, rules: Rules) -> Terms:
    genre = catalogue.rule_set(rules)
    terms = Terms(rules, genre is not None, prose.answer_paragraph, prose.example_answer)
    if genre is None:
        return terms
    name = contents.section.title.name
    return replace(
        terms,
        stated=read_stated(genre, name, prose.rules),
        stated_for_example=read_stated(genre, name, prose.rules, for_example=True),
    )


def _with_misgivings(terms: Terms, section: Section, text: str, preamble: str, others_have_rules: bool) -> Terms:
    title, page = section.title, section.sheet.page
    comparison = compare_rules(terms.rules, text, title.damaged)
    reasons, notes = list(comparison.reasons), []
    if section.kind is Kind.POSSIBLE and others_have_rules and not text:
        reasons.append("the name stands alone, where other puzzles have their rules")
    if sentence := preamble_rule(preamble, terms.rules):
        reasons.append(f'the round\'s preamble says "{sentence}"')
    if (fit := identify(title.name, title.damaged).fit) >= Fit.NEAR:
        notes.append(f'The heading reads "{title.name}" and was taken as {terms.rules}.')
        reasons += [] if fit is Fit.NEAR and reads_as_rules(text) else [f'the heading reads "{title.name}"']
    doubt = f"The rules on page {page} may not be those of {terms.rules}: {'; '.join(reasons)}."
    doubts = (f"{doubt} If they are, say so with --genre.",) if reasons else ()
    return replace(terms, doubts=doubts, notes=tuple(notes), rules_on_marks=comparison.on_marks)
