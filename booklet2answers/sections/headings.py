"""A line that may be a heading, with what follows it and how it is set."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from booklet2answers.recognition.lexicon import reads_as_rules
from booklet2answers.sections.boxes import is_under, overlap_across
from booklet2answers.sections.candidates import Candidate, find_candidates, is_set_alike
from booklet2answers.sections.lists import is_list_entry
from booklet2answers.sections.sheets import PlacedGrid, Sheet
from booklet2answers.sections.titles import ROUND, Title
from puzzle_model.diagram import Box, TextLine

# In ems.
REACH = 6.0
"""How far under a heading its rules or its grid may start."""
SUBTITLE_GAP = 2.0  # the most white over a subtitle or a caption
_REACH_BESIDE = 14.0  # how far to its right its rules may start, where the page is a table,
_ROW_OF_A_TABLE = 3.0  # and how far above or below its middle then

_FEWEST_OF_A_STYLE = 3
_SAMPLE = 40  # the most headings that are compared with each other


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
        near = (grid for grid in after if grid.box.gap(self.box) < REACH * self.line.size + grid.lattice.cell_size)
        return sorted(near, key=lambda grid: grid.box.gap(self.box))

    @cached_property
    def grid_over(self) -> PlacedGrid | None:
        over = (grid for grid in self.sheet.grids if is_under(self.box, grid.box))
        reach = SUBTITLE_GAP * self.line.size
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


def house_style(headings: Sequence[Heading]) -> Heading | None:
    """One that is set and worded as most of these are."""
    sample = headings[:: len(headings) // _SAMPLE + 1]
    counts = {a: sum(a.is_like(b) and a.title.is_bare == b.title.is_bare for b in sample) for a in sample}
    model = max(counts, key=counts.__getitem__, default=None)
    return model if model and counts[model] >= max(_FEWEST_OF_A_STYLE, len(sample) / 2) else None


def possible_headings(sheet: Sheet) -> list[Heading]:
    """From top to bottom."""
    candidates = find_candidates(sheet)
    strong = [c for c in candidates if c.title.is_known or (c.title.points and c.title.numbering.printed)]
    free = (candidate for candidate in candidates if not is_list_entry(candidate, candidates, sheet))
    return [Heading(candidate, sheet, _text_after(candidate, sheet, strong)) for candidate in free]


def _text_after(candidate: Candidate, sheet: Sheet, strong: list[Candidate]) -> tuple[TextLine, ...]:
    box, size = candidate.box, max(candidate.line.size, sheet.body_size)
    in_headings = {id(line) for other in (candidate, *strong) for line in other.lines}
    later = (o for o in strong if is_under(o.box, box) and (candidate.title.is_bare or not o.title.is_bare))
    end = min([box.bottom + REACH * size, *(other.box.top for other in later)])
    free = [line for line in sheet.prose if id(line) not in in_headings and line.box.top < end]
    if under := [line for line in free if is_under(line.box, box)]:
        return tuple(line for line in under if overlap_across(line.box, under[0].box) > 0)
    if any(is_under(grid.box, box) and grid.box.gap(box) < _ROW_OF_A_TABLE * size for grid in sheet.grids):
        return ()
    beside = (line for line in free if 0 < line.box.left - box.right < _REACH_BESIDE * size)
    return tuple(line for line in beside if abs(line.box.centre[1] - box.centre[1]) < _ROW_OF_A_TABLE * size)
