"""Gathers, for each section, the words that bear on its grids."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from math import inf

from booklet2answers.recognition.names import identify
from booklet2answers.sections.contents import Contents
from booklet2answers.sections.parts import find_covers, is_front_matter, title_of
from booklet2answers.sections.prose import Prose
from booklet2answers.sections.sheets import Sheet
from booklet2answers.sections.titles import ROUND
from booklet2answers.slot import Context, Passage
from puzzle_model.puzzle import Rules

_SHARE_OF_WHOLE_RULES = 0.5
"""A repeated heading with under this share of the earlier text adds to it and does not replace it."""


@dataclass(frozen=True)
class Words:
    context: Context
    prose: Prose
    lacks_key: bool
    """Whether an Answer paragraph is due and was not found."""


def gather_words(everything: Sequence[Contents], booklet: Sequence[Contents]) -> dict[Contents, Words]:
    """`booklet` has the sections that announce puzzles."""
    covers = find_covers(everything, booklet)
    start = [*booklet[:1], *(covers[booklet[0]] if booklet else ())]
    front = list(takewhile(lambda contents: contents not in start, everything))
    front = [contents for contents in front if contents.section.heading or contents is everything[0]]
    first = everything[0].section.sheet
    document = _preamble(first, front, booklet) if first.page == 1 else Passage()
    has_keys = 2 * sum(contents.prose.answer_paragraph is not None for contents in booklet) > len(booklet)
    has_rules = 2 * sum(bool(contents.prose.rules) for contents in booklet) > len(booklet)
    earlier: dict[tuple[Passage, Rules], Prose] = {}
    found = {}
    for contents in everything:
        title, sheet, prose = contents.section.title, contents.section.sheet, contents.prose
        cover = covers.get(contents)
        round_ = _preamble(cover[0].section.sheet, cover, booklet) if cover else Passage()
        if contents in booklet:
            key = round_, identify(title.name, title.damaged).rules
            prose = earlier[key] = _inherit(prose, earlier.get(key))
        running = [line.text for line in sheet.running if line.box.top < sheet.survey.height / 2]
        heading = " ".join([document.heading, *(text for text in running if text not in document.heading)]).strip()
        context = Context(
            section=_passage(contents, prose),
            authors=title.authors,
            round=round_,
            document=replace(document, heading=heading, name=heading),
            damaged=sheet.survey.from_ocr,
            lacks_rules=has_rules and not prose.rules and title.is_bare,
        )
        is_key_due = bool(prose.example_answer or (has_keys and title.damaged))
        found[contents] = Words(context, prose, is_key_due and not prose.answer_paragraph)
    return found


def _passage(contents: Contents, prose: Prose) -> Passage:
    section, name = contents.section, contents.section.title.name
    printed = " ".join(line.text for line in section.heading.candidate.lines) if section.heading else ""
    if section.heading and section.heading.is_round:
        name = re.sub(r"(?i)^\W*(?:team|individual)\b", "", ROUND.sub("", name)).strip(" .,:|-")
    name = "" if is_front_matter(name) else _own_name(name, prose)
    return Passage(printed, name, prose.paragraphs, section.sheet.page)


def _own_name(name: str, prose: Prose) -> str:
    """Under a heading that lists several genres, each has rules with its name before them."""
    labels = {re.sub(r"(?i)(?: rules)? ?:.*", "", text) for text in prose.paragraphs if ":" in text}
    own = labels.intersection(name.split(", "))
    return own.pop() if len(own) == 1 else name


def _preamble(sheet: Sheet, sections: Sequence[Contents], booklet: Sequence[Contents]) -> Passage:
    """The title on a page, and the text of these sections."""
    start = min((c.section.heading.box.top for c in sections[:1] if c.section.heading), default=-inf)
    puzzles = [c.section.heading for c in booklet if c.section.heading and c.section.sheet is sheet]
    puzzles = puzzles if sheet.grids or len(sheet.prose) > 1 else []  # a title page is all title
    is_after_puzzles = any(heading.box.top < start for heading in puzzles)
    end = min((heading.box.top for heading in puzzles if heading.box.top > start), default=inf)
    title = title_of(sheet, start if is_after_puzzles else -inf, end)
    return Passage(title, title, tuple(text for c in sections for text in c.prose.paragraphs), sheet.page)


def _inherit(own: Prose, earlier: Prose | None) -> Prose:
    if earlier is None:
        return own
    if len(own.rules) < _SHARE_OF_WHOLE_RULES * len(earlier.rules):
        own = replace(own, paragraphs=tuple(dict.fromkeys(own.paragraphs + earlier.paragraphs)))
        if not own.answer_paragraph:
            return replace(own, answer_paragraph=earlier.answer_paragraph, example_answer=earlier.example_answer)
    return own
