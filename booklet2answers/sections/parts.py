"""The document's parts: its title, its rounds with their covers, and the sections that announce puzzles."""

import re
from collections.abc import Sequence
from math import inf

from booklet2answers.recognition.lexicon import reads_as_rules
from booklet2answers.sections.captions import caption_role
from booklet2answers.sections.contents import Contents
from booklet2answers.sections.evidence import ENOUGH, weigh
from booklet2answers.sections.headings import Heading, house_style
from booklet2answers.sections.labels import Label
from booklet2answers.sections.prose import is_run_in, states_rules
from booklet2answers.sections.sheets import Sheet, is_legible
from booklet2answers.sections.titles import Title

_LONGEST_PREAMBLE = 4
"""In pages."""
_MOST_TITLE_LINES = 5
_FRONT_MATTER = re.compile(
    r"(?:general |basic |the )?(?:introduction|preface|foreword|contents|glossary|notations?|definitions|terminology"
    r"|examples|rules|how to (?:play|solve)|tips|strateg(?:y|ies)|acknowledge?ments|credits|schedule)\b",
    re.IGNORECASE,
)


def is_front_matter(name: str) -> bool:
    """Whether a heading names a part of any document, and so no puzzle."""
    return bool(_FRONT_MATTER.match(name) or caption_role(name) or is_run_in(name))


def announcing(everything: Sequence[Contents], is_snapshot: bool) -> list[Contents]:
    """The sections whose heading stands for a puzzle. A snapshot of one grid also shows scraps of other headings."""
    headed = [(contents, contents.section.heading) for contents in everything if contents.section.heading]
    model = house_style([heading for contents, heading in headed if contents.grids])
    shown = {label for contents, h in headed if contents.grids for label in h.title.numbering.labels}
    following = [heading for _, heading in headed[1:]] + [None]
    return [
        contents
        for (contents, heading), after in zip(headed, following, strict=False)
        if _weight(contents, heading, after, model, shown) >= ENOUGH
        and (not is_snapshot or heading.title.points or (contents.grids and _names_a_puzzle(contents.section.title)))
    ]


def _names_a_puzzle(title: Title) -> bool:
    return title.is_known or title.numbering.with_word


def _weight(
    contents: Contents, heading: Heading, after: Heading | None, model: Heading | None, shown: set[Label]
) -> float:
    """`shown` has the labels of the headings that have grids."""
    title, text = contents.section.title, contents.prose.rules
    is_in_style = model is not None and heading.is_like(model) and title.is_bare == model.title.is_bare
    is_scored = title.numbering.printed and title.points
    return weigh(
        (3, contents.figures),
        (2, contents.drawings),
        (3, is_scored),
        (1, title.points),
        (0.5, not title.is_bare),
        (1.5, title.is_known),
        (1, reads_as_rules(text)),
        (1, states_rules(text)),
        (1, is_in_style),
        (1.5, is_in_style and title.serial and title.authors),
        (1.5, is_in_style and any({label.plus(-1), label.plus(1)} & shown for label in title.numbering.labels)),
        (0.5, is_in_style and text and not title.is_bare),
        (-2, after and heading.outranks(after) and not contents.figures and not is_scored and not is_in_style),
        (-9, heading.is_round or is_front_matter(title.name)),
    )


def find_covers(everything: Sequence[Contents], booklet: Sequence[Contents]) -> dict[Contents, list[Contents]]:
    """For each section in a round, the sections that make up the round's cover or preamble."""
    covers: dict[Contents, list[Contents]] = {}
    cover: list[Contents] = []
    between: list[Contents] = []
    last_label, last_page = None, 0
    for contents in everything:
        if contents not in booklet:
            between.append(contents)
            if own := _cover(between, None):
                covers[contents] = own
            continue
        labels, page = contents.section.title.numbering.printed, contents.section.sheet.page
        starts_afresh = bool(labels and last_label and labels[0].number == 1 and last_label.number > 1)
        if (opened := _cover(between, contents)) or starts_afresh or page - last_page > _LONGEST_PREAMBLE:
            cover = opened
        covers[contents], between = cover, []
        last_label, last_page = labels[-1] if labels else last_label, page
    return covers


def _cover(before: Sequence[Contents], first: Contents | None) -> list[Contents]:
    """From the page of the last title that names a round, or else that outranks the first puzzle's heading."""
    headings = [contents.section.heading for contents in before if contents.section.heading]
    if first and (own := first.section.heading):
        headings = [heading for heading in headings if own.sheet.page - heading.sheet.page <= _LONGEST_PREAMBLE]
        titles = [h for h in headings if h.is_round] or [h for h in headings if h.outranks(own) and h.sheet.page > 1]
    else:
        titles = [heading for heading in headings if heading.is_round]
    return [c for c in before if titles and c.section.heading and c.section.sheet.page >= titles[-1].sheet.page]


def title_of(sheet: Sheet, start: float = -inf, end: float = inf) -> str:
    """The lines that stand out most on a page, between two heights. Many of one size are a list."""
    lines = [line for line in (*sheet.running, *sheet.lines) if start <= line.box.top < end and is_legible(line)]
    is_cover = len(sheet.prose) <= 1 and not sheet.grids
    worded = (line for line in lines if re.search("[A-Za-z]{2}", line.text))
    shown = [line for line in worded if sheet.is_prominent(line) or (is_cover and not line.text.endswith((".", "!")))]
    chosen = (a for a in shown if sum(not sheet.is_larger(a.size, b.size) for b in shown) <= _MOST_TITLE_LINES)
    largest = max(shown, key=lambda line: line.size, default=None)
    return " ".join(dict.fromkeys(line.text for line in chosen)) or (largest.text if largest else "")
