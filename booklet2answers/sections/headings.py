"""Tells the headings from the other short lines: by their words, their type, what follows, and each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from booklet2answers.recognition.lexicon import reads_as_rules
from booklet2answers.sections.boxes import is_under, overlap_across
from booklet2answers.sections.candidates import Candidate, find_candidates, is_set_alike
from booklet2answers.sections.evidence import ENOUGH, weigh
from booklet2answers.sections.lists import is_list_entry
from booklet2answers.sections.prose import is_run_in, states_rules
from booklet2answers.sections.sheets import LINE_GAP, PlacedGrid, Sheet, is_bold, is_legible, is_prose
from booklet2answers.sections.titles import ROUND, Title
from booklet2answers.spelling import plain
from puzzle_model.diagram import Box, TextLine

# In ems.
_REACH = 6.0
"""How far under a heading its rules or its grid may start."""
_REACH_BESIDE = 14.0  # how far to its right, where the page is a table,
_ROW_OF_A_TABLE = 3.0  # and how far above or below its middle then
_SUBTITLE_GAP = 2.0  # the most white over a subtitle or a caption
_ALIGNED = 5.0  # how far a heading may be from the start or the centre of its text

_COVER_SIZE = 1.6  # times the body text's
_FEWEST_OF_A_STYLE = 3
_SURE = ENOUGH + 1


@dataclass(frozen=True, eq=False)
class Heading:
    candidate: Candidate
    sheet: Sheet
    text: tuple[TextLine, ...]
    """The first sentences under it, or beside it where the page is a table."""

    @property
    def title(self) -> Title:
        return self.candidate.title

    @property
    def line(self) -> TextLine:
        return self.candidate.line

    @property
    def box(self) -> Box:
        return self.candidate.box

    @cached_property
    def block(self) -> Box:
        """With what follows it, which shows how wide its column is."""
        after = [line.box for line in self.text] or [g.box for g in self.grids_under if is_under(g.box, self.box)][:1]
        return Box.union((self.box, *after))

    @cached_property
    def has_rules(self) -> bool:
        return reads_as_rules(" ".join(line.text for line in self.text))

    @cached_property
    def is_round(self) -> bool:
        is_puzzle = self.title.numbering.printed and self.has_rules and self.title.name[0].isupper()
        return bool(ROUND.search(self.title.name)) and not is_puzzle

    @cached_property
    def grids_under(self) -> list[PlacedGrid]:
        """Those that follow at once, the nearest first."""
        after = (grid for grid in self.sheet.grids if grid.box.centre[1] > self.box.top)
        near = (grid for grid in after if grid.box.gap(self.box) < _REACH * self.line.size + grid.lattice.cell_size)
        return sorted(near, key=lambda grid: grid.box.gap(self.box))

    @cached_property
    def grid_over(self) -> PlacedGrid | None:
        over = (grid for grid in self.sheet.grids if is_under(self.box, grid.box))
        reach = _SUBTITLE_GAP * self.line.size
        return next((grid for grid in over if grid.box.gap(self.box) < reach + grid.lattice.cell_size), None)

    def outranks(self, other: "Heading") -> bool:
        if other.sheet.is_larger(self.line.size, other.line.size):
            return True
        return self.sheet.is_prominent(self.line) and not other.sheet.is_prominent(other.line)

    def is_like(self, other: "Heading") -> bool:
        """Set alike, as far as OCR can tell."""
        if self.sheet.survey.from_ocr or other.sheet.survey.from_ocr:
            return not self.outranks(other) and not other.outranks(self)
        return is_set_alike(self.line, other.line) or (
            self.line.size == other.line.size and self.line.words[0].bold and other.line.words[0].bold
        )


def find_headings(sheets: Sequence[Sheet]) -> dict[Sheet, list[Heading]]:
    """Each page's, from top to bottom."""
    weights = {heading: _own_weight(heading) for sheet in sheets for heading in _possible(sheet)}
    model = house_style([heading for heading, weight in weights.items() if weight >= _SURE and not heading.is_round])
    accepted: list[Heading] = []
    for heading, weight in weights.items():
        if not heading.is_round:
            weight += _weight_of_style(heading, model) + _weight_of_place(heading, accepted)
        if weight >= ENOUGH:
            accepted.append(heading)
    return {sheet: [heading for heading in accepted if heading.sheet is sheet] for sheet in sheets}


