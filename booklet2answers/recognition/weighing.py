"""Chooses among the rule sets that the words suggest, and says what is left for the grid to decide."""

from dataclasses import dataclass

from booklet2answers.recognition.cases import Case, candidate_as_given
from booklet2answers.recognition.hypotheses import Source, hypotheses
from booklet2answers.recognition.names import UNKNOWN, identify
from booklet2answers.recognition.page_words import PageWords
from booklet2answers.slot import Candidate, Context
from puzzle_model.puzzle import Rules
from puzzle_model.result import Doubt
from solvers import catalogue

_CLOSE = 0.8
"""Rule sets that score within this of the best are left for the grid's marks and the solver to tell apart."""
_CLOSE_TO_A_WEAK_BEST = 2.5
"""To one that no name points to, or that the wording hardly bears out."""
_MOST_CANDIDATES = 6
_NAMELESS = "The grid on page {} stands under no heading; name its rules with --genre."


@dataclass(frozen=True)
class Recognition:
    taken: Candidate
    """What the words alone settle. Its rules may be ones that we do not know."""
    candidates: tuple[Candidate, ...] = ()
    """Rule sets to try on the grid, the likeliest first; one that the grid bears out replaces `taken`."""
    is_open: bool = False
    """Whether the page states no rules, so that the grid may be of any genre."""


def recognise(context: Context, given: Rules | None = None, example: bool = False) -> Recognition:
    """`given` overrules all that the page says but its parameters."""
    page = PageWords.of(context)
    if given:
        return Recognition(candidate_as_given(given, page, example))
    cases, printed = ranked(page), identify(context.section.name, context.damaged).rules
    close = [case for case in cases if case.score >= _least_score(cases[0])][:_MOST_CANDIDATES]
    named = next((case for case in cases if case.is_named and (case in close or case.rules == printed)), None)
    candidates = () if close == [named] else tuple(case.candidate(example) for case in close)
    if named:
        return Recognition(named.candidate(example), candidates)
    doubts = (Doubt(_NAMELESS.format(context.section.page), on_rules=True),) if printed == UNKNOWN else ()
    return Recognition(Candidate(printed, doubts=doubts), candidates, is_open=page.leaves_rules_open)


@catalogue.cached
def ranked(page: PageWords) -> list[Case]:
    """The best first. Comparing rules is slow, and is spared for those that could not come close."""
    cases = sorted((Case(each, page) for each in hypotheses(page)), key=lambda case: (-case.support, str(case.rules)))
    # A look-alike of the genre in its heading is no puzzle of another genre that it is even less like.
    to_beat = max((case.likeness.whole for case in cases if Source.HEADING in case.sources), default=0)
    kept: list[Case] = []
    for case in cases:
        is_in_reach = not kept or case.support >= _least_score(kept[0]) or Source.HEADING in case.sources
        if is_in_reach and (case.is_cued or case.likeness.whole > to_beat) and case.is_tenable:
            kept = sorted([*kept, case], key=lambda each: -each.score)
    return kept


def _least_score(best: Case) -> float:
    return best.score - (_CLOSE_TO_A_WEAK_BEST if best.is_weak or not best.is_cued else _CLOSE)
