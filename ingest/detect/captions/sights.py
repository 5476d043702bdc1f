"""The runs of ink by a grid, as they look at first glance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from string import ascii_uppercase, digits

from ingest.detect.lettering import Run, find_lettering
from ingest.detection import Snippet
from ingest.ocr.glyphs import STAR, Glyph, glance
from ingest.page import Page
from puzzle_model.diagram import Box, Lattice, Survey
from puzzle_model.expected import Expected

REACH_CELLS = 3
REACH_HEIGHTS = 5  # from a grid to its caption, in the caption's heights; the longer of the two reaches counts
SMALLEST = 0.12
"""A caption's height, in cells."""
LONGEST, LONGEST_SIGN = 24, 5
"""In figures: of any caption, and of one without words, such as "(1-6)", which is all that counts without a genre."""
WIDEST = 2.5  # of a run's mean figure, in heights
LONGEST_LINE = 10  # in words; a longer one is part of the rules, which may speak of another grid
SPACE = 0.35  # in heights: a wider gap parts two words
_MORE_INK = 1.15  # of a solved copy's darkness to its puzzle's, at least
LEGIBLE = 0.3  # a glyph with no better `Glyph.fit` is `OTHER`

OTHER, DASH = "#", "-"
SIGNS = digits + ascii_uppercase + DASH + "()" + STAR


@dataclass(frozen=True)
class Sight:
    run: Run
    whole: Snippet
    glyphs: tuple[Glyph, ...]

    @cached_property
    def text(self) -> str:
        return "".join(glyph.likeliest if glyph.fit > LEGIBLE else OTHER for glyph in self.glyphs)

    @cached_property
    def numeric(self) -> str:
        """With the letters that some fonts draw like digits taken as those."""
        return self.text.replace("O", "0").replace("I", "1")

    @cached_property
    def alphabetic(self) -> str:
        return self.text.replace("0", "O").replace("1", "I")

    @property
    def box(self) -> Box:
        return self.run.frame or self.run.box

    @property
    def gaps(self) -> list[float]:
        """Before each glyph but the first, in heights."""
        scale = self.whole.box.width / self.run.height
        return [(b.span[0] - a.span[1]) * scale for a, b in pairwise(self.glyphs)]

    def part(self, first: int, end: int) -> Snippet:
        box = self.whole.box
        left = (self.glyphs[first - 1].span[1] + self.glyphs[first].span[0]) / 2 if first else 0
        right = (self.glyphs[end - 1].span[1] + self.glyphs[end].span[0]) / 2 if end < len(self.glyphs) else 1
        start, stop = round(left * box.width), round(right * box.width)
        return Snippet(
            self.whole.image[:, start:stop].copy(), Box(box.left + start, box.top, box.left + stop, box.bottom)
        )


def belongs(box: Box, height: float, survey: Survey, lattice: Lattice) -> bool:
    """Near this grid and no nearer to another, but for one that stands midway or is its solved copy."""
    gap = box.gap(lattice.box)
    if lattice.box.holds(box.centre) or gap > max(REACH_CELLS * lattice.cell_size, REACH_HEIGHTS * height):
        return False
    rivals = (other for other in survey.lattices if not _is_solved_copy(other, lattice))
    return all(gap <= box.gap(other.box) + height / 2 for other in rivals)


def _is_solved_copy(other: Lattice, lattice: Lattice) -> bool:
    is_level = abs(other.box.top - lattice.box.top) < lattice.cell_size and other.box.left > lattice.box.right
    return is_level and other.grid == lattice.grid and other.ink > _MORE_INK * lattice.ink


def find_sights(page: Page, survey: Survey, lattice: Lattice, taken: Sequence[Box], expected: Expected) -> list[Sight]:
    prose = [line.box for line in survey.lines if len(line.words) > LONGEST_LINE]
    runs = [
        run
        for run in find_lettering(page, survey).runs
        if run.height >= SMALLEST * lattice.cell_size
        and len(run.figures) <= (LONGEST if expected.has_genre else LONGEST_SIGN)
        and run.box.width < WIDEST * run.height * len(run.figures)
        and belongs(run.box, run.height, survey, lattice)
        and not any(line.holds(run.box.centre) for line in prose)
        and not any(all(map(box.holds, figure.box.corners)) for box in taken for figure in run.figures)
    ]
    runs += [part for run in runs for part in _parts(run) if expected.outside]
    snippets = [run.snippet(page) for run in runs]
    return list(map(Sight, runs, snippets, glance([snippet.image for snippet in snippets], SIGNS)))


def _parts(run: Run) -> list[Run]:
    """Without an outside clue of one or two glyphs that may stand at either end of it."""
    figures, count = run.figures, len(run.figures)
    breaks = [at for at in range(1, count) if figures[at].box.gap(figures[at - 1].box) > SPACE * run.height]
    parts = [figures[at:] for at in breaks if at <= 2] + [figures[:at] for at in breaks if at >= count - 2]
    return [replace(run, figures=part, box=Box.union(each.box for each in part)) for part in parts if len(part) > 2]
