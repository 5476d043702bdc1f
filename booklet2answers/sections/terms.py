"""What the words round a grid settle: its rule set, the parameters, and any misgivings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from booklet2answers.sections.lexicon import reads_as_rules
from booklet2answers.sections.lookalikes import compare_rules, preamble_rule
from booklet2answers.sections.names import UNKNOWN, Fit, identify
from booklet2answers.sections.stated import read_stated
from booklet2answers.slot import Context
from puzzle_model.place import Place
from puzzle_model.puzzle import Rules
from solvers import catalogue


@dataclass(frozen=True)
class Terms:
    rules: Rules
    is_supported: bool
    stated: Mapping[Place, str] = field(default_factory=dict)
    stated_for_example: Mapping[Place, str] = field(default_factory=dict)
    doubts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    rules_on_marks: tuple[str, ...] = ()


def read_terms(context: Context, given: Rules | None = None) -> Terms:
    """Which genre and variants these words name, and with what doubts. `given` overrules them."""
    section = context.section
    rules = given or identify(section.name, context.damaged).rules
    genre = catalogue.rule_set(rules)
    if genre is None:
        is_nameless = rules == UNKNOWN and not section.name
        doubt = f"The grid on page {section.page} stands under no heading; name its rules with --genre."
        return Terms(rules, False, doubts=(doubt,) if is_nameless else ())
    terms = Terms(
        rules,
        True,
        stated=read_stated(genre, section.name, section.text),
        stated_for_example=read_stated(genre, section.name, section.text, for_example=True),
    )
    return terms if given else _with_misgivings(terms, context)


def _with_misgivings(terms: Terms, context: Context) -> Terms:
    name, text = context.section.name, context.section.text
    comparison = compare_rules(terms.rules, text, context.damaged)
    reasons, notes = list(comparison.reasons), []
    if context.lacks_rules:
        reasons.append("the name stands alone, where other puzzles have their rules")
    if sentence := preamble_rule(context.round.text, terms.rules):
        reasons.append(f'the round\'s preamble says "{sentence}"')
    if (fit := identify(name, context.damaged).fit) >= Fit.NEAR:
        notes.append(f'The heading reads "{name}" and was taken as {terms.rules}.')
        reasons += [] if fit is Fit.NEAR and reads_as_rules(text) else [f'the heading reads "{name}"']
    doubt = f"The rules on page {context.section.page} may not be those of {terms.rules}: {'; '.join(reasons)}."
    doubts = (f"{doubt} If they are, say so with --genre.",) if reasons else ()
    return replace(terms, doubts=doubts, notes=tuple(notes), rules_on_marks=comparison.on_marks)
