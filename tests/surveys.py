"""Builds a page's Survey by hand, on a sheet of 1000 by 1400, for tests that need no pixels."""

from puzzle_model.diagram import Box, Lattice, Pointer, Survey, TextLine, Word
from puzzle_model.grid import Grid, Side

BODY = 14
UNSOLVED, SOLVED = 0.08, 0.2


class Sheet:
    def __init__(self, page=1, from_ocr=False):
        self.page, self.from_ocr = page, from_ocr
        self.lines, self.lattices, self.pointers = [], [], []

    def line(self, x, y, text, size=BODY, bold=False, inverted=False):
        words = []
        for part in text.split():
            words.append(Word(part, Box(x, y, x + len(part) * size * 0.48, y + size), bold=bold))
            x += (len(part) + 1) * size * 0.48
        self.lines.append(TextLine(tuple(words), size, inverted))
        return self

    def heading(self, x, y, text):
        return self.line(x, y, text, size=18, bold=True)

    def text(self, x, y, text, width=880):
        """A paragraph, wrapped to the width."""
        row = []
        for part in text.split():
            if row and len(" ".join([*row, part])) * BODY * 0.48 > width:
                self.line(x, y, " ".join(row))
                row, y = [], y + BODY * 1.3
            row.append(part)
        return self.line(x, y, " ".join(row))

    def grid(self, x, y, side=7, cell=40, ink=UNSOLVED, tags=()):
        corners = tuple(tuple((x + c * cell, y + r * cell) for c in range(side + 1)) for r in range(side + 1))
        self.lattices.append(Lattice(Grid(side, side), corners, ink=ink))
        for row, tag in enumerate(tags):
            self.tag(x - 10, y + (2 * row + 1.5) * cell, tag)
        return self

    def pair(self, x, y, side=5, cell=25):
        """An example, and its solution on its right."""
        return self.grid(x, y, side, cell).grid(x + (side + 1) * cell, y, side, cell, ink=SOLVED)

    def tag(self, x, y, text, towards=Side.RIGHT):
        self.pointers.append(Pointer(Box(x - 45, y - 10, x, y + 10), (x, y), towards, text))
        return self

    @property
    def survey(self):
        return Survey(
            self.page, 1000, 1400, tuple(self.lines), tuple(self.lattices), tuple(self.pointers), self.from_ocr
        )
