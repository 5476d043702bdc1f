"""A page as the layout sees it: its lines of text, how they are set, and its grids."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from statistics import fmean

from booklet2answers.sections.boxes import is_level, is_under
from booklet2answers.slot import GridRef
from ingest.detect.sketch import Likeness, compare, fullness
from puzzle_model.diagram import Box, Lattice, Survey, TextLine

LINE_GAP = 0.95
"""The most white between two lines of a paragraph, in ems."""
FULL, OPEN = 0.9, 0.7
"""The share of its cells that a grid of values fills once it is solved, and the most before."""
LINK = re.compile(r"\S*(?:://|www\.)\S*")

_SHORT_RULES = re.compile(r"(?:[\w-]+ ){2,4}[Rr]ules(?: apply)?\.")
"""A sentence that is mostly a name: "Follow Masyu rules."."""
_PROSE_WORDS = 4  # in lower case, in one line
_LARGER = 1.07  # times the size of other type
_LARGER_IN_OCR = 1.25
_TITLE = 1.15  # enough even in OCR, where capitals show the size well
_LEGIBLE = 0.6  # the mean confidence of a line's words

_compared = lru_cache(maxsize=1024)(compare)


@dataclass(frozen=True, eq=False)
class PlacedGrid:
    ref: GridRef
    lattice: Lattice
    sketch: bytes

    @property
    def box(self) -> Box:
        return self.lattice.box

    @property
    def shape(self) -> tuple[int, int]:
        return self.lattice.grid.rows, self.lattice.grid.cols

    @cached_property
    def fullness(self) -> float:
        """The share of its cells that hold something."""
        grid = self.lattice.grid
        return fullness(self.sketch, grid.cols) * grid.rows * grid.cols / len(grid.cells)

    def likeness(self, other: "PlacedGrid") -> Likeness:
        """How another grid of the same shape differs from it."""
        return _compared(self.sketch, other.sketch, self.shape[1])


@dataclass(frozen=True, eq=False)
class Sheet:
    survey: Survey
    lines: tuple[TextLine, ...]
    """From top to bottom."""
    grids: tuple[PlacedGrid, ...]
    body_size: float
    running: tuple[TextLine, ...] = ()
    """Its running heads and feet, which are not among its lines."""

    @property
    def page(self) -> int:
        return self.survey.page

    @cached_property
    def prose(self) -> tuple[TextLine, ...]:
        return tuple(filter(is_prose, self.lines))

    def is_larger(self, size: float, other: float) -> bool:
        return size >= other * (_LARGER_IN_OCR if self.survey.from_ocr else _LARGER)

    def is_prominent(self, line: TextLine) -> bool:
        """Larger than the body text, bold, or in a bar."""
        known = self._prominence.get(id(line))
        return self._stands_out(line) if known is None else known

    @cached_property
    def _prominence(self) -> dict[int, bool]:
        return {id(line): self._stands_out(line) for line in self.lines}

    def _stands_out(self, line: TextLine) -> bool:
        is_title = line.text[:1].isupper() and len(line.words) > 1 and is_legible(line) and not is_prose(line)
        is_large = self.is_larger(line.size, self.body_size) or (is_title and line.size >= _TITLE * self.body_size)
        return line.inverted or is_large or (is_bold(line) and not self._body_is_bold)

    @cached_property
    def _body_is_bold(self) -> bool:
        return len(self.prose) > 1 and 2 * sum(map(is_bold, self.prose)) > len(self.prose)

    def above(self, line: TextLine) -> TextLine | None:
        """The nearest line over this one."""
        over = (other for other in self.lines if is_under(line.box, other.box))
        return max(over, key=lambda other: other.box.bottom, default=None)

    def below(self, box: Box) -> list[TextLine]:
        return [line for line in self.lines if is_under(line.box, box)]

    def row(self, line: TextLine) -> list[TextLine]:
        """The lines at this one's height, itself too, from left to right."""
        return sorted((other for other in self.lines if is_level(line.box, other.box)), key=lambda o: o.box.left)


def is_prose(line: TextLine) -> bool:
    """Whether it has enough words in lower case to be part of a sentence."""
    return _is_prose(line.text)


@lru_cache(maxsize=4096)
def _is_prose(text: str) -> bool:
    found = re.findall(r"(?<![A-Za-z])[a-z]{2,}", LINK.sub("", text))
    return (len(found) >= _PROSE_WORDS and any(len(word) > 2 for word in found)) or bool(_SHORT_RULES.match(text))


def is_bold(line: TextLine) -> bool:
    lettered = [word for word in line.words if any(map(str.isalnum, word.text))]
    return bool(lettered) and lettered[0].bold and 2 * sum(word.bold for word in lettered) >= len(lettered)


def is_legible(line: TextLine) -> bool:
    """OCR makes bold words of a bank, and of the marks around an example."""
    return fmean(word.confidence for word in line.words) >= _LEGIBLE
