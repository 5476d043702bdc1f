"""Builds a page's Survey by hand, on a sheet of 1000 by 1400, for tests that need no pixels."""

import numpy as np

from booklet2answers.sections import find_slots
from ingest.detect.sketch import CELL
from puzzle_model.diagram import Box, Lattice, Pointer, Survey, TextLine, Word
from puzzle_model.grid import Grid, Side

BODY = 14
UNSOLVED, SOLVED, FULL = 0.2, 0.6, 1.0
"""The share of a grid's cells that hold something."""

MASYU = "Lead one loop through the cells so that it visits each circle, going straight at white and turning at black."
NURIKABE = "Shade cells so that every number lies in an island of that size. The shaded cells connect and fill no 2x2."
FENCES = "Join the dots into one loop. A number counts the sides of its cell that are part of the loop."
ODD = "Put a gnome in some cells of the grid, so that each row holds one and no number sees two of them."


class Sheet:
    def __init__(self, page=1, from_ocr=False):
        self.page, self.from_ocr = page, from_ocr
        self.lines, self.lattices, self.pointers, self.sketches, self.drawings = [], [], [], [], []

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

    def grid(self, x, y, side=7, cell=40, filled=UNSOLVED, tags=(), clues=None, cols=None):
        """Grids with the same `clues` are copies of one puzzle; by default each is another."""
        cols = cols or side
        corners = tuple(tuple((x + c * cell, y + r * cell) for c in range(cols + 1)) for r in range(side + 1))
        seed = 100 * self.page + len(self.lattices) if clues is None else clues
        marked = np.random.default_rng(seed).permutation(side * cols).reshape(side, cols) < filled * side * cols
        mark = np.pad(np.full((CELL // 2, CELL // 2), 200, np.uint8), CELL // 4)
        self.sketches.append(np.kron(marked, mark).tobytes())
        self.lattices.append(Lattice(Grid(side, cols), corners, ink=filled / 3))
        for row, tag in enumerate(tags):
            self.tag(x - 10, y + (2 * row + 1.5) * cell, tag)
        return self

    def drawing(self, x, y, side=400):
        """A puzzle with no square cells."""
        self.drawings.append(Box(x, y, x + side, y + side))
        return self

    def pair(self, x, y, side=5, cell=25):
        """An example, and its solution on its right."""
        return self.grid(x, y, side, cell, clues=y).grid(x + (side + 1) * cell, y, side, cell, SOLVED, clues=y)

    def tag(self, x, y, text, towards=Side.RIGHT):
        self.pointers.append(Pointer(Box(x - 45, y - 10, x, y + 10), (x, y), towards, text))
        return self

    @property
    def survey(self):
        found = tuple(self.lines), tuple(self.lattices), tuple(self.pointers)
        return Survey(
            self.page, 1000, 1400, *found, self.from_ocr, figures=tuple(self.drawings), sketches=tuple(self.sketches)
        )


def slots_of(*sheets, genre=None):
    return find_slots([sheet.survey for sheet in sheets], genre)


def puzzles(slots):
    """Label, genre, page and grid of each slot that is no example."""
    return [(s.label, s.rules.genre, s.page, s.grid and s.grid.index) for s in slots if not s.example]


def examples(slots):
    return [(s.rules.genre, s.grid.index, s.printed_solution and s.printed_solution.index) for s in slots if s.example]