def house_style(headings: Sequence[Heading]) -> Heading | None:
    """One that is set and worded as most of these are."""
    sample = headings[:: len(headings) // 40 + 1]
    counts = {a: sum(a.is_like(b) and a.title.is_bare == b.title.is_bare for b in sample) for a in sample}
    model = max(counts, key=counts.__getitem__, default=None)
    return model if model and counts[model] >= max(_FEWEST_OF_A_STYLE, len(sample) / 2) else None


def _possible(sheet: Sheet) -> list[Heading]:
    candidates = find_candidates(sheet)
    strong = [c for c in candidates if c.title.is_known or (c.title.points and c.title.numbering.printed)]
    free = (candidate for candidate in candidates if not is_list_entry(candidate, candidates, sheet))
    return [Heading(candidate, sheet, _text_after(candidate, sheet, strong)) for candidate in free]


def _own_weight(heading: Heading) -> float:
    title, line, sheet = heading.title, heading.line, heading.sheet
    is_prominent, is_labelled = sheet.is_prominent(line), bool(title.numbering.printed)
    is_followed = heading.text or heading.grids_under
    if heading.is_round:
        opens_cover = not sheet.grids and ROUND.match(title.name) and not title.is_sentence and not sheet.above(line)
        return weigh(
            (3, is_prominent or opens_cover),
            (-3, title.is_sentence and not ROUND.match(title.name)),
            (-3, not is_legible(line)),
            (-3, _is_inside_paragraph(line, sheet)),
        )
    return weigh(
        (1.5, is_prominent),
        (0.5, is_prominent and is_bold(line) and sheet.is_larger(line.size, sheet.body_size)),
        (1, is_labelled or title.serial),
        (1, title.points),
        (1.5, is_labelled and title.points),
        (0.5, title.authors),
        (2, title.is_known),
        (1, is_followed or (heading.grid_over and not title.is_bare)),
        (1, heading.has_rules),
        (0.5, heading.text and _stands_over(heading)),
        (0.5, heading.text and _starts_a_block(heading)),
        (1.5, not sheet.grids and line.size >= _COVER_SIZE * sheet.body_size),
        (0.5, not sheet.above(line) and not heading.text),
        (-1, heading.text and title.is_bare and not _stands_over(heading)),
        (-1, not title.name[0].isupper() and title.is_bare),
        (-1.5, title.is_sentence and not title.is_known and not title.serial),
        (-1, line.text.endswith(":")),
        (-2, not is_prominent and not is_followed),
        (-2, title.is_bare and _is_clue_word(heading)),
        (-3, not is_legible(line) and not title.is_known and not (is_labelled and title.points)),
        (-4, _is_inside_paragraph(line, sheet) and not (is_labelled and title.points)),
    )


def _weight_of_style(heading: Heading, model: Heading | None) -> float:
    """A document sets its headings alike."""
    if model is None:
        return 0
    is_like = heading.is_like(model) and heading.sheet.is_prominent(heading.line)
    is_barer = heading.title.is_bare and not model.title.is_bare
    return weigh(
        (1, is_like and not is_barer),
        (-1, model.outranks(heading)),
        (-1, is_barer and not heading.outranks(model) and not heading.has_rules and heading.sheet.above(heading.line)),
    )


def _weight_of_place(heading: Heading, accepted: Sequence[Heading]) -> float:
    """What stands between a puzzle's heading and its grid is more likely a subtitle, a remark or a caption."""
    sheet, box, title = heading.sheet, heading.box, heading.title
    before = next((h for h in reversed(accepted) if h.sheet is not sheet or overlap_across(h.block, box) > 0), None)
    if before is None or before.is_round or heading.outranks(before):
        return 0
    is_announcing = before.title.is_known or not before.title.is_bare
    is_caption = before.outranks(heading) and not heading.text and not title.is_known and not title.points
    is_own_puzzle = title.numbering.printed and set(title.numbering.labels) < set(before.title.numbering.labels)
    weight = weigh(
        (-3, is_caption and (before.title.is_known or before.has_rules)),
        (-5, is_own_puzzle and not heading.text and not title.is_known),
    )
    if before.sheet is not sheet or not title.is_bare:
        return weight
    has_had_grid = any(before.box.top < grid.box.centre[1] and grid.box.bottom < box.top for grid in sheet.grids)
    between = (line for line in sheet.prose if is_under(line.box, before.box) and line.box.centre[1] < box.top)
    text = " ".join(line.text for line in between)
    is_lesser = before.outranks(heading) and not title.is_known
    has_own_grid = any(grid.box.centre[1] > box.top for grid in sheet.grids)
    is_subtitle = box.top - before.box.bottom < _SUBTITLE_GAP * sheet.body_size and not text
    return weight + weigh(
        (-5, is_subtitle and not before.title.is_bare),
        (
            -2,
            is_announcing and not has_had_grid and not (text and heading.has_rules and heading.is_like(before)),
        ),
        (-2, text and not heading.text and not has_had_grid),
        (-3, is_lesser and has_had_grid and not has_own_grid and not states_rules(text)),
        (-1, is_announcing and not text and before.outranks(heading)),
    )


def _text_after(candidate: Candidate, sheet: Sheet, strong: list[Candidate]) -> tuple[TextLine, ...]:
    box, size = candidate.box, max(candidate.line.size, sheet.body_size)
    in_headings = {id(line) for other in (candidate, *strong) for line in other.lines}
    later = (o for o in strong if is_under(o.box, box) and (candidate.title.is_bare or not o.title.is_bare))
    end = min([box.bottom + _REACH * size, *(other.box.top for other in later)])
    free = [line for line in sheet.prose if id(line) not in in_headings and line.box.top < end]
    if under := [line for line in free if is_under(line.box, box)]:
        return tuple(line for line in under if overlap_across(line.box, under[0].box) > 0)
    if any(is_under(grid.box, box) and grid.box.gap(box) < _ROW_OF_A_TABLE * size for grid in sheet.grids):
        return ()
    beside = (line for line in free if 0 < line.box.left - box.right < _REACH_BESIDE * size)
    return tuple(line for line in beside if abs(line.box.centre[1] - box.centre[1]) < _ROW_OF_A_TABLE * size)


def _is_inside_paragraph(line: TextLine, sheet: Sheet) -> bool:
    over = sheet.above(line)
    if over is None or not is_prose(over) or line.box.top - over.box.bottom >= LINE_GAP * line.size:
        return False
    is_larger = line.inverted or sheet.is_larger(line.size, over.size)
    return not (is_larger or (sheet.is_prominent(line) and not is_bold(over) and over.text.endswith((".", "!"))))


def _is_clue_word(heading: Heading) -> bool:
    """Capitals with no text after them, right under a grid or in a list of such lines."""
    line = heading.line
    near = (o for o in heading.sheet.lines if o is not line and o.box.gap(line.box) < _REACH * line.size)
    is_listed = any(other.text.isupper() and overlap_across(other.box, line.box) > 0 for other in near)
    is_loose = not heading.title.is_known and not heading.has_rules
    return line.text.isupper() and is_loose and bool(heading.grid_over or is_listed)


def _stands_over(heading: Heading) -> bool:
    """Before its text, or centred over it."""
    box, block, reach = heading.box, Box.union(line.box for line in heading.text), _ALIGNED * heading.line.size
    return box.left < block.left + reach or abs(box.centre[0] - block.centre[0]) < reach


def _starts_a_block(heading: Heading) -> bool:
    """A few words, flush or centred with the paragraph that starts right under them."""
    line, first = heading.line, heading.text[0]
    is_flush = min(abs(heading.box.left - first.box.left), abs(heading.box.centre[0] - first.box.centre[0])) < line.size
    is_close = first.box.top - heading.box.bottom < 2 * LINE_GAP * line.size
    is_name = bool(re.match(r"[A-Z][A-Za-z]{3}", heading.title.name)) and not is_prose(line)
    starts_rules = first.text[0].isupper() and (first.text.startswith("Rule") or not is_run_in(plain(first.text)))
    return is_flush and is_close and is_name and starts_rules
